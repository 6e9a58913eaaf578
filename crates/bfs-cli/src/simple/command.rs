//! Solving, checking and generating a simple problem.

use std::io::{self, Write};
use std::marker::PhantomData;

use bfs_core::{Limit, Observer, Outcome, Path, Search, Space, Stats};
use itertools::Itertools;

use super::own::SimpleProblem;
use crate::{
    counted, Check, Failure, Generate, Json, Kind, Package, Problem, Reply, Run, Source, Verdict,
};

const NO_ANSWER: &str = "-1";

/// The command of the puzzle `P`.
pub(super) struct Simple<P> {
    print: Print,
    puzzle: PhantomData<fn() -> P>,
}

// Deriving this would ask the same of `P`, though no puzzle is held.
impl<P> Clone for Simple<P> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Algo {
    /// Breadth-first search
    Bfs,
    /// A*, guided by the puzzle's estimate
    Astar,
    /// Depth-first search, whose answer may be far from the shortest
    Dfs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Print {
    /// The fewest moves, or -1
    Steps,
    /// That number, and then one move a line
    Moves,
}

pub(super) type FoundPath<P> = Path<<P as Space>::State, <P as Space>::Move>;

pub(super) fn search<P: SimpleProblem>(
    puzzle: &P,
    run: &Run<'_, Algo>,
    observer: &mut impl Observer<P::State, P::Move>,
) -> (Outcome<FoundPath<P>>, Stats) {
    let mut search = Search::new(puzzle).limits(run.limits()).attach(observer);
    let (start, is_goal) = ([puzzle.start()], |state: &P::State| puzzle.is_goal(state));
    let outcome = match run.algo() {
        Algo::Bfs => search.bfs(start, is_goal),
        Algo::Astar => search.astar(start, is_goal, |_, _| 1, |state| puzzle.estimate(state)),
        Algo::Dfs => search.dfs(start, is_goal),
    };
    (outcome, search.stats())
}

impl<P: SimpleProblem> Problem for Simple<P> {
    const NAME: &'static str = P::NAME;
    const ABOUT: &'static str = P::TASK;
    const HELP: &'static str = P::INPUT;

    type Flags = ();
    type Rules = ();
    type Algo = Algo;
    type Print = Print;
    type Instance = P;
    type Answer = Option<FoundPath<P>>;

    fn new((): (), print: Option<Print>, (): ()) -> Result<Self, Failure> {
        Ok(Self { print: print.unwrap_or(Print::Steps), puzzle: PhantomData })
    }

    fn read(&self, source: &Source) -> Result<P, Failure> {
        // The puzzle's own reader need not think of blank space round the text, or of CRLF.
        let text = source.parse(|text| Ok(text.lines().map(str::trim_end).join("\n")))?;
        P::read(text.trim_matches('\n')).map_err(|error| Failure::of_file(&source.name, error))
    }

    fn finds_shortest(&self, algo: Algo) -> bool {
        algo != Algo::Dfs
    }

    fn max_states(&self, _: &P, _: Algo) -> Option<usize> {
        Some(2_000_000)
    }

    fn solve(&self, puzzle: &P, run: &Run<'_, Algo>) -> Result<Self::Answer, Limit> {
        run.count(search(puzzle, run, &mut ())).decided()
    }

    fn write(&self, _: &P, answer: &Self::Answer, out: &mut dyn Write) -> io::Result<()> {
        let Some(path) = answer else { return writeln!(out, "{NO_ANSWER}") };
        writeln!(out, "{}", path.moves().len())?;
        let mut shown = path.moves().iter().filter(|_| self.print == Print::Moves);
        shown.try_for_each(|step| writeln!(out, "{step}"))
    }

    fn json(&self, _: &P, answer: &Self::Answer, json: &mut Json<'_>) -> io::Result<()> {
        let moves = answer.as_ref().map(Path::moves);
        json.field("steps", moves.map(<[_]>::len))?;
        json.list("moves", moves.map(|moves| moves.iter().map(ToString::to_string)))?;
        json.end()
    }

