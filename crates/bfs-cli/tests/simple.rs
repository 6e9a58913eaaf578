//! The command of a simple problem, run on a host in memory.

use std::error::Error;
use std::path::Path;
use std::time::Duration;

use bfs_cli::{App, Dice, Host, Memory, SimpleProblem};
use bfs_core::Space;

/// Count from 1 to a target. One move's name begins the other's.
struct Count(u32);

impl Space for Count {
    type State = u32;
    type Move = &'static str;

    fn successors(&self, &number: &u32, mut emit: impl FnMut(&'static str, u32)) {
        for (name, next) in [("add", number + 1), ("add two", number + 2)] {
            if next <= self.0 {
                emit(name, next);
            }
        }
    }
}

impl SimpleProblem for Count {
    const NAME: &str = "count";
    const TASK: &str = "Count to the target.";
    const INPUT: &str = "The target.";

    fn read(text: &str) -> Result<Self, Box<dyn Error>> {
        Ok(Self(text.parse()?))
    }

    fn write(&self) -> String {
        self.0.to_string()
    }

    fn generate(size: usize, dice: &mut Dice) -> Self {
        Self(dice.between(0, size) as u32)
    }

    fn start(&self) -> u32 {
        1
    }

    fn is_goal(&self, &number: &u32) -> bool {
        number == self.0
    }

    fn draw(&self, number: &u32) -> String {
        number.to_string()
    }
}

/// The exit code, both streams, and the host.
fn run(words: &str, input: &str, answer: &str) -> (u8, String, Memory) {
    let (host, mut out) = (Memory::new(Duration::default), Vec::new());
    host.insert("-", input);
    host.insert("answer", answer);
    let code =
        App::simple::<Count>().run(&Vec::from_iter(words.split_whitespace()), &host, &mut out);
    (code, String::from_utf8(out).unwrap() + &host.remarks(), host)
}

#[test]
fn it_answers_refuses_and_gives_up() {
    for (words, input, code, start) in [
        ("", "\u{feff}\r\n6 \r\n\r\n", 0, "3\n"),
        ("--print moves --algo astar", "5", 0, "2\nadd two\nadd two\n"),
        ("--json", "0", 0, "{\"steps\":null,\"moves\":null}\n"),
        ("", "six", 2, "error: <stdin>: invalid digit"),
        ("--max-states 3", "99", 3, "error: gave up at the limit of 3 states"),
        ("--algo", "", 2, "error: a value is required"),
        ("stress a.py", "", 2, "error: stress, pack and grade run only in a terminal"),
        ("show -o answer.html answer.html", "", 2, "error: answer.html: will not write over"),
    ] {
        let (given, text, _) = run(words, input, "");
        assert!(given == code && text.starts_with(start), "{words}: {given}, {text}");
    }
}

#[test]
fn the_checker_plays_any_solution() {
    for (answer, verdict) in [
        ("2 add add two", "ok"),
        ("2\nadd two\nadd", "ok"),
        ("3 add add add", "wrong answer: a legal path, but 1 move longer than the shortest"),
        ("2 add add", "wrong answer: the moves do not reach a goal"),
        ("2 add triple", "wrong answer: move 2, at `triple`, is not possible"),
        ("-1", "wrong answer: the answer is -1, but there is a solution"),
    ] {
        assert_eq!(
            run("check - answer --print moves", "4", answer).1.lines().next(),
            Some(verdict)
        );
    }
}

#[test]
fn moves_that_were_not_asked_for_name_their_flag() {
    assert!(run("check - answer", "4", "2 add add two").1.contains("add --print moves"));
}

#[test]
fn a_long_solution_is_drawn_by_its_ends() {
    let (_, text, _) = run("show", "201", "");
    assert!(text.contains("10: add two") && text.contains("80 left out") && !text.contains("11: "));
    let (code, _, host) = run("show -o replay.html", "5", "");
    let page = String::from_utf8(host.read(Path::new("replay.html")).unwrap()).unwrap();
    assert!(code == 0 && page.contains("add two"));
}

#[test]
fn a_search_that_gives_up_says_that_its_replay_was_written() {
    let (code, text, host) = run("show -o part.html --max-states 3", "99", "");
    assert!(code == 3 && text.contains("wrote part.html"), "{text}");
    assert!(host.read(Path::new("part.html")).is_ok());
}
