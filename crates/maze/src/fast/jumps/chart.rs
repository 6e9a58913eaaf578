//! The jumps of one map. Those from a corner are the same in every query, so they are remembered.
//! Only the first jump and the last are worked out afresh.

use bfs_core::{Cell, Direction, Grid, Pos};

use super::lanes::Lanes;
use super::legs::{between, legs, moved};
use super::parts::parts;
use crate::Terrain::{self, Wall};

/// The end of a jump: a cell's number, and the heading of the run that ended there, which decides
/// where to jump next. A cell is one state with any heading.
#[derive(Clone, Copy)]
pub(super) struct Landing(u32);

impl PartialEq for Landing {
    fn eq(&self, other: &Self) -> bool {
        self.number() == other.number()
    }
}

impl Landing {
    #[inline]
    pub(super) fn new(number: u32, heading: Direction) -> Self {
        Self(number.checked_mul(4).expect("a maze has fewer corners") + heading as u32)
    }

    pub(super) fn number(self) -> u32 {
        self.0 / 4
    }

    pub(super) fn heading(self) -> Direction {
        Direction::FOUR[self.0 as usize % 4]
    }
}

/// The numbers of a query's two ends. The corners are numbered after them.
pub(super) const START: u32 = 0;
const GOAL: u32 = 1;

/// No jump lands on the start, so that can mark the end of a list.
const END: Landing = Landing(0);

/// The lists of jumps that have been worked out so far, each closed by [`END`].
pub(super) struct Lists(Vec<Landing>);

impl Lists {
    pub(super) fn new() -> Self {
        Self(vec![END])
    }
}

/// A number that can be changed while the search holds the chart.
type Shared = std::cell::Cell<u32>;

/// What is known of a numbered cell. It lies together, as it is read together.
#[derive(Default)]
struct Corner {
    row: Shared,
    col: Shared,
    /// For each heading, where its list of jumps begins, or 0 if there is none yet.
    lists: [Shared; 4],
}

impl Corner {
    fn place(&self, pos: Pos) {
        self.row.set(pos.row as u32);
        self.col.set(pos.col as u32);
    }
}

pub(super) struct Chart<'a> {
    terrain: &'a Grid<Terrain>,
    /// In the order of [`Direction::FOUR`].
    lanes: [Lanes; 4],
    /// The number of each cell at which a run can stop. A search stores only those cells.
    numbers: Grid<u32>,
    corners: Vec<Corner>,
    parts: Grid<u32>,
    /// The steps that can be taken from this query's goal in each straight direction.
    room_at_goal: [Shared; 4],
}

impl<'a> Chart<'a> {
    pub(super) fn new(terrain: &'a Grid<Terrain>) -> Self {
        let lanes = Lanes::of(terrain);
        let mut numbers = terrain.filled(0);
        let mut corners = vec![Corner::default(), Corner::default()];
        for pos in lanes.iter().flat_map(Lanes::corners) {
            if numbers[pos] == 0 {
                numbers[pos] = corners.len() as u32;
                let corner = Corner::default();
                corner.place(pos);
                corners.push(corner);
            }
        }

        Self {
            terrain,
            lanes,
            numbers,
            corners,
            parts: parts(terrain),
            room_at_goal: Default::default(),
        }
    }

    /// How many cells have numbers.
    pub(super) fn len(&self) -> usize {
        self.corners.len()
    }

    #[inline]
    pub(super) fn pos(&self, landing: Landing) -> Pos {
        let Corner { row, col, .. } = &self.corners[landing.number() as usize];
        Pos::new(row.get() as usize, col.get() as usize)
    }

    /// Gives [`START`] and [`GOAL`] their places for a new query.
    pub(super) fn set_ends(&self, ends: [Pos; 2]) {
        self.corners.iter().zip(ends).for_each(|(corner, pos)| corner.place(pos));
        for (room, lanes) in self.room_at_goal.iter().zip(&self.lanes) {
            room.set(lanes.room(ends[1]) as u32);
        }
    }

