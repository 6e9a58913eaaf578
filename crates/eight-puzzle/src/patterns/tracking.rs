//! IDA* that carries its estimates along. A move changes one group, so one look-up is new in each view.

use bfs_core::{Cost, Observer, Search, Space};

use super::{Patterns, Places};
use crate::solve::{report, show_as_board, Report};
use crate::tiles::Tiles;
use crate::{Board, Move, Options};

impl Patterns {
    /// What IDA* finds on the plain space with [`Patterns::estimate`], only sooner.
    pub(crate) fn idastar(&self, start: Board, mut options: Options<'_>) -> Report {
        let cells = start.shape.neighbors();
        let space = Tracking {
            patterns: self,
            targets: cells.map(|cells| cells.map(Option::unwrap_or_default)),
            legal: cells.map(|cells| (0..4).map(|at| u8::from(cells[at].is_some()) << at).sum()),
        };
        let (tiles, places) = (start.tiles, self.places(start.tiles));
        let (sums, blank) = (places.map(|places| self.sum(places)), tiles.blank());
        let source = Tracked { tiles, places, sums, blank, steps: space.legal[usize::from(blank)] };

        let is_goal = |state: &Tracked| state.tiles == self.goal.tiles;
        let estimate = |state: &Tracked| Cost::from(state.sums[0].max(state.sums[1]));
        let board = |state: &Tracked| Board { tiles: state.tiles, ..start };
        let mut search = Search::new(space).limits(options.chosen_limits());
        // Hard boards spend all their time here, so a search that nobody watches makes no events.
        let (path, stats) = if options.is_watching() {
            let mut search = search.watch(|event| show_as_board(event, board, &mut options));
            (search.idastar([source], is_goal, |_, _| 1, estimate), search.stats())
        } else {
            (search.idastar([source], is_goal, |_, _| 1, estimate), search.stats())
        };
        report(start, path, stats)
    }
}

/// A set of moves, one bit each.
type Moves = u8;

#[derive(Clone, Copy)]
struct Tracked {
    tiles: Tiles,
    places: [Places; 2],
    sums: [u8; 2],
    blank: u8,
    /// The legal moves, less the one that would take the last one back.
    steps: Moves,
}

/// No board counts as a repeat. With no move taken back, the shortest cycle has 12 moves, and
/// looking along the path for one costs more than it saves.
impl PartialEq for Tracked {
    #[inline]
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Tracking<'a> {
    patterns: &'a Patterns,
    /// For each cell of the blank: where each move takes it, and which moves are legal.
    targets: [[u8; 4]; 16],
    legal: [Moves; 16],
}

impl Tracking<'_> {
    // Left to itself, the compiler makes this a call, which slows every hard board.
    #[inline(always)]
    fn after(&self, state: &Tracked, step: Move) -> Tracked {
        let blank = self.targets[usize::from(state.blank & 15)][step as usize];
        let (tile, mut next) = (state.tiles.at(blank), *state);
        for (at, view) in self.patterns.views.iter().enumerate() {
            next.places[at] ^= view.place(tile, blank) ^ view.place(tile, state.blank);
            next.sums[at] -= self.patterns.look_up(state.places[at], view.group(tile));
            next.sums[at] += self.patterns.look_up(next.places[at], view.group(tile));
        }
        let steps = self.legal[usize::from(blank & 15)] & !(1 << step.opposite() as u8);
        Tracked { tiles: state.tiles.slide(blank, state.blank), blank, steps, ..next }
    }
}

impl Space for Tracking<'_> {
    type State = Tracked;
    type Move = Move;

    #[inline]
    fn successors(&self, state: &Tracked, mut emit: impl FnMut(Move, Tracked)) {
        let mut steps = state.steps;
        while steps != 0 {
            let step = Move::ALL[steps.trailing_zeros() as usize % 4];
            emit(step, self.after(state, step));
            steps &= steps - 1;
        }
    }
}
