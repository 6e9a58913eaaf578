//! A replay of a graph from a file, in which each line is an edge: `FROM TO`.
//!
//! `cargo run -p bfs-view --example edge_list -- FILE SOURCE [GOAL] > graph.html`
//!
//! An edge can be taken both ways, unless it is written `FROM -> TO`. With no goal, the search
//! visits all that it can reach.

use std::collections::HashMap;
use std::process::ExitCode;
use std::{env, fs};

use bfs_core::Search;
use bfs_view::{Recorder, Scene};

/// For each vertex, its neighbors in the order of the file.
type Neighbors<'a> = HashMap<&'a str, Vec<&'a str>>;

fn parse(text: &str) -> Result<Neighbors<'_>, String> {
    let mut neighbors = Neighbors::new();
    for (line, number) in text.lines().zip(1..) {
        let words = line.split([' ', '\t', ',', '\u{feff}']).filter(|word| !word.is_empty());
        let (from, to, is_one_way) = match words.collect::<Vec<_>>()[..] {
            [] => continue,
            [from, to] => (from, to, false),
            [from, "->", to] => (from, to, true),
            _ => return Err(format!("line {number}: expected FROM TO, found {line:?}")),
        };
        neighbors.entry(from).or_default().push(to);
        neighbors.entry(to).or_default().extend((!is_one_way).then_some(from));
    }
    Ok(neighbors)
}

fn replay(file: &str, source: &str, goal: Option<&str>) -> Result<String, String> {
    let text = fs::read_to_string(file).map_err(|error| error.to_string())?;
    let neighbors = parse(&text)?;
    if let Some(end) = goal.into_iter().chain([source]).find(|end| !neighbors.contains_key(end)) {
        return Err(format!("no edge has the vertex {end:?}"));
    }

    let scene = Scene::text(|vertex: &&str| vertex.to_string());
    let mut recorder = Recorder::new(match goal {
        Some(goal) => scene.ends(&source, &goal),
        None => scene,
    });
    let outcome = Search::from_fn(|&from: &&str, emit| {
        neighbors[from].iter().for_each(|&to| emit(format!("{from} → {to}"), to));
    })
    .watch(|event| recorder.record(event))
    .bfs([source], |&vertex| Some(vertex) == goal);
    if goal.is_none() {
        recorder.explain("The queue ran out: every vertex that can be reached has been expanded.");
    }
    Ok(recorder.page(&format!("Breadth-first from {source}"), &outcome))
}

fn main() -> ExitCode {
    let page = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [file, source, goal @ ..] if goal.len() <= 1 => {
            let goal = goal.first().map(String::as_str);
            replay(file, source, goal).map_err(|error| format!("{file}: {error}"))
        }
        _ => Err("usage: edge_list FILE SOURCE [GOAL] > graph.html".to_owned()),
    };
    match &page {
        Ok(page) => print!("{page}"),
        Err(error) => eprintln!("{error}"),
    }
    ExitCode::from(if page.is_ok() { 0 } else { 2 })
}
