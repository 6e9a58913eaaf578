//! Each pond in a color of its own.

use bfs_cli::{counted, Canvas, Replay, Run, Show};
use bfs_core::Limit;
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

use super::{Algo, Ponds};
use crate::Field;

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
        let water = &field.water();
        let paint = |pos| if water[pos] { Paint::Empty } else { Paint::Wall };
        let ground = Picture::new(water.rows(), water.cols(), paint);
        let scene = Scene::grid(ground, |&cell| water.pos(cell)).coloring(Coloring::Floods);
        let mut recorder = Recorder::new(scene);
        let record = |event: bfs_core::Event<'_, _>| recorder.record(event);
        let count = run.count(field.flood(self.rules.neighbors, run.limits(), record, |_, _| ()));
        let title = format!("Ponds in a field of {} × {}", water.rows(), water.cols());
        Replay::new(&recorder, &title, count.map(|count| (Vec::new(), counted(count, "pond"))))
    }
}
