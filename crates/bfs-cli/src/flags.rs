//! The flags that every subcommand shares.

use clap::ValueEnum;

// Clap would make a group named after the type, which could clash with a problem's own flags.
#[derive(Clone, clap::Args)]
#[group(skip)]
pub(crate) struct SharedFlags {
    /// The algorithm [default: the fastest]
    #[arg(long)]
    pub(crate) algo: Option<String>,
    /// What to print [default: the first listed]
    #[arg(long, value_name = "WHAT")]
    pub(crate) print: Option<String>,
    /// Follow an online judge's rules and formats
    #[arg(long = "as", value_name = "JUDGE")]
    pub(crate) judge: Option<String>,
    /// Print JSON, one object a line
    #[arg(long)]
    pub(crate) json: bool,
    /// Report the work done, on standard error
    #[arg(long)]
    pub(crate) stats: bool,
    /// Give up, with exit code 3, rather than store more than N states in a search (IDA* counts expansions)
    #[arg(long, value_name = "N")]
    pub(crate) max_states: Option<usize>,
}

/// The word that stands for `value` on the command line.
pub fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map_or_else(String::new, |value| value.get_name().to_owned())
}

/// The value for a flag's `word`, which the parser has already held against the possible ones.
pub(crate) fn value_of<T: ValueEnum>(word: Option<&String>) -> Option<T> {
    T::from_str(word?, false).ok()
}
