//! bfs-core's hash table and priority queue beside the ready-made ones. They are private, so ours
//! are timed inside an engine, with its counters and limits, and the others in a bare loop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::Hash;

use ahash::RandomState;
use bfs_benches::walls;
use bfs_cli::Dice;
use bfs_core::{Adjacency, Cell, Cost, Direction, Grid, Pos, Search, Space};
use criterion::Criterion;
use hashbrown::hash_table::{Entry, HashTable};
use indexmap::IndexMap;

use crate::tiles::{slides, START};

pub fn compare(criterion: &mut Criterion) {
    let costs = Dice::new(1).grid((500, 500), 0, |dice, _| dice.between(1, 9) as Cost);
    let [start, goal] = [0, 499].map(|at| costs.cell(Pos::new(at, at)).expect("a corner"));
    let least = with_binary_heap(&costs, start, goal);
    let walls = &walls(1000);
    let corner = walls.cell(Pos::new(0, 0)).expect("a corner");
    let steps = |&cell: &Cell| {
        Direction::FOUR.map(|way| walls.step(cell, way)).into_iter().filter(|&next| !walls[next])
    };
    let reached = with_indexmap(corner, steps);

    let mut group = criterion.benchmark_group("containers");
    let mut time = |name: &str, expected: u64, solve: &dyn Fn() -> u64| {
        group.bench_function(name, |run| run.iter(|| assert_eq!(solve(), expected)));
    };
    time("boards/bfs-core", 181_440, &|| with_ours(START, slides));
    time("boards/hashbrown", 181_440, &|| with_hashbrown(START, slides));
    time("boards/indexmap", 181_440, &|| with_indexmap(START, slides));
    time("cells/bfs-core", reached, &|| with_ours(corner, steps));
    time("cells/hashbrown", reached, &|| with_hashbrown(corner, steps));
    time("cells/indexmap", reached, &|| with_indexmap(corner, steps));
    time("queue/bfs-core", least, &|| {
        let mut search = costs.space(Adjacency::Four, |_| true).search();
        let path = search.weighted(|_, _, &to| costs[to]).dijkstra([start], |&cell| cell == goal);
        path.found().map_or(0, |path| path.cost())
    });
    time("queue/binary-heap", least, &|| with_binary_heap(&costs, start, goal));
}

/// The number of states that can be reached from `start`.
fn with_ours<S: Copy + Hash + Eq, I: IntoIterator<Item = S>>(
    start: S,
    moves: impl Fn(&S) -> I,
) -> u64 {
    let mut search = Search::from_successors(moves);
    search.traverse([start], |_| ()).expect("there is no limit");
    search.stats().stored() as u64
}

/// As in ours, each state is kept with its parent, and the step back to that needs no hash.
fn with_hashbrown<S: Copy + Hash + Eq, I: IntoIterator<Item = S>>(
    start: S,
    moves: impl Fn(&S) -> I,
) -> u64 {
    let (hasher, mut states, mut ids) = (RandomState::new(), vec![(start, 0)], HashTable::new());
    ids.insert_unique(hasher.hash_one(start), 0_u32, |_| hasher.hash_one(start));
    let mut popped = 0;
    while let Some(&(state, parent)) = states.get(popped) {
        let back = states[parent as usize].0;
        for next in moves(&state).into_iter().filter(|&next| next != back) {
            let state_of = |&id: &u32| states[id as usize].0;
            let entry = ids.entry(
                hasher.hash_one(next),
                |id| state_of(id) == next,
                |id| hasher.hash_one(state_of(id)),
            );
            if let Entry::Vacant(entry) = entry {
                entry.insert(states.len() as u32);
                states.push((next, popped as u32));
            }
        }
        popped += 1;
    }
    popped as u64
}

fn with_indexmap<S: Copy + Hash + Eq, I: IntoIterator<Item = S>>(
    start: S,
    moves: impl Fn(&S) -> I,
) -> u64 {
    let (mut parents, mut popped) = (IndexMap::<_, _, RandomState>::from_iter([(start, 0_u32)]), 0);
    while let Some((&state, &parent)) = parents.get_index(popped) {
        let back = parents.keys()[parent as usize];
        for next in moves(&state).into_iter().filter(|&next| next != back) {
            parents.entry(next).or_insert(popped as u32);
        }
        popped += 1;
    }
    popped as u64
}

/// Dijkstra's algorithm with our ties: of equal costs the newest goes first.
fn with_binary_heap(costs: &Grid<Cost>, start: Cell, goal: Cell) -> Cost {
    let (space, mut best) = (costs.space(Adjacency::Four, |_| true), costs.filled(Cost::MAX));
    let (mut heap, mut pushed) = (BinaryHeap::from([(Reverse(0), 0_u32, start)]), 0);
    best[start] = 0;
    while let Some((Reverse(cost), _, cell)) = heap.pop().filter(|entry| entry.2 != goal) {
        if cost > best[cell] {
            continue;
        }
        space.successors(&cell, |_, next| {
            if cost + costs[next] < best[next] {
                (best[next], pushed) = (cost + costs[next], pushed + 1);
                heap.push((Reverse(best[next]), pushed, next));
            }
        });
    }
    best[goal]
}
