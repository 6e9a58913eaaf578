//! The entry points: a goal with its tables, and the choice of method for each board.

use std::fmt;
use std::sync::OnceLock;

use bfs_core::{
    Cost, Event, Limit, Limits, Observer, Outcome, Path, Reversible, Search, Space, Stats,
};

use crate::packed::Estimates;
use crate::patterns::Patterns;
use crate::{heuristic, numbered, Board, Heuristic, Move, Shape, Sliding, Solution};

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
    /// Guided, in almost no memory. The fastest beyond 9 cells.
    Idastar,
    /// Depth-first. The solution is not necessarily shortest, and can have 100,000 moves.
    Dfs,
    /// Guided by the heuristic alone. The solution is not necessarily shortest.
    Greedy,
}

/// The algorithm, limits and observer of [`Solver::solve_with`].
pub type Options<'a> = bfs_core::Options<'a, Algo, Board, Move>;

pub(crate) type Report = bfs_core::Report<Solution, Board>;

/// The states that [`Heuristic::Auto`] tries before it builds the pattern database, which takes
/// about as long as they do.
const PATIENCE: usize = 250_000;

impl Shape {
    /// Whether all of its boards fit in memory with ease.
    pub(crate) fn is_small(self) -> bool {
        self.cells() <= 9
    }
}

impl Board {
    /// A shortest way to put the tiles in order with the blank last, if there is any.
    ///
    /// For another goal use a [`Solver`], and also for many boards, as it keeps its tables.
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

impl Solver {
    /// A solver for `goal`. It builds nothing large until a board needs it.
    pub fn new(goal: Board) -> Self {
        Self { goal, estimates: Estimates::new(goal), patterns: OnceLock::new() }
    }

    /// The state space from `board` to the goal, for a search of your own.
    pub fn space(&self, board: Board) -> Sliding {
        Sliding { start: board, goal: self.goal }
    }

    /// A shortest solution by the fastest method, if `board` has any.
    pub fn solve(&self, board: Board) -> Option<Vec<Move>> {
        if board.shape.is_small() {
            let report = self.solve_with(board, Heuristic::Auto, Options::new());
            return report.into_outcome().found().map(|solution| solution.moves);
        }
        self.uncounted_idastar(1, board, usize::MAX).expect("the search has no limit")
    }

    /// The moves that IDA* finds for one of `batch_len` boards, with no count of the work. They are
    /// the same with any estimate, so the pattern database is used as soon as any board has built it.
    pub(crate) fn uncounted_idastar(
        &self,
        batch_len: usize,
        board: Board,
        most_expansions: usize,
    ) -> Result<Option<Vec<Move>>, Limit> {
        if !board.can_reach(self.goal) {
            return Ok(None);
        }
        if self.patterns.get().is_none() {
            let impatient = Options::new().limits(Limits::NONE.states(PATIENCE / batch_len));
            let attempt =
                self.run(self.space(board), Algo::Idastar, Heuristic::LinearConflict, impatient);
            if let Some(solution) = attempt.into_outcome().found() {
                return Ok(Some(solution.moves));
            }
        }
        self.patterns().first_solution(board, most_expansions).map(Some)
    }

    /// A solution, the boards along it and the work done. The algorithm is A* unless `options`
    /// names another, and the breadth-first and depth-first ones ignore `heuristic`. The solution
    /// is a shortest one unless the [`Algo`] says otherwise.
    ///
    /// Beyond 9 cells, [`Heuristic::Auto`] may abandon a search with linear conflict for one with
    /// the pattern database. Each gets the limits, and the observer and the counts cover both.
    /// The report never depends on what was solved before, so every hard board pays for that
    /// first attempt: for many of them, choose [`Heuristic::PatternDb`].
    pub fn solve_with(
        &self,
        board: Board,
        heuristic: Heuristic,
        options: Options<'_>,
    ) -> bfs_core::Report<Solution, Board> {
        self.solve_among(1, board, heuristic, options)
    }

    /// [`Solver::solve_with`] for one of a batch of `batch_len` boards. The pattern database is
    /// built once for them all, so they share [`PATIENCE`] equally, in whatever order they run.
    pub(crate) fn solve_among(
        &self,
        batch_len: usize,
        board: Board,
        heuristic: Heuristic,
        mut options: Options<'_>,
    ) -> Report {
        if !board.can_reach(self.goal) {
            return Report::new(Outcome::Unreachable, Vec::new(), Stats::default());
        }
        let (space, algo) = (self.space(board), options.chosen_algo().unwrap_or(Algo::Astar));
        let is_guided = matches!(algo, Algo::Astar | Algo::Idastar);
        if heuristic != Heuristic::Auto || board.shape.is_small() || !is_guided {
            return self.run(space, algo, heuristic, options);
        }

        let limits = options.chosen_limits();
        let patience = (PATIENCE / batch_len).min(limits.max_states().unwrap_or(usize::MAX));
        let impatient = with_observer_of(&mut options, limits.states(patience));
        let attempt = self.run(space, algo, Heuristic::LinearConflict, impatient);
        if !matches!(attempt.outcome(), Outcome::LimitReached(Limit::States | Limit::Expansions)) {
            return attempt;
        }
        let (outcome, boards, mut stats) =
            self.run(space, algo, Heuristic::PatternDb, options).into_parts();
        stats += attempt.stats();
        Report::new(outcome, boards, stats)
    }

