//! The distances as shades and as numbers.
//! The replay is the search as a page that can be stepped through.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use super::NearestOne;
use crate::{Algo, DistanceMap, Matrix, Options};

impl Show for NearestOne {
    const IS_GRID: bool = true;

    fn can_replay(algo: Algo) -> bool {
        algo == Algo::Bfs
    }

    fn cases(&self, matrices: &Vec<Matrix>) -> usize {
        matrices.len()
    }

    fn pose(&self, matrices: &Vec<Matrix>, canvas: &mut Canvas) {
        for matrix in matrices {
            canvas.picture(&matrix.ground(), "How far is each cell from the nearest source?");
        }
    }

    fn draw(
        &self,
        matrices: &Vec<Matrix>,
        run: &Run<'_, Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit> {
        for (Matrix { ones }, map) in matrices.iter().zip(self.solve(matrices, run)?) {
            let max = map.as_ref().map_or(0, farthest);
            let paint = |pos| match map.as_ref().map(|map| map.at(pos) as usize) {
                None => Paint::Empty,
                Some(0) => Paint::Source,
                Some(value) => Paint::Shade { value, max },
            };
            let mut picture = Picture::new(ones.rows(), ones.cols(), paint)
                .named(Paint::Empty, "no source to measure from");
            if let Some(map) = &map {
                let meaning = "Numbers are steps to the nearest source.";
                picture = picture.labeled(meaning, |pos| Some(map.at(pos).to_string()));
            }
            canvas.picture(&picture, &caption(map.as_ref()));
        }
        Ok(())
    }

    fn replay(&self, matrices: &Vec<Matrix>, run: &Run<'_, Algo>) -> Replay {
        matrices[0].replay(super::options_of(run))
    }
}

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
    fn ground(&self) -> Picture<'_> {
        let paint = |pos| if self.ones[pos] { Paint::Source } else { Paint::Empty };
        Picture::new(self.ones.rows(), self.ones.cols(), paint)
    }
}

fn farthest(map: &DistanceMap) -> usize {
    map.iter_rows().flatten().max().unwrap_or(0) as usize
}

fn caption(map: Option<&DistanceMap>) -> String {
    map.map_or("there is no source".into(), |map| {
        format!("the farthest cell is {} from a source", farthest(map))
    })
}
