//! The search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use crate::{Algo, DistanceMap, Matrix, Options};

impl Matrix {
    /// The page that `nearest-one show -o OUT.html` writes. Only [`Algo::Bfs`] is one search with
    /// a queue to replay, so it runs whichever algorithm `options` choose. Their limits and
    /// observer apply.
    pub fn replay(&self, options: Options<'_>) -> Replay {
        let ones = &self.ones;
        let scene = Scene::grid(self.ground(), |&cell| ones.pos(cell)).coloring(Coloring::Distance);
        let mut recorder = Recorder::new(scene);
        if !self.has_a_one() {
            recorder.explain("No cell is a source, so there is nowhere to start.");
        }
        let report = self.solve_with(recorder.watching(options.algo(Algo::Bfs)));
        let title = format!("The nearest source in a matrix of {} × {}", ones.rows(), ones.cols());
        Replay::without_path(&recorder, &title, report, |map| caption(map.as_ref()))
    }

    /// The sources, and nothing else.
    pub(super) fn ground(&self) -> Picture<'_> {
        let paint = |pos| if self.ones[pos] { Paint::Source } else { Paint::Empty };
        Picture::new(self.ones.rows(), self.ones.cols(), paint)
    }
}

pub(super) fn farthest(map: &DistanceMap) -> usize {
    map.iter_rows().flatten().max().unwrap_or(0) as usize
}

pub(super) fn caption(map: Option<&DistanceMap>) -> String {
    map.map_or("there is no source".into(), |map| {
        format!("the farthest cell is {} from a source", farthest(map))
    })
}
