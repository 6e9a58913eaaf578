//! The board after each move, with the tile that slid marked.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Figure, Line, Paint, Picture, Style};

use super::caption::{caption, hidden_moves};
use super::{options_of, Boards, EightPuzzle};
use crate::{Algo, Board, Heuristic, Move, Solver};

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
            let ends =
                [Frame::still("start", start), Frame::still("goal", self.goal_for(start.shape))];
            let lines = |style: Style| style.blocks(ends.iter().map(Frame::block));
            let figure = || Figure::boards(ends.iter().map(Frame::picture));
            canvas.either(lines, figure, "What is a shortest solution, if there is one?");
        }
    }

    fn draw(&self, boards: &Boards, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        for (&start, solution) in boards.iter().zip(self.solve(boards, run)?) {
            let frames = frames(start, solution.as_deref().unwrap_or_default());
            let lines = |style: Style| style.blocks(frames.iter().map(Frame::block));
            // With no moves to show, a figure shows the goal that cannot be reached.
            let goal = solution.is_none().then(|| Frame::still("goal", self.goal_for(start.shape)));
            let figure = || Figure::boards(frames.iter().chain(&goal).map(Frame::picture));
            canvas.either(lines, figure, &caption(solution.as_deref()));
        }
        Ok(())
    }

    fn replay(&self, boards: &Boards, run: &Run<'_, Algo>) -> Replay {
        let solver = Solver::new(self.goal_for(boards[0].shape));
        let heuristic = self.heuristic.unwrap_or(Heuristic::Auto);
        solver.replay(boards[0], heuristic, options_of(run))
    }
}

/// One place in the series of boards.
enum Frame {
    /// A board under its title, with the cell that a tile just entered.
    Board { title: String, board: Box<Board>, entered: Option<u8> },
    /// Stands for this many moves.
    Gap(usize),
}

fn frames(start: Board, moves: &[Move]) -> Vec<Frame> {
    let mut frames = vec![Frame::still("start", start)];
    let pairs = start.along(moves).zip(start.along(moves).skip(1));
    let hidden = hidden_moves(moves);
    for (index, (step, (before, board))) in moves.iter().zip(pairs).enumerate() {
        if !hidden.contains(&index) {
            let title = format!("{}: {step}", index + 1);
            frames.push(Frame::Board { title, board: board.into(), entered: Some(before.blank) });
        } else if index == hidden.start {
            frames.push(Frame::Gap(hidden.len()));
        }
    }
    frames
}

impl Frame {
    fn still(title: &str, board: Board) -> Self {
        Self::Board { title: title.into(), board: board.into(), entered: None }
    }

    fn block(&self) -> Vec<Line> {
        let Self::Board { title, board, entered } = self else { return vec![" ...".into()] };
        let (cols, width) = (board.shape.cols(), (board.shape.cells() - 1).to_string().len());
        let add_cell = |line: Line, cell: usize| match board.in_order()[cell] {
            0 => line.plain(&format!(" {:>width$} ", "_")),
            tile if Some(cell as u8) == *entered => line.marked(&format!("{tile:>width$}")),
            tile => line.plain(&format!(" {tile:>width$} ")),
        };
        let row = |row: usize| (row * cols..(row + 1) * cols).fold(Line::new(), add_cell);
        [format!(" {title}").into()].into_iter().chain((0..board.shape.rows()).map(row)).collect()
    }

    fn picture(&self) -> (String, Picture<'_>) {
        let (title, board, entered) = match self {
            Self::Board { title, board, entered } => (title, board, *entered),
            Self::Gap(moves) => {
                return (format!("{moves} left out"), Picture::new(0, 0, |_| Paint::Empty))
            }
        };
        let cell = |pos: Pos| pos.row as u8 * board.shape.cols + pos.col as u8;
        let tile =
            move |pos| Some(board.in_order()[usize::from(cell(pos))]).filter(|&tile| tile != 0);
        let paint = move |pos| match tile(pos) {
            None => Paint::Empty,
            Some(_) if Some(cell(pos)) == entered => Paint::Path,
            Some(_) => Paint::Explored,
        };
        let picture = Picture::new(board.shape.rows.into(), board.shape.cols.into(), paint)
            .labeled(LETTERS, move |pos| tile(pos).map(|tile| tile.to_string()))
            .named(Paint::Path, "the tile that slid")
            .named(Paint::Explored, "tiles")
            .named(Paint::Empty, "the blank");
        (title.clone(), picture)
    }
}
