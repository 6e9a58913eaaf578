//! The fewest jumps that take the frog to the end of the road, by 0-1 BFS.
//!
//! The input is a count, and then a value for each point: 0, or the blocked lane from 1 to 3.

use std::collections::VecDeque;
use std::{io, process};

/// `blocked[point]` is the lane that is blocked there, or 0.
fn fewest_jumps(blocked: &[usize]) -> usize {
    // The least cost found so far for each point and lane. There is no lane 0.
    let mut best = vec![[usize::MAX; 4]; blocked.len()];
    best[0][2] = 0;
    let mut deque = VecDeque::from([(0, 2, 0)]);
    while let Some((point, lane, cost)) = deque.pop_front() {
        if cost > best[point][lane] {
            continue; // This entry is stale: a cheaper way was found while it waited.
        }
        if point + 1 == blocked.len() {
            return cost;
        }
        // A run is free, so it goes to the front.
        if blocked[point + 1] != lane && cost < best[point + 1][lane] {
            best[point + 1][lane] = cost;
            deque.push_front((point + 1, lane, cost));
        }
        // A jump costs 1, so it goes to the back.
        for other in [1, 2, 3] {
            if blocked[point] != other && cost + 1 < best[point][other] {
                best[point][other] = cost + 1;
                deque.push_back((point, other, cost + 1));
            }
        }
    }
    unreachable!("two points in a row block at most two lanes, so the third leads on")
}

fn parse(text: &str) -> Option<Vec<usize>> {
    let words = text.split_whitespace();
    let mut blocked: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    // A road starts with 0, so anything else is a count: of the points, or of the gaps between them.
    if *blocked.first()? != 0 {
        let count = blocked.remove(0);
        if count != blocked.len() && count != blocked.len().checked_sub(1)? {
            return None;
        }
    }
    let has_free_ends = blocked.starts_with(&[0]) && blocked.ends_with(&[0]);
    (has_free_ends && blocked.iter().all(|&lane| lane <= 3)).then_some(blocked)
}

fn main() {
    // Windows may put a byte order mark before the text.
    let text = io::read_to_string(io::stdin()).unwrap_or_default().replace('\u{feff}', "");
    let Some(blocked) = parse(&text) else {
        eprintln!("expected a count, and then values from 0 to 3, with 0 at both ends");
        process::exit(2);
    };
    println!("{}", fewest_jumps(&blocked));
}
