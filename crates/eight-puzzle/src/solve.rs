//! The ways in: a goal with its tables, and the choice of method for each board.

use std::fmt;
use std::sync::OnceLock;

use bfs_core::{
    Cost, Event, Limit, Limits, Observer, Outcome, Report, Reversible, Search, Space, Stats,
};

use crate::fast::{self, Patterns};
use crate::heuristic::Estimates;
use crate::model::rank::ORDERS;
use crate::model::shape::MOST_CELLS;
use crate::search::by_astar;
use crate::{Board, EightPuzzleSpace, Heuristic, Move, Shape, SizedBoard, Solution};

/// How to search. All but `Dfs` and `Greedy` find a shortest solution.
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
    /// Guided, in almost no memory.
    Idastar,
    /// Depth-first. The solution is not necessarily shortest, and can have 100,000 moves.
    Dfs,
    /// Guided by the heuristic alone. The solution is not necessarily shortest.
    Greedy,
    /// The solution of `idastar`, from hundreds of boards at a time, with no events or counts. It
    /// chooses its own heuristic. The fastest from 10 to 16 cells; beyond, `idastar` stands in.
    Batches,
}

/// The algorithm, limits and observer of [`Solver::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Board, Move>;

/// The states that [`Heuristic::Auto`] tries before it builds the pattern database, which takes
/// about as long as they do.
const PATIENCE: usize = 250_000;

impl Shape {
    /// Whether all of its boards fit in memory with ease.
    pub(crate) fn is_small(self) -> bool {
        self.cells() <= 9
    }

    /// Whether it is too large for the pattern database.
    pub(crate) fn is_large(self) -> bool {
        self.cells() > fast::ROOM
    }
}

impl Board {
    /// A shortest way to put the tiles in order with the blank last, if there is any.
    ///
    /// It sets no limit, and a hard board of over 16 cells can take years: give [`Board::solve_with`]
    /// one. For another goal use a [`Solver`], and also for many boards, as it keeps its tables.
    pub fn solve(self) -> Option<Solution> {
        Solver::new(self.shape.solved()).solve(self).map(|moves| Solution { moves })
    }

    /// [`Board::solve`] as `options` say, or else by A*. A [`Solver`] lets you choose the heuristic.
    ///
    /// ```
    /// use eight_puzzle::{Algo, Board, Options};
    ///
    /// let report = "123x46758".parse::<Board>()?.solve_with(Options::new().algo(Algo::Bfs));
    /// assert_eq!(report.answer().unwrap().to_string(), "rdr");
    /// # Ok::<(), bfs_input::Error>(())
    /// ```
    pub fn solve_with(self, options: Options<'_>) -> bfs_core::Report<Solution, Self> {
        Solver::new(self.shape.solved()).solve_with(self, Heuristic::Auto, options)
    }
}

/// Solves boards towards one goal. Threads can share one, and with it its tables.
pub struct Solver {
    goal: Board,
    estimates: Estimates,
    patterns: OnceLock<Patterns>,
}

type Searched = (Outcome<Vec<Move>>, Stats);

impl Solver {
    /// A solver for `goal`. It builds nothing large until a board needs it.
    pub fn new(goal: Board) -> Self {
        Self { goal, estimates: Estimates::new(goal), patterns: OnceLock::new() }
    }

    /// The state space from `board` to the goal, for a search of your own.
    pub fn space(&self, board: Board) -> EightPuzzleSpace {
        EightPuzzleSpace { start: board, goal: self.goal }
    }

    /// A shortest solution, if `board` has any: by A* up to 9 cells, and beyond that by
    /// [`Algo::Batches`]. Like [`Board::solve`], it sets no limit.
    pub fn solve(&self, board: Board) -> Option<Vec<Move>> {
        let algo = if board.shape.is_small() { Algo::Astar } else { Algo::Batches };
        self.solve_among(1, board, Heuristic::Auto, Options::new().algo(algo)).0.found()
    }

    /// A solution, the boards along it and the work done. The algorithm is A* unless `options`
    /// names another, and the breadth-first and depth-first ones ignore `heuristic`. The solution
    /// is a shortest one unless the [`Algo`] says otherwise. Bound IDA* by its expansions.
    ///
    /// From 10 to 16 cells, [`Heuristic::Auto`] may abandon a search with linear conflict for one
    /// with the pattern database. Each gets the limits, and the observer and the counts cover both.
    /// The report never depends on what was solved before, so every hard board pays for that
    /// first attempt: for many of them, choose [`Heuristic::PatternDb`]. Beyond 16 cells, linear
    /// conflict stands in for that.
    pub fn solve_with(
        &self,
        board: Board,
        heuristic: Heuristic,
        options: Options<'_>,
    ) -> Report<Solution, Board> {
        let ((outcome, stats), mut boards) =
            (self.solve_among(1, board, heuristic, options), Vec::new());
        if let Outcome::Found(moves) = &outcome {
            boards.extend(board.along(moves));
        }
        Report::new(outcome.map(|moves| Solution { moves }), boards, stats)
    }

    /// What `heuristic` makes of the moves that `board` needs. `None` if it cannot be solved.
    pub fn estimate(&self, board: Board, heuristic: Heuristic) -> Option<usize> {
        board.can_reach(self.goal).then(|| self.moves_left(board.in_order(), heuristic))
    }

