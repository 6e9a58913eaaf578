//! The search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_core::{Observer, Pos, Stats};
use bfs_view::{Picture, Recorder, Scene};

use super::caption;
use super::draw::ground;
use crate::format::Length;
use crate::{Maze, Neighbors, Options};

impl Maze {
    /// Runs [`Maze::solve_with`], and gives the page that `maze show -o OUT.html` writes of it.
    pub fn replay(&self, neighbors: Neighbors, options: Options<'_>) -> Replay {
        record(self, (self.start, self.goal), neighbors, options).0
    }
}

/// The replay of a search between two positions, and the work that the search did.
pub(super) fn record(
    maze: &Maze,
    (from, to): (Pos, Pos),
    neighbors: Neighbors,
    mut options: Options<'_>,
) -> (Replay, Stats) {
    let terrain = maze.terrain();
    let (rows, cols) = (terrain.rows(), terrain.cols());
    let picture = Picture::new(rows, cols, |pos| ground(maze, (from, to), pos));
    let scene = Scene::grid(picture, |&cell| terrain.pos(cell));
    let mut recorder = Recorder::new(scene.cost_unit(neighbors.unit()));

    let recording = Options::new()
        .algo(options.chosen_algo().unwrap_or_default())
        .limits(options.chosen_limits())
        .watch(|event| {
            if let Some(brief) = event.brief() {
                recorder.record(brief);
            }
            options.observe(event);
        });
    let (outcome, cells, stats) =
        maze.space(neighbors).solve_between(from, to, recording).into_parts();

    let length = outcome.map(|route| Length::of(&route, neighbors)).decided();
    let ending = length.map(|length| (cells, caption(length)));
    (Replay::new(&recorder, &format!("A maze of {rows} × {cols}"), ending), stats)
}
