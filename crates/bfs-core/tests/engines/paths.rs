//! Shortest paths, with and without limits, on each kind of store.

use std::cell::Cell;
use std::rc::Rc;

use bfs_core::{Cost, Limit, Limits, Outcome, Path, Search, Store, ZeroOne};
use proptest::prelude::*;

use crate::graph::{graphs, nodes, Graph, NODES};

type Answer = Outcome<Path<usize, usize>>;

/// Runs every engine that suits the graph's weights, all on one reused search.
fn on_store<St: Store<usize, usize> + Clone>(
    mut search: Search<&Graph, St>,
    graph: &Graph,
    (from, to): (&[usize], &[usize]),
    estimates: &[Cost],
) -> Vec<(Answer, usize)> {
    let (sources, is_goal) = (|| from.iter().copied(), |node: &usize| to.contains(node));
    let estimate = |&node: &usize| estimates[node];
    let mut answers = vec![
        (search.dijkstra(sources(), is_goal, graph.weight()), search.stats().stored()),
        (search.astar(sources(), is_goal, graph.weight(), estimate), search.stats().stored()),
    ];
    if graph.0.iter().all(|edge| edge.2 <= 1) {
        let weight =
            |_: &usize, &edge: &usize| [ZeroOne::Zero, ZeroOne::One][graph.0[edge].2 as usize];
        answers.push((search.zero_one(sources(), is_goal, weight), search.stats().stored()));
    }
    if graph.0.iter().all(|edge| edge.2 == 1) {
        answers.push((search.bfs(sources(), is_goal), search.stats().stored()));
        answers.push((search.bidirectional(sources(), to.to_vec()), search.stats().stored()));
    }
    answers
}

/// The estimates are a random share of the truth: admissible, and seldom consistent.
pub fn all_engines(
    graph: &Graph,
    ends: (&[usize], &[usize]),
    shares: [Cost; NODES],
    limits: Limits,
) -> Vec<(Answer, usize)> {
    let estimates: Vec<_> = (0..NODES)
        .map(|node| graph.best(&[node], ends.1).unwrap_or(9) * shares[node] / 4)
        .collect();
    let search = || Search::new(graph).limits(limits);
    let mut hashed = on_store(search(), graph, ends, &estimates);
    assert_eq!(hashed, on_store(search().dense(NODES, |&node| node), graph, ends, &estimates));
    assert_eq!(hashed, on_store(graph.dense_search().limits(limits), graph, ends, &estimates));

    let (mut search, is_goal) = (search(), |node: &usize| ends.1.contains(node));
    let path = search.idastar(ends.0.to_vec(), is_goal, graph.weight(), |&node| estimates[node]);
    hashed.push((path, search.stats().stored()));
    hashed
}

fn any_graph() -> impl Strategy<Value = Graph> {
    prop_oneof![graphs(1..=1), graphs(0..=1), graphs(0..=9)]
}

fn shares() -> impl Strategy<Value = [Cost; NODES]> {
    proptest::array::uniform(0..=4_u64)
}

