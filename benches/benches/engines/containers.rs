//! bfs-core's hash table and priority queue beside the ready-made ones. They are private, so ours
//! are timed inside an engine, with its counters and limits, and the others in a bare loop.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ahash::RandomState;
use bfs_cli::Dice;
use bfs_core::{Adjacency, Cell, Cost, Grid, Pos, Search, Space};
use criterion::Criterion;
use hashbrown::hash_table::{Entry, HashTable};
use indexmap::IndexMap;

use crate::tiles::{slides, Sliding, START};

pub fn compare(criterion: &mut Criterion) {
    let costs = Dice::new(1).grid((500, 500), 0, |dice, _| dice.between(1, 9) as Cost);
    let [start, goal] = [0, 499].map(|at| costs.cell(Pos::new(at, at)).expect("a corner"));
    let least = with_binary_heap(&costs, start, goal);

    let mut group = criterion.benchmark_group("containers");
    let mut time = |name: &str, expected: u64, solve: &dyn Fn() -> u64| {
        group.bench_function(name, |run| run.iter(|| assert_eq!(solve(), expected)));
    };
    time("table/bfs-core", 181_440, &|| {
        let mut search = Search::new(Sliding);
        search.traverse([START], |_| ()).expect("there is no limit");
        search.stats().stored() as u64
    });
    time("table/hashbrown", 181_440, &with_hashbrown);
    time("table/indexmap", 181_440, &with_indexmap);
    time("queue/bfs-core", least, &|| {
        let mut search = costs.space(Adjacency::Four, |_| true).search();
        let path = search.weighted(|_, _, &to| costs[to]).dijkstra([start], |&cell| cell == goal);
        path.found().map_or(0, |path| path.cost())
    });
    time("queue/binary-heap", least, &|| with_binary_heap(&costs, start, goal));
}

/// The number of boards that can be reached. As in ours, each is kept with its parent, and the
/// step back to that needs no hash.
fn with_hashbrown() -> u64 {
    let (hasher, mut boards, mut ids) = (RandomState::new(), vec![(START, 0)], HashTable::new());
    ids.insert_unique(hasher.hash_one(START), 0_u32, |_| hasher.hash_one(START));
    let mut popped = 0;
    while let Some(&(board, parent)) = boards.get(popped) {
        let back = boards[parent as usize].0;
        for next in slides(&board).into_iter().filter(|&next| next != back) {
            let board_of = |&id: &u32| boards[id as usize].0;
            let entry = ids.entry(
                hasher.hash_one(next),
                |id| board_of(id) == next,
                |id| hasher.hash_one(board_of(id)),
            );
            if let Entry::Vacant(entry) = entry {
                entry.insert(boards.len() as u32);
                boards.push((next, popped as u32));
            }
        }
        popped += 1;
    }
    popped as u64
}

fn with_indexmap() -> u64 {
    let (mut parents, mut popped) = (IndexMap::<_, _, RandomState>::from_iter([(START, 0_u32)]), 0);
    while let Some((&board, &parent)) = parents.get_index(popped) {
        let back = parents.keys()[parent as usize];
        for next in slides(&board).into_iter().filter(|&next| next != back) {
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
