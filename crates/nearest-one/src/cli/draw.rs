//! The distances as shades.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Observer, Stats};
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

    fn draw(
        &self,
        matrices: &Vec<Matrix>,
        run: &Run<Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit> {
        for (Matrix { ones }, map) in matrices.iter().zip(self.solve(matrices, run)?) {
            let max = map.as_ref().map_or(0, farthest);
            let paint = |pos| match map.as_ref().map(|map| map.at(pos) as usize) {
                None => Paint::Empty,
                Some(0) => Paint::Source,
                Some(value) => Paint::Shade { value, max },
            };
            let picture = Picture::new(ones.rows(), ones.cols(), paint);
            canvas.picture(&picture, &caption(map.as_ref()));
        }
        Ok(())
    }

    fn replay(&self, matrices: &Vec<Matrix>, run: &Run<Algo>) -> Replay {
        run.count(matrices[0].record(Options::new().limits(run.limits())))
    }
}

impl Matrix {
    /// The page that `nearest-one show -o OUT.html` writes. Only [`Algo::Bfs`] is one search with
    /// a queue to replay, so it runs whichever algorithm `options` choose. Their limits and
    /// observer apply.
    pub fn replay(&self, options: Options<'_>) -> Replay {
        self.record(options).0
    }

    fn record(&self, mut options: Options<'_>) -> (Replay, Stats) {
        let ones = &self.ones;
        let paint = |pos| if ones[pos] { Paint::Source } else { Paint::Empty };
        let ground = Picture::new(ones.rows(), ones.cols(), paint);
        let scene = Scene::grid(ground, |&cell| ones.pos(cell)).coloring(Coloring::Distance);
        let mut recorder = Recorder::new(scene);
        let recorded = Options::new().limits(options.chosen_limits()).watch(|event| {
            if let Some(brief) = event.brief() {
                recorder.record(brief);
            }
            options.observe(event);
        });
        let (outcome, _, stats) = self.solve_with(recorded).into_parts();
        let ending = outcome.decided().map(|map| (Vec::new(), caption(map.as_ref())));
        let title = format!("The nearest source in a matrix of {} × {}", ones.rows(), ones.cols());
        (Replay::new(&recorder, &title, ending), stats)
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
