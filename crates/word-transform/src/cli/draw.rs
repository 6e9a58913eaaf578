//! The derivation, with each replaced part marked.
//! The replay is the search as a page that can be stepped through.

use bfs_cli::{counted, Canvas, Problem, Replay, Run, Show};
use bfs_core::{Limit, Outcome, Report};
use bfs_view::{Figure, Line, MoveName, Recorder, Scene, Style};

use super::{Answer, WordTransform};
use crate::{Algo, Options, Puzzle, Word};

impl Show for WordTransform {
    fn can_replay(algo: Algo) -> bool {
        algo != Algo::Packed
    }

    fn pose(&self, puzzle: &Puzzle, canvas: &mut Canvas) {
        let rules = puzzle.rules.iter().map(|rule| format!("{} -> {}\n", rule.from, rule.to));
        let (Puzzle { start, goal, .. }, most) = (puzzle, counted(self.max_steps, "step"));
        let question = format!("What is a shortest way from {start} to {goal}, within {most}?");
        canvas.text(&String::from_iter(rules), &question);
    }

    fn draw(&self, puzzle: &Puzzle, run: &Run<'_, Algo>, canvas: &mut Canvas) -> Result<(), Limit> {
        let answer = self.solve(puzzle, run)?;
        let steps = answer.as_deref().unwrap_or_default();
        let changes = || {
            (1..).zip(steps).zip(puzzle.derivation(steps)).map(|((number, step), word)| {
                let rule = &puzzle.rules[step.rule()];
                let (before, after) = (&word[..step.at()], &word[step.at() + rule.from.len()..]);
                (number, rule, before.to_owned(), after.to_owned())
            })
        };
        let lines = |style: Style| {
            let lines = changes().map(|(number, rule, before, after)| {
                let around = |line: Line, part| line.plain(&before).marked(part).plain(&after);
                let old = around(Line::from(format!("{number:>2}  ")), &rule.from);
                style.wrap(around(old.plain("  ->  "), &rule.to))
            });
            lines.collect()
        };
        let figure = || {
            let rows = changes().map(|(number, rule, before, after)| {
                let around = |part| Line::from(before.as_str()).marked(part).plain(&after);
                vec![format!("{number}:").into(), around(&rule.from), "→".into(), around(&rule.to)]
            });
            let ends = [("start", &puzzle.start), ("goal", &puzzle.goal)]
                .map(|(name, word)| vec![name.into(), word.as_str().into()]);
            let ends = ends.into_iter().filter(|_| steps.is_empty());
            Figure::table(rows.chain(ends), "what a rule replaces, and what it puts there")
        };
        canvas.either(lines, figure, &caption(puzzle, self.max_steps, &answer));
        Ok(())
    }

    fn replay(&self, puzzle: &Puzzle, run: &Run<'_, Algo>) -> Replay {
        puzzle.replay(self.max_steps, run.options())
    }
}

impl Puzzle {
    /// The search of [`Puzzle::solve_with`] as a page to step through: the one that
    /// `word-transform show -o OUT.html` writes.
    pub fn replay(&self, max_steps: usize, options: Options<'_>) -> Replay {
        let space = self.space();
        let scene = Scene::text(Word::to_string).ends(&space.start(), &space.goal());
        let mut recorder =
            Recorder::new(scene.moves(|from, to, nth| rule_name(self, from, to, nth)));
        // As a limit of the search, the steps allowed can be told apart from a queue that ran out.
        let limits = options.chosen_limits();
        let depth = limits.max_depth().map_or(max_steps, |depth| depth.min(max_steps));
        let algo = options.chosen_algo().filter(|&algo| algo != Algo::Packed);
        let options = options.algo(algo.unwrap_or(Algo::Bidirectional)).limits(limits.depth(depth));
        let mut report = self.solve_with(usize::MAX, recorder.watching(options));
        if report.outcome() == Outcome::LimitReached(Limit::Depth) && depth == max_steps {
            report = Report::new(Outcome::Unreachable, Vec::new(), report.stats());
            let steps = counted(max_steps, "step");
            recorder.explain(&format!(
                "The search reached its limit of {steps} (--max-steps). A longer path may still exist."
            ));
        }
        let title = format!("Rewriting {} as {}", self.start, self.goal);
        Replay::new(&recorder, &title, report, |answer| caption(self, max_steps, &answer))
    }
}

fn caption(Puzzle { start, goal, .. }: &Puzzle, max_steps: usize, answer: &Answer) -> String {
    match answer {
        Some(steps) => format!("{} from {start} to {goal}", counted(steps.len(), "step")),
        None => format!("no way from {start} to {goal} in {}", counted(max_steps, "step")),
    }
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
