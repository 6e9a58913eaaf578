//! The distances as shades and as numbers.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::{Paint, Picture};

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
        run.count(matrices[0].record(Options::new().limits(run.limits())))
    }
}

fn farthest(map: &DistanceMap) -> usize {
    map.iter_rows().flatten().max().unwrap_or(0) as usize
}

pub(super) fn caption(map: Option<&DistanceMap>) -> String {
    map.map_or("there is no source".into(), |map| {
        format!("the farthest cell is {} from a source", farthest(map))
    })
}
