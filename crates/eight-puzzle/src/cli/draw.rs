//! The board after each move, with the tile that slid marked.
//! The replay is the search as a page that can be stepped through.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{MoveName, Paint, Picture, Recorder, Scene};

use super::{options_of, Boards, EightPuzzle};
use crate::model::letters;
use crate::{Algo, Board, Heuristic, Move, Options, Solution, Solver};

const LETTERS: &str = "A move is named for where the blank goes: up, down, left or right.";

impl Show for EightPuzzle {
    fn can_replay(algo: Algo) -> bool {
        algo != Algo::Batches
    }

    fn cases(&self, boards: &Boards) -> usize {
        boards.len()
    }

    fn pose(&self, boards: &Boards, canvas: &mut Canvas) {
        for &start in boards {
            canvas.boards(self.ends(start), "What is a shortest solution, if there is one?");
        }
    }

    fn draw(&self, boards: &Boards, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        for (&start, solution) in boards.iter().zip(self.solve(boards, run)?) {
            let Some(moves) = solution else {
                canvas.boards(
                    self.ends(start),
                    "unsolvable: its parity is not the goal's, so there is nothing to search",
                );
                continue;
            };
            let entered =
                [None].into_iter().chain(start.along(&moves).map(|before| Some(before.blank())));
            let pictures =
                start.along(&moves).zip(entered).map(|(board, entered)| picture(board, entered));
            canvas.solution(&moves, pictures, &caption(&moves));
        }
        Ok(())
    }

    fn replay(&self, boards: &Boards, run: &Run<'_, Algo>) -> Replay {
        let solver = Solver::new(self.goal_for(boards[0].shape));
        let heuristic = self.heuristic.unwrap_or(Heuristic::Auto);
        solver.replay(boards[0], heuristic, options_of(run))
    }
}

impl EightPuzzle {
    fn ends(&self, start: Board) -> Vec<(String, Picture<'static>)> {
        vec![
            ("start".into(), picture(start, None)),
            ("goal".into(), picture(self.goal_for(start.shape), None)),
        ]
    }
}

/// `board`, with a mark on the cell that a tile just `entered`.
fn picture(board: Board, entered: Option<Pos>) -> Picture<'static> {
    let (rows, cols) = (board.shape.rows(), board.shape.cols());
    let tile =
        move |pos: Pos| Some(board.in_order()[pos.row * cols + pos.col]).filter(|&tile| tile != 0);
    let paint = move |pos| match tile(pos) {
        None => Paint::Empty,
        Some(_) if Some(pos) == entered => Paint::Path,
        Some(_) => Paint::Explored,
    };
    Picture::new(rows, cols, paint)
        .labeled(LETTERS, move |pos| tile(pos).map(|tile| tile.to_string()))
        .named(Paint::Path, "the tile that slid")
        .named(Paint::Explored, "tiles")
        .named(Paint::Empty, "the blank")
}

/// A solution in a line. Depth-first search can find one of 100,000 moves.
fn caption(moves: &[Move]) -> String {
    match moves.len() {
        0 => "0 moves".into(),
        count @ ..=80 => format!("{}: {}", counted(count, "move"), letters(moves)),
        count => {
            format!("{count} moves: {}...{}", letters(&moves[..10]), letters(&moves[count - 10..]))
        }
    }
}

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
        let answer = |found: Solution| caption(found.moves());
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
