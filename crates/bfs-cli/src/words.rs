//! Wording that several subcommands share.

/// The mark on a result of an algorithm that may miss the shortest answer.
pub(crate) const NOT_SHORTEST: &str = "not necessarily shortest";

/// `1 pond`, `2 ponds`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
