//! A problem's command, as a function of its arguments and a host.

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::args::{self, Args, Course, Subcommand};
use crate::examiner::Examiner;
use crate::host::terminal::Terminal;
use crate::session::Session;
use crate::{check, compare, gen_command, grade, pack, program, show, stress};
use crate::{Check, Failure, Generate, Host, Show};

/// What a host does about `stress`, `pack` and `grade`.
type CourseRunner = fn(&Course, &dyn Examiner, &mut dyn Write) -> Result<(), Failure>;
type Dispatcher = fn(Args, &dyn Host, CourseRunner, &mut dyn Write) -> Result<(), Failure>;

/// One problem's command, with all of its subcommands.
#[derive(Clone, Copy, Debug)]
pub struct App {
    grammar: fn() -> clap::Command,
    dispatch: Dispatcher,
    respell: fn(Args, Args, &dyn Host) -> Result<String, Failure>,
}

impl App {
    /// The command for the problem `P`.
    pub fn of<P: Check + Generate + Show>() -> Self {
        Self { grammar: args::grammar::<P>, dispatch: dispatch::<P>, respell: respell::<P> }
    }

    /// Its name, flags and subcommands, with their help.
    pub fn grammar(self) -> clap::Command {
        (self.grammar)()
    }

    /// Runs it in the terminal. This is the whole of a problem's `main`.
    pub fn main(self) -> ExitCode {
        program::launch_if_asked();
        let words = Vec::from_iter(std::env::args_os().skip(1));
        let args = Args::parse(self.grammar(), &words).unwrap_or_else(|error| error.exit());
        let course: CourseRunner = |subcommand, examiner, out| match subcommand {
            Course::Stress(args) => stress::run(examiner, args, out),
            Course::Pack(args) => pack::run(examiner, args, out),
            Course::Grade(args) => grade::run(examiner, args, out),
        };
        self.execute(args, &Terminal, course, &mut BufWriter::new(io::stdout().lock())).into()
    }

    /// Runs it on any `host`, with the `words` that follow its name and with `out` as standard
    /// output. Returns the exit code.
    pub fn run(self, words: &[impl AsRef<str>], host: &dyn Host, out: &mut dyn Write) -> u8 {
        let course: CourseRunner =
            |_, _, _| Err(Failure::new("stress, pack and grade run only in a terminal"));
        match self.parse(words) {
            Ok(args) => self.execute(args, host, course, out),
            Err(error) if error.use_stderr() => {
                host.remark(error.to_string().trim_end());
                2
            }
            Err(help) => write!(out, "{help}").map_or(2, |()| 0),
        }
    }

    /// Reads the input that the words of `reading` name, and writes it as `gen` would under the
    /// flags in `writing`. An editor thus needs to know only one spelling. Returns an exit code.
    pub fn respell(
        self,
        [reading, writing]: [&[impl AsRef<str>]; 2],
        host: &dyn Host,
        out: &mut dyn Write,
    ) -> u8 {
        let parse = |words| {
            let complaint = |error: clap::Error| error.to_string().replacen("error: ", "", 1);
            self.parse(words).map_err(|error| Failure::new(complaint(error).trim_end()))
        };
        let text =
            parse(reading).and_then(|reading| (self.respell)(reading, parse(writing)?, host));
        exit_code(text.and_then(|text| Ok(out.write_all(text.as_bytes())?)), host)
    }

    fn parse(self, words: &[impl AsRef<str>]) -> Result<Args, clap::Error> {
        let words = Vec::from_iter(words.iter().map(|word| OsString::from(word.as_ref())));
        Args::parse(self.grammar(), &words)
    }

    fn execute(self, args: Args, host: &dyn Host, course: CourseRunner, out: &mut dyn Write) -> u8 {
        let result = (self.dispatch)(args, host, course, out);
        // The command's own failure comes first, so a wrong answer is exit 1 even if nobody reads why.
        exit_code(result.and(out.flush().map_err(Failure::from)), host)
    }
}

/// Tells the user of a failure, and gives the code for it.
fn exit_code(result: Result<(), Failure>, host: &dyn Host) -> u8 {
    let Err(failure) = result else { return 0 };
    if let Some(message) = failure.message() {
        host.remark(&format!("error: {message}"));
    }
    failure.code()
}

fn respell<P: Generate>(reading: Args, writing: Args, host: &dyn Host) -> Result<String, Failure> {
    let instance =
        Session::<P>::new(host, reading.shared, &reading.matches)?.open(&reading.file)?;
    Ok(Session::<P>::new(host, writing.shared, &writing.matches)?.problem.encode(&instance))
}

fn dispatch<P: Check + Generate + Show>(
    args: Args,
    host: &dyn Host,
    course: CourseRunner,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let session = Session::<P>::new(host, args.shared, &args.matches)?;
    match &args.subcommand {
        None => session.answer(&session.open(&args.file)?, out),
        Some(Subcommand::Compare(args)) => compare::run(&session, args, out),
        Some(Subcommand::Show(args)) => show::run(&session, args, out),
        Some(Subcommand::Check(args)) => check::run(&session, args, out),
        Some(Subcommand::Gen(args)) => gen_command::run(session.examiner()?, host, args, out),
        Some(Subcommand::Course(subcommand)) => course(subcommand, session.examiner()?, out),
    }
}
