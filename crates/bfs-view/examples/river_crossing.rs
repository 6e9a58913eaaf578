//! A replay of a puzzle of your own: a farmer ferries a wolf, a goat and a cabbage over a river.
//!
//! `cargo run -p bfs-view --example river_crossing`, then open `river_crossing.html`.

use bfs_core::Search;
use bfs_view::{Recorder, Scene};

const NAMES: [&str; 4] = ["farmer", "wolf", "goat", "cabbage"];

/// For each of `NAMES`, whether it has crossed.
type Banks = [bool; 4];

fn crossings(banks: &Banks, emit: &mut dyn FnMut((), Banks)) {
    // The farmer as his own passenger is the trip that he makes alone.
    for passenger in (0..4).filter(|&passenger| banks[passenger] == banks[0]) {
        let mut next = *banks;
        (next[0], next[passenger]) = (!banks[0], !banks[0]);
        let [farmer, wolf, goat, cabbage] = next;
        if goat == farmer || (goat != wolf && goat != cabbage) {
            emit((), next);
        }
    }
}

fn describe(banks: &Banks) -> String {
    let bank = |crossed| (0..4).filter(move |&who| banks[who] == crossed).map(|who| NAMES[who]);
    bank(false).chain(["~"]).chain(bank(true)).collect::<Vec<_>>().join(" ")
}

fn main() -> std::io::Result<()> {
    let mut recorder = Recorder::new(Scene::text(describe));
    let outcome = Search::from_fn(crossings)
        .observer(|event| recorder.record(event))
        .bfs([[false; 4]], |&banks| banks == [true; 4]);

    let path = outcome.found().expect("the puzzle has a solution");
    let page =
        recorder.html("Crossing the river", path.states(), &format!("{} trips", path.cost()));
    std::fs::write("river_crossing.html", page)
}
