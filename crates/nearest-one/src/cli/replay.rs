//! The search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_core::{Observer, Stats};
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use super::draw::caption;
use crate::{Matrix, Options};

impl Matrix {
    /// The page that `nearest-one show -o OUT.html` writes. Only [`Algo::Bfs`](crate::Algo::Bfs) is one search with
    /// a queue to replay, so it runs whichever algorithm `options` choose. Their limits and
    /// observer apply.
    pub fn replay(&self, options: Options<'_>) -> Replay {
        self.record(options).0
    }

    pub(super) fn record(&self, mut options: Options<'_>) -> (Replay, Stats) {
        let ones = &self.ones;
        let paint = |pos| if ones[pos] { Paint::Source } else { Paint::Empty };
        let ground = Picture::new(ones.rows(), ones.cols(), paint);
        let scene = Scene::grid(ground, |&cell| ones.pos(cell)).coloring(Coloring::Distance);
        let mut recorder = Recorder::new(scene);
        if !self.has_a_one() {
            recorder.explain("No cell is a source, so there is nowhere to start.");
        }
        let recorded = Options::new().limits(options.chosen_limits()).watch(|event| {
            recorder.record(event);
            options.observe(event);
        });
        let (outcome, _, stats) = self.solve_with(recorded).into_parts();
        let ending = outcome.decided().map(|map| (Vec::new(), caption(map.as_ref())));
        let title = format!("The nearest source in a matrix of {} × {}", ones.rows(), ones.cols());
        (Replay::new(&recorder, &title, ending), stats)
    }
}
