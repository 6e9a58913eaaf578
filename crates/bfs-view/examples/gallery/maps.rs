//! Replays in which a state is a cell.

use bfs_core::{Cell, Direction, Engine, Grid, Outcome, Pos, Search, ZeroOne};
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};

/// A cell is `true` where it is blocked.
type Blocked = Grid<bool>;

pub fn small_maze() -> Blocked {
    let rows = [
        "....#.......",
        ".##.#.####..",
        ".#..#....#..",
        ".#.####..#.#",
        "...#.....#..",
        ".#...###.##.",
        ".####..#....",
        "......##.#..",
    ];
    Grid::from_rows(rows.map(|row| row.chars().map(|cell| cell == '#')), true).expect("a rectangle")
}

/// A grid with about `percent` of its cells blocked, but none near the two ends of a maze.
pub fn scattered(rows: usize, cols: usize, percent: usize) -> Blocked {
    let blocked = |row: usize, col: usize| {
        (3..rows + cols - 5).contains(&(row + col)) && noise(row * cols + col) % 100 < percent
    };
    let rows = (0..rows).map(|row| (0..cols).map(move |col| blocked(row, col)));
    Grid::from_rows(rows, true).expect("a rectangle")
}

/// For each point, the blocked lane from 1 to 3, or 0.
pub fn long_road(points: usize) -> Vec<usize> {
    (0..points).map(|point| if point == 0 { 0 } else { noise(point) % 4 }).collect()
}

/// A number that looks random, and is the same on every run.
fn noise(seed: usize) -> usize {
    let stir = |bits: u64, _| (bits ^ (bits >> 29)).wrapping_mul(6_364_136_223_846_793_005);
    ((0..3).fold(seed as u64, stir) >> 40) as usize
}

fn open_steps(grid: &Blocked) -> impl Fn(&Cell, &mut dyn FnMut((), Cell)) + '_ {
    |&cell, emit| {
        let neighbors = Direction::FOUR.map(|direction| grid.step(cell, direction));
        neighbors.into_iter().filter(|&next| !grid[next]).for_each(|next| emit((), next));
    }
}

fn scene<'a>(grid: &'a Blocked, paint: impl Fn(Pos) -> Paint + 'a) -> Scene<'a, Cell> {
    Scene::grid(Picture::new(grid.rows(), grid.cols(), paint), |&cell| grid.pos(cell))
}

fn wall_if(blocked: bool) -> Paint {
    if blocked {
        Paint::Wall
    } else {
        Paint::Empty
    }
}

pub fn maze(grid: &Blocked, engine: Engine) -> String {
    let (from, to) = (Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1));
    let walls = |&cell: &Cell| {
        let deltas = Direction::FOUR.map(Direction::delta).into_iter();
        let around = deltas.filter_map(|(down, right)| grid.offset(cell, down, right));
        around.filter(|&next| grid[next]).map(|next| (grid.pos(next), "wall")).collect()
    };
    let scene = scene(grid, |pos| match pos {
        _ if pos == from => Paint::Start,
        _ if pos == to => Paint::Goal,
        _ => wall_if(grid[pos]),
    });
    let mut recorder = Recorder::new(scene.blocked(walls).heuristic("the Manhattan distance"));
    let (start, is_goal) = (grid.cell(from), |&cell: &Cell| grid.pos(cell) == to);
    let mut search = Search::from_fn(open_steps(grid))
        .predecessors(|cell, emit| open_steps(grid)(cell, &mut |(), next| emit(next)))
        .watch(|event| recorder.record(event));
    let outcome = match engine {
        Engine::Bidirectional => search.bidirectional(start, grid.cell(to)),
        Engine::Dijkstra => search.dijkstra(start, is_goal, |_, _| 1),
        Engine::AStar => {
            search.astar(start, is_goal, |_, _| 1, |&cell| grid.pos(cell).manhattan(to) as u64)
        }
        _ => search.bfs(start, is_goal),
    };
    recorder.page(&format!("A maze of {} × {}", grid.rows(), grid.cols()), &outcome)
}

pub fn floods(grid: &Blocked) -> String {
    let mut recorder =
        Recorder::new(scene(grid, |pos| wall_if(grid[pos])).coloring(Coloring::Floods));
    let count = Search::from_fn(open_steps(grid))
        .watch(|event| recorder.record(event))
        .components(grid.cells().filter(|&cell| !grid[cell]), |_, _| ())
        .expect("there is no limit");
    recorder.page_saying("Connected regions", Outcome::Unreachable, &format!("{count} regions"))
}

/// Distances from the `sources`, over open ground.
pub fn distances(sources: &Grid<bool>) -> String {
    let open = Grid::from_rows(sources.iter_rows().map(|row| vec![false; row.len()]), true);
    let open = open.expect("a rectangle");
    let paint = |pos| if sources[pos] { Paint::Source } else { Paint::Empty };
    let mut recorder = Recorder::new(scene(&open, paint).coloring(Coloring::Distance));
    Search::from_fn(open_steps(&open))
        .watch(|event| recorder.record(event))
        .traverse(sources.cells().filter(|&cell| sources[cell]), |_| ())
        .expect("there is no limit");
    recorder.page_saying("Distance to the nearest source", Outcome::Unreachable, "")
}

/// Running on is free, and changing lanes costs 1.
pub fn road(blocked_lanes: &[usize]) -> String {
    let is_blocked = |pos: Pos| blocked_lanes.get(pos.col).is_none_or(|&lane| lane == pos.row + 1);
    let ground = Picture::new(3, blocked_lanes.len(), |pos| wall_if(is_blocked(pos)));
    let mut recorder =
        Recorder::new(Scene::lanes(&["lane 1", "lane 2", "lane 3"], ground, |&pos| pos));
    let outcome = Search::from_fn(|&Pos { row, col }, emit| {
        let changes =
            (0..3).filter(|&lane| lane != row).map(|lane| (ZeroOne::One, Pos::new(lane, col)));
        let moves = changes.chain([(ZeroOne::Zero, Pos::new(row, col + 1))]);
        moves.filter(|&(_, next)| !is_blocked(next)).for_each(|(weight, next)| emit(weight, next));
    })
    .watch(|event| recorder.record(event))
    .zero_one([Pos::new(1, 0)], |pos| pos.col + 1 == blocked_lanes.len(), |_, &weight| weight);
    recorder.page("Changing lanes", &outcome)
}
