//! The search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_core::{Observer, Stats};
use bfs_view::{Recorder, Scene};

use super::draw::caption;
use crate::{Algo, Options, Puzzle, Word};

impl Puzzle {
    /// The search of [`Puzzle::solve_with`] as a page to step through: the one that
    /// `word-transform show -o OUT.html` writes.
    pub fn replay(&self, max_steps: usize, options: Options<'_>) -> Replay {
        record(self, max_steps, options).0
    }
}

pub(super) fn record(
    puzzle: &Puzzle,
    max_steps: usize,
    mut options: Options<'_>,
) -> (Replay, Stats) {
    let mut recorder = Recorder::new(Scene::text(Word::to_string));
    let recording = Options::new().algo(options.chosen_algo().unwrap_or(Algo::Bidirectional));
    let recording = recording.limits(options.chosen_limits()).watch(|event| {
        event.brief().into_iter().for_each(|brief| recorder.record(brief));
        options.observe(event);
    });
    let (outcome, words, stats) = puzzle.solve_with(max_steps, recording).into_parts();
    let ending = outcome.decided().map(|answer| (words, caption(puzzle, max_steps, &answer)));
    let title = format!("Rewriting {} as {}", puzzle.start, puzzle.goal);
    (Replay::new(&recorder, &title, ending), stats)
}
