//! The flags that only this command has.

use std::path::PathBuf;

use bfs_cli::Pictures;
use bfs_core::Pos;
use bfs_input::{Symbols, Table};
use clap::builder::NonEmptyStringValueParser;

use crate::{End, Legend, Neighbors};

#[derive(Clone, clap::Args)]
pub(super) struct Flags {
    /// Where to start: a place, counted from 0, or the symbol there [default: the mark, an opening, or the top left]
    #[arg(long, value_name = "ROW,COL|SYMBOL", value_parser = end)]
    from: Option<End>,
    /// Where to go; of several such symbols, the nearest [default: the mark, an opening, or the bottom right]
    #[arg(long, value_name = "ROW,COL|SYMBOL", value_parser = end)]
    to: Option<End>,
    /// The characters that are walls. Every other one is open, and so is a space
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// Which steps there are [default: 4, or octile with --queries]
    #[arg(long, value_enum, value_name = "N")]
    pub(super) neighbors: Option<Neighbors>,
    /// Print the length of each query in a Moving AI scenario, one a line
    #[arg(long, value_name = "FILE.scen", conflicts_with_all = ["from", "to", "judge"])]
    pub(super) queries: Option<PathBuf>,
    #[command(flatten)]
    pub(super) pictures: Pictures,
}

impl Flags {
    pub(super) fn legend(&self) -> Legend {
        Legend { walls: self.wall.as_deref().map(Symbols::new), start: self.from, goal: self.to }
    }

    /// The start and the goal, where they are given as places.
    pub(super) fn positions(&self) -> (Option<Pos>, Option<Pos>) {
        let position = |end| if let Some(End::At(pos)) = end { Some(pos) } else { None };
        (position(self.from), position(self.to))
    }
}

fn end(text: &str) -> Result<End, &'static str> {
    // An emoji is often followed by a selector, which is no part of the symbol.
    match text.trim().trim_end_matches('\u{fe0f}').parse() {
        Ok(symbol) => Ok(End::Symbol(symbol)),
        Err(_) => position(text).map(End::At),
    }
}

fn position(text: &str) -> Result<Pos, &'static str> {
    let table = Table::new(text).ok();
    let fields = table.iter().flat_map(Table::rows).flat_map(|row| row.fields());
    match fields.map(|field| field.ok()?.number()).collect::<Vec<_>>()[..] {
        [Some(row), Some(col)] => Ok(Pos::new(row, col)),
        _ => Err(
            "expected a row and a column, counted from 0, such as 2,3; or one symbol, such as P",
        ),
    }
}