    pub(super) fn are_joined(&self, one: Cell, other: Cell) -> bool {
        self.parts[one] == self.parts[other]
    }

    /// The jump from `from` to the goal, if nothing is in its way.
    #[inline(always)]
    pub(super) fn last_jump(&self, from: Landing) -> Option<Landing> {
        let (pos, goal) = (self.pos(from), self.pos(Landing::new(GOAL, Direction::Up)));
        let [(slant, diagonals), (heading, straights)] = legs(pos, goal);
        let room = self.room_at_goal[heading.opposite() as usize].get();
        let is_clear = straights <= room as usize && self.can_go(pos, slant, diagonals);
        is_clear.then(|| Landing::new(GOAL, heading))
    }

    /// Gives `land` the end of each jump from `from` that is worth making.
    #[inline]
    pub(super) fn jumps(&self, from: Landing, lists: &mut Lists, mut land: impl FnMut(Landing)) {
        let known = &self.corners[from.number() as usize].lists[from.heading() as usize];
        let (lists, mut first) = (&mut lists.0, known.get() as usize);
        if first == 0 {
            first = lists.len();
            known.set(u32::try_from(first).expect("the lists fit in memory"));
            self.work_out(from, |landing| lists.push(landing));
            lists.push(END);
        }
        let list = lists[first..].iter();
        list.take_while(|landing| landing.0 != END.0).for_each(|&landing| land(landing));
        // The next query has another start.
        if from.number() == START {
            lists.truncate(first);
            known.set(0);
        }
    }

    fn work_out(&self, from: Landing, mut land: impl FnMut(Landing)) {
        let (terrain, pos) = (self.terrain, self.pos(from));
        if from.number() == START {
            Direction::FOUR.into_iter().for_each(|heading| self.run(pos, heading, &mut land));
            Direction::DIAGONAL.into_iter().for_each(|slant| self.sweep(pos, slant, &mut land));
            return;
        }
        // Every other way from here could have been taken as cheaply from the cell before.
        let ahead = from.heading();
        self.run(pos, ahead, &mut land);
        for side in [ahead.turn_left(), ahead.turn_right()] {
            let beside = terrain.step(self.cell(pos), side);
            if terrain[beside] != Wall && terrain[terrain.step(beside, ahead.opposite())] == Wall {
                self.run(pos, side, &mut land);
                self.sweep(pos, between(ahead, side), &mut land);
            }
        }
    }

    /// Runs straight ahead from `pos`, and lands if it stops before a wall.
    #[inline(always)]
    fn run(&self, pos: Pos, heading: Direction, land: &mut impl FnMut(Landing)) {
        if let (steps, true) = self.lanes[heading as usize].next_stop(pos) {
            land(Landing::new(self.numbers[moved(pos, heading, steps)], heading));
        }
    }

    /// Walks along a diagonal, and runs from each of its cells in both of its straight directions.
    fn sweep(&self, from: Pos, slant: Direction, land: &mut impl FnMut(Landing)) {
        let Some([one, other]) = slant.parts() else { return };
        for pos in self.diagonal(from, slant) {
            self.run(pos, one, land);
            self.run(pos, other, land);
        }
    }

    fn can_go(&self, from: Pos, slant: Direction, steps: usize) -> bool {
        self.diagonal(from, slant).take(steps).count() == steps
    }

    /// The places that diagonal steps lead to from `from`, until a wall or a corner is in the way.
    fn diagonal(&self, from: Pos, slant: Direction) -> impl Iterator<Item = Pos> + '_ {
        let (terrain, mut cell) = (self.terrain, self.cell(from));
        (1..).map_while(move |steps| {
            let [one, other] = slant.parts()?;
            let is_open = |direction| terrain[terrain.step(cell, direction)] != Wall;
            let can_step = is_open(one) & is_open(other) & is_open(slant);
            cell = terrain.step(cell, slant);
            can_step.then(|| moved(from, slant, steps))
        })
    }

    pub(super) fn cell(&self, pos: Pos) -> Cell {
        self.terrain.cell(pos).expect("jumps stay inside the maze")
    }
}
