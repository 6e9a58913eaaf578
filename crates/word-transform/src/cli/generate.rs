//! Puzzles that break common mistakes. The size is the length of the start.

use bfs_cli::{shrink, Dice, Generate, Kind};
use bfs_core::{Limits, Outcome};
use itertools::Itertools;

use super::judge::{LONGEST_STRING, MOST_RULES};
use super::WordTransform;
use crate::{Algo, Options, Puzzle, Rule};

/// From ten `a`s these rules reach 5^10 strings, but backwards from the goal only 2^10.
const WIDE_RULES: [(&str, &str); 4] = [("a", "b"), ("a", "c"), ("a", "d"), ("a", "e")];
const WIDEST: usize = 10;

impl Generate for WordTransform {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "Random rules, and a goal that they lead to", |_, size, dice| {
            walked(unrelated(size, dice), dice)
        }),
        Kind::new("same", "The start is the goal", |_, size, dice| {
            let puzzle = unrelated(size, dice);
            Puzzle { goal: puzzle.start.clone(), ..puzzle }
        }),
        Kind::new("unrelated", "A random goal, which is seldom reached", |_, size, dice| {
            unrelated(size, dice)
        }),
        Kind::new(
            "overlapping",
            "Matches that overlap, of which a later one is needed",
            |_, size, dice| {
                let start = "a".repeat(size.max(3));
                let rules = vec![Rule { from: "aa".into(), to: "b".into() }];
                let goal = rules[0].apply(&start, dice.between(1, start.len() - 2) | 1);
                Puzzle { goal: goal.unwrap_or_else(|| format!("{}b", &start[2..])), start, rules }
            },
        ),
        Kind::new("ten-steps", "Exactly as many steps as are allowed", |_, size, dice| {
            counting(10, size, dice)
        }),
        Kind::new("eleven-steps", "One step too many", |_, size, dice| counting(11, size, dice)),
        Kind::new("endless", "No answer, and strings that grow without end", |_, size, dice| {
            let rules = vec![Rule { from: "a".into(), to: "aa".into() }];
            Puzzle { start: format!("a{}", word(size - 1, "xy", dice)), goal: "b".into(), rules }
        }),
        Kind::new(
            "wide",
            "At size 20, too many strings for a search from one end",
            |_, size, _| {
                let length = (size / 2).clamp(1, WIDEST);
                let goal = "bcde".chars().cycle().take(length).collect();
                Puzzle { start: "a".repeat(length), goal, rules: rules(&WIDE_RULES) }
            },
        ),
        Kind::new("detour", "Sides that take turns by the word meet too early", |_, size, dice| {
            // The way through `y` and `cb` takes three steps, and that through `xx`, `mx` and `bc`
            // takes four. Both sides come to the longer way first.
            let pairs =
                [("s", "xx"), ("s", "y"), ("x", "m"), ("mx", "bc"), ("y", "cb"), ("b", "c")];
            let rest = word(size.saturating_sub(2), "uvw", dice);
            Puzzle { start: format!("s{rest}"), goal: format!("cc{rest}"), rules: rules(&pairs) }
        }),
    ];
    const USUAL_SIZE: usize = 8;
    const LARGEST_SIZE: usize = 1_000_000;

    fn judge_size(&self) -> usize {
        LONGEST_STRING
    }

    /// The statement leaves open whether strings on the way may pass its limit, and its own cases
    /// are small. So a fair case needs no long string, and plain BFS can finish it.
    /// The exception is the kind `wide`, which is there to need a search from both ends.
    fn keeps_promises(&self, puzzle: &Puzzle) -> bool {
        let is_short = |text: &str| text.len() <= LONGEST_STRING;
        let options = Options::new().algo(Algo::Bfs).limits(Limits::NONE.states(20_000));
        let is_fair = || match puzzle.solve_with(self.max_steps, options).outcome() {
            Outcome::Found(steps) => puzzle.derivation(steps).all(|word| is_short(&word)),
            Outcome::Unreachable => true,
            Outcome::LimitReached(_) => false,
        };
        let is_wide = puzzle.rules == rules(&WIDE_RULES) && puzzle.start.len() <= WIDEST;
        (1..=MOST_RULES).contains(&puzzle.rules.len())
            && puzzle.strings().all(|text| is_short(text))
            && (is_wide || is_fair())
    }

    /// One step for each letter that the string must gain or lose, or else for each that differs.
    fn guess(&self, puzzle: &Puzzle) -> i64 {
        let pairs = puzzle.start.bytes().zip(puzzle.goal.bytes());
        match puzzle.start.len().abs_diff(puzzle.goal.len()) {
            0 => pairs.filter(|(one, other)| one != other).count() as i64,
            longer_by => longer_by as i64,
        }
    }

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        Ok(super::pack::package(self))
    }

    fn encode(&self, puzzle: &Puzzle) -> String {
        puzzle.strings().tuples().map(|(left, right)| format!("{left} {right}\n")).collect()
    }

    /// Fewer rules; the same cut in both ends; a cut in any one string.
    fn shrink(&self, puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
        let from_both = cuts(&puzzle.start).flat_map(move |start| {
            let lost = puzzle.start.len() - start.len();
            cuts(&puzzle.goal).filter(move |goal| goal.len() + lost == puzzle.goal.len()).map(
                move |goal| {
                    let sides = puzzle.strings().skip(2).cloned();
                    [start.clone(), goal].into_iter().chain(sides).collect_vec()
                },
            )
        });
        let from_one = puzzle.strings().enumerate().flat_map(move |(index, text)| {
            let strings = puzzle.strings().cloned().collect_vec();
            cuts(text).map(move |cut| shrink::replaced(&strings, index, cut))
        });
        let shorter = from_both.chain(from_one).filter_map(|strings| {
            Puzzle::try_new(&strings[0], &strings[1], strings[2..].iter().tuples()).ok()
        });
        shrink::list(&puzzle.rules).map(|rules| Puzzle { rules, ..puzzle.clone() }).chain(shorter)
    }
}