/// The first walk from `node` to a goal that has exactly `left` moves, by brute force.
pub fn first_walk(graph: &Graph, node: usize, left: Cost, to: &[usize]) -> Option<Vec<usize>> {
    if left == 0 {
        return to.contains(&node).then(Vec::new);
    }
    let mut edges = graph.0.iter().enumerate().filter(|(_, edge)| edge.0 == node);
    edges.find_map(|(i, edge)| Some([vec![i], first_walk(graph, edge.1, left - 1, to)?].concat()))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn engines_match_the_oracle(graph in any_graph(), from in nodes(), to in nodes(), shares in shares()) {
        for (answer, _) in all_engines(&graph, (&from, &to), shares, Limits::NONE) {
            let path = answer.decided().unwrap();
            assert_eq!(path.as_ref().map(Path::cost), graph.best(&from, &to));
            path.inspect(|path| graph.replay(path, &from, &to));
        }
    }

    #[test]
    fn a_limit_never_changes_an_answer(
        graph in any_graph(), from in nodes(), to in nodes(), shares in shares(),
        which in 0..4_usize, bound in 0..10_usize,
    ) {
        let (limits, limit) = [
            (Limits::NONE.depth(bound), Limit::Depth),
            (Limits::NONE.cost(bound as Cost), Limit::Cost),
            (Limits::NONE.states(bound), Limit::States),
            (Limits::NONE.expansions(bound), Limit::Expansions),
        ][which];
        let best = graph.best(&from, &to);
        for (answer, states) in all_engines(&graph, (&from, &to), shares, limits) {
            assert!(limit != Limit::States || states <= bound);
            match answer {
                Outcome::Found(path) => {
                    graph.replay(&path, &from, &to);
                    assert_eq!(Some(path.cost()), best);
                    assert!(limit != Limit::Depth || path.moves().len() <= bound);
                    assert!(limit != Limit::Cost || path.cost() <= bound as Cost);
                }
                Outcome::Unreachable => assert_eq!(best, None),
                Outcome::LimitReached(reached) => {
                    assert_eq!(reached, limit);
                    let within = best.is_some_and(|best| best <= bound as Cost);
                    assert!(!(within && limit == Limit::Cost), "a cost limit hid the best path");
                }
            }
        }
    }

    #[test]
    fn a_depth_limit_hides_no_path_within_it(graph in graphs(1..=1), from in nodes(), to in nodes(), bound in 0..6_usize) {
        let mut search = Search::new(&graph).limits(Limits::NONE.depth(bound));
        let best = graph.best(&from, &to).filter(|&best| best <= bound as Cost);
        assert_eq!(search.bfs(from.clone(), |node| to.contains(node)).found().map(|path| path.cost()), best);
        assert_eq!(search.distance(from.clone(), |node| to.contains(node)).found(), best.map(|best| best as usize));
        assert_eq!(search.bidirectional(from, to).found().map(|path| path.cost()), best);
    }

    #[test]
    fn ties_go_to_the_first_moves_emitted(graph in graphs(1..=1), from in nodes(), to in nodes()) {
        let first = graph.best(&from, &to).and_then(|best| from.iter().find_map(|&node| first_walk(&graph, node, best, &to)));
        let (mut search, is_goal) = (Search::new(&graph), |node: &usize| to.contains(node));
        let bfs = search.bfs(from.clone(), is_goal);
        assert_eq!(bfs.clone().found().map(|path| path.into_parts().1), first);
        assert_eq!(search.bidirectional(from.clone(), to.clone()), bfs);
        assert_eq!(search.idastar(from, is_goal, |_, _| 1, |_| 0), bfs);
    }
}

#[test]
fn costs_do_not_wrap() {
    let graph = Graph(vec![(0, 1, Cost::MAX), (1, 2, 5)]);
    let mut search = Search::new(&graph);
    let overflow = Outcome::LimitReached(Limit::Overflow);
    assert_eq!(search.dijkstra([0], |&node| node == 2, graph.weight()), overflow);
    assert_eq!(search.astar([0], |&node| node == 2, graph.weight(), |_| 1), overflow);
    assert_eq!(search.idastar([0], |&node| node == 2, graph.weight(), |_| 0), overflow);
    let reachable = search.dijkstra([0], |&node| node == 1, graph.weight());
    assert_eq!(reachable.map(|path| path.cost()), Outcome::Found(Cost::MAX));
}

#[test]
fn a_finite_backward_side_ends_an_infinite_search() {
    let mut search =
        Search::from_fn(|&n: &u64, emit| [2, 4].into_iter().for_each(|k| emit((), n + k)))
            .predecessors(|&n, emit| {
                [2, 4].into_iter().filter_map(|k| n.checked_sub(k)).for_each(emit)
            });
    assert_eq!(search.bidirectional([0], [7]), Outcome::Unreachable);
}

#[test]
fn stores_are_clean_after_large_and_small_runs() {
    fn check<St: Store<usize, usize>>(mut search: Search<&Graph, St>) {
        for (from, to) in [(0, 999), (5, 7), (4, 8), (0, 999), (998, 999)] {
            let path = search.bfs([from], |&node| node == to).found().unwrap();
            assert_eq!(path.states(), Vec::from_iter(from..=to));
        }
    }
    let chain = Graph((0..999).map(|node| (node, node + 1, 1)).collect());
    check(Search::new(&chain));
    check(Search::new(&chain).dense(1000, |&node| node));
}

