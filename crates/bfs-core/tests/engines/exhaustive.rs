//! Every engine on every directed graph of up to 4 states. A smaller graph is one of these with a
//! state that no edge touches, and by symmetry the source may as well be 0.

use bfs_core::{Cost, Limits, Path, Search};
use itertools::Itertools;

use crate::graph::{all_graphs, Graph, NODES};
use crate::paths::{all_engines, first_walk};

#[test]
#[ignore = "slow"]
fn every_engine_finds_a_best_path() {
    for (number, graph) in all_graphs(4).enumerate() {
        // Besides unit weights, each graph gets one pattern of weights and of estimates.
        let dice = (number as Cost).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let most = [1, 3][number % 2];
        let weigh = |&(from, to, _)| (from, to, dice >> (32 + 8 * from + 2 * to) & most);
        let shares: [Cost; NODES] = std::array::from_fn(|node| (dice >> (16 + 3 * node)) % 5);
        for graph in [Graph(graph.0.iter().map(weigh).collect()), graph] {
            let best = graph.best(&[0], &[3]);
            for (answer, _) in all_engines(&graph, (&[0], &[3]), shares, Limits::NONE) {
                let path = answer.decided().unwrap();
                assert_eq!(path.as_ref().map(Path::cost), best, "{graph:?}");
                path.inspect(|path| graph.replay(path, &[0], &[3]));
            }
        }
    }
}

#[test]
fn ties_maps_and_components_are_right() {
    for graph in all_graphs(4) {
        let mut search = Search::new(&graph);
        let truth = (0..4).map(|node| graph.best(&[0], &[node])).collect_vec();
        let first = truth[3].and_then(|best| first_walk(&graph, 0, best, &[3]));
        for path in [search.bfs([0], |&node| node == 3), search.bidirectional([0], [3])] {
            assert_eq!(path.found().map(|path| path.into_parts().1), first, "{graph:?}");
        }
        let map = search.distances([0]);
        assert!((0..4).all(|node| map.distance(&node).map(|depth| depth as Cost) == truth[node]));

        let mut labels = [usize::MAX; 4];
        search.components(0..4, |&node, label| labels[node] = label).unwrap();
        assert!((0..4).all(|node| (labels[node] == 0) == truth[node].is_some()));
    }
}
