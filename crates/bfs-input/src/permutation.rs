//! The tiles of a board: their rows, and each number once.

use crate::{Error, Span};

impl Span<'_> {
    /// The rows of a board that is written on one line, as in `1 2 3/4 5 6`. A line with no slash
    /// is a single row.
    pub fn slashed_rows(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let (row, after) = rest?.split_before(|c| c == '/');
            rest = after.eat(&['/']);
            Some(row.tidy())
        })
    }
}

/// Reads `values` as the numbers from `first` up, each exactly once and in any order.
/// Any of `aliases` may stand for `first`.
///
/// # Errors
/// At a value that is out of range or repeated.
pub fn permutation(values: &[Span<'_>], first: u8, aliases: &[&str]) -> Result<Vec<u8>, Error> {
    let last = usize::from(first) + values.len().saturating_sub(1);
    let mut tiles = Vec::new();
    for &value in values {
        let number =
            if aliases.contains(&value.text()) { Some(first.into()) } else { value.number() };
        let tile = number
            .filter(|tile| (first.into()..=last).contains(tile))
            .and_then(|tile| tile.try_into().ok());
        let Some(tile) = tile else {
            return Err(value.unexpected(match aliases.first() {
                Some(alias) => {
                    format!("a tile from {} to {last}, or `{alias}`", usize::from(first) + 1)
                }
                None => format!("a tile from {first} to {last}"),
            }));
        };
        if tiles.contains(&tile) {
            return Err(value.error("each tile once", format!("`{}` again", value.text())));
        }
        tiles.push(tile);
    }
    Ok(tiles)
}
