//! A search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_core::{Observer, Stats};
use bfs_view::{Recorder, Scene};

use super::draw::caption;
use crate::{Algo, Board, Heuristic, Options, Solution, Solver};

impl Solver {
    /// The search of [`Solver::solve_with`] as the page that `eight-puzzle show -o OUT.html` writes.
    ///
    /// A page holds one search, so beyond 9 cells [`Heuristic::Auto`] takes A* and IDA* straight
    /// to the pattern database.
    pub fn replay(&self, board: Board, heuristic: Heuristic, options: Options<'_>) -> Replay {
        self.record(board, heuristic, options).0
    }

    pub(super) fn record(
        &self,
        board: Board,
        heuristic: Heuristic,
        mut options: Options<'_>,
    ) -> (Replay, Stats) {
        let algo = options.chosen_algo().unwrap_or(Algo::Astar);
        let heuristic = match heuristic {
            Heuristic::Auto if !board.shape.is_small() && algo != Algo::Greedy => {
                Heuristic::PatternDb
            }
            chosen => chosen,
        };
        let label = |tile: u8| if tile == 0 { String::new() } else { tile.to_string() };
        let labels = |board: &Board| board.tiles().into_iter().map(label).collect();
        let mut recorder = Recorder::new(Scene::boards(board.shape.cols(), labels));
        let limits = options.chosen_limits();
        let recorded = Options::new().algo(algo).limits(limits).watch(|event| {
            if let Some(brief) = event.brief() {
                recorder.record(brief);
            }
            options.observe(event);
        });
        let (outcome, boards, stats) = self.solve_with(board, heuristic, recorded).into_parts();
        let ending =
            outcome.decided().map(|found| (boards, caption(found.as_ref().map(Solution::moves))));
        let title = format!("The sliding puzzle {}", board.on_one_line());
        (Replay::new(&recorder, &title, ending), stats)
    }
}
