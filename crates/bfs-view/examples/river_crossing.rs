//! A replay of a puzzle of your own: a farmer ferries a wolf, a goat and a cabbage over a river.
//!
//! `cargo run -p bfs-view --example river_crossing`, then open `river_crossing.html`.

use bfs_core::Search;
use bfs_view::{Recorder, Scene};

const NAMES: [&str; 4] = ["farmer", "wolf", "goat", "cabbage"];

/// For each of `NAMES`, whether it has crossed.
type Banks = [bool; 4];

fn crossings(banks: &Banks, emit: &mut dyn FnMut(&'static str, Banks)) {
    // The farmer as his own passenger is the trip that he makes alone.
    for passenger in (0..4).filter(|&passenger| banks[passenger] == banks[0]) {
        let mut next = *banks;
        (next[0], next[passenger]) = (!banks[0], !banks[0]);
        let [farmer, wolf, goat, cabbage] = next;
        if goat == farmer || (goat != wolf && goat != cabbage) {
            emit(if passenger == 0 { "alone" } else { NAMES[passenger] }, next);
        }
    }
}

fn describe(banks: &Banks) -> String {
    let bank = |crossed| (0..4).filter(move |&who| banks[who] == crossed).map(|who| NAMES[who]);
    bank(false).chain(["~"]).chain(bank(true)).collect::<Vec<_>>().join(" ")
}

fn main() -> std::io::Result<()> {
    let (start, goal) = ([false; 4], [true; 4]);
    let mut recorder = Recorder::new(Scene::text(describe).ends(&start, &goal));
    let outcome = Search::from_fn(crossings)
        .watch(|event| recorder.record(event))
        .bfs([start], |&banks| banks == goal);
    std::fs::write("river_crossing.html", recorder.page("Crossing the river", &outcome))
}
