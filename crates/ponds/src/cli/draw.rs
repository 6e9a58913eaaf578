//! Each pond in a color of its own.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::{Limit, Observer, Stats};
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use super::Ponds;
use crate::{Algo, Field, Neighbors, Options};

impl Show for Ponds {
    const IS_GRID: bool = true;

    fn can_replay(algo: Algo) -> bool {
        matches!(algo, Algo::Bfs)
    }

    fn draw(&self, field: &Field, run: &Run<Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let labels = self.labels(field, run)?;
        let count = labels.iter_rows().flatten().max().map_or(0, |&last| last as usize);
        let picture = Picture::new(labels.rows(), labels.cols(), |pos| match labels[pos] {
            0 => Paint::Empty,
            pond => Paint::Group(pond as usize),
        });
        canvas.picture(&picture, &counted(count, "pond"));
        Ok(())
    }

    fn replay(&self, field: &Field, run: &Run<Algo>) -> Replay {
        run.count(field.record(self.rules.neighbors, Options::new().limits(run.limits())))
    }
}

impl Field {
    /// The page that `ponds show -o OUT.html` writes. Only [`Algo::Bfs`] has a queue to replay,
    /// so it runs whichever algorithm `options` choose. Their limits and observer apply.
    pub fn replay(&self, neighbors: Neighbors, options: Options<'_>) -> Replay {
        self.record(neighbors, options).0
    }

    fn record(&self, neighbors: Neighbors, mut options: Options<'_>) -> (Replay, Stats) {
        let water = &self.water();
        let paint = |pos| if water[pos] { Paint::Empty } else { Paint::Wall };
        let ground = Picture::new(water.rows(), water.cols(), paint);
        let scene = Scene::grid(ground, |&cell| water.pos(cell)).coloring(Coloring::Floods);
        let mut recorder = Recorder::new(scene);
        let limits = options.chosen_limits();
        let mut both = Options::new().watch(|event| {
            if let Some(brief) = event.brief() {
                recorder.record(brief);
            }
            options.observe(event);
        });
        let (count, stats) = self.flood_fill(neighbors, limits, &mut both, |_, _| ());
        drop(both);
        let title = format!("Ponds in a field of {} × {}", water.rows(), water.cols());
        let ending = count.map(|count| (Vec::new(), counted(count, "pond")));
        (Replay::new(&recorder, &title, ending), stats)
    }
}