    /// [`Solver::solve_with`] for one of a batch of `batch_len` boards. The pattern database is
    /// built once for them all, so they share [`PATIENCE`] equally, in whatever order they run.
    pub(crate) fn solve_among(
        &self,
        batch_len: usize,
        board: Board,
        heuristic: Heuristic,
        mut options: Options<'_>,
    ) -> Searched {
        let (algo, limits) =
            (options.chosen_algo().unwrap_or(Algo::Astar), options.chosen_limits());
        let patience = PATIENCE / batch_len;
        let mut run = |heuristic, limits| {
            self.run::<{ fast::ROOM }>(board, algo, heuristic, limits, &mut options)
        };
        match algo {
            _ if !board.can_reach(self.goal) => (Outcome::Unreachable, Stats::default()),
            _ if board.shape.is_large() => {
                self.run::<MOST_CELLS>(board, algo, heuristic, limits, &mut options)
            }
            Algo::Batches => (self.in_batches(board, patience, limits), Stats::default()),
            Algo::Astar | Algo::Idastar
                if heuristic == Heuristic::Auto && !board.shape.is_small() =>
            {
                let at_most =
                    |limit: Option<usize>| limit.map_or(patience, |most| most.min(patience));
                let impatient = match algo {
                    Algo::Astar => limits.states(at_most(limits.max_states())),
                    _ => limits.expansions(at_most(limits.max_expansions())),
                };
                let (mut outcome, mut stats) = run(Heuristic::LinearConflict, impatient);
                if matches!(outcome, Outcome::LimitReached(Limit::States | Limit::Expansions)) {
                    let second = run(Heuristic::PatternDb, limits);
                    outcome = second.0;
                    stats += second.1;
                }
                (outcome, stats)
            }
            _ => run(heuristic, limits),
        }
    }

    /// IDA* finds the same moves with any estimate, so an easy board need not wait for the tables.
    fn in_batches(&self, board: Board, patience: usize, limits: Limits) -> Outcome<Vec<Move>> {
        if !board.shape.is_small() && self.patterns.get().is_none() {
            let (heuristic, impatient) =
                (Heuristic::LinearConflict, Limits::NONE.expansions(patience));
            let attempt =
                self.run::<{ fast::ROOM }>(board, Algo::Idastar, heuristic, impatient, &mut ());
            if let (found @ Outcome::Found(_), _) = attempt {
                return found;
            }
        }
        let moves = fast::first_solution(
            self.patterns(),
            board,
            limits.max_expansions().unwrap_or(usize::MAX),
        );
        moves.map_or_else(Outcome::LimitReached, Outcome::Found)
    }

    /// Runs one engine on boards of so much `ROOM`, and shows `observer` whole ones.
    fn run<const ROOM: usize>(
        &self,
        board: Board,
        algo: Algo,
        heuristic: Heuristic,
        limits: Limits,
        observer: &mut dyn Observer<Board, Move>,
    ) -> Searched {
        let is_watched = observer.is_watching();
        let mut show = |event: Event<'_, SizedBoard<ROOM>, Move>| {
            let (state, parent) =
                (event.state().resized(), event.parent().map(SizedBoard::resized));
            observer.observe(event.with_parts(&state, parent.as_ref(), event.step()));
        };
        let mut nobody = ();
        let observer: &mut dyn Observer<_, _> = if is_watched { &mut show } else { &mut nobody };

        let space = EightPuzzleSpace::<ROOM> { start: board.resized(), goal: self.goal.resized() };
        let (start, is_goal) = ([space.start()], |board: &_| space.is_goal(board));
        let estimate =
            |board: &SizedBoard<ROOM>| self.moves_left(board.in_order(), heuristic) as Cost;
        let (path, stats) = if matches!(algo, Algo::Astar) {
            by_astar(space, estimate, limits, observer)
        } else if ROOM < MOST_CELLS && matches!(algo, Algo::Bfs) && board.shape.cells() == 9 {
            let undo = |board: &SizedBoard<ROOM>, step: &Move| board.after(step.opposite());
            let search = Search::new(space).dense_with_undo(ORDERS, SizedBoard::rank, undo);
            let mut search = search.limits(limits).attach(observer);
            (search.bfs(start, is_goal), search.stats())
        } else {
            let mut search = Search::new(space).limits(limits).attach(observer);
            let path = match algo {
                Algo::Bfs => search.bfs(start, is_goal),
                Algo::Bidirectional => search.bidirectional(start, [space.goal()]),
                Algo::Dfs => search.dfs(start, is_goal),
                Algo::Greedy => search.greedy(start, is_goal, estimate),
                _ => search.idastar(start, is_goal, |_, _| 1, estimate),
            };
            (path, search.stats())
        };
        (path.map(|path| path.into_parts().1), stats)
    }

    fn moves_left(&self, tiles: &[u8], heuristic: Heuristic) -> usize {
        match heuristic.on(self.goal.shape) {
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

impl Heuristic {
    /// The heuristic that is used on boards of this `shape` when this one is asked for.
    pub(crate) fn on(self, shape: Shape) -> Self {
        match self {
            Self::Auto | Self::PatternDb if shape.is_large() => Self::LinearConflict,
            heuristic => heuristic,
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("goal", &self.goal).finish_non_exhaustive()
    }
}

/// Every move can be taken back, so a board's predecessors are its successors.
impl<const ROOM: usize> Reversible for EightPuzzleSpace<ROOM> {
    fn predecessors(&self, board: &Self::State, mut emit: impl FnMut(Self::State)) {
        self.successors(board, |_, next| emit(next));
    }
}
