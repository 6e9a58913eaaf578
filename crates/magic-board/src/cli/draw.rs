//! The board after each move.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::{Line, Recorder, Scene};

use super::MagicBoard;
use crate::format::letters;
use crate::{Algo, Board, Move};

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
            let titles = (1..).zip(&moves).map(|(number, step)| format!("{number}: {step}"));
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
        let labels = |board: &Board| board.rows().concat().iter().map(u8::to_string).collect();
        let mut recorder = Recorder::new(Scene::boards(4, labels));
        let (from, to) = (self.from, targets[0]);
        let found = from.search(to, run.algo(), run.limits(), |event| recorder.record(event));
        let moves = run.count(found).decided().map(Option::unwrap_or_default);
        let ending = moves.map(|moves| (from.along(&moves).collect(), caption(&moves)));
        Replay::new(&recorder, &format!("The magic board, from {from} to {to}"), ending)
    }
}

impl Board {
    /// This board, and the one after each of `moves`.
    fn along(self, moves: &[Move]) -> impl Iterator<Item = Self> + '_ {
        let mut moves = moves.iter();
        std::iter::successors(Some(self), move |board| Some(board.after(*moves.next()?)))
    }
}

fn caption(moves: &[Move]) -> String {
    let colon = if moves.is_empty() { "" } else { ": " };
    format!("{}{colon}{}", counted(moves.len(), "move"), letters(moves))
}
