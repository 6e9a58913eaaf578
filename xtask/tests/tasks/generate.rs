//! What `gen` promises of its inputs, held against the solvers.

use crate::run::{binary, command, possible_values, Printed};

fn printed(words: &str, input: &str) -> String {
    let (problem, args) = words.split_once(' ').unwrap();
    command(binary(problem)).args(args.split(' ')).write_stdin(input).assert().success().out()
}

#[test]
fn an_input_has_the_answer_that_was_asked_for() {
    let questions = [
        ("ponds --print count", "7"),
        ("maze --as acwing-844", "23"),
        ("maze --as leetcode-1091", "9"),
        ("maze --as leetcode-1091", "-1"),
        ("side-jump --print jumps", "12"),
        ("magic-board --print steps", "6"),
        ("word-transform --print steps", "4"),
        ("eight-puzzle --print steps", "11"),
    ];
    for (solver, answer) in questions {
        let input = printed(&format!("{solver} gen --answer {answer}"), "");
        assert_eq!(printed(solver, &input).trim(), answer, "{solver}");
    }
    let input = printed("maze gen --answer 14 --size 5", "");
    assert!(input.starts_with("5\n") && printed("maze --print steps", &input) == "14\n");
    let mut impossible = command(binary("ponds"));
    impossible
        .args(["gen", "--answer", "5", "--size", "2"])
        .assert()
        .code(3)
        .stdout("")
        .says("found no");
}

#[test]
fn a_small_maze_can_need_a_detour() {
    for (size, seed) in (5..9).flat_map(|size| (1..4).map(move |seed| (size, seed))) {
        let maze = printed(&format!("maze gen --kind detour --size {size} --seed {seed}"), "");
        let steps: usize = printed("maze --print steps", &maze).trim().parse().unwrap();
        assert!(steps > 2 * (size - 1), "{maze}");
    }
}

#[test]
fn a_labyrinth_has_both_letters_and_a_blocked_one_has_no_route() {
    for kind in possible_values(&binary("maze"), &["gen", "--kind"]) {
        for (size, seed) in (1..5).flat_map(|size| (1..4).map(move |seed| (size, seed))) {
            let flags = format!("--kind {kind} --size {size} --seed {seed}");
            let maze = printed(&format!("maze --as cses-1193 gen {flags}"), "");
            assert_eq!([maze.matches('A').count(), maze.matches('B').count()], [1, 1], "{flags}");
            assert!(kind != "blocked" || printed("maze --as cses-1193", &maze) == "NO\n", "{maze}");
        }
    }
}
