//! The distances as shades and as numbers.

use bfs_cli::{Canvas, Problem, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::{Paint, Picture};

use super::replay::{caption, farthest};
use super::NearestOne;
use crate::{Algo, Matrix};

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
        matrices[0].replay(run.options())
    }
}
