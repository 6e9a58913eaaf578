//! The search as a page that can be stepped through.

use bfs_cli::Replay;
use bfs_core::{Cell, Direction, Outcome, Pos, Reversible};
use bfs_view::{Paint, Picture, Recorder, Scene};

use super::caption;
use super::print::Length;
use crate::{Algo, Maze, MazeSpace, Neighbors, Options, Terrain};

impl Maze {
    /// Runs [`Maze::solve_with`], and gives the page that `maze show -o OUT.html` writes of it.
    pub fn replay(&self, neighbors: Neighbors, options: Options<'_>) -> Replay {
        record(self, (self.start, self.goal), neighbors, options, caption)
    }
}

/// The replay of a search between two positions.
pub(super) fn record(
    maze: &Maze,
    (from, to): (Pos, Pos),
    neighbors: Neighbors,
    options: Options<'_>,
    caption: impl Fn(Option<Length>) -> String,
) -> Replay {
    let terrain = maze.terrain();
    let (rows, cols) = (terrain.rows(), terrain.cols());
    let picture = Picture::new(rows, cols, |pos| ground(maze, (from, to), pos));
    let space = maze.space(neighbors);
    // The tuned form of breadth-first search has no events.
    let algo = options.chosen_algo().filter(|&algo| algo != Algo::Branchless);
    let algo = algo.unwrap_or_default().on(maze, neighbors);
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
    if algo == Algo::Bfs {
        scene = scene.reading_back(move |cell| {
            let mut neighbors = Vec::new();
            space.predecessors(cell, |earlier| neighbors.push(earlier));
            neighbors
        });
    }
    let mut recorder = Recorder::new(scene);
    let report = space.solve_between(from, to, recorder.watching(options.algo(algo)));

    if let Some(fault) = fault_of_ends(maze, (from, to)) {
        recorder.explain(&format!("The {fault}, so there is no path."));
    } else if report.outcome() == Outcome::Unreachable && algo == Algo::Jps {
        recorder.explain("The open cells were first sorted into connected parts, and the ends lie in two, so there is no path.");
    }
    let method = if algo == Algo::Jps { ", in jumps from corner to corner" } else { "" };
    let title = format!("A maze of {rows} × {cols}{method}");
    let answer = |route: Option<_>| caption(route.map(|route| Length::of(&route, neighbors)));
    Replay::new(&recorder, &title, report, answer)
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

/// An end that lies on a wall is drawn as the wall, which is why there is no route.
pub(super) fn ground(maze: &Maze, (start, goal): (Pos, Pos), pos: Pos) -> Paint {
    match maze.terrain[pos] {
        Terrain::Wall => Paint::Wall,
        _ if pos == start => Paint::Start,
        _ if pos == goal || maze.is_other_goal(pos) => Paint::Goal,
        _ => Paint::Empty,
    }
}

/// What is wrong with an end, if one is no open cell, in words that follow "the".
pub(super) fn fault_of_ends(maze: &Maze, (start, goal): (Pos, Pos)) -> Option<String> {
    let ends = [("start", start), ("goal", goal)];
    let (end, pos) = ends.into_iter().find(|&(_, pos)| maze.open_cell(pos).is_none())?;
    let fault = if maze.terrain.cell(pos).is_some() { "a wall" } else { "outside the maze" };
    Some(format!("{end}, {pos}, is {fault}"))
}