#[test]
fn a_state_limit_holds_among_the_moves_of_one_state() {
    // Each stored state holds a share of `counter`.
    let (counter, most) = (Rc::new(()), Cell::new(0));
    let fan = |emit: &mut dyn FnMut((u32, Rc<()>))| {
        (2..1000).for_each(|n| emit((n, counter.clone())));
        most.set(most.get().max(Rc::strong_count(&counter)));
    };
    let mut search = Search::from_fn(|_, emit| fan(&mut |next| emit((), next)))
        .predecessors(|_, emit| fan(emit))
        .limits(Limits::NONE.states(10));
    let ends = [0, 1].map(|n| [(n, Rc::default())]);
    assert_eq!(search.distance(ends[0].clone(), |_| false), Outcome::LimitReached(Limit::States));
    assert_eq!(
        search.bidirectional(ends[0].clone(), ends[1].clone()).decided(),
        Err(Limit::States)
    );
    assert!(most.get() <= 12, "{most:?}");
}

#[test]
fn predecessors_that_do_not_match_are_reported() {
    let mut search =
        Search::from_fn(|&n: &u32, emit| [10, 11].into_iter().for_each(|by| emit((), n + by)))
            .predecessors(|_, emit| emit(10));
    assert_eq!(search.bidirectional([0], [5]), Outcome::LimitReached(Limit::Mismatch));
}

/// Martelli's graph: with this admissible estimate, A* expands its `n + 1` states about 2ⁿ times.
#[test]
fn a_limit_on_expansions_bounds_the_work_under_an_inconsistent_estimate() {
    let n = 50;
    let mut search = Search::from_fn(|&from: &u64, emit| {
        for to in (1..from).rev() {
            emit((1 << (from - 2)) - (1 << (to - 1)) + from - to, to);
        }
        if from == 1 {
            emit(1 << n, 0);
        }
    });
    let estimate = |&node: &u64| if node > 1 { (1 << (node - 1)) + 2 * node - 3 } else { 0 };
    search = search.limits(Limits::NONE.states(51).expansions(9000));
    let outcome = search.astar([n], |&node| node == 0, |_, &weight| weight, estimate);
    assert_eq!((outcome.decided(), search.stats().expanded()), (Err(Limit::Expansions), 9000));
}

/// In a clique, each of the states on the path leaves all the others on the stack.
#[test]
fn a_state_limit_bounds_a_depth_first_stack() {
    let mut clique = Search::from_successors(|_: &u32| 0..100).limits(Limits::NONE.states(500));
    assert_eq!(clique.dfs([0], |&node| node == 99), Outcome::LimitReached(Limit::States));
    assert!((400..=500).contains(&clique.stats().largest_frontier()));
}

#[test]
fn idastar_compares_a_state_with_few_others_on_a_long_path() {
    /// It has no `Hash`, which IDA* does not ask for.
    #[derive(Clone)]
    struct Counted<'a>(u64, &'a Cell<u64>);
    impl PartialEq for Counted<'_> {
        fn eq(&self, other: &Self) -> bool {
            self.1.set(self.1.get() + 1);
            self.0 == other.0
        }
    }
    let (length, comparisons) = (50_000, Cell::new(0));
    let mut corridor = Search::from_fn(|&Counted(n, count): &Counted<'_>, emit| {
        [n.saturating_sub(1), n + 1].into_iter().for_each(|next| emit((), Counted(next, count)));
    });
    let source = Counted(0, &comparisons);
    let path = corridor.idastar([source], |at| at.0 == length, |_, _| 1, |at| length - at.0);
    assert_eq!(path.found().unwrap().cost(), length);
    assert!(comparisons.get() < 5 * length, "{comparisons:?}");
}

#[test]
fn costs_survive_the_first_that_needs_more_than_32_bits() {
    let graph = Graph(vec![(0, 1, 9), (0, 2, 1), (0, 3, 1 << 33), (2, 1, 1), (1, 3, 1 << 32)]);
    let path = Search::new(&graph).dijkstra([0], |&node| node == 3, graph.weight());
    assert_eq!(path.found().unwrap().states(), [0, 2, 1, 3]);
}
