//! The whole command line: the shared flags, the problem's own, and a subcommand.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Args as _, Command, FromArgMatches, Subcommand as _, ValueEnum};

use crate::flags::SharedFlags;
use crate::{check, compare, gen_command, grade, pack, show, stress, Generate};

const EXIT_CODES: &str = "\
Exit codes:
  0  answered (\"no path\" is an answer)
  1  check or stress found a wrong answer
  2  bad input or usage
  3  gave up at a limit";

pub(crate) struct Args {
    pub(crate) file: PathBuf,
    pub(crate) shared: SharedFlags,
    pub(crate) subcommand: Option<Subcommand>,
    /// The problem takes its own flags from these.
    pub(crate) matches: ArgMatches,
}

// A subcommand's flags are set up only when it is used, which shortens every start.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Subcommand {
    /// Run every algorithm on one input and tabulate their work
    Compare(compare::Args),
    /// Draw the search: in the terminal, as a picture, or as a replay in HTML
    Show(show::Args),
    /// Say whether OUTPUT is a right answer to INPUT, and if not, why
    Check(check::Args),
    /// Write a random input
    Gen(gen_command::Args),
    #[command(flatten)]
    Course(Course),
}

/// The subcommands that start other programs or fill folders, and so need a real machine.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Course {
    /// Test a program on random inputs, and shrink the first that it gets wrong
    Stress(stress::Args),
    /// Write a test set that an online judge can import
    Pack(pack::Args),
    /// Build and run each student's program, confined, on a test set, and print the marks
    Grade(grade::Args),
}

impl Args {
    /// Reads the `words` that follow the command's name.
    pub(crate) fn parse(mut grammar: Command, words: &[OsString]) -> Result<Self, clap::Error> {
        let name = OsString::from(grammar.get_name());
        let matches = grammar.try_get_matches_from_mut([&name].into_iter().chain(words))?;
        let shared = SharedFlags::from_arg_matches(&matches)?;
        let file = matches.get_one::<PathBuf>("input_file").cloned();
        let subcommand = matches.subcommand_name().map(|_| Subcommand::from_arg_matches(&matches));
        let subcommand = subcommand.transpose()?;
        let mut refuse = |reason| Err(grammar.error(ErrorKind::ArgumentConflict, reason));
        if file.is_some() && subcommand.is_some() {
            return refuse("a file goes after the subcommand, not before it");
        }
        if shared.json && !matches!(matches.subcommand_name(), None | Some("compare" | "grade")) {
            return refuse("--json is for answers, `compare` and `grade`");
        }
        Ok(Self { file: file.unwrap_or("-".into()), shared, subcommand, matches })
    }
}

/// The command line of `P`.
pub(crate) fn grammar<P: Generate>() -> Command {
    let judges = P::JUDGES.iter().map(|judge| PossibleValue::new(judge.name).help(judge.summary));
    let flags = P::Flags::augment_args(SharedFlags::augment_args(Command::new(P::NAME)));
    let choices = [values::<P::Algo>(), values::<P::Print>(), judges.collect()];
    complete(flags, choices, P::ABOUT, P::HELP).mut_subcommand("gen", |it| it.defer(generator::<P>))
}

/// The flags of `gen`, with the kinds of input that `P` has.
fn generator<P: Generate>(command: Command) -> Command {
    let kinds = P::KINDS.iter().map(|kind| PossibleValue::new(kind.name).help(kind.summary));
    gen_command::Args::augment_args(command)
        .mut_arg("kind", |arg| one_of(arg, &Vec::from_iter(kinds)))
}

fn one_of(arg: Arg, values: &[PossibleValue]) -> Arg {
    arg.hide(values.is_empty()).value_parser(PossibleValuesParser::new(values.to_vec()))
}

fn values<T: ValueEnum>() -> Vec<PossibleValue> {
    T::value_variants().iter().filter_map(T::to_possible_value).collect()
}

/// Adds the values that the shared flags take in one problem, the subcommands, and the help.
fn complete(
    flags: Command,
    [algos, prints, judges]: [Vec<PossibleValue>; 3],
    about: &'static str,
    help: &str,
) -> Command {
    let file = Arg::new("input_file")
        .value_name("FILE")
        .value_parser(clap::value_parser!(PathBuf))
        .help("The input; without it, or with -, standard input");
    let flags = flags.mut_args(|arg| match arg.get_id().as_str() {
        "algo" => one_of(arg, &algos),
        "print" => one_of(arg, &prints),
        "judge" => one_of(arg, &judges),
        _ => arg,
    });
    let flags = flags.mut_args(|arg| arg.global(true));
    Subcommand::augment_subcommands(flags.arg(file))
        .disable_help_subcommand(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about(about)
        .long_about(None)
        .after_help(format!("{help}\n\n{EXIT_CODES}").trim_start().to_owned())
}
