//! Jump point search against plain A*, on maps that are wider and taller than a word of bits.

use bfs_core::{Action, Grid, Limits, Outcome, Pos};
use maze::{Algo, Maze, Neighbors, Options, Route, Terrain};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::RngSeed;

/// Open ground with blocks of wall on it, from single cells to long bars.
fn maps() -> impl Strategy<Value = Maze> {
    let shapes =
        select(&[(1, 70), (70, 1), (9, 9), (20, 20), (5, 140), (140, 5), (63, 64), (65, 30)][..]);
    let blocks =
        vec((any::<[Index; 2]>(), select(&[(1, 1), (1, 1), (2, 3), (1, 9), (9, 1)][..])), 0..120);
    (shapes, blocks).prop_map(|((rows, cols), blocks)| {
        let mut terrain = Grid::new(rows, cols, Terrain::Open).unwrap();
        for ([top, left], (height, width)) in blocks.into_iter().take(rows * cols / 12) {
            let (top, left) = (top.index(rows), left.index(cols));
            for row in top..rows.min(top + height) {
                terrain.row_mut(row)[left..cols.min(left + width)].fill(Terrain::Wall);
            }
        }
        Maze::new(terrain)
    })
}

/// Whether the route enters no wall and cuts no corner.
fn is_legal(maze: &Maze, route: &Route) -> bool {
    let is_open = |row, col| maze.terrain()[Pos::new(row, col)] == Terrain::Open;
    route.positions().zip(route.positions().skip(1)).all(|(from, to)| {
        is_open(to.row, to.col) && is_open(from.row, to.col) && is_open(to.row, from.col)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// One router answers all of a map's queries, so that a jump remembered wrongly would show.
    #[test]
    fn lengths_are_those_of_astar_to_the_last_bit(maze in maps(), queries in vec(any::<[Index; 2]>(), 16)) {
        let terrain = maze.terrain();
        let places: Vec<_> = terrain.cells().map(|cell| terrain.pos(cell)).collect();
        let [mut jumping, mut plain] =
            [Algo::Jps, Algo::Astar].map(|algo| maze.router(Neighbors::Octile, algo, Limits::NONE, |_| ()));
        for [start, goal] in queries.into_iter().map(|ends| ends.map(|end| *end.get(&places))) {
            let (ours, theirs) = (jumping(start, goal).0.found(), plain(start, goal).0.found());
            assert_eq!(ours.as_ref().map(Route::distance), theirs.as_ref().map(Route::distance));
            if let Some(route) = ours {
                assert!(is_legal(&maze, &route) && route.positions().last() == Some(goal));
            }
        }
    }
}

#[test]
fn only_the_ends_of_jumps_are_popped() {
    let maze: Maze = "S.........\n..........\n######....\n.........G".parse().unwrap();
    let mut popped = Vec::new();
    let options = Options::new().algo(Algo::Jps).watch(|event| {
        if event.action() == Action::Pop {
            popped.push(maze.terrain().pos(*event.state()));
        }
    });
    assert!(maze.solve_with(Neighbors::Octile, options).answer().is_some());
    assert_eq!(popped, [(0, 0), (1, 6), (3, 9)].map(Pos::from));
}

#[test]
fn ends_in_two_components_need_no_search() {
    let maze: Maze = "S.#.\n.#..\n#..G".parse().unwrap();
    let (outcome, _, stats) =
        maze.solve_with(Neighbors::Octile, Options::new().algo(Algo::Jps)).into_parts();
    assert_eq!((outcome, stats.pushed()), (Outcome::Unreachable, 0));
}
