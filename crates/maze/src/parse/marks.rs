//! The ends that a text marks, gathered while it is read.

use std::collections::BTreeMap;

use bfs_core::Pos;
use bfs_input::{Error, Span};

use super::ends::Ends;
use super::legend::{End, Legend};
use crate::Maze;

pub(super) const STARTS: [char; 2] = ['S', 'A'];
pub(super) const GOALS: [char; 4] = ['E', 'B', 'T', 'G'];

/// The need of a text that does not say which its ends are.
pub(crate) const ENDS: &str = "ends";

pub(super) struct Marks<'a> {
    legend: &'a Legend,
    text: &'a str,
    start: Option<Pos>,
    goals: Vec<Pos>,
    goal_symbol: Option<char>,
    /// How often each symbol was seen that is neither a wall nor a mark.
    pub(super) others: BTreeMap<char, usize>,
}

impl<'a> Marks<'a> {
    pub(super) fn new(legend: &'a Legend, text: &'a str) -> Self {
        let (goals, others) = (Vec::new(), BTreeMap::new());
        Self { legend, text, start: None, goals, goal_symbol: None, others }
    }

    /// Takes in the `cell` at `pos`, and says whether its symbol is one that marks are made with.
    pub(super) fn see(&mut self, cell: Span<'_>, pos: Pos) -> Result<bool, Error> {
        let Some(symbol) = cell.text().chars().next() else { return Ok(false) };
        let Legend { walls, start, goal } = self.legend;
        let is_chosen = [*start, *goal].contains(&Some(End::Symbol(symbol)));
        let is_wall = walls.as_ref().is_some_and(|walls| walls.contains(symbol));
        // A usual mark gives way to any other meaning that the legend has for its letter.
        let marks = |end: Option<End>, usual: &[char]| match end {
            Some(end) => end == End::Symbol(symbol),
            None => usual.contains(&symbol) && !is_chosen && !is_wall,
        };
        if marks(*start, &STARTS) && self.start.replace(pos).is_some() {
            return Err(cell.error("one start", format!("a second, `{symbol}`")).needing(ENDS));
        }
        if marks(*goal, &GOALS) {
            // One of two letters may well be a trap or a ghost.
            let first = *self.goal_symbol.get_or_insert(symbol);
            if first != symbol {
                let found = format!("`{symbol}` after `{first}`");
                return Err(cell.error("one kind of goal", found).needing(ENDS));
            }
            self.goals.push(pos);
        }
        let is_mark = is_chosen || STARTS.contains(&symbol) || GOALS.contains(&symbol);
        if !is_mark && !is_wall && walls.is_some() {
            *self.others.entry(symbol).or_default() += 1;
        }
        Ok(is_mark)
    }

    /// The ends that are given or marked.
    pub(super) fn ends(&self) -> Result<Ends, Error> {
        let find = |end: Option<End>, marked: Option<Pos>| match (end, marked) {
            (Some(End::At(pos)), _) => Ok(Some(pos)),
            (Some(End::Symbol(symbol)), None) => Err(self.no_ends(&format!("no cell `{symbol}`"))),
            _ => Ok(marked),
        };
        let start = find(self.legend.start, self.start)?;
        Ok(Ends { start, goal: find(self.legend.goal, self.goals.first().copied())? })
    }

    /// `maze` with those ends. Any other stays where it is.
    pub(super) fn put_on(&self, maze: Maze) -> Result<Maze, Error> {
        let Ends { start, goal } = self.ends()?;
        let others = self.goals.iter().skip(1).filter_map(|&pos| maze.terrain.cell(pos));
        Ok(Maze { other_goals: others.collect(), ..maze.with_marks(start, goal) })
    }

    /// Refuses a symbol that may mark a missing end, and a label such as `Start` among spaces.
    pub(super) fn expect_no_other_mark(&self, has_spaces: bool) -> Result<(), Error> {
        let Legend { walls: Some(walls), start, goal } = self.legend else { return Ok(()) };
        let mut words = self.text.split(|c: char| !c.is_alphabetic() || walls.contains(c));
        let is_label = |word: &&str| {
            (start.is_none() && word.contains(STARTS) || goal.is_none() && word.contains(GOALS))
                && word.contains(|c| self.others.contains_key(&c))
        };
        if let Some(word) = has_spaces.then(|| words.find(is_label)).flatten() {
            return Err(
                self.no_ends_at(word, &format!("`{word}`, which may be a label, or hold a mark"))
            );
        }
        let may_mark = self.ends()?.both().is_none() && (has_spaces || self.others.len() > 1);
        match self.others.iter().find(|&(_, &count)| may_mark && count == 1) {
            Some((lone, _)) => Err(self.no_ends(&format!("a single `{lone}`, which may mark one"))),
            None => Ok(()),
        }
    }

    pub(super) fn no_ends(&self, found: &str) -> Error {
        self.no_ends_at(self.text, found)
    }

    /// The error points at `part`, which is a slice of the text.
    fn no_ends_at(&self, part: &str, found: &str) -> Error {
        let error = |whole: Span<'_>| {
            let first = whole.chars().find(|it| it.text().as_ptr() >= part.as_ptr());
            first.unwrap_or(whole).error("a start and a goal", found).needing(ENDS)
        };
        Span::new(self.text).map_or_else(|empty| empty, error)
    }
}
