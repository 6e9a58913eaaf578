//! The command's flags, and what they select.

mod check;
mod draw;
mod generate;
mod judge;
mod pack;
mod print;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use bfs_cli::{App, Failure, Json, Judge, Pictures, Problem, Run, Source};
use bfs_core::{Adjacency, Cell, Limit};
use bfs_input::{Error, Notes, Symbols};
use clap::builder::NonEmptyStringValueParser;

use self::print::Print;
use crate::parse::Setting;
use crate::{Algo, DistanceMap, Matrix};
use judge::{Rules, JUDGES};

/// The `nearest-one` command.
pub fn app() -> App {
    App::of::<NearestOne>()
}

#[derive(Clone)]
struct NearestOne {
    rules: Rules,
    ones: Option<Symbols>,
    pictures: Pictures,
}

#[derive(clap::Args)]
struct Flags {
    /// The characters that are 1. Every other one is 0, and so is a space
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    ones: Option<String>,
    #[command(flatten)]
    pictures: Pictures,
}

/// For each matrix, its distances if it has a 1.
type Maps = Vec<Option<DistanceMap>>;

impl Problem for NearestOne {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  `N M` (optional), then N rows of 0 and 1; --ones names other symbols. Or an array, or a PNG,
  JPEG, GIF or BMP in which dark pixels are 1. If there is no 1, every cell is -1.

Example:
  $ printf '2 3\\n001\\n000\\n' | nearest-one
  2 1 0
  3 2 1";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;

    type Flags = Flags;
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Vec<Matrix>;
    type Answer = Maps;

    fn new(mut rules: Rules, print: Option<Print>, flags: Flags) -> Result<Self, Failure> {
        rules.print = print.unwrap_or(rules.print);
        if flags.ones.is_some() && rules.setting == Setting::Batch {
            return Err(Failure::new("--ones reads one matrix; leave out --as spoj-bitmap"));
        }
        Ok(Self { rules, ones: flags.ones.as_deref().map(Symbols::new), pictures: flags.pictures })
    }

    fn read(&self, source: &Source) -> Result<Vec<Matrix>, Failure> {
        let setting = self.rules.setting;
        let ones = match (self.pictures.read(source, Adjacency::Eight)?, &self.ones) {
            (Some(_), Some(_)) => {
                return Err(Failure::new(
                    "a picture has no symbols; leave out --ones, and choose pixels with --invert or --threshold",
                ))
            }
            (Some(dark), None) => dark,
            (None, Some(ones)) => source.parse_noting(|text, notes| ones.read(text, notes))?,
            (None, None) => return source.parse_noting(|text, notes| setting.read(text, notes).map_err(|error| advised(error, text))),
        };
        Ok(vec![Matrix::new(if setting == Setting::Zeros { ones.map(|one| !one) } else { ones })])
    }

    fn default_algo(&self, _: &Vec<Matrix>) -> Algo {
        Algo::Sweep
    }

    /// One 1 in a million cells would keep `per-cell` busy for hours.
    fn max_states(&self, _: &Vec<Matrix>, algo: Algo) -> Option<usize> {
        (algo == Algo::PerCell).then_some(500_000_000)
    }

    fn solve(&self, matrices: &Vec<Matrix>, run: &Run<'_, Algo>) -> Result<Maps, Limit> {
        run.in_turn(matrices.iter(), |matrix| run.answer(matrix.solve_with(options_of(run))))
    }

    fn write(&self, matrices: &Vec<Matrix>, maps: &Maps, out: &mut dyn Write) -> io::Result<()> {
        matrices
            .iter()
            .zip(maps)
            .try_for_each(|(matrix, map)| self.rules.print.write(matrix, map.as_ref(), &mut *out))
    }

    fn json(&self, matrices: &Vec<Matrix>, maps: &Maps, json: &mut Json<'_>) -> io::Result<()> {
        for (matrix, map) in matrices.iter().zip(maps) {
            json.list("distances", map.as_ref().map(|map| map.iter_rows().map(Vec::from_iter)))?;
            if self.rules.print == Print::Sources {
                let pair = |&cell: &Cell| [matrix.ones.pos(cell).row, matrix.ones.pos(cell).col];
                let (nearest, pairs) =
                    (matrix.nearest(), |row: &[Cell]| Vec::from_iter(row.iter().map(pair)));
                json.list(
                    "sources",
                    nearest.as_ref().map(|nearest| nearest.iter_rows().map(pairs)),
                )?;
            }
            json.end()?;
        }
        Ok(())
    }

    fn summary(&self, maps: &Maps) -> String {
        let distances = || maps.iter().flatten().flat_map(DistanceMap::iter_rows).flatten();
        let total: u64 = distances().map(u64::from).sum();
        distances().max().map_or("nothing to be near".into(), |farthest| {
            format!("farthest {farthest}, sum {total}")
        })
    }
}

/// `error` with the flag that would read `text`.
fn advised(error: Error, text: &str) -> Error {
    match Setting::Batch.read(text, &mut Notes::new()) {
        Ok(_) => error.with_hint("if the first line is a count of cases, use --as spoj-bitmap"),
        Err(_) => {
            error.hint_for(Error::OTHER_SYMBOLS, "for other symbols, name the 1s with --ones CHARS")
        }
    }
}

/// For `per-cell`, `--max-states` counts expansions.
fn options_of<'a>(run: &Run<'_, Algo>) -> crate::Options<'a> {
    match run.algo() {
        Algo::PerCell => run.timed_options(),
        _ => run.options(),
    }
}
