//! Puzzles that break common mistakes. The size is the length of the start.

use bfs_cli::{shrink, Dice, Generate, Kind};
use bfs_core::{Limits, Outcome};
use itertools::Itertools;

use super::WordTransform;
use crate::{Algo, Options, Puzzle, Rule};

pub(super) const MOST_RULES: usize = 6;
pub(super) const LONGEST_STRING: usize = 20;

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
    ];
    const USUAL_SIZE: usize = 8;
    const LARGEST_SIZE: usize = 1_000_000;

    fn judge_size(&self) -> usize {
        LONGEST_STRING
    }

    /// The statement leaves open whether strings on the way may pass its limit, and its own cases
    /// are small. So a fair case needs no long string, and plain BFS can finish it.
    fn keeps_promises(&self, puzzle: &Puzzle) -> bool {
        let is_short = |text: &str| text.len() <= LONGEST_STRING;
        let limits = Limits::NONE.states(20_000);
        let is_fair = || match puzzle.search_packed(self.max_steps, Algo::Bfs, limits).0 {
            Outcome::Found(steps) => puzzle.derivation(&steps).all(|word| is_short(&word)),
            Outcome::Unreachable => {
                let options = Options::new().algo(Algo::Bfs).limits(limits);
                puzzle.solve_with(self.max_steps, options).outcome() == Outcome::Unreachable
            }
            Outcome::LimitReached(_) => false,
        };
        (1..=MOST_RULES).contains(&puzzle.rules.len())
            && puzzle.strings().all(|text| is_short(text))
            && is_fair()
    }

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        super::pack::package(self)
    }

    fn encode(&self, puzzle: &Puzzle) -> String {
        puzzle.strings().tuples().map(|(left, right)| format!("{left} {right}\n")).collect()
    }

    /// Fewer rules; the same cut in both ends; a cut in any one string.
    fn shrink(&self, puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
        let cuts = |text: &str| {
            shrink::list(&text.chars().collect_vec()).map(String::from_iter).collect_vec()
        };
        let strings = puzzle.strings().cloned().collect_vec();
        let from_both = itertools::iproduct!(cuts(&puzzle.start), cuts(&puzzle.goal))
            .filter(|(start, goal)| {
                puzzle.start.len() - start.len() == puzzle.goal.len() - goal.len()
            })
            .map(|(start, goal)| [&[start, goal], &strings[2..]].concat());
        let from_one = (0..strings.len())
            .flat_map(|index| cuts(&strings[index]).into_iter().map(move |cut| (index, cut)));
        let from_one = from_one.map(|(index, cut)| shrink::replaced(&strings, index, cut));
        let shorter = from_both.chain(from_one).filter_map(|strings| {
            Puzzle::new(&strings[0], &strings[1], strings[2..].iter().map(String::as_str).tuples())
        });
        shrink::list(&puzzle.rules)
            .map(|rules| Puzzle { rules, ..puzzle.clone() })
            .chain(shorter.collect_vec())
    }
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
    let rules = [("a", "b"), ("b", "c")]
        .map(|(from, to)| Rule { from: from.into(), to: to.into() })
        .to_vec();
    Puzzle {
        goal: "c".repeat(letters.len()),
        start: letters.into_iter().map(char::from).collect(),
        rules,
    }
}
