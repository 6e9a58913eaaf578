//! The search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_core::{Observer, Stats};
use bfs_view::{MoveName, Recorder, Scene};

use super::draw::caption;
use crate::{Algo, Board, Move, Options};

impl Board {
    /// The search of [`Board::solve_with`] as a page to step through: the one that
    /// `magic-board show -o OUT.html` writes for the same algorithm.
    pub fn replay(self, target: Self, options: Options<'_>) -> Replay {
        self.record(target, options).0
    }

    pub(super) fn record(self, target: Self, mut options: Options<'_>) -> (Replay, Stats) {
        let labels = |board: &Self| board.rows().concat().iter().map(u8::to_string).collect();
        let name = |from: &Self, to: &Self, _| {
            Move::ALL.into_iter().find(|&step| from.after(step) == *to).map(MoveName::new)
        };
        let mut recorder = Recorder::new(Scene::boards(4, labels).ends(&self, &target).moves(name));
        let recording = Options::new().algo(options.chosen_algo().unwrap_or(Algo::Bfs));
        let recording = recording.limits(options.chosen_limits()).watch(|event| {
            recorder.record(event);
            options.observe(event);
        });
        let (outcome, boards, stats) = self.solve_with(target, recording).into_parts();
        let ending = outcome.decided().map(|moves| (boards, moves.iter().map(caption).collect()));
        let title = format!("The magic board, from {self} to {target}");
        (Replay::new(&recorder, &title, ending), stats)
    }
}