    fn summary(&self, answer: &Self::Answer) -> String {
        answer.as_ref().map_or("no solution".into(), |path| counted(path.moves().len(), "move"))
    }
}

/// Any shortest solution is right, so one is played and not compared.
impl<P: SimpleProblem> Check for Simple<P> {
    fn check(&self, puzzle: &P, best: &Self::Answer, reply: &mut Reply<'_>) -> Verdict {
        reply.none_if(best.is_none(), NO_ANSWER)?;
        let Some(best) = best else { return Ok(()) };
        if self.print == Print::Steps {
            reply.expect("the number of moves", best.moves().len())?;
            let goes_on = "the output goes on after the number; to check moves, add --print moves";
            return reply.peek().map_or(Ok(()), |_| Err(goes_on.into()));
        }
        let length = reply.number("the number of moves")?;
        let mut states = vec![puzzle.start()];
        for number in 1..=length {
            let word = reply.clone().token(format_args!("move {number}"))?;
            states = play(puzzle, &states, reply);
            if states.is_empty() {
                return Err(format!("move {number}, at {}, is not possible", Reply::quote(word)));
            }
        }
        if !states.iter().any(|state| puzzle.is_goal(state)) {
            return Err("the moves do not reach a goal".into());
        }
        Reply::is_shortest(length, best.moves().len(), "move")
    }
}

/// Reads one move, and gives the states that it leads to from `states`. There are several only if
/// two moves have one name. Where one name begins another, the longer is meant.
fn play<P: SimpleProblem>(puzzle: &P, states: &[P::State], reply: &mut Reply<'_>) -> Vec<P::State> {
    let mut matches = Vec::new();
    for state in states {
        puzzle.successors(state, |step, next| {
            let (name, mut rest) = (step.to_string(), reply.clone());
            if name.split_whitespace().all(|word| rest.next() == Some(word)) {
                matches.push((name.split_whitespace().count(), next));
            }
        });
    }
    let longest = matches.into_iter().max_set_by_key(|&(words, _)| words);
    reply.take(longest.first().map_or(0, |&(words, _)| words)).for_each(drop);
    longest.into_iter().map(|(_, next)| next).unique().collect()
}

impl<P: SimpleProblem> Generate for Simple<P> {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "Whatever the generator gives", |_, size, dice| {
            P::generate(size, dice)
        }),
        Kind::new(
            "hard",
            "Of twenty such inputs, the one that takes the most moves",
            |_, size, dice| {
                let puzzles = (0..20).map(|_| P::generate(size, dice));
                puzzles.max_by_key(fewest_moves).expect("there are twenty")
            },
        ),
    ];
    const USUAL_SIZE: usize = P::FULL_SIZE;

    fn judge_size(&self) -> usize {
        P::FULL_SIZE
    }

    fn searched_kinds(&self) -> Vec<&'static str> {
        vec!["hard", "random"]
    }

    fn package(&self) -> Result<Package, Failure> {
        let output = match self.print {
            Print::Steps => "The fewest moves, or `-1` if there is no solution.",
            Print::Moves => {
                let reason = "a judge could not tell other shortest solutions from wrong ones";
                return Err(Failure::new(format!("{reason}; leave out --print")));
            }
        };
        Ok(Package::new(P::NAME, [P::TASK, P::INPUT, output].map(String::from)))
    }

    fn encode(&self, puzzle: &P) -> String {
        format!("{}\n", puzzle.write().trim_end())
    }

    fn shrink(&self, puzzle: &P) -> impl Iterator<Item = P> {
        puzzle.smaller().into_iter()
    }
}

/// The answer, if a short search finds one.
fn fewest_moves<P: SimpleProblem>(puzzle: &P) -> Option<usize> {
    let mut search = Search::new(puzzle).limits(bfs_core::Limits::NONE.states(100_000));
    search.distance([puzzle.start()], |state| puzzle.is_goal(state)).found()
}
