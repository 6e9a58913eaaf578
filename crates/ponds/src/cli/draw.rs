//! Each pond in a color of its own, with its number.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Limit, Pos};
use bfs_view::{Paint, Picture};

use super::Ponds;
use crate::{Algo, Field};

impl Show for Ponds {
    const IS_GRID: bool = true;

    fn can_replay(algo: Algo) -> bool {
        matches!(algo, Algo::Bfs)
    }

    fn pose(&self, field: &Field, canvas: &mut Canvas) {
        let water = field.water();
        let paint = |pos| if water[pos] { Paint::Wall } else { Paint::Empty };
        let picture = Picture::new(water.rows(), water.cols(), paint)
            .named(Paint::Wall, "water")
            .named(Paint::Empty, "dry land");
        let ways = self.rules.neighbors.adjacency().directions().len();
        canvas.picture(&picture, &format!("How many ponds, if a cell has {ways} neighbors?"));
    }

    fn draw(&self, field: &Field, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let labels = self.labels(field, run)?;
        let count = labels.iter_rows().flatten().max().map_or(0, |&last| last as usize);
        let picture = Picture::new(labels.rows(), labels.cols(), |pos| match labels[pos] {
            0 => Paint::Empty,
            pond => Paint::Group(pond as usize),
        });
        let number = |pos: Pos| (labels[pos] > 0).then(|| labels[pos].to_string());
        let picture = picture
            .labeled("Ponds are numbered in the reading order of their first cells.", number)
            .named(Paint::Group(1), "ponds, whose colors repeat")
            .named(Paint::Empty, "dry land");
        canvas.picture(&picture, &counted(count, "pond"));
        Ok(())
    }

    fn replay(&self, field: &Field, run: &Run<'_, Algo>) -> Replay {
        field.replay(self.rules.neighbors, run.options())
    }
}
