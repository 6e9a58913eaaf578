//! A search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_view::{MoveName, Recorder, Scene};

use super::caption::caption;
use crate::{Algo, Board, Heuristic, Move, Options, Solution, Solver};

const PARITY: &str = "Parity forbids it. A move is one swap, and takes the blank one cell. So the \
    swaps that turn one board into the other and the distance between their blanks must be both \
    even or both odd. Here they are not.";

impl Solver {
    /// The search of [`Solver::solve_with`] as the page that `eight-puzzle show -o OUT.html` writes.
    ///
    /// A page holds one search, so beyond 9 cells [`Heuristic::Auto`] takes A* and IDA* straight
    /// to the pattern database.
    pub fn replay(&self, board: Board, heuristic: Heuristic, options: Options<'_>) -> Replay {
        let algo = match options.chosen_algo() {
            // That is IDA* without its events.
            Some(Algo::Batches) => Algo::Idastar,
            algo => algo.unwrap_or(Algo::Astar),
        };
        let heuristic = match heuristic {
            Heuristic::Auto if !board.shape.is_small() && algo != Algo::Greedy => {
                Heuristic::PatternDb
            }
            chosen => chosen,
        }
        .on(board.shape);
        let label = |tile: u8| if tile == 0 { String::new() } else { tile.to_string() };
        let labels = |board: &Board| board.tiles().into_iter().map(label).collect();
        let goal = self.space(board).goal();
        let scene = Scene::boards(board.shape.cols(), labels).ends(&board, &goal);
        let mut recorder = Recorder::new(scene.moves(move_name).heuristic(heuristic.in_words()));
        if board.shape != goal.shape {
            recorder.explain("The board and the goal have different shapes.");
        } else if !board.can_reach(goal) {
            recorder.explain(PARITY);
        }
        let report = self.solve_with(board, heuristic, recorder.watching(options.algo(algo)));
        let title = format!("The sliding puzzle {}", board.on_one_line());
        let answer = |found: Solution| caption(Some(found.moves()));
        Replay::new(&recorder, &title, report, |found| found.map_or("unsolvable".into(), answer))
    }
}

fn move_name(from: &Board, to: &Board, _: usize) -> Option<MoveName> {
    let step = Move::ALL.into_iter().find(|&step| from.after(step) == Some(*to))?;
    let way = ["up", "down", "left", "right"][step as usize];
    Some(MoveName::new(format_args!("{step} (blank {way})")))
}

impl Heuristic {
    fn in_words(self) -> &'static str {
        match self {
            Self::Misplaced => "the misplaced tiles",
            Self::Manhattan | Self::Auto => "the Manhattan distance",
            Self::LinearConflict => "the Manhattan distance with linear conflicts",
            Self::PatternDb => "the pattern database",
        }
    }
}
