//! The invariants of each frontier, asserted at every event on a copy rebuilt from the events.

use std::collections::VecDeque;

use bfs_core::{Action, Cost, Engine, Event, Observer, Search, Side, Stats, ZeroOne};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graph::{graphs, nodes};
use crate::on_both_stores;

#[derive(Default)]
struct Mirror {
    /// Entries are `(state, g + h)`, the forward side's first.
    sides: [VecDeque<(usize, Cost)>; 2],
    pops: Vec<(Side, usize)>,
    largest: usize,
}

impl Observer<usize, usize> for Mirror {
    fn observe(&mut self, event: Event<'_, usize, usize>) {
        let entry = (*event.state(), event.cost() + event.estimate());
        let waiting = self.sides.iter().map(VecDeque::len).sum();
        let frontier = &mut self.sides[usize::from(event.side() == Side::Backward)];
        let is_queue =
            matches!(event.engine(), Engine::Bfs | Engine::ZeroOne | Engine::Bidirectional);
        match event.action() {
            Action::Push => frontier.push_back(entry),
            Action::PushFront => frontier.push_front(entry),
            Action::Pop | Action::Stale => {
                let next = match event.engine() {
                    _ if is_queue => 0,
                    Engine::IdaStar | Engine::Dfs => frontier.len() - 1,
                    _ => {
                        frontier.len()
                            - 1
                            - frontier.iter().rev().position_min_by_key(|entry| entry.1).unwrap()
                    }
                };
                assert_eq!(frontier.remove(next), Some(entry), "popped out of turn");
            }
            Action::Restart => assert!(frontier.is_empty()),
            _ => {}
        }
        if is_queue {
            assert!(
                frontier.iter().tuple_windows().all(|(a, b)| a.1 <= b.1),
                "the queue is out of order"
            );
            assert!(
                frontier.iter().all(|entry| entry.1 <= frontier[0].1 + 1),
                "more than two runs"
            );
        }
        if event.action() == Action::Pop {
            self.pops.push((event.side(), entry.0));
            self.largest = self.largest.max(waiting);
        }
    }
}

impl Mirror {
    fn agrees_with(&self, stats: Stats) {
        assert_eq!((stats.expanded(), stats.largest_frontier()), (self.pops.len(), self.largest));
    }

    fn expanded_each_state_once(&self) {
        assert!(self.pops.iter().map(|&(side, state)| (side == Side::Forward, state)).all_unique());
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn frontiers_keep_their_order(graph in graphs(0..=1), from in nodes(), to in nodes(), engine in 0..5) {
        let is_goal = |node: &usize| to.contains(node);
        let weight = |_: &usize, &edge: &usize| [ZeroOne::Zero, ZeroOne::One][graph.0[edge].2 as usize];
        on_both_stores!(&graph, |search| {
            let mut mirror = Mirror::default();
            let mut search = search.attach(&mut mirror);
            let _ = match engine {
                0 => search.bfs(from.clone(), is_goal),
                1 => search.zero_one(from.clone(), is_goal, weight),
                2 => search.bidirectional(from.clone(), to.clone()),
                3 => search.dfs(from.clone(), is_goal),
                _ => search.dijkstra(from.clone(), is_goal, |_, &edge| edge as Cost % 4),
            };
            let stats = search.stats();
            mirror.agrees_with(stats);
            mirror.expanded_each_state_once();
        });
    }

    #[test]
    fn a_stack_keeps_its_order(graph in graphs(1..=1), from in nodes(), to in nodes()) {
        let mut mirror = Mirror::default();
        let mut search = Search::new(&graph).attach(&mut mirror);
        let _ = search.idastar(from, |node| to.contains(node), |_, _| 1, |_| 0);
        let stats = search.stats();
        mirror.agrees_with(stats);
    }

    #[test]
    fn a_consistent_estimate_never_reopens_a_state(graph in graphs(1..=9), from in nodes(), to in nodes()) {
        let half_the_truth = |&node: &usize| graph.best(&[node], &to).unwrap_or(1000) / 2;
        on_both_stores!(&graph, |search| {
            let mut mirror = Mirror::default();
            let mut search = search.attach(&mut mirror);
            let _ = search.astar(from.clone(), |node| to.contains(node), graph.weight(), half_the_truth);
            let stats = search.stats();
            mirror.agrees_with(stats);
            mirror.expanded_each_state_once();
        });
    }
}
