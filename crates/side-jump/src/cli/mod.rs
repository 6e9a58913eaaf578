//! The command's flags, and what they select.

mod answer;
mod check;
mod draw;
mod generate;
mod judge;
mod pack;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use bfs_cli::{counted, App, Failure, Json, Judge, Problem, Run, Source};
use bfs_core::Limit;

use self::answer::Answer;
use crate::{fast, Algo, Jump, Road, Route};
use judge::{Rules, JUDGES};

/// The `side-jump` command.
pub fn app() -> App {
    App::of::<SideJump>()
}

#[derive(Clone)]
struct SideJump {
    rules: Rules,
    print: Print,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Print {
    /// The fewest jumps
    Jumps,
    /// One `point from-lane to-lane` for each jump, with points counted from 0
    Route,
}

impl Problem for SideJump {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  A count of points or of segments (optional), then a value for each point: 0, or the lane from
  1 to 3 that is blocked. The first and last are 0. Or an array. The frog starts in lane 2.
  An input holds one road, with no column of indices.

Example:
  $ printf '5\\n0 1 2 3 0\\n' | side-jump
  2";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;

    type Flags = ();
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Road;
    type Answer = Answer;

    fn new(rules: Rules, print: Option<Print>, (): ()) -> Result<Self, Failure> {
        Ok(Self { rules, print: print.unwrap_or(Print::Jumps) })
    }

    fn read(&self, source: &Source) -> Result<Road, Failure> {
        source.parse_noting(Road::parse_noting)
    }

    fn default_algo(&self, _: &Road) -> Algo {
        Algo::Dp
    }

    fn solve(&self, road: &Road, run: &Run<'_, Algo>) -> Result<Answer, Limit> {
        match (self.print, run.algo()) {
            (Print::Jumps, Algo::Dp) => Ok(Answer::Jumps(fast::jumps(road))),
            (Print::Jumps, _) => route(road, run).map(|route| Answer::Jumps(route.len())),
            (Print::Route, _) => route(road, run).map(Answer::Route),
        }
    }

    fn write(&self, _: &Road, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        answer.write(out)
    }

    fn json(&self, _: &Road, answer: &Answer, json: &mut Json<'_>) -> io::Result<()> {
        json.field("jumps", answer.jumps())?;
        if let Answer::Route(route) = answer {
            let triple = |jump: &Jump| (jump.point, jump.from.number(), jump.to.number());
            json.list("route", Some(route.iter().map(triple)))?;
        }
        json.end()
    }

    fn summary(&self, answer: &Answer) -> String {
        counted(answer.jumps(), "jump")
    }
}

/// The route that `run` finds. The command has no use for the frog's places, so `dp` lists none.
fn route(road: &Road, run: &Run<'_, Algo>) -> Result<Route, Limit> {
    if run.algo() == Algo::Dp {
        return Ok(fast::route(road));
    }
    Ok(run.answer(road.solve_with(run.options()))?.expect("every road has a route"))
}
