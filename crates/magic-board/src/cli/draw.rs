//! The board after each move.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Observer, Stats};
use bfs_view::{Line, Recorder, Scene};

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
    /// The search of [`Board::solve_with`] as a page to step through: the one that
    /// `magic-board show -o OUT.html` writes for the same algorithm.
    pub fn replay(self, target: Self, options: Options<'_>) -> Replay {
        self.record(target, options).0
    }

    fn record(self, target: Self, mut options: Options<'_>) -> (Replay, Stats) {
        let labels = |board: &Self| board.rows().concat().iter().map(u8::to_string).collect();
        let mut recorder = Recorder::new(Scene::boards(4, labels));
        let recording = Options::new().algo(options.chosen_algo().unwrap_or(Algo::Bfs));
        let recording = recording.limits(options.chosen_limits()).watch(|event| {
            event.brief().into_iter().for_each(|brief| recorder.record(brief));
            options.observe(event);
        });
        let (outcome, boards, stats) = self.solve_with(target, recording).into_parts();
        let ending = outcome.decided().map(|moves| (boards, moves.iter().map(caption).collect()));
        let title = format!("The magic board, from {self} to {target}");
        (Replay::new(&recorder, &title, ending), stats)
    }

    /// This board, and the one after each of `moves`.
    fn along(self, moves: &[Move]) -> impl Iterator<Item = Self> + '_ {
        let mut moves = moves.iter();
        std::iter::successors(Some(self), move |board| Some(board.after(*moves.next()?)))
    }
}

fn caption(moves: &Moves) -> String {
    let colon = if moves.is_empty() { "" } else { ": " };
    format!("{}{colon}{moves}", counted(moves.len(), "move"))
}
