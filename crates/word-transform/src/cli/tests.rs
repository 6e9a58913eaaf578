use bfs_cli::testing;
use bfs_core::{Limits, Search};

use super::{app, WordTransform};
use crate::{Algo, Options, Puzzle};

#[test]
fn algorithms_agree_and_pass_the_checker() {
    testing::assert_consistent::<WordTransform>("");
}

#[test]
fn every_spelling_reads_the_same() {
    testing::assert_reads_every_spelling::<WordTransform>("", |text| {
        let (ends, rules) = text.split_once('\n').unwrap();
        let arrows = ["->", " -> ", "-> ", " ->"];
        let arrows = arrows.map(|arrow| format!("{ends}\n{}", rules.replace(' ', arrow)));
        let labels = ["Sample Input", "输入 #1"].map(|label| format!("{label}\n{text}"));
        [&arrows[..], &labels, &[format!("```text\n{text}```\n")]].concat()
    });
}

#[test]
fn damaged_input_never_panics() {
    testing::assert_survives_damage::<WordTransform>(&[
        "池塘 迷宫\n池->迷\n塘 -> 宫\n",
        "Sample Input\nab c\na-> b\nbb ->c",
        "\"a\", \"b\"\na, b",
    ]);
}

#[test]
fn the_checker_follows_the_derivation() {
    for (output, verdict) in [
        ("池a池 池ab by 池 -> b at 2 bab by 池 -> b at 0", Ok(())),
        ("池a池 ba池 by 池 -> b at 0 bab by 池 -> b at 2", Ok(())),
        ("池a池 ba池 by 池 -> b at 1", Err("at step 1, there is no `池` at position 1")),
        ("池a池 ca池 by 池 -> c at 0", Err("step 1 uses `池 -> c`, which is no rule")),
        ("池a池 bab by 池 -> b at 0", Err("the result of step 1 is `bab`, should be `ba池`")),
        ("池a池", Err("the derivation ends at `池a池`, not at `bab`")),
        ("NO  ANSWER!", Err("the answer is NO ANSWER!, but there is a solution")),
    ] {
        let given =
            testing::check::<WordTransform>("--print derivation", "池a池 bab\n池 b", output);
        assert_eq!(given, verdict.map_err(String::from));
    }
}

#[test]
fn stress_catches_matches_that_never_overlap() {
    let found = testing::stress::<WordTransform>("", |input| {
        let puzzle: Puzzle = input.parse().unwrap();
        let search = Search::from_fn(|word: &String, emit| {
            for rule in &puzzle.rules {
                word.match_indices(&rule.from)
                    .for_each(|(at, _)| emit((), rule.apply(word, at).unwrap()));
            }
        });
        let steps = search
            .limits(Limits::NONE.depth(10))
            .distance([puzzle.start.clone()], |word| *word == puzzle.goal);
        steps.found().map_or("NO ANSWER!".into(), |steps| steps.to_string())
    });
    assert_eq!(found.as_deref(), Some("aaa ab\naa b\n"));
}

/// The lesson's planted mistakes show what each of the two is for.
#[test]
fn the_widest_puzzle_and_the_detour_are_among_the_full_size_ones() {
    let inputs = testing::full_size_inputs::<WordTransform>("");
    assert_eq!(inputs["wide"], "aaaaaaaaaa bcdebcdebc\na b\na c\na d\na e\n");
    assert_eq!(testing::solve::<WordTransform>("", &inputs["detour"]).unwrap(), "3\n");
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let (input, mut events) = ("abcd xyz\nabc xu\nud y\ny yz", 0);
    let options = Options::new().algo(Algo::Packed).watch(|_| events += 1);
    let replay = input.parse::<Puzzle>().unwrap().replay(10, options);
    assert!(replay.html() == testing::shown(&app(), "", input, "a.html"));
    assert!(events > 0, "the caller's observer sees the search too");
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
