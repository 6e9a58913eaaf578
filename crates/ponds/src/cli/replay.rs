//! The search as a page that can be stepped through.

use bfs_cli::{counted, Replay};
use bfs_core::{Cell, Observer, Stats};
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use crate::search::by_bfs;
use crate::{Field, Neighbors, Options};

impl Field {
    /// The page that `ponds show -o OUT.html` writes. Only [`Algo::Bfs`](crate::Algo::Bfs) has a queue to replay,
    /// so it runs whichever algorithm `options` choose. Their limits and observer apply.
    pub fn replay(&self, neighbors: Neighbors, options: Options<'_>) -> Replay {
        self.record(neighbors, options).0
    }

    pub(super) fn record(&self, neighbors: Neighbors, mut options: Options<'_>) -> (Replay, Stats) {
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
        let mut recorder = Recorder::new(scene.blocked(dry_land));
        if self.sources().next().is_none() {
            recorder.explain("The field has no water, so there is nowhere to start.");
        }
        let limits = options.chosen_limits();
        let mut both = Options::new().watch(|event| {
            recorder.record(event);
            options.observe(event);
        });
        let (count, stats) = by_bfs(&self.space(neighbors), limits, &mut both, &mut |_, _| ());
        drop(both);
        let title = format!("Ponds in a field of {} × {}", water.rows(), water.cols());
        let ending = count.map(|count| (Vec::new(), counted(count, "pond")));
        (Replay::new(&recorder, &title, ending), stats)
    }
}