    /// What `heuristic` makes of the moves that `board` needs. `None` if it cannot be solved.
    pub fn estimate(&self, board: Board, heuristic: Heuristic) -> Option<usize> {
        board.can_reach(self.goal).then(|| match heuristic {
            Heuristic::Misplaced => heuristic::misplaced(board, self.goal),
            Heuristic::Manhattan | Heuristic::Auto => heuristic::manhattan(board, self.goal),
            Heuristic::LinearConflict => heuristic::linear_conflict(board, self.goal),
            Heuristic::PatternDb => self.patterns().estimate(board.tiles) as usize,
        })
    }

    /// Runs one search.
    fn run(
        &self,
        space: Sliding,
        algo: Algo,
        heuristic: Heuristic,
        mut options: Options<'_>,
    ) -> Report {
        if let (Algo::Idastar, Some(most)) = (algo, options.chosen_limits().max_states()) {
            let limits = options.chosen_limits().expansions(most);
            options = options.limits(limits);
        }
        let (start, is_goal) = (space.start(), |board: &Board| space.is_goal(board));
        let estimate = |board: &Board| self.packed_estimate(*board, heuristic);
        let (path, stats) = match algo {
            Algo::Astar => space.astar(estimate, options),
            Algo::Bfs if start.shape.is_small() => return numbered::bfs(space, options),
            Algo::Bfs => {
                let mut search =
                    Search::new(space).limits(options.chosen_limits()).attach(&mut options);
                (search.bfs([start], is_goal), search.stats())
            }
            Algo::Bidirectional => {
                let mut search =
                    Search::new(space).limits(options.chosen_limits()).attach(&mut options);
                (search.bidirectional([start], [space.goal()]), search.stats())
            }
            Algo::Idastar if heuristic == Heuristic::PatternDb => {
                return self.patterns().idastar(start, options)
            }
            Algo::Idastar => {
                let mut search =
                    Search::new(space).limits(options.chosen_limits()).attach(&mut options);
                (search.idastar([start], is_goal, |_, _| 1, estimate), search.stats())
            }
            Algo::Dfs => {
                let mut search =
                    Search::new(space).limits(options.chosen_limits()).attach(&mut options);
                (search.dfs([start], is_goal), search.stats())
            }
            Algo::Greedy => {
                let mut search =
                    Search::new(space).limits(options.chosen_limits()).attach(&mut options);
                (search.greedy([start], is_goal, estimate), search.stats())
            }
        };
        report(start, path, stats)
    }

    #[inline]
    fn packed_estimate(&self, board: Board, heuristic: Heuristic) -> Cost {
        match heuristic {
            Heuristic::Misplaced => self.estimates.misplaced(board.tiles),
            Heuristic::Manhattan | Heuristic::Auto => self.estimates.manhattan(board.tiles),
            Heuristic::LinearConflict => self.estimates.linear_conflict(board.tiles),
            Heuristic::PatternDb => self.patterns().estimate(board.tiles),
        }
    }

    fn patterns(&self) -> &Patterns {
        self.patterns.get_or_init(|| Patterns::build(self.goal))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("goal", &self.goal).finish_non_exhaustive()
    }
}

/// Every move can be taken back, so a board's predecessors are its successors.
impl Reversible for Sliding {
    fn predecessors(&self, board: &Board, mut emit: impl FnMut(Board)) {
        self.successors(board, |_, next| emit(next));
    }
}

/// The report of a `path` from `start`, whatever the search used for its states.
pub(crate) fn report<S>(start: Board, path: Outcome<Path<S, Move>>, stats: Stats) -> Report {
    let path = match path {
        Outcome::LimitReached(Limit::Expansions) => Outcome::LimitReached(Limit::States),
        path => path,
    };
    let mut boards = Vec::new();
    let solution = path.map(|path| {
        boards.extend(start.along(path.moves()));
        Solution { moves: path.into_parts().1 }
    });
    Report::new(solution, boards, stats)
}

/// Shows the observer of `options` an event of a tuned search, whose states `board` unpacks.
pub(crate) fn show_as_board<S>(
    event: Event<'_, S, Move>,
    board: impl Fn(&S) -> Board,
    options: &mut Options<'_>,
) {
    let (state, parent) = (board(event.state()), event.parent().map(&board));
    options.observe(event.with_parts(&state, parent.as_ref(), event.step()));
}

/// Options with other `limits` that borrow the observer of `options`, if it has one.
fn with_observer_of<'a>(options: &'a mut Options<'_>, limits: Limits) -> Options<'a> {
    let limited = Options::new().limits(limits);
    if options.is_watching() {
        limited.watch(move |event| options.observe(event))
    } else {
        limited
    }
}
