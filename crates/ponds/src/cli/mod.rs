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

use bfs_cli::{App, Failure, Json, Judge, Pictures, Problem, Run, Source};
use bfs_core::{Grid, Limit};
use bfs_input::{Error, Notes, Symbols};
use clap::builder::NonEmptyStringValueParser;

use crate::parse::Drawing;
use crate::search::by_bfs;
use crate::{fast, Algo, Field, Neighbors};
use answer::Answer;
use judge::{Rules, JUDGES};

/// The `ponds` command.
pub fn app() -> App {
    App::of::<Ponds>()
}

#[derive(Clone)]
struct Ponds {
    rules: Rules,
    print: Print,
    water: Option<Symbols>,
    pictures: Pictures,
}

#[derive(clap::Args)]
struct Flags {
    /// Which cells touch [default: 8]
    #[arg(long, value_enum, value_name = "N")]
    neighbors: Option<Neighbors>,
    /// The characters that are water. Every other one is dry, and so is a space
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    water: Option<String>,
    #[command(flatten)]
    pictures: Pictures,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Print {
    /// The number of ponds
    Count,
    /// The cells in each, one pond a line, in the reading order of their first cells
    Sizes,
    /// The grid with each pond's number in that order, from 1, and 0 where it is dry
    Labels,
}

impl Problem for Ponds {
    const NAME: &'static str = env!("CARGO_PKG_NAME");
    const ABOUT: &'static str = env!("CARGO_PKG_DESCRIPTION");
    const HELP: &'static str = "\
Input:
  `N M` (optional), then N rows of `W` (water) and `.`, or of 1 and 0; --water names other symbols.
  Or an array, or a PNG, JPEG, GIF or BMP in which dark pixels are water.

Example:
  $ printf '3 4\\nW..W\\n.W..\\n...W\\n' | ponds
  3";
    const JUDGES: &'static [Judge<Rules>] = JUDGES;

    type Flags = Flags;
    type Rules = Rules;
    type Algo = Algo;
    type Print = Print;
    type Instance = Field;
    type Answer = Answer;

    fn new(mut rules: Rules, print: Option<Print>, flags: Flags) -> Result<Self, Failure> {
        rules.neighbors = flags.neighbors.unwrap_or(rules.neighbors);
        let water = flags.water.as_deref().map(Symbols::new);
        Ok(Self { rules, print: print.unwrap_or(Print::Count), water, pictures: flags.pictures })
    }

    fn read(&self, source: &Source) -> Result<Field, Failure> {
        match self.pictures.read(source, self.rules.neighbors.adjacency())? {
            Some(_) if self.water.is_some() => Err(Failure::new(
                "a picture has no symbols; leave out --water, and choose pixels with --invert or --threshold",
            )),
            Some(dark) => Ok(Field::new(&dark)),
            None => source.parse_noting(|text, notes| match &self.water {
                // Only the labels show whether the spaces round a drawing are cells.
                Some(water) if matches!(self.print, Print::Labels) => Ok(Field::new(&water.read(text, notes)?)),
                Some(water) => Ok(Field::new(&water.sketch(text, notes, &mut |_, _| Ok(()))?.cells)),
                None => self.rules.drawing.read(text, notes).map_err(|error| advised(error, text)),
            }),
        }
    }

    fn default_algo(&self, _: &Field) -> Algo {
        Algo::Runs
    }

    fn solve(&self, field: &Field, run: &Run<'_, Algo>) -> Result<Answer, Limit> {
        let neighbors = self.rules.neighbors;
        Ok(match (run.algo(), self.print) {
            (Algo::Runs, Print::Count) => Answer::Count(fast::count(field, neighbors)),
            (Algo::Runs, Print::Sizes) => Answer::Sizes(fast::sizes(field, neighbors)),
            (Algo::Bfs, Print::Count) => {
                let space = field.space(neighbors);
                Answer::Count(run.count(by_bfs(&space, run.limits(), &mut (), &mut |_, _| ()))?)
            }
            (Algo::Bfs, Print::Sizes) => {
                Answer::Sizes(run.count(field.sizes_within(neighbors, run.limits()))?)
            }
            (_, Print::Labels) => Answer::Labels(self.labels(field, run)?),
        })
    }

    fn write(&self, _: &Field, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        answer.write(out)
    }

    fn json(&self, _: &Field, answer: &Answer, json: &mut Json<'_>) -> io::Result<()> {
        json.field("count", answer.count())?;
        match answer {
            Answer::Count(_) => {}
            Answer::Sizes(sizes) => json.field("sizes", sizes)?,
            Answer::Labels(labels) => json.list("labels", Some(labels.iter_rows()))?,
        }
        json.end()
    }

    fn summary(&self, answer: &Answer) -> String {
        bfs_cli::counted(answer.count(), "pond")
    }
}

impl Ponds {
    fn labels(&self, field: &Field, run: &Run<'_, Algo>) -> Result<Grid<u32>, Limit> {
        match run.algo() {
            Algo::Runs => Ok(fast::labels(field, self.rules.neighbors)),
            Algo::Bfs => run.count(field.labels_within(self.rules.neighbors, run.limits())),
        }
    }
}

/// `error` with the flag that would read `text`.
fn advised(error: Error, text: &str) -> Error {
    let hint = match Drawing::Rooms.read(text, &mut Notes::new()) {
        Ok(_) => {
            "to count rooms of `.` between walls of `#`, use --as cses-1192; \
             to count patches of `#`, use --water '#'"
        }
        Err(_) => "for other symbols, name those of water with --water CHARS",
    };
    error.hint_for(Error::OTHER_SYMBOLS, hint)
}
