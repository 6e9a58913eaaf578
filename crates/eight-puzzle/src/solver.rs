//! A goal with its tables, and the choice of method for each board.

use std::sync::OnceLock;

use bfs_core::{Event, Limit, Limits, Outcome, Stats};

use crate::heuristic::Estimates;
use crate::model::Tiles;
use crate::patterns::Patterns;
use crate::{numbered, search, Board, Heuristic, Move, Shape};

/// How to search. Every one finds a shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Algo {
    /// Breadth-first.
    Bfs,
    /// Breadth-first from both ends.
    Bidirectional,
    /// Guided by a heuristic. The fastest up to 9 cells.
    Astar,
    /// Guided, in almost no memory. The fastest beyond 9 cells.
    Idastar,
}

/// The expansions that a board gets before the pattern database is built. They take about as long.
const PATIENCE: usize = 250_000;

impl Shape {
    /// Whether all of its boards fit in memory with ease.
    pub(crate) fn is_small(self) -> bool {
        self.cells() <= 9
    }

    pub(crate) fn fastest_algo(self) -> Algo {
        if self.is_small() {
            Algo::Astar
        } else {
            Algo::Idastar
        }
    }
}

/// Solves boards towards one goal. Threads can share one, and with it its tables.
#[derive(Debug)]
pub struct Solver {
    goal: Board,
    estimates: Estimates,
    patterns: OnceLock<Patterns>,
}

impl Solver {
    /// A solver for `goal`. It builds nothing large until a board needs it.
    pub fn new(goal: Board) -> Self {
        Self { goal, estimates: Estimates::new(goal), patterns: OnceLock::new() }
    }

    /// A shortest solution, if `board` has any.
    pub fn solve(&self, board: Board) -> Option<Vec<Move>> {
        self.search(board, board.shape.fastest_algo(), Heuristic::Auto, Limits::NONE, |_| ())
            .0
            .found()
    }

    /// [`Solver::solve`] by a chosen method, under limits and watched.
    ///
    /// Under [`Heuristic::Auto`], the observer may see an attempt that is abandoned for a second.
    pub fn search(
        &self,
        board: Board,
        algo: Algo,
        heuristic: Heuristic,
        limits: Limits,
        mut observer: impl FnMut(Event<'_, Board>),
    ) -> (Outcome<Vec<Move>>, Stats) {
        if !board.can_reach(self.goal) {
            return (Outcome::Unreachable, Stats::default());
        }
        let mut run = |heuristic, limits| match (algo, heuristic) {
            (Algo::Bfs, _) if board.shape.is_small() => {
                numbered::bfs([board, self.goal], limits, &mut observer)
            }
            (Algo::Idastar, Heuristic::PatternDb) => {
                self.patterns().idastar(board, limits, &mut observer)
            }
            _ => search(
                [board, self.goal],
                algo,
                |&tiles| self.guess(tiles, heuristic),
                limits,
                &mut observer,
            ),
        };
        if heuristic != Heuristic::Auto
            || board.shape.is_small()
            || matches!(algo, Algo::Bfs | Algo::Bidirectional)
        {
            return run(heuristic, limits);
        }
        if self.patterns.get().is_none() {
            let patience = limits.max_states().map_or(PATIENCE, |most| most.min(PATIENCE));
            let attempt = run(Heuristic::LinearConflict, limits.states(patience));
            if attempt.0 != Outcome::LimitReached(Limit::States) {
                return attempt;
            }
        }
        run(Heuristic::PatternDb, limits)
    }

    /// What `heuristic` makes of the moves that `board` needs. `None` if it cannot be solved.
    pub fn estimate(&self, board: Board, heuristic: Heuristic) -> Option<usize> {
        board.can_reach(self.goal).then(|| self.guess(board.tiles, heuristic) as usize)
    }

    #[inline(always)]
    fn guess(&self, tiles: Tiles, heuristic: Heuristic) -> bfs_core::Cost {
        match heuristic {
            Heuristic::Misplaced => self.estimates.misplaced(tiles),
            Heuristic::Manhattan | Heuristic::Auto => self.estimates.manhattan(tiles),
            Heuristic::LinearConflict => self.estimates.linear_conflict(tiles),
            Heuristic::PatternDb => self.patterns().estimate(tiles),
        }
    }

    fn patterns(&self) -> &Patterns {
        self.patterns.get_or_init(|| Patterns::build(self.goal))
    }
}
