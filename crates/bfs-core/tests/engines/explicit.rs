//! The graph that is made from a list of edges.

use bfs_core::{Graph, GraphError, Reversible, Space};
use itertools::Itertools;
use proptest::prelude::*;

use crate::graph::{self, all_graphs, graphs, NODES};

fn check_classics(listed: &graph::Graph, len: usize) {
    let graph = Graph::directed(len, listed.0.clone()).unwrap();
    let is_proper =
        |color: &dyn Fn(usize) -> bool| listed.0.iter().all(|&(a, b, _)| color(a) != color(b));
    let colors = graph.two_coloring();
    assert_eq!(
        colors.is_some(),
        (0..1 << len).any(|bits| is_proper(&|vertex| bits >> vertex & 1 == 1))
    );
    assert!(colors.is_none_or(|colors| colors.len() == len && is_proper(&|vertex| colors[vertex])));

    // A vertex's layer is the length of the longest path to it, which only a cycle lets grow for ever.
    let mut longest = vec![0; len];
    for _ in 0..=len {
        listed.0.iter().for_each(|&(a, b, _)| longest[b] = longest[b].max(longest[a] + 1));
    }
    let expected = longest.iter().all(|&moves| moves < len).then(|| {
        let layers =
            (0..len).map(|layer| longest.iter().positions(|&moves| moves == layer).collect_vec());
        layers.filter(|layer| !layer.is_empty()).collect_vec()
    });
    let sort =
        |layers: Vec<Vec<usize>>| layers.into_iter().update(|layer| layer.sort()).collect_vec();
    assert_eq!(graph.topological_layers().map(sort), expected);
}

#[test]
fn colors_and_layers_of_all_small_graphs() {
    all_graphs(4).for_each(|listed| check_classics(&listed, 4));
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 200, ..crate::seeded() })]

    #[test]
    fn it_has_the_edges_that_it_was_given(listed in graphs(0..=9), keep in 0..32_usize, is_directed: bool) {
        let listed = graph::Graph(listed.0.into_iter().take(keep).collect());
        check_classics(&listed, NODES);
        let graph = if is_directed { Graph::directed(NODES, listed.0.clone()) } else { Graph::undirected(NODES, listed.0.clone()) }.unwrap();
        let arcs = listed.0.iter().enumerate().flat_map(|(number, &(a, b, weight))| {
            [(a, number, weight, b), (b, number, weight, a)].into_iter().take(if is_directed || a == b { 1 } else { 2 })
        });
        for vertex in graph.vertices() {
            let mut edges = Vec::new();
            graph.successors(&vertex, |edge, next| edges.push((vertex, edge.number(), edge.weight(), next)));
            assert!(edges.into_iter().eq(arcs.clone().filter(|arc| arc.0 == vertex)));
            let mut predecessors = Vec::new();
            graph.predecessors(&vertex, |previous| predecessors.push(previous));
            assert!(arcs.clone().filter(|arc| arc.3 == vertex).map(|arc| arc.0).sorted().eq(predecessors));

            let mut search = graph.search();
            let path = search.bfs([0], |&end| end == vertex);
            assert_eq!(search.bidirectional([0], [vertex]), path);
            assert!(is_directed || search.bidirectional_undirected([0], [vertex]) == path);
        }
    }
}

#[test]
fn bad_edges_are_errors() {
    let error = Graph::directed(3, [(0, 1), (1, 3)]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "edge 1 names vertex 3, but there are 3 vertices, counted from 0"
    );
    assert_eq!(Graph::undirected(usize::MAX, [(0, 1)]).unwrap_err(), GraphError::TooLarge);
}
