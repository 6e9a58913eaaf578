//! The counterexamples in the README. Each shows a tempting shortcut failing, and the engine not.

use std::collections::VecDeque;

use bfs_core::{Action, Cost, Limits, Search, Space};

use crate::graph::{Graph, NODES};

#[test]
fn a_deque_is_wrong_for_weights_1_and_2() {
    let [s, a, b, c, d, t] = [0, 1, 2, 3, 4, 5];
    let graph = Graph(vec![(s, b, 1), (s, a, 1), (a, c, 1), (c, d, 1), (b, d, 1), (d, t, 2)]);

    let (mut deque, mut settled) = (VecDeque::from([(s, 0)]), [None; NODES]);
    while let Some((node, cost)) = deque.pop_front() {
        if settled[node].is_none() {
            settled[node] = Some(cost);
            graph.successors(&node, |edge, next| match graph.0[edge].2 {
                1 => deque.push_front((next, cost + 1)),
                heavy => deque.push_back((next, cost + heavy)),
            });
        }
    }
    assert_eq!(settled[t], Some(5));

    let path = Search::new(&graph).dijkstra([s], |&node| node == t, graph.weight());
    assert_eq!(path.found().unwrap().cost(), 4);
}

#[test]
fn meeting_one_state_at_a_time_is_wrong() {
    let [a, b, x, y, m, n, p, q] = [0, 1, 2, 3, 4, 5, 6, 7];
    let edges = [(a, x), (a, y), (x, m), (x, n), (m, p), (p, b), (q, b), (y, q)];

    let mut queues = [VecDeque::from([a]), VecDeque::from([b])];
    let mut depths = [[None; NODES]; 2];
    (depths[0][a], depths[1][b]) = (Some(0), Some(0));
    let hasty = 'search: loop {
        let side = usize::from(queues[0].len() > queues[1].len());
        let node = queues[side].pop_front().unwrap();
        let depth = depths[side][node].unwrap() + 1;
        for (_, next) in
            edges.iter().map(|&(u, v)| [(u, v), (v, u)][side]).filter(|edge| edge.0 == node)
        {
            if let Some(rest) = depths[1 - side][next] {
                break 'search depth + rest;
            }
            depths[side][next] = Some(depth);
            queues[side].push_back(next);
        }
    };
    assert_eq!(hasty, 4);

    let graph = Graph(edges.map(|(from, to)| (from, to, 1)).to_vec());
    assert_eq!(Search::new(&graph).bidirectional([a], [b]).found().unwrap().states(), [a, y, q, b]);
}

#[test]
fn two_halves_are_smaller_only_when_each_exceeds_2() {
    /// The states that are stored from one end and from both, on the way to the last leaf of a tree.
    fn work(branching: u64, depth: u32) -> (usize, usize) {
        let mut tree = Search::from_fn(|&n: &u64, emit| {
            (1..=branching).for_each(|child| emit((), n * branching + child));
        })
        .predecessors(|&n, emit| n.checked_sub(1).into_iter().for_each(|m| emit(m / branching)));
        let leaf = (0..depth).fold(0, |n, _| (n + 1) * branching);
        let path = tree.bfs([0], |&n| n == leaf);
        let one_way = tree.stats().stored();
        assert_eq!(tree.bidirectional([0], [leaf]), path);
        (one_way, tree.stats().stored())
    }
    assert_eq!(work(1, 10), (11, 11), "deep enough by the rule d/2 > 2, yet nothing is saved");
    assert_eq!(work(3, 2), (13, 5), "too shallow by that rule, yet most is saved");
}

#[test]
fn an_inconsistent_estimate_needs_reopening() {
    let [s, a, b, g] = [0, 1, 2, 3];
    let graph = Graph(vec![(s, a, 1), (a, b, 1), (s, b, 3), (b, g, 3)]);
    let mut pops = Vec::new();
    let path = Search::new(&graph)
        .watch(|event| {
            pops.extend((event.action() == Action::Pop).then(|| (*event.state(), event.cost())))
        })
        .astar([s], |&node| node == g, graph.weight(), |&node| if node == a { 4 } else { 0 });
    assert_eq!(
        pops,
        [(s, 0), (b, 3), (a, 1), (b, 2), (g, 5)],
        "keeping B closed at 3 would give 6"
    );
    assert_eq!(path.found().unwrap().cost(), 5);
}

#[test]
fn the_goal_counts_when_popped_not_when_pushed() {
    let graph = Graph(vec![(0, 1, 1), (1, 2, 1), (0, 2, 3)]);
    let mut goal_pushed_at: Vec<Cost> = Vec::new();
    let path = Search::new(&graph)
        .watch(|event| {
            if (event.action(), *event.state()) == (Action::Push, 2) {
                goal_pushed_at.push(event.cost());
            }
        })
        .astar([0], |&node| node == 2, graph.weight(), |_| 0);
    assert_eq!((goal_pushed_at, path.found().unwrap().cost()), (vec![3, 2], 2));
}

#[test]
fn a_depth_limit_does_not_settle_for_a_shallow_expensive_path() {
    let graph = Graph(vec![(0, 1, 1), (1, 2, 1), (0, 2, 3)]);
    let mut search = Search::new(&graph).limits(Limits::NONE.depth(1));
    assert!(search.dijkstra([0], |&node| node == 2, graph.weight()).decided().is_err());
}
