//! What a full observer is told about each move.

use bfs_core::{Action, Cost, Engine, Event, Limits, Observer, Options, Search, Side, ZeroOne};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graph::{graphs, nodes, Graph};

/// For each expansion, the state and the moves that were reported from it.
struct Ledger<'a> {
    graph: &'a Graph,
    expansions: Vec<(Side, usize, Vec<usize>)>,
    meetings: Vec<usize>,
    pushes: usize,
    pops: usize,
}

impl Observer<usize, usize> for Ledger<'_> {
    fn observe(&mut self, event: Event<'_, usize, usize>) {
        let (side, state) = (event.side(), *event.state());
        if let (Some(&parent), Some(&edge)) = (event.parent(), event.step()) {
            assert_eq!((self.graph.0[edge].0, self.graph.0[edge].1), (parent, state));
        }
        self.pushes += usize::from(matches!(event.action(), Action::Push | Action::PushFront));
        self.pops += usize::from(event.action() == Action::Pop);
        assert_eq!((event.stats().pushed(), event.stats().expanded()), (self.pushes, self.pops));
        match (event.action(), event.parent()) {
            (Action::Pop, _) => self.expansions.push((side, state, Vec::new())),
            (Action::Meet, _) => self.meetings.push(state),
            (_, Some(&parent)) => {
                let (_, expanded, moves) = self.expansions.last_mut().unwrap();
                assert_eq!((parent, event.step().is_some()), (*expanded, side == Side::Forward));
                moves.extend(event.step());
            }
            (Action::Push, None) => assert_eq!(event.cost(), 0, "only a source has no parent"),
            (action, None) => assert!(matches!(action, Action::Stale | Action::Restart)),
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_move_is_reported_once_with_its_parent(graph in graphs(0..=1), from in nodes(), to in nodes(), engine in 0..9) {
        let mut ledger = Ledger { graph: &graph, expansions: Vec::new(), meetings: Vec::new(), pushes: 0, pops: 0 };
        let (mut search, is_goal) = (Search::new(&graph).attach(&mut ledger), |node: &usize| to.contains(node));
        let weight = |_: &usize, &edge: &usize| [ZeroOne::Zero, ZeroOne::One][graph.0[edge].2 as usize];
        let path = match engine {
            0 => search.bfs(from, is_goal),
            1 => search.zero_one(from, is_goal, weight),
            2 => search.dijkstra(from, is_goal, |_, &edge| edge as Cost % 4),
            3 => search.idastar(from, is_goal, |_, _| 1, |_| 0),
            4 => search.dfs(from, is_goal),
            5 => search.greedy(from, is_goal, |&node| node as Cost),
            6 => search.iterative_deepening(from, is_goal),
            7 => search.bidirectional(from, to.clone()),
            _ => search.limits(Limits::NONE.depth(2)).bidirectional(from, to.clone()),
        }.found();

        if let Some(path) = &path {
            assert_eq!(ledger.meetings.len(), usize::from(engine >= 7));
            assert!(ledger.meetings.iter().all(|state| path.states().contains(state)));
            // The last expansion is cut short.
            ledger.expansions.pop();
        }
        for (_, state, moves) in ledger.expansions.into_iter().filter(|expansion| expansion.0 == Side::Forward) {
            assert!(moves.into_iter().sorted().eq(graph.0.iter().positions(|edge| edge.0 == state)));
        }
    }
}

#[test]
fn options_carry_limits_and_an_observer() {
    let graph = Graph(vec![(0, 0, 1), (0, 1, 1), (1, 2, 1)]);
    let mut actions = Vec::new();
    let mut options = Options::<Engine, _, _>::new()
        .limits(Limits::NONE.depth(1))
        .watch(|event| actions.push(event.action()));
    let mut search = Search::new(&graph).limits(options.chosen_limits()).attach(&mut options);
    assert!(search.bfs([0], |&node| node == 2).decided().is_err());
    drop(options);
    assert_eq!(actions, [Action::Push, Action::Pop, Action::Skip, Action::Push, Action::Pop]);
}
