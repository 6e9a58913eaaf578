//! The command's flags, and what they select.

mod check;
mod draw;
mod flags;
mod generate;
mod judge;
mod pack;
mod picture;
mod print;
mod read;
mod replay;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::Path;

use bfs_cli::{counted, App, Failure, Json, Judge, Problem, Run, Source};
use bfs_core::{Limit, Pos};

use self::print::{letters, Length, Print};
use crate::{Algo, Maze, Neighbors, Route};
use flags::Flags;
use judge::{Setting, JUDGES};

/// The `maze` command.
pub fn app() -> App {
    App::of::<Mazes>()
}

#[derive(Clone)]
struct Mazes {
    setting: Setting,
    neighbors: Neighbors,
    print: Print,
    flags: Flags,
}

#[derive(PartialEq)]
struct Instance {
    maze: Maze,
    queries: Option<Vec<(Pos, Pos)>>,
}

enum Answer {
    Route(Option<Route>),
    /// One for each query.
    Lengths(Vec<Option<Length>>),
}

impl Problem for Mazes {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  `n` or `n m` (optional), then rows of 0 (open) and 1 (wall); or rows of `#` and `.` or
  spaces, with S or A for the start and E, B, T or G for the goal; --wall names other symbols.
  Or an array, a Moving AI .map file, or a PNG, JPEG, GIF or BMP in which dark pixels are walls.
  A grid of 0 and 1 is crossed from corner to corner. In another maze without marks, a route
  joins two open corners, two colored dots or the two openings in the outer wall. If there is
  no route the answer is -1.

Example:
  $ printf '2 3\\n0 0 1\\n1 0 0\\n' | maze --print moves
  RDR";
    const JUDGES: &'static [Judge<Setting>] = JUDGES;

    type Flags = Flags;
    type Rules = Setting;
    type Algo = Algo;
    type Print = Print;
    type Instance = Instance;
    type Answer = Answer;

    fn new(setting: Setting, print: Option<Print>, flags: Flags) -> Result<Self, Failure> {
        let (usual_neighbors, usual_print) = match flags.queries {
            Some(_) => (Neighbors::Octile, Print::Steps),
            None => (setting.neighbors(), setting.print()),
        };
        let neighbors = flags.neighbors.unwrap_or(usual_neighbors);
        let print = print.unwrap_or(usual_print);
        if flags.queries.is_some() && print != Print::Steps {
            return Err(Failure::new("--queries prints lengths only; leave out --print"));
        }
        if matches!(print, Print::Moves | Print::Verdict) && neighbors != Neighbors::Four {
            return Err(Failure::new(
                "diagonal moves have no letters; use --print path, or --neighbors 4",
            ));
        }
        if print == Print::Cells && neighbors == Neighbors::Octile {
            return Err(Failure::new(
                "this judge counts cells, which octile routes do not minimize; add --print steps",
            ));
        }
        Ok(Self { setting, neighbors, print, flags })
    }

    fn read(&self, source: &Source) -> Result<Instance, Failure> {
        let maze = read::maze(&self.flags, self.setting, source)?;
        let queries =
            source.attachment().map(|queries| queries.parse(|text| maze.read_queries(text)));
        Ok(Instance { queries: queries.transpose()?, maze })
    }

    fn attachment(&self) -> Option<&Path> {
        self.flags.queries.as_deref()
    }

    fn default_algo(&self, instance: &Instance) -> Algo {
        match self.default_search(instance) {
            Algo::Bfs => Algo::Branchless,
            algo => algo,
        }
    }

    fn default_search(&self, instance: &Instance) -> Algo {
        match (&instance.queries, self.neighbors) {
            (Some(_), _) => Algo::Jps.on(&instance.maze, self.neighbors),
            (None, Neighbors::Octile) => Algo::Astar,
            (None, _) => Algo::Bfs,
        }
    }

    /// A cell can wait on a depth-first stack once for each neighbor, in 24 bytes each time.
    fn max_states(&self, _: &Instance, algo: Algo) -> Option<usize> {
        (algo == Algo::Dfs).then_some(50_000_000)
    }

    fn finds_shortest(&self, algo: Algo) -> bool {
        !matches!(algo, Algo::Dfs | Algo::Greedy)
    }

    fn stand_in(&self, instance: &Instance, algo: Algo) -> Algo {
        algo.on(&instance.maze, self.neighbors)
    }

    fn solve(
        &self,
        Instance { maze, queries }: &Instance,
        run: &Run<'_, Algo>,
    ) -> Result<Answer, Limit> {
        let router = || maze.space(self.neighbors).router(run.options());
        let Some(queries) = queries else {
            return run.count(router()(maze.start, maze.goal)).decided().map(Answer::Route);
        };
        let lengths = run.in_parallel(queries, router, |route, &(from, to)| {
            let (route, stats) = route(from, to);
            (route.map(|route| Length::of(&route, self.neighbors)).decided(), stats)
        });
        lengths.map(Answer::Lengths)
    }

    fn write(&self, _: &Instance, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        match answer {
            Answer::Route(route) => self.print.write(route.as_ref(), self.neighbors, out),
            Answer::Lengths(lengths) => lengths.iter().try_for_each(|length| match length {
                Some(length) => writeln!(out, "{length}"),
                None => writeln!(out, "{}", Print::Steps.no_route()),
            }),
        }
    }

    fn json(&self, _: &Instance, answer: &Answer, json: &mut Json<'_>) -> io::Result<()> {
        for length in self.lengths(answer) {
            let name = if self.neighbors == Neighbors::Octile { "length" } else { "steps" };
            match length {
                Some(Length::Steps(steps)) => json.field(name, steps)?,
                Some(Length::Octile(length)) => json.field(name, length)?,
                None => json.field(name, ())?,
            }
            if let Answer::Route(route) = answer {
                match self.print {
                    Print::Path | Print::Tuples => json.list(
                        "path",
                        route.as_ref().map(|route| route.positions().map(|pos| [pos.row, pos.col])),
                    )?,
                    Print::Moves | Print::Verdict => {
                        json.field("moves", route.as_ref().map(|route| letters(&route.moves)))?
                    }
                    Print::Cells => {
                        json.field("cells", route.as_ref().map(|route| route.moves.len() + 1))?
                    }
                    Print::Steps => {}
                }
            }
            json.end()?;
        }
        Ok(())
    }

    fn summary(&self, answer: &Answer) -> String {
        match self.lengths(answer)[..] {
            [length] => caption(length),
            ref many => {
                format!("{} of {}", counted(many.iter().flatten().count(), "route"), many.len())
            }
        }
    }
}

impl Mazes {
    fn lengths(&self, answer: &Answer) -> Vec<Option<Length>> {
        match answer {
            Answer::Route(route) => {
                vec![route.as_ref().map(|route| Length::of(route, self.neighbors))]
            }
            Answer::Lengths(lengths) => lengths.clone(),
        }
    }
}

/// One answer in a few words.
fn caption(length: Option<Length>) -> String {
    match length {
        None => "no route".into(),
        Some(Length::Steps(steps)) => counted(steps, "step"),
        Some(length @ Length::Octile(_)) => format!("length {length}"),
    }
}
