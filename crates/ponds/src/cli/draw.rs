//! Each pond in a color of its own, with its number.
//! The replay is the search as a page that can be stepped through.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Cell, Limit, Pos};
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use super::Ponds;
use crate::{Algo, Field, Neighbors, Options};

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

impl Field {
    /// The page that `ponds show -o OUT.html` writes. Only [`Algo::Bfs`] has a queue to replay,
    /// so it runs whichever algorithm `options` choose. Their limits and observer apply.
    pub fn replay(&self, neighbors: Neighbors, options: Options<'_>) -> Replay {
        let water = &self.water();
        let paint = |pos| if water[pos] { Paint::Empty } else { Paint::Wall };
        let ground = Picture::new(water.rows(), water.cols(), paint);
        let scene = Scene::grid(ground, |&cell| water.pos(cell)).coloring(Coloring::Floods);
        let dry_land = |&cell: &Cell| {
            let steps =
                neighbors.adjacency().directions().iter().map(|direction| direction.delta());
            let around = steps.filter_map(|(down, right)| water.offset(cell, down, right));
            around.filter(|&next| !water[next]).map(|next| (water.pos(next), "dry land")).collect()
        };
        let mut recorder = Recorder::new(scene.blocked(dry_land).flood_name("pond"));
        if self.sources().next().is_none() {
            recorder.explain("The field has no water, so there is nowhere to start.");
        }
        let report = self.solve_with(neighbors, recorder.watching(options.algo(Algo::Bfs)));
        let title = format!("Ponds in a field of {} × {}", water.rows(), water.cols());
        Replay::without_path(&recorder, &title, report, |count| counted(count.unwrap_or(0), "pond"))
    }
}