fn rules(pairs: &[(&str, &str)]) -> Vec<Rule> {
    pairs.iter().map(|&(from, to)| Rule { from: from.into(), to: to.into() }).collect()
}

/// `text` with a stretch left out, wherever that splits no character.
fn cuts(text: &str) -> impl Iterator<Item = String> + '_ {
    shrink::list(text.as_bytes()).filter_map(|bytes| String::from_utf8(bytes).ok())
}

fn word(length: usize, letters: &str, dice: &mut Dice) -> String {
    (0..length).map(|_| char::from(dice.pick(letters.as_bytes()))).collect()
}

fn unrelated(size: usize, dice: &mut Dice) -> Puzzle {
    let letters = &"abcd"[..dice.between(2, 4)];
    let side = |dice: &mut Dice| word(dice.between(1, 3.min(size + 1)), letters, dice);
    let rules = (0..dice.between(1, MOST_RULES.min(size + 1)))
        .map(|_| Rule { from: side(dice), to: side(dice) })
        .collect();
    Puzzle { start: word(size, letters, dice), goal: word(size, letters, dice), rules }
}

/// `puzzle` with the goal that a few random steps lead to.
fn walked(puzzle: Puzzle, dice: &mut Dice) -> Puzzle {
    let mut goal = puzzle.start.clone();
    for _ in 0..dice.between(1, 10) {
        let places = itertools::iproduct!(&puzzle.rules, 0..goal.len());
        let matches = places.filter(|&(rule, at)| goal[at..].starts_with(&rule.from)).collect_vec();
        if !matches.is_empty() {
            let (rule, at) = dice.pick(&matches);
            goal = rule.apply(&goal, at).unwrap_or(goal);
        }
    }
    Puzzle { goal, ..puzzle }
}

/// Letters that each take one or two steps to become `c`, in a random order among bystanders.
fn counting(steps: usize, size: usize, dice: &mut Dice) -> Puzzle {
    let doubles = dice.between(2, 5);
    let mut letters = [b"a".repeat(doubles), b"b".repeat(steps - 2 * doubles)].concat();
    letters.resize(size.max(letters.len()), b'c');
    dice.shuffle(&mut letters);
    let rules = rules(&[("a", "b"), ("b", "c")]);
    Puzzle {
        goal: "c".repeat(letters.len()),
        start: letters.into_iter().map(char::from).collect(),
        rules,
    }
}
