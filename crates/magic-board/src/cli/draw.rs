//! The board after each move.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Figure, Line, Paint, Picture};

use super::MagicBoard;
use crate::{Algo, Board, Move, Moves};

impl Show for MagicBoard {
    fn cases(&self, targets: &Vec<Board>) -> usize {
        targets.len()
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
            let boards = || titles.clone().zip(self.from.along(&moves));
            let blocks = boards().map(|(title, board)| {
                let [top, bottom] = board.rows().map(|row| row.map(|tile| tile.to_string()));
                [title, top.join(" "), bottom.join(" ")].map(Line::from)
            });
            let steps = [None].into_iter().chain(moves.iter().copied().map(Some));
            let pictures =
                boards().zip(steps).map(|((title, board), step)| (title, picture(board, step)));
            canvas.either(
                |style| style.blocks(blocks),
                || Figure::boards(pictures),
                &caption(&moves),
            );
        }
        Ok(())
    }

    fn replay(&self, targets: &Vec<Board>, run: &Run<'_, Algo>) -> Replay {
        let options = run.options();
        run.count(self.from.record(targets[0], options))
    }
}

/// `board`, with a mark on the tiles that show what `step` just did.
fn picture(board: Board, step: Option<Move>) -> Picture<'static> {
    const MOVES: &str = "A swaps the rows, B brings the last column to the front, and C turns the \
        middle four tiles clockwise.";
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

pub(super) fn caption(moves: &Moves) -> String {
    let colon = if moves.is_empty() { "" } else { ": " };
    format!("{}{colon}{moves}", counted(moves.len(), "move"))
}
