//! The board after each move.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Figure, Line, Paint, Picture};

use super::replay::{caption, MOVES};
use super::MagicBoard;
use crate::{Algo, Board, Move};

impl Show for MagicBoard {
    fn cases(&self, targets: &Vec<Board>) -> usize {
        targets.len()
    }

    fn pose(&self, targets: &Vec<Board>, canvas: &mut Canvas) {
        for &target in targets {
            let ends = [("start".into(), (self.from, None)), ("target".into(), (target, None))];
            draw_boards(&ends, "What is a shortest sequence of A, B and C to the target?", canvas);
        }
    }

    fn draw(
        &self,
        targets: &Vec<Board>,
        run: &Run<'_, Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit> {
        for moves in self.solve(targets, run)? {
            let titles = (1..).zip(moves.iter()).map(|(number, step)| format!("{number}: {step}"));
            let titles = ["start".to_owned()].into_iter().chain(titles);
            let steps = [None].into_iter().chain(moves.iter().copied().map(Some));
            let frames = titles.zip(self.from.along(&moves).zip(steps));
            draw_boards(&Vec::from_iter(frames), &caption(&moves), canvas);
        }
        Ok(())
    }

    fn replay(&self, targets: &Vec<Board>, run: &Run<'_, Algo>) -> Replay {
        self.from.replay(targets[0], run.options())
    }
}

/// Draws each board under its title. It comes with the move that made it.
fn draw_boards(boards: &[(String, (Board, Option<Move>))], caption: &str, canvas: &mut Canvas) {
    let blocks = boards.iter().map(|(title, (board, _))| {
        let [top, bottom] = board.rows().map(|row| row.map(|tile| tile.to_string()));
        [title.clone(), top.join(" "), bottom.join(" ")].map(Line::from)
    });
    let pictures =
        boards.iter().cloned().map(|(title, (board, step))| (title, picture(board, step)));
    canvas.either(|style| style.blocks(blocks), || Figure::boards(pictures), caption);
}

/// `board`, with a mark on the tiles that show what `step` just did.
fn picture(board: Board, step: Option<Move>) -> Picture<'static> {
    let paint = move |pos: Pos| match (step, pos.row, pos.col) {
        (Some(Move::A), 0, _) | (Some(Move::B), _, 0) | (Some(Move::C), _, 1 | 2) => Paint::Path,
        _ => Paint::Explored,
    };
    Picture::new(2, 4, paint)
        .labeled(MOVES, move |pos| Some(board.rows()[pos.row][pos.col].to_string()))
        .named(Paint::Path, "brought up, brought to the front or turned")
        .named(Paint::Explored, "tiles")
}

impl Board {
    /// This board, and the one after each of `moves`.
    fn along(self, moves: &[Move]) -> impl Iterator<Item = Self> + '_ {
        let mut moves = moves.iter();
        std::iter::successors(Some(self), move |board| Some(board.after(*moves.next()?)))
    }
}
