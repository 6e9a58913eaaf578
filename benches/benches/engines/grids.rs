//! A million cells.

use bfs_benches::{noise, walls};
use bfs_core::{Adjacency, Cell, Direction, Grid, Pos, Search, Space};
use criterion::Criterion;

const SIDE: usize = 1000;

/// The steps that meet no wall, as a user would write them in a space of their own.
struct Walking<'a>(&'a Grid<bool>);

impl Space for Walking<'_> {
    type State = Cell;
    type Move = Direction;

    fn successors(&self, &cell: &Cell, mut emit: impl FnMut(Direction, Cell)) {
        for direction in Direction::FOUR {
            let next = self.0.step(cell, direction);
            if !self.0[next] {
                emit(direction, next);
            }
        }
    }
}

/// The same moves, as `pathfinding` wants them, and with no allocation either.
#[cfg(feature = "search-peers")]
fn neighbors(walls: &Grid<bool>, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
    let steps = Direction::FOUR.map(|direction| walls.step(cell, direction));
    steps.into_iter().filter(|&next| !walls[next])
}

/// The loop that a contestant would write: flat arrays, and the move that reached each cell.
fn by_hand(walls: &Grid<bool>, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
    let mut reached_by = walls.filled(None);
    reached_by[start] = Some(Direction::Up);
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != goal) {
        for direction in Direction::FOUR {
            let next = walls.step(cell, direction);
            if !walls[next] && reached_by[next].is_none() {
                reached_by[next] = Some(direction);
                queue.push_back(next);
            }
        }
    }
    let mut path = vec![goal];
    while let Some(&cell) = path.last().filter(|&&cell| cell != start) {
        path.push(walls.step(cell, reached_by[cell]?.opposite()));
    }
    path.reverse();
    Some(path)
}

pub fn maze(criterion: &mut Criterion) {
    let walls = walls(SIDE);
    let [start, goal] = [0, SIDE - 1].map(|at| walls.cell(Pos::new(at, at)).expect("a corner"));
    let expected = by_hand(&walls, start, goal).expect("the maze has a route");

    let mut group = criterion.benchmark_group("maze");
    let mut time = |name: &str, solve: &dyn Fn() -> Option<Vec<Cell>>| {
        group
            .bench_function(name, |run| run.iter(|| assert_eq!(solve().as_ref(), Some(&expected))));
    };
    time("bfs-core", &|| {
        let mut search = walls.space(Adjacency::Four, |&wall| !wall).search();
        Some(search.bfs([start], |&cell| cell == goal).found()?.into_parts().0)
    });
    time("bfs-core-own-space", &|| {
        let mut search = Search::new(Walking(&walls)).on_grid(&walls);
        Some(search.bfs([start], |&cell| cell == goal).found()?.into_parts().0)
    });
    time("by-hand", &|| by_hand(&walls, start, goal));
    #[cfg(feature = "search-peers")]
    time("pathfinding", &|| {
        pathfinding::prelude::bfs(&start, |&cell| neighbors(&walls, cell), |&cell| cell == goal)
    });
}

/// The same maze as a student first writes it: a closure on pairs, and the default store.
pub fn first_maze(criterion: &mut Criterion) {
    let rows: Vec<Vec<bool>> = walls(SIDE).iter_rows().map(<[bool]>::to_vec).collect();
    let (inside, goal) = (0..SIDE as i32, (SIDE as i32 - 1, SIDE as i32 - 1));
    let is_open = |&(row, col): &(i32, i32)| {
        inside.contains(&row) && inside.contains(&col) && !rows[row as usize][col as usize]
    };
    let steps = |&(row, col): &(i32, i32)| {
        [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)].into_iter().filter(is_open)
    };
    let ours = || {
        let path = Search::from_successors(steps).bfs([(0, 0)], |&at| at == goal);
        path.found().map(|path| path.into_parts().0)
    };
    let expected = Some(ours().expect("the maze has a route"));

    let mut group = criterion.benchmark_group("first-maze");
    group.bench_function("bfs-core", |run| run.iter(|| assert_eq!(ours(), expected)));
    #[cfg(feature = "search-peers")]
    group.bench_function("pathfinding", |run| {
        let theirs = || pathfinding::prelude::bfs(&(0, 0), steps, |&at| at == goal);
        run.iter(|| assert_eq!(theirs(), expected));
    });
}

pub fn distance_map(criterion: &mut Criterion) {
    let (ones, open) = (noise(SIDE, 4), noise(SIDE, 0));
    let sources: Vec<_> = ones.cells().filter(|&cell| ones[cell]).collect();
    let swept = nearest_one::Matrix::new(ones).solve().expect("there is a 1");
    let expected: u32 = swept.iter_rows().flatten().sum();

    let mut group = criterion.benchmark_group("distance-map");
    let mut time = |name: &str, total: &dyn Fn() -> u32| {
        group.bench_function(name, |run| run.iter(|| assert_eq!(total(), expected)));
    };
    time("bfs-core", &|| {
        let mut distances = open.filled(0);
        open.space(Adjacency::Four, |_| true)
            .search()
            .traverse(sources.clone(), |visit| distances[*visit.state()] = visit.depth() as u32)
            .expect("there is no limit");
        distances.iter_rows().flatten().sum()
    });
    // It takes one source, so a cell of the border stands for a virtual one.
    #[cfg(feature = "search-peers")]
    time("pathfinding", &|| {
        let origin = open.step(open.cell(Pos::new(0, 0)).expect("a corner"), Direction::Up);
        let map = pathfinding::prelude::dijkstra_all(&origin, |&cell| {
            let (free, paid) =
                if cell == origin { (&sources[..], None) } else { (&[][..], Some(cell)) };
            let paid = paid.into_iter().flat_map(|cell| neighbors(&open, cell));
            free.iter().map(|&source| (source, 0_u32)).chain(paid.map(|next| (next, 1)))
        });
        map.values().map(|&(_, distance)| distance).sum()
    });
}
