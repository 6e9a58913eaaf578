//! The library's replay against the file that the command writes.
#![cfg(feature = "cli")]

use bfs_cli::testing::shown;
use bfs_core::{Limit, Limits};
use word_transform::{app, Algo, Options, Puzzle};

const INPUT: &str = "abcd xyz\nabc xu\nud y\ny yz\n";

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let puzzle: Puzzle = INPUT.parse().unwrap();
    for (algo, name) in [(Algo::Bfs, "bfs"), (Algo::Bidirectional, "bidirectional")] {
        let mut events = 0;
        let replay = puzzle.replay(10, Options::new().algo(algo).watch(|_| events += 1));
        assert!(
            replay.html() == shown(&app(), &format!("--algo {name}"), INPUT, "a.html"),
            "{name}"
        );
        assert!(events > 0, "the caller's observer sees the search too");
    }
    let replay = puzzle.replay(10, Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(replay.limit(), Some(Limit::States));
    assert!(replay.html() == shown(&app(), "--algo bidirectional --max-states 2", INPUT, "a.html"));
}

fn page(puzzle: &str, max_steps: usize, algo: Algo) -> String {
    let puzzle: Puzzle = puzzle.parse().unwrap();
    puzzle.replay(max_steps, Options::new().algo(algo)).html().to_owned()
}

#[test]
fn a_move_marks_what_its_rule_replaced() {
    // Both rules turn `aaab` into `aab`, in three places, and each also runs backwards from `b`.
    let page = page("aaab b\naa a\nab b", 10, Algo::Bidirectional);
    for (rule, parts) in [
        ("aa → a", r#"[["","aa","ab"],["","a","ab"]]"#),
        ("aa → a", r#"[["a","aa","b"],["a","a","b"]]"#),
        ("ab → b", r#"[["aa","ab",""],["aa","b",""]]"#),
        ("ab → b", r#"[["","ab",""],["","b",""]]"#),
    ] {
        assert!(page.contains(&format!(r#""name":"{rule}","parts":{parts}"#)), "{rule}: {parts}");
    }
}

#[test]
fn the_ending_tells_too_few_steps_from_no_way() {
    for algo in [Algo::Bidirectional, Algo::Bfs] {
        assert!(page("a aaaaa\na aa", 3, algo).contains("its limit of 3 steps"));
        assert!(page("a b\na c", 3, algo).contains(r#""reason":null"#));
    }
}
