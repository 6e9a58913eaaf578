//! The search as a page that can be stepped through.

use bfs_cli::{counted, Replay};
use bfs_core::{Limit, Observer, Outcome, Stats};
use bfs_view::{MoveName, Recorder, Scene};

use super::draw::caption;
use crate::{Algo, Options, Puzzle, Word};

impl Puzzle {
    /// The search of [`Puzzle::solve_with`] as a page to step through: the one that
    /// `word-transform show -o OUT.html` writes.
    pub fn replay(&self, max_steps: usize, options: Options<'_>) -> Replay {
        record(self, max_steps, options).0
    }
}

pub(super) fn record(
    puzzle: &Puzzle,
    max_steps: usize,
    mut options: Options<'_>,
) -> (Replay, Stats) {
    let space = puzzle.space();
    let scene = Scene::text(Word::to_string).ends(&space.start(), &space.goal());
    let mut recorder = Recorder::new(scene.moves(|from, to, nth| rule_name(puzzle, from, to, nth)));
    // As a limit of the search, the steps allowed can be told apart from a queue that ran out.
    let limits = options.chosen_limits();
    let depth = limits.max_depth().map_or(max_steps, |depth| depth.min(max_steps));
    let recording = Options::new().algo(options.chosen_algo().unwrap_or(Algo::Bidirectional));
    let recording = recording.limits(limits.depth(depth)).watch(|event| {
        recorder.record(event);
        options.observe(event);
    });
    let (mut outcome, words, stats) = puzzle.solve_with(usize::MAX, recording).into_parts();
    if outcome == Outcome::LimitReached(Limit::Depth) && depth == max_steps {
        outcome = Outcome::Unreachable;
        let steps = counted(max_steps, "step");
        recorder.explain(&format!(
            "The search reached its limit of {steps} (--max-steps). A longer path may still exist."
        ));
    }
    let ending = outcome.decided().map(|answer| (words, caption(puzzle, max_steps, &answer)));
    let title = format!("WordTransformSpace {} as {}", puzzle.start, puzzle.goal);
    (Replay::new(&recorder, &title, ending), stats)
}

/// The `nth` rule and place, in the order of the search, that rewrite `from` as `to`.
fn rule_name(puzzle: &Puzzle, from: &Word, to: &Word, nth: usize) -> Option<MoveName> {
    // A rewrite must cover all that lies between the start and the end that the two words share.
    let (old, new) = (from.as_bytes(), to.as_bytes());
    let head = old.iter().zip(new).take_while(|(one, other)| one == other).count();
    let tail =
        old.iter().rev().zip(new.iter().rev()).take_while(|(one, other)| one == other).count();
    let rules = puzzle.rules.iter();
    let fitting = rules.filter(|rule| old.len() + rule.to.len() == new.len() + rule.from.len());
    let places = fitting.flat_map(|rule| from.occurrences(&rule.from).map(move |at| (rule, at)));
    let mut rewrites = places.filter(|&(rule, at)| {
        at <= head
            && at + rule.from.len() + tail >= old.len()
            && new[at..].starts_with(rule.to.as_bytes())
    });
    let (rule, at) = rewrites.nth(nth)?;
    let name = MoveName::new(format_args!("{} → {}", rule.from, rule.to));
    Some(name.replacing(at..at + rule.from.len(), at..at + rule.to.len()))
}
