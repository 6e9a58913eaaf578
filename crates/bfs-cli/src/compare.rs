//! `compare`: every algorithm on one input.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use bfs_core::Stats;
use clap::ValueEnum;
use itertools::Itertools;

use crate::session::Session;
use crate::words::NOT_SHORTEST;
use crate::{name_of, Failure, Json, Problem, Run};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Leave out the times, so that the output is the same on every run
    #[arg(long)]
    no_time: bool,
}

struct Entrant {
    algo: String,
    variant: Option<String>,
    /// The answer, or the state limit that was reached instead.
    answer: Result<String, Option<usize>>,
    finds_shortest: bool,
    stats: Option<Stats>,
    time: Option<Duration>,
}

pub(crate) fn run<P: Problem>(
    session: &Session<'_, P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Session { host, problem, flags, asked, .. } = session;
    let instance = session.open(&args.file)?;
    let suits = |&algo: &P::Algo| problem.stand_in(&instance, algo) == algo;
    let algos = match *asked {
        Some(algo) => vec![session.suited(&instance, algo)],
        None => P::Algo::value_variants().iter().copied().filter(suits).collect(),
    };
    let mut rows = Vec::new();
    for algo in algos {
        let max_states =
            flags.max_states.or(P::COMPARE_STATES).or_else(|| problem.max_states(&instance, algo));
        for (variant, problem) in problem.variants(&instance, algo) {
            let mut run = Run::new(*host, algo, max_states);
            run.progress = host.progress(&name_of(&algo));
            let started = host.now();
            let answer = problem.solve(&instance, &run);
            rows.push(Entrant {
                time: (!args.no_time).then(|| host.now().saturating_sub(started)),
                algo: name_of(&algo),
                variant,
                answer: answer.map(|answer| problem.summary(&answer)).map_err(|_| max_states),
                finds_shortest: problem.finds_shortest(algo),
                stats: run.finish().stats(),
            });
        }
    }
    if flags.json {
        Ok(rows.iter().try_for_each(|row| row.write_json(&mut Json::new(out)))?)
    } else {
        Ok(write_table(&rows, out)?)
    }
}

impl Entrant {
    fn counts(&self) -> [Option<usize>; 4] {
        [Stats::expanded, Stats::stored, Stats::largest_frontier, Stats::pushed]
            .map(|count| self.stats.as_ref().map(count))
    }

    fn write_json(&self, json: &mut Json<'_>) -> io::Result<()> {
        json.field("algo", &self.algo)?;
        json.field("variant", &self.variant)?;
        json.field("answer", self.answer.as_ref().ok())?;
        json.field("gave_up", self.answer.is_err())?;
        for (name, count) in
            ["expanded", "stored", "largest_frontier", "pushed"].into_iter().zip(self.counts())
        {
            json.field(name, count)?;
        }
        if let Some(time) = self.time {
            json.field("seconds", time.as_secs_f64())?;
        }
        if !self.finds_shortest {
            json.field("not_necessarily_shortest", true)?;
        }
        json.end()
    }

    fn cells(&self) -> Vec<String> {
        let mark = if self.finds_shortest { "" } else { " *" };
        let name = [&self.algo].into_iter().chain(&self.variant).join(" ") + mark;
        let answer = self.answer.clone().unwrap_or_else(|_| "gave up".into());
        let counts = self.counts().map(|count| count.map_or("-".into(), |count| count.to_string()));
        let time = self.time.map(|time| format!("{:.2} ms", time.as_secs_f64() * 1e3));
        [name, answer].into_iter().chain(counts).chain(time).collect()
    }
}

fn write_table(rows: &[Entrant], out: &mut dyn Write) -> io::Result<()> {
    let mut table = rows.iter().map(Entrant::cells).collect_vec();
    let titles =
        ["algorithm", "answer", "expanded", "stored", "largest frontier", "pushed", "time"];
    let columns = table.first().map_or(0, Vec::len);
    table.insert(0, titles[..columns].iter().map(|&title| title.to_owned()).collect());
    let widths = (0..columns)
        .map(|col| table.iter().map(|row| row[col].len()).max().unwrap_or(0))
        .collect_vec();
    for row in &table {
        let pad = |(col, (cell, &width)): (usize, (&String, &usize))| match col {
            0 | 1 => format!("{cell:<width$}"),
            _ => format!("{cell:>width$}"),
        };
        writeln!(out, "{}", row.iter().zip(&widths).enumerate().map(pad).join("  "))?;
    }
    if rows.iter().any(|row| !row.finds_shortest) {
        writeln!(out, "* {NOT_SHORTEST}")?;
    }
    if let Some(limit) = rows.iter().find_map(|row| *row.answer.as_ref().err()?) {
        writeln!(
            out,
            "\n\"gave up\" means at the limit of {limit} states; raise it with --max-states"
        )?;
    }
    Ok(())
}
