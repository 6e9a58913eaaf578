//! The search as a page that can be stepped through.

use bfs_cli::{counted, Replay};
use bfs_core::Cell;
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use crate::{Algo, Field, Neighbors, Options};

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
