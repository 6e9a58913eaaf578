//! The ends that a text marks, gathered while it is read.

use bfs_core::Pos;
use bfs_input::{Error, Notes, Span};

use crate::{End, Legend, Maze};

const STARTS: [char; 2] = ['S', 'A'];
const GOALS: [char; 4] = ['E', 'B', 'T', 'G'];

pub(crate) struct Marks<'l> {
    legend: &'l Legend,
    start: Option<Pos>,
    goals: Vec<Pos>,
    goal_symbol: Option<char>,
}

impl<'l> Marks<'l> {
    pub(crate) fn new(legend: &'l Legend) -> Self {
        Self { legend, start: None, goals: Vec::new(), goal_symbol: None }
    }

    /// Takes in the `cell` at `pos`, and says whether its symbol is one that marks are made with.
    pub(crate) fn see(&mut self, cell: Span<'_>, pos: Pos) -> Result<bool, Error> {
        let Some(symbol) = cell.text().chars().next() else { return Ok(false) };
        let Legend { walls, start, goal } = self.legend;
        let is_chosen = [*start, *goal].contains(&Some(End::Symbol(symbol)));
        // A usual mark gives way to any other meaning that the legend has for its letter.
        let marks = |end: Option<End>, usual: &[char]| match end {
            Some(end) => end == End::Symbol(symbol),
            None => {
                usual.contains(&symbol)
                    && !is_chosen
                    && !walls.as_ref().is_some_and(|walls| walls.contains(symbol))
            }
        };
        if marks(*start, &STARTS) && self.start.replace(pos).is_some() {
            let error = cell.error("one start", format!("a second, `{symbol}`"));
            return Err(error.with_hint("--from ROW,COL chooses the start"));
        }
        if marks(*goal, &GOALS) {
            // One of two letters may well be a trap or a ghost.
            let first = *self.goal_symbol.get_or_insert(symbol);
            if first != symbol {
                let error = cell.error("one kind of goal", format!("`{symbol}` after `{first}`"));
                return Err(error.with_hint(format!("choose with --to {first} or --to {symbol}")));
            }
            self.goals.push(pos);
        }
        Ok(is_chosen || STARTS.contains(&symbol) || GOALS.contains(&symbol))
    }

    /// Where the symbols are the user's own, the ends may be marked in a way that was not seen.
    pub(crate) fn note_missing(&self, notes: &mut Notes) {
        let Legend { walls: Some(_), start, goal } = self.legend else { return };
        if start.is_none() && self.start.is_none() {
            notes.add("no S or A marks the start, so it is the top left; --from chooses another");
        }
        match (goal, self.goal_symbol) {
            (None, None) => notes.add(
                "no E, B, T or G marks the goal, so it is the bottom right; --to chooses another",
            ),
            (None, Some(symbol)) if start.is_some() => {
                notes.add(format!("`{symbol}` was taken for the goal; --to chooses another"));
            }
            _ => {}
        }
    }

    /// Gives `maze`, which was read from `text`, its ends.
    pub(crate) fn place(self, maze: Maze, text: &str, notes: &mut Notes) -> Result<Maze, Error> {
        let find = |end: Option<End>, marked: Option<Pos>, name: &str| match (end, marked) {
            (Some(End::At(pos)), _) => Ok(Some(pos)),
            (Some(End::Symbol(symbol)), None) => Err(Span::new(text)?
                .error(format!("a cell `{symbol}` for the {name}"), "none")
                .with_hint("--from and --to take a symbol of the maze, or ROW,COL")),
            _ => Ok(marked),
        };
        let start = find(self.legend.start, self.start, "start")?;
        let goal = find(self.legend.goal, self.goals.first().copied(), "goal")?;
        let mut maze = maze.with_marks(start, goal);
        if self.goals.len() > 1 {
            notes.add(format!("there are {} goals, and the nearest counts", self.goals.len()));
            maze.other_goals =
                self.goals[1..].iter().filter_map(|&pos| maze.terrain.cell(pos)).collect();
        }
        Ok(maze)
    }
}
