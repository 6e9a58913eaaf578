//! The ends that a text marks, gathered while it is read, and what stands in for a missing one.

use std::collections::BTreeMap;

use bfs_core::{Grid, Pos};
use bfs_input::{Error, Span};

use super::edge::{has_no_margin, has_walls_for_corners, with_corners_mended};
use super::enclosure::Enclosure;
use super::ends::{openings_of, Ends};
use super::legend::{End, Legend};
use crate::{Maze, Terrain};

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
    others: BTreeMap<char, usize>,
    /// The cell of the text that is the top left of the maze.
    pub(super) origin: Pos,
    /// Whether spaces are floor. Any other symbol may then be a label, and a corner mere paper.
    pub(super) has_spaces: bool,
}

impl<'a> Marks<'a> {
    pub(super) fn new(legend: &'a Legend, text: &'a str) -> Self {
        let (goals, others, origin) = (Vec::new(), BTreeMap::new(), Pos::new(0, 0));
        Self {
            legend,
            text,
            start: None,
            goals,
            goal_symbol: None,
            others,
            origin,
            has_spaces: false,
        }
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

    /// `maze` with the ends that are given or marked. Any other stays in its corner.
    pub(super) fn or_corners(&self, maze: Maze) -> Result<Maze, Error> {
        let Ends { start, goal } = self.ends()?;
        let mut maze = maze.with_marks(start, goal);
        let others =
            self.goals.iter().skip(1).filter_map(|&pos| maze.terrain.cell(self.moved(pos)));
        maze.other_goals = others.collect();
        Ok(maze)
    }

    /// The maze of a drawing. An end that is neither given nor marked is a corner or an opening,
    /// where the drawing leaves no doubt which.
    pub(super) fn or_openings(&self, terrain: Grid<Terrain>) -> Result<Maze, Error> {
        let (ends, maze) = (self.ends()?, Maze::new(terrain));
        let refuse = |found: String| {
            Err(Span::new(self.text)?.error("a start and a goal", found).needing(ENDS))
        };
        if let Some(word) = self.word_with_a_mark() {
            return refuse(format!("`{word}`, which may be a label, or have a mark in it"));
        }
        if ends.both().is_some() {
            return self.or_corners(maze);
        }
        if let Some((lone, _)) = self.others.iter().find(|&(_, &count)| count == 1) {
            if self.others.len() > 1 || self.has_spaces {
                return refuse(format!("a single `{lone}`, which may mark one of them"));
            }
        }
        let whole = with_corners_mended(&maze);
        let has_labels = self.has_spaces && !self.others.is_empty();
        // Walls that reach all four sides and leave both corners open may be mere obstacles.
        let may_be_field = !has_labels
            && ends.start.or(ends.goal).is_none()
            && ends.or_corners(&whole, None).is_some()
            && has_no_margin(&whole.terrain);
        let wall = (self.has_spaces || !may_be_field)
            .then(|| Enclosure::in_text(&whole.terrain))
            .flatten()
            .filter(|wall| wall.is_beyond_doubt() || has_walls_for_corners(&whole.terrain));
        let corners = ends.or_corners(&whole, wall.as_ref()).filter(|_| !has_labels);
        let doors = wall.as_ref().filter(|_| !may_be_field).map(|wall| &wall.doors);
        let found = corners.or_else(|| ends.or_doors(doors?));
        match found {
            Some((start, goal)) => self.or_corners(maze.between(start, goal)),
            None => refuse(openings_of(wall.as_ref())),
        }
    }

    /// A word among spaces, such as `Start`, of which one letter would be taken for a mark.
    fn word_with_a_mark(&self) -> Option<&'a str> {
        let Legend { walls, start, goal } = self.legend;
        let walls = walls.as_ref().filter(|_| self.has_spaces)?;
        self.text.split(|c: char| !c.is_alphabetic() || walls.contains(c)).find(|word| {
            (start.is_none() && word.contains(STARTS) || goal.is_none() && word.contains(GOALS))
                && word.contains(|c| self.others.contains_key(&c))
        })
    }

    /// How many cells are marks of ends.
    pub(super) fn count(&self) -> usize {
        usize::from(self.start.is_some()) + self.goals.len()
    }

    pub(super) fn ends(&self) -> Result<Ends, Error> {
        let find = |end: Option<End>, marked: Option<Pos>, name: &str| match (end, marked) {
            (Some(End::At(pos)), _) => Ok(Some(pos)),
            (Some(End::Symbol(symbol)), None) => {
                let expected = format!("a cell `{symbol}` for the {name}");
                Err(Span::new(self.text)?.error(expected, "none").needing(ENDS))
            }
            _ => Ok(marked.map(|pos| self.moved(pos))),
        };
        Ok(Ends {
            start: find(self.legend.start, self.start, "start")?,
            goal: find(self.legend.goal, self.goals.first().copied(), "goal")?,
        })
    }

    fn moved(&self, pos: Pos) -> Pos {
        Pos::new(pos.row - self.origin.row, pos.col - self.origin.col)
    }
}
