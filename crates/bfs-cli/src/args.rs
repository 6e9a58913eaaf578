//! The whole command line: the shared flags, the problem's own, and a subcommand.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Arg, Args as _, Command, FromArgMatches, Subcommand as _};

use crate::flags::Flags;
use crate::{check, compare, generate, grade, pack, show, stress, Generate, Problem};

const EXIT_CODES: &str = "\
Exit codes:
  0  answered (\"no path\" is an answer)
  1  check or stress found a wrong answer
  2  bad input or usage
  3  gave up at a limit";

pub(crate) struct Args<P: Problem> {
    pub(crate) file: PathBuf,
    pub(crate) flags: Flags<P::Algo, P::Print>,
    pub(crate) options: P::Options,
    pub(crate) subcommand: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Run every algorithm on one input and tabulate their work
    Compare(compare::Args),
    /// Draw the search: in the terminal, as a picture, or as a replay in HTML
    Show(show::Args),
    /// Say whether OUTPUT is a right answer to INPUT, and if not, why
    Check(check::Args),
    /// Write a random input
    Gen(generate::Args),
    /// Test a program on random inputs, and shrink the first that it gets wrong
    Stress(stress::Args),
    /// Write a test set that an online judge can import
    Pack(pack::Args),
    /// Build and run each submission on a test set, and print its marks. This is no sandbox
    Grade(grade::Args),
}

impl<P: Generate> Args<P> {
    pub(crate) fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let mut command = command::<P>();
        let matches = command.try_get_matches_from_mut(words)?;
        let flags = Flags::from_arg_matches(&matches)?;
        let file = matches.get_one::<PathBuf>("input_file").cloned();
        let subcommand = matches
            .subcommand_name()
            .map(|_| Subcommand::from_arg_matches(&matches))
            .transpose()?;
        if file.is_some() && subcommand.is_some() {
            return Err(command.error(
                ErrorKind::ArgumentConflict,
                "a file goes after the subcommand, not before it",
            ));
        }
        if flags.json
            && !matches!(subcommand, None | Some(Subcommand::Compare(_) | Subcommand::Grade(_)))
        {
            return Err(command.error(
                ErrorKind::ArgumentConflict,
                "--json is for answers, `compare` and `grade`",
            ));
        }
        let options = P::Options::from_arg_matches(&matches)?;
        Ok(Self { file: file.unwrap_or("-".into()), flags, options, subcommand })
    }
}

fn command<P: Generate>() -> Command {
    let judges =
        P::JUDGES.iter().map(|judge| PossibleValue::new(judge.name()).help(judge.summary()));
    let kinds = P::KINDS.iter().map(|kind| PossibleValue::new(kind.name).help(kind.summary));
    let file = Arg::new("input_file")
        .value_name("FILE")
        .value_parser(clap::value_parser!(PathBuf))
        .help("The input; without it, or with -, standard input");

    let command = Flags::<P::Algo, P::Print>::augment_args(Command::new(P::NAME));
    let command = P::Options::augment_args(command)
        .mut_arg("judge", |arg| arg.value_parser(PossibleValuesParser::new(judges)))
        .mut_args(|arg| arg.global(true))
        .arg(file);
    Subcommand::augment_subcommands(command)
        .mut_subcommand("gen", |gen| {
            gen.mut_arg("kind", |arg| arg.value_parser(PossibleValuesParser::new(kinds)))
        })
        .disable_help_subcommand(true)
        .version(P::VERSION)
        .about(P::ABOUT)
        .long_about(None)
        .after_help(format!("{}\n\n{EXIT_CODES}", P::HELP))
}
