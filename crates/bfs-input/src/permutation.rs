//! The tiles of a board: each number once.

use crate::{Error, Span};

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
