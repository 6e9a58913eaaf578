//! The search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_core::{Cell, Direction, Observer, Outcome, Pos, Stats};
use bfs_view::{Picture, Recorder, Scene};

use super::caption;
use super::draw::{fault_of_ends, ground};
use super::print::Length;
use crate::{Algo, Maze, MazeSpace, Neighbors, Options, Terrain};

impl Maze {
    /// Runs [`Maze::solve_with`], and gives the page that `maze show -o OUT.html` writes of it.
    pub fn replay(&self, neighbors: Neighbors, options: Options<'_>) -> Replay {
        record(self, (self.start, self.goal), neighbors, options, caption).0
    }
}

/// The replay of a search between two positions, and the work that the search did.
pub(super) fn record(
    maze: &Maze,
    (from, to): (Pos, Pos),
    neighbors: Neighbors,
    mut options: Options<'_>,
    caption: impl Fn(Option<Length>) -> String,
) -> (Replay, Stats) {
    let terrain = maze.terrain();
    let (rows, cols) = (terrain.rows(), terrain.cols());
    let picture = Picture::new(rows, cols, |pos| ground(maze, (from, to), pos));
    let space = maze.space(neighbors);
    let algo = options.chosen_algo().unwrap_or_default().on(maze, neighbors);
    let mut scene = Scene::grid(picture, |&cell| terrain.pos(cell))
        .cost_unit(neighbors.unit())
        .heuristic(&heuristic(maze, neighbors));
    // A jump is no step to a neighbor, so the walls beside a cell explain nothing.
    if algo != Algo::Jps {
        scene = scene.blocked(|&cell| blocked(space, cell));
    }
    if let (Some(start), Some(goal)) = (terrain.cell(from), terrain.cell(to)) {
        scene = scene.ends(&start, &goal);
    }
    let mut recorder = Recorder::new(scene);
    let recording = Options::new().algo(algo).limits(options.chosen_limits()).watch(|event| {
        recorder.record(event);
        options.observe(event);
    });
    let (outcome, cells, stats) = space.solve_between(from, to, recording).into_parts();

    if let Some(fault) = fault_of_ends(maze, (from, to)) {
        recorder.explain(&format!("The {fault}, so there is no path."));
    } else if outcome == Outcome::Unreachable && algo == Algo::Jps {
        recorder.explain("The open cells were first sorted into connected parts, and the ends lie in two, so there is no path.");
    }
    let method = if algo == Algo::Jps { ", in jumps from corner to corner" } else { "" };
    let length = outcome.map(|route| Length::of(&route, neighbors)).decided();
    let ending = length.map(|length| (cells, caption(length)));
    (Replay::new(&recorder, &format!("A maze of {rows} × {cols}{method}"), ending), stats)
}

fn heuristic(maze: &Maze, neighbors: Neighbors) -> String {
    let distance = match neighbors {
        Neighbors::Four => "the Manhattan distance",
        Neighbors::Eight => "the Chebyshev distance (rows or columns, whichever are more)",
        Neighbors::Octile => "the octile distance",
    };
    let target =
        if maze.other_goals.is_empty() { "" } else { " to the rectangle around the goals" };
    format!("{distance}{target}")
}

/// The neighbors of `cell` that the search cannot step to, each with what is in the way.
fn blocked(space: MazeSpace<'_>, cell: Cell) -> Vec<(Pos, &'static str)> {
    let terrain = space.maze.terrain();
    let obstacle = |&direction: &Direction| {
        let (down, right) = direction.delta();
        let next = terrain.offset(cell, down, right)?;
        let cause = match terrain[next] {
            Terrain::Wall => "wall",
            _ if space.move_between(cell, next).is_some() => return None,
            ahead if ahead != terrain[cell] => "water",
            _ => "corner",
        };
        Some((terrain.pos(next), cause))
    };
    space.neighbors.adjacency().directions().iter().filter_map(obstacle).collect()
}
