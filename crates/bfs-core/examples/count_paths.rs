//! How many shortest paths lead from vertex 1 to each vertex, modulo 100003?
//!
//! The input is `N M`, and then M undirected edges on the vertices 1 to N.

use std::error::Error;
use std::io::{read_to_string, stdin};

use bfs_core::Graph;

fn main() -> Result<(), Box<dyn Error>> {
    let text = read_to_string(stdin())?;
    let words = text.trim_start_matches('\u{feff}').split_whitespace();
    let parse = |word: &str| word.parse().map_err(|_| format!("expected a number, found {word}"));
    let numbers: Vec<usize> = words.map(parse).collect::<Result<_, _>>()?;
    let (n, ends) = match &numbers[..] {
        [n @ 1..=100_000_000, m, ends @ ..] if m.checked_mul(2) == Some(ends.len()) => (*n, ends),
        _ => return Err("expected N from 1 to 10^8, M, and then M pairs of vertices".into()),
    };
    if let Some(vertex) = ends.iter().find(|vertex| !(1..=n).contains(vertex)) {
        return Err(format!("expected a vertex from 1 to {n}, found {vertex}").into());
    }

    let graph = Graph::undirected(n, ends.chunks(2).map(|edge| (edge[0] - 1, edge[1] - 1)))?;
    let paths = graph.search().shortest_paths_to_all([0]).found().ok_or("there is no source")?;
    let mut counts = vec![0; n];
    for (&vertex, count) in paths.counts_with(1, |a, b| (a + b) % 100_003)? {
        counts[vertex] = count;
    }
    print!("{}", counts.iter().map(|count: &u32| count.to_string() + "\n").collect::<String>());
    Ok(())
}
