//! The command's flags, and what they select.

mod check;
mod draw;
mod generate;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use bfs_cli::{counted, Failure, Json, Pictures, Problem, Run, Source};
use bfs_core::{Limit, Pos};
use bfs_input::{Judge, Table};

use crate::format::{letters, Length, Print};
use crate::{Algo, Maze, Neighbors, Route, Rules, Terrain, JUDGES};

#[doc(hidden)]
pub fn main() -> ExitCode {
    bfs_cli::main::<Mazes>()
}

#[derive(Clone)]
struct Mazes {
    rules: Rules,
    options: Options,
}

#[derive(Clone, clap::Args)]
struct Options {
    /// Where to start, counted from 0 [default: the mark, or the top left]
    #[arg(long, value_name = "ROW,COL", value_parser = position)]
    from: Option<Pos>,
    /// Where to go [default: the mark, or the bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = position)]
    to: Option<Pos>,
    /// Which steps there are [default: 4, or octile with --queries]
    #[arg(long, value_enum, value_name = "N")]
    neighbors: Option<Neighbors>,
    /// Print the length of each query in a Moving AI scenario, one a line
    #[arg(long, value_name = "FILE.scen", conflicts_with_all = ["from", "to", "judge"])]
    queries: Option<PathBuf>,
    #[command(flatten)]
    pictures: Pictures,
}

fn position(text: &str) -> Result<Pos, &'static str> {
    let table = Table::new(text).ok();
    let fields = table.iter().flat_map(Table::rows).flat_map(|row| row.fields());
    match fields.map(|field| field.ok()?.number()).collect::<Vec<_>>()[..] {
        [Some(row), Some(col)] => Ok(Pos::new(row, col)),
        _ => Err("expected a row and a column, counted from 0, such as 2,3"),
    }
}

#[derive(PartialEq)]
struct Instance {
    maze: Maze,
    queries: Option<Vec<(Pos, Pos)>>,
}

enum Answer {
    Route(Option<Route>),
    /// One for each query, or the only one where no route is wanted.
    Lengths(Vec<Option<Length>>),
}

impl Problem for Mazes {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  `n` or `n m` (optional), then rows of 0 (open) and 1 (wall); or rows of `.` and `#`, with
  S or A for the start and E or B for the goal. Or an array, a Moving AI .map file, or a PNG
  in which dark pixels are walls. If there is no route the answer is -1.

Example:
  $ printf '2 3\\n0 0 1\\n1 0 0\\n' | maze --print moves
  RDR";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;

    type Options = Options;
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Instance;
    type Answer = Answer;

    fn new(mut rules: Rules, print: Option<Print>, options: Options) -> Result<Self, Failure> {
        if options.queries.is_some() {
            (rules.neighbors, rules.print) = (Neighbors::Octile, Print::Steps);
        }
        rules.neighbors = options.neighbors.unwrap_or(rules.neighbors);
        rules.print = print.unwrap_or(rules.print);
        if options.queries.is_some() && rules.print != Print::Steps {
            return Err(Failure::new("--queries prints lengths only; leave out --print"));
        }
        if matches!(rules.print, Print::Moves | Print::Verdict)
            && rules.neighbors != Neighbors::Four
        {
            return Err(Failure::new(
                "diagonal moves have no letters; use --print path, or --neighbors 4",
            ));
        }
        if rules.print == Print::Cells && rules.neighbors == Neighbors::Octile {
            return Err(Failure::new(
                "this judge counts cells, which octile routes do not minimize; add --print steps",
            ));
        }
        Ok(Self { rules, options })
    }

    fn read(&self, source: &Source) -> Result<Instance, Failure> {
        let Options { from, to, queries, pictures, .. } = &self.options;
        let maze = match pictures.read(source)? {
            Some(dark) => {
                Maze::new(dark.map(|&dark| if dark { Terrain::Wall } else { Terrain::Open }))
            }
            None => source.parse(str::parse)?,
        };
        for (flag, pos) in [("--from", from), ("--to", to)] {
            if let Some(Pos { row, col }) = pos.filter(|&pos| maze.terrain.cell(pos).is_none()) {
                let (last_row, last_col) = (maze.terrain.rows() - 1, maze.terrain.cols() - 1);
                return Err(Failure::new(format!(
                    "expected {flag} between 0,0 and {last_row},{last_col}, found {row},{col}"
                )));
            }
        }
        let (start, goal) = (from.unwrap_or(maze.start), to.unwrap_or(maze.goal));
        let queries =
            queries.as_ref().map(|path| Source::open(path)?.parse(|text| maze.read_queries(text)));
        Ok(Instance { queries: queries.transpose()?, maze: maze.between(start, goal) })
    }

    fn default_algo(&self, instance: &Instance) -> Algo {
        if instance.queries.is_some() || self.rules.neighbors == Neighbors::Octile {
            Algo::Astar
        } else {
            Algo::Bfs
        }
    }

    fn stand_in(&self, algo: Algo) -> Algo {
        algo.suited_to(self.rules.neighbors)
    }

    fn variants(&self, algo: Algo) -> Vec<(Option<String>, Self)> {
        Vec::from_iter((self.stand_in(algo) == algo).then(|| (None, self.clone())))
    }

    fn solve(
        &self,
        Instance { maze, queries }: &Instance,
        run: &Run<Algo>,
    ) -> Result<Answer, Limit> {
        let Rules { neighbors, print, .. } = self.rules;
        let router = || maze.router(neighbors, run.algo(), run.limits(), |_| ());
        if let Some(queries) = queries {
            let lengths = run.in_parallel(queries, router, |route, &(from, to)| {
                run.count(route(from, to)).map(|route| Length::of(&route, neighbors)).decided()
            });
            lengths.map(Answer::Lengths)
        } else if print == Print::Steps && run.algo().suited_to(neighbors) == Algo::Bfs {
            // A count needs no memory for a route, which can be half as long as the maze is large.
            let ((start, goal), mut search) =
                (maze.ends(), maze.search(neighbors).limits(run.limits()));
            let steps = search.distance(goal, |&cell| Some(cell) == start);
            let steps = run.count((steps, search.stats())).decided()?;
            Ok(Answer::Lengths(vec![steps.map(Length::Steps)]))
        } else {
            run.count(router()(maze.start, maze.goal)).decided().map(Answer::Route)
        }
    }

    fn write(&self, _: &Instance, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        match answer {
            Answer::Route(route) => {
                self.rules.print.write(route.as_ref(), self.rules.neighbors, out)
            }
            Answer::Lengths(lengths) => lengths.iter().try_for_each(|length| match length {
                Some(length) => writeln!(out, "{length}"),
                None => writeln!(out, "{}", Print::Steps.no_route()),
            }),
        }
    }

    fn json(&self, _: &Instance, answer: &Answer, json: &mut Json<'_>) -> io::Result<()> {
        for length in self.lengths(answer) {
            let name = if self.rules.neighbors == Neighbors::Octile { "length" } else { "steps" };
            match length {
                Some(Length::Steps(steps)) => json.field(name, steps)?,
                Some(Length::Octile(length)) => json.field(name, length)?,
                None => json.field(name, ())?,
            }
            if let Answer::Route(route) = answer {
                match self.rules.print {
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
            [None] => "no route".into(),
            [Some(Length::Steps(steps))] => counted(steps, "step"),
            [Some(length)] => format!("length {length}"),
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
                vec![route.as_ref().map(|route| Length::of(route, self.rules.neighbors))]
            }
            Answer::Lengths(lengths) => lengths.clone(),
        }
    }
}
