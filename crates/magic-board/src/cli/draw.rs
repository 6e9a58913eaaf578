//! The board after each move.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::Line;

use super::MagicBoard;
use crate::{Algo, Board, Move, Moves, Options};

impl Show for MagicBoard {
    fn cases(&self, targets: &Vec<Board>) -> usize {
        targets.len()
    }

    fn draw(
        &self,
        targets: &Vec<Board>,
        run: &Run<Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit> {
        for moves in self.solve(targets, run)? {
            let titles = (1..).zip(moves.iter()).map(|(number, step)| format!("{number}: {step}"));
            let titles = ["start".to_owned()].into_iter().chain(titles);
            let blocks = titles.zip(self.from.along(&moves)).map(|(title, board)| {
                let [top, bottom] = board.rows().map(|row| row.map(|tile| tile.to_string()));
                [title, top.join(" "), bottom.join(" ")].map(Line::from)
            });
            canvas.text(&canvas.style().blocks(blocks), &caption(&moves));
        }
        Ok(())
    }

    fn replay(&self, targets: &Vec<Board>, run: &Run<Algo>) -> Replay {
        let options = Options::new().algo(run.algo()).limits(run.limits());
        run.count(self.from.record(targets[0], options))
    }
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
