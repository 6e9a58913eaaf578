#![doc = include_str!("../README.md")]

mod args;
mod check;
mod compare;
mod dice;
mod failure;
mod flags;
mod generate;
mod grade;
mod json;
mod output;
mod pack;
mod picture;
mod problem;
mod program;
mod progress;
mod replay;
mod reply;
mod run;
mod session;
mod show;
pub mod shrink;
mod source;
mod stress;
pub mod testing;
mod trial;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

pub use check::Check;
pub use dice::Dice;
pub use failure::Failure;
pub use flags::name_of;
pub use generate::{Generate, GridStyle, Kind};
pub use json::Json;
pub use pack::Package;
pub use picture::{Ink, Pictures};
pub use problem::{counted, Problem};
pub use replay::Replay;
pub use reply::{Reply, Verdict};
pub use run::Run;
pub use show::{Canvas, Show};
pub use source::Source;

use args::{Args, Subcommand};
use session::Session;

/// The whole of a problem's `main`.
pub fn main<P: Check + Generate + Show>() -> ExitCode {
    let args = Args::<P>::parse(std::env::args_os()).unwrap_or_else(|error| error.exit());
    let mut out = BufWriter::new(io::stdout().lock());
    let result = dispatch(args, &mut out);
    match out.flush().map_err(Failure::from).and(result.clone()) {
        Ok(()) => ExitCode::SUCCESS,
        // A wrong answer stays exit 1 even if nobody reads the reason.
        Err(failure) => result.err().unwrap_or(failure).report(),
    }
}

fn dispatch<P: Check + Generate + Show>(args: Args<P>, out: &mut dyn Write) -> Result<(), Failure> {
    let session = Session::<P>::new(args.flags, args.options)?;
    match args.subcommand {
        None => session.answer(&session.read(Source::open(&args.file)?)?, out),
        Some(Subcommand::Compare(args)) => compare::run(&session, &args, out),
        Some(Subcommand::Show(args)) => show::run(&session, &args, out),
        Some(Subcommand::Check(args)) => check::run(&session, &args, out),
        Some(Subcommand::Gen(args)) => generate::run(&session.problem, &args, out),
        Some(Subcommand::Grade(args)) => grade::run(&session, &args, out),
        Some(Subcommand::Pack(args)) => pack::run(&session, &args, out),
        Some(Subcommand::Stress(args)) => stress::run(&session, &args, out),
    }
}
