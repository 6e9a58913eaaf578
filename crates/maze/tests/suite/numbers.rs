//! The numbers that `show` writes on the cells are what its key says they are.
#![cfg(feature = "cli")]

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use itertools::{iproduct, Itertools};

const SIDE: i32 = 9;
type Place = (i32, i32);

fn maze(words: &[&str]) -> String {
    let output =
        Command::new(env!("CARGO_BIN_EXE_maze")).args(words).env("COLUMNS", "200").output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// The cost of a step between two open places, if there is such a step.
fn weight(open: &[Place], neighbors: &str, from: Place, to: Place) -> Option<f64> {
    let corners_are_open = open.contains(&(from.0, to.1)) && open.contains(&(to.0, from.1));
    match ((from.0 - to.0).abs(), (from.1 - to.1).abs(), neighbors) {
        (0, 1, _) | (1, 0, _) | (1, 1, "8") => Some(1.0),
        (1, 1, "octile") if corners_are_open => Some(2_f64.sqrt()),
        _ => None,
    }
}

/// Bellman and Ford's method: take every step again until nothing improves.
fn distances(open: &[Place], neighbors: &str, source: Place) -> BTreeMap<Place, f64> {
    let mut best = BTreeMap::from([(source, 0.0)]);
    loop {
        let before = best.clone();
        for ((&from, cost), &to) in iproduct!(&before, open) {
            if let Some(weight) = weight(open, neighbors, from, to) {
                let known = best.entry(to).or_insert(f64::INFINITY);
                *known = known.min(cost + weight);
            }
        }
        if best == before {
            return best;
        }
    }
}

/// Each number of a drawing, with the symbol in front of it.
fn numbers(drawing: &str) -> BTreeMap<Place, (String, f64)> {
    let rows = drawing.lines().filter_map(|line| line.strip_prefix('|')?.strip_suffix('|'));
    let rows = rows.collect_vec();
    let width = rows[0].len() / SIDE as usize;
    let read = |(row, col): Place| {
        let text = rows[row as usize][col as usize * width..][..width].trim();
        let (symbol, number) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        Some(((row, col), (symbol.to_owned(), number.parse().unwrap())))
    };
    iproduct!(0..SIDE, 0..SIDE).filter_map(read).collect()
}

#[test]
fn numbers_are_true_for_every_algorithm_and_every_kind_of_step() {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("maze-numbers.txt");
    let (start, goal) = ((0, 0), (SIDE - 1, SIDE - 1));
    let (mut dice, mut backward, mut detours) = (1_u64, 0, 0);
    for neighbors in ["4", "8", "octile"].repeat(3) {
        let mut is_open = |place: &Place| {
            dice = dice.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            dice >> 56 > 55 || [start, goal].contains(place)
        };
        let open = iproduct!(0..SIDE, 0..SIDE).filter(&mut is_open).collect_vec();
        let row = |row| (0..SIDE).map(|col| u8::from(!open.contains(&(row, col)))).join(" ");
        std::fs::write(&file, (0..SIDE).map(row).join("\n")).unwrap();
        let [from_start, to_goal] = [start, goal].map(|end| distances(&open, neighbors, end));

        for algo in ["bfs", "bidirectional", "dijkstra", "astar", "dfs", "greedy"] {
            let drawing =
                maze(&["show", file.to_str().unwrap(), "--algo", algo, "--neighbors", neighbors]);
            let (numbers, is_exact) = (numbers(&drawing), !["dfs", "greedy"].contains(&algo));
            assert_eq!(drawing.contains("distances from the start"), is_exact, "{drawing}");
            assert_eq!(numbers[&start].1, 0.0, "{drawing}");
            assert_eq!(numbers.contains_key(&goal), from_start.contains_key(&goal), "{drawing}");
            for (&place, (symbol, number)) in numbers.iter().filter(|entry| *entry.0 != start) {
                let excess = number - if symbol == "~" { &to_goal } else { &from_start }[&place];
                // A way of any length comes by one step from another numbered cell.
                let has_parent = numbers.iter().any(|(&from, (_, cost))| {
                    let step = weight(&open, neighbors, from, place);
                    step.is_some_and(|step| (cost + step - number).abs() < 0.11)
                });
                let is_true = excess > -0.051 && if is_exact { excess < 0.051 } else { has_parent };
                assert!(is_true, "{algo} at {place:?}:\n{drawing}");
                backward += usize::from(symbol == "~");
                detours += usize::from(excess > 0.5);
            }
        }
    }
    assert!(backward > 0 && detours > 0);
}
