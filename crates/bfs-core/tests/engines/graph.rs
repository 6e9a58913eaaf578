//! Small weighted graphs, and the oracle.

use bfs_core::{Cost, Path, Reversible, Search, Space, Store};
use itertools::iproduct;
use proptest::collection::vec;
use proptest::prelude::*;

pub const NODES: usize = 12;

/// Edges are `(from, to, weight)`. A move is the index of an edge.
#[derive(Clone, Debug)]
pub struct Graph(pub Vec<(usize, usize, Cost)>);

impl Space for Graph {
    type State = usize;
    type Move = usize;

    fn successors(&self, &node: &usize, mut emit: impl FnMut(usize, usize)) {
        self.0.iter().enumerate().filter(|(_, e)| e.0 == node).for_each(|(i, e)| emit(i, e.1));
    }
}

impl Reversible for Graph {
    fn predecessors(&self, &node: &usize, emit: impl FnMut(usize)) {
        self.0.iter().filter(|e| e.1 == node).map(|e| e.0).for_each(emit);
    }
}

impl Graph {
    pub fn weight(&self) -> impl Fn(&usize, &usize) -> Cost + '_ {
        |_, &edge| self.0[edge].2
    }

    /// A search on the smallest kind of store. Its `undo` is wrong about a few moves, which must
    /// not matter.
    pub fn dense_search(&self) -> Search<&Self, impl Store<usize, usize> + Clone + '_> {
        let undo = |_: &usize, &edge: &usize| Some(self.0[edge].0 + usize::from(edge % 9 == 8));
        Search::new(self).dense_with_undo(NODES, |&node| node, undo)
    }

    /// Floyd-Warshall: the least cost from any of `from` to any of `to`.
    pub fn best(&self, from: &[usize], to: &[usize]) -> Option<Cost> {
        const FAR: Cost = 1 << 40;
        let used = self.0.iter().map(|edge| edge.0.max(edge.1) + 1).max().unwrap_or(0);
        let mut cost = [[FAR; NODES]; NODES];
        (0..NODES).for_each(|node| cost[node][node] = 0);
        for &(a, b, weight) in &self.0 {
            cost[a][b] = cost[a][b].min(weight);
        }
        for (via, a, b) in iproduct!(0..used, 0..used, 0..used) {
            cost[a][b] = cost[a][b].min(cost[a][via] + cost[via][b]);
        }
        iproduct!(from, to).map(|(&a, &b)| cost[a][b]).min().filter(|&least| least < FAR)
    }

    /// Checks that `path` is real, joins the two sets and costs what it says.
    pub fn replay(&self, path: &Path<usize, usize>, from: &[usize], to: &[usize]) {
        let states = path.states();
        assert_eq!(states.len(), path.moves().len() + 1);
        assert!(from.contains(&states[0]) && to.contains(&states[states.len() - 1]));
        for (pair, &edge) in states.windows(2).zip(path.moves()) {
            assert_eq!((pair[0], pair[1]), (self.0[edge].0, self.0[edge].1));
        }
        assert_eq!(path.cost(), path.moves().iter().map(|&edge| self.0[edge].2).sum::<Cost>());
    }
}

/// Runs `$body` twice, with `$search` on the hashed store and on a dense one.
#[macro_export]
macro_rules! on_both_stores {
    ($graph:expr, |$search:ident| $body:block) => {{
        let $search = bfs_core::Search::new($graph);
        $body
        let $search = $graph.dense_search();
        $body
    }};
}

/// Every directed graph on `nodes` states, loops included, in which each edge has weight 1.
pub fn all_graphs(nodes: usize) -> impl Iterator<Item = Graph> {
    (0..1_u32 << (nodes * nodes)).map(move |bits| {
        let edges = (0..nodes * nodes).filter(|bit| bits >> bit & 1 == 1);
        Graph(edges.map(|bit| (bit / nodes, bit % nodes, 1)).collect())
    })
}

pub fn graphs(weights: std::ops::RangeInclusive<Cost>) -> impl Strategy<Value = Graph> {
    vec((0..NODES, 0..NODES, weights), 0..32).prop_map(Graph)
}

pub fn nodes() -> impl Strategy<Value = Vec<usize>> {
    prop_oneof![6 => vec(0..NODES, 1), 3 => vec(0..NODES, 2..4), 1 => Just(Vec::new())]
}
