//! The search as a page that can be stepped through.

use bfs_cli::{counted, Replay};
use bfs_core::Search;
use bfs_view::{MoveName, Recorder, Scene};

use crate::{Board, Move, Moves, Options};

pub(super) const MOVES: &str =
    "A swaps the rows, B brings the last column to the front, and C turns the \
    middle four tiles clockwise.";

impl Board {
    /// The search of [`Board::solve_with`] as a page to step through: the one that
    /// `magic-board show -o OUT.html` writes for the same algorithm.
    pub fn replay(self, target: Self, options: Options<'_>) -> Replay {
        let labels = |board: &Self| board.rows().concat().iter().map(u8::to_string).collect();
        let name = |from: &Self, to: &Self, _| {
            Move::ALL.into_iter().find(|&step| from.after(step) == *to).map(MoveName::new)
        };
        let scene = Scene::boards(4, labels).ends(&self, &target).moves(name).note(MOVES);
        let mut recorder = Recorder::new(scene);
        let report = self.solve_with(target, recorder.watching(options));
        if let Some(ties) = report.answer().and_then(|_| self.ties_to(target)) {
            recorder.explain(&format!(
                "{ties} sequences are as short. Trying A before B before C finds the first of \
                 them in the alphabet."
            ));
        }
        let title = format!("The magic board, from {self} to {target}");
        Replay::new(&recorder, &title, report, |moves| moves.iter().map(caption).collect())
    }

    /// How many shortest sequences lead to `target`, if there are several.
    fn ties_to(self, target: Self) -> Option<u128> {
        let all = Search::new(self.space(target)).shortest_paths([self], |&board| board == target);
        all.found()?.count().ok().filter(|&count| count > 1)
    }
}

pub(super) fn caption(moves: &Moves) -> String {
    let colon = if moves.is_empty() { "" } else { ": " };
    format!("{}{colon}{moves}", counted(moves.len(), "move"))
}
