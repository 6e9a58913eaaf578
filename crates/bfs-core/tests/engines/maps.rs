//! Distance maps, layers and components.

use bfs_core::{Limit, Limits};
use itertools::{iproduct, Itertools};
use proptest::prelude::*;

use crate::graph::{graphs, nodes, Graph, NODES};
use crate::on_both_stores;

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 200, ..crate::seeded() })]

    #[test]
    fn distance_maps_match_the_oracle(graph in graphs(1..=1), from in nodes(), bound in 0..NODES) {
        let truth = (0..NODES).map(|node| graph.best(&from, &[node]).map(|best| best as usize)).collect_vec();
        on_both_stores!(&graph, |search| {
            let mut search = search.limits(Limits::NONE.depth(bound));
            let mut visited = [None; NODES];
            let traversal = search.traverse(from.clone(), |visit| {
                assert_eq!(visit.parent().map(|&parent| visited[parent]), visit.depth().checked_sub(1).map(Some));
                visited[*visit.state()] = Some(visit.depth());
            });
            let map = search.distances(from.clone());
            assert_eq!(map.limit(), truth.iter().any(|&depth| depth > Some(bound)).then_some(Limit::Depth));
            assert_eq!(traversal.err(), map.limit());
            for node in 0..NODES {
                let depth = truth[node].filter(|&depth| depth <= bound);
                assert_eq!((map.distance(&node), visited[node]), (depth, depth));
                assert_eq!(map.layers().position(|mut layer| layer.contains(&node)), depth);
                let nearest = from.iter().find(|&&source| depth.is_some() && graph.best(&[source], &[node]) == depth.map(|d| d as u64));
                assert_eq!(map.source(&node), nearest);
                let path = map.path_to(&node).inspect(|path| graph.replay(path, &from, &[node]));
                assert_eq!(path.map(|path| path.moves().len()), depth);
            }
        });
    }

    #[test]
    fn components_are_the_classes_of_reachability(graph in graphs(1..=1), keep in 0..12_usize) {
        let graph = Graph(graph.0.iter().take(keep).flat_map(|&(a, b, w)| [(a, b, w), (b, a, w)]).collect());
        on_both_stores!(&graph, |search| {
            let mut search = search;
            let mut labels = [usize::MAX; NODES];
            let count = search.components(0..NODES, |&node, label| labels[node] = label).unwrap();
            assert_eq!(labels.into_iter().unique().collect_vec(), (0..count).collect_vec());
            for (a, b) in iproduct!(0..NODES, 0..3) {
                assert_eq!(labels[a] == labels[b], graph.best(&[a], &[b]).is_some());
            }
            let mut cramped = search.limits(Limits::NONE.states(NODES - 1));
            assert_eq!(cramped.components(0..NODES, |_, _| ()), Err(Limit::States));
        });
    }
}
