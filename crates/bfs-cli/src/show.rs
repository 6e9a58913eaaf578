//! `show`: a search, or only its question, in the terminal, a picture, a table or a replay.

use std::io::Write;
use std::path::{Path, PathBuf};

use bfs_core::Limit;
use bfs_view::Style;
use clap::ValueEnum;
use itertools::Itertools;

use crate::canvas::{Canvas, Medium};
use crate::host::USUAL_WIDTH;
use crate::session::Session;
use crate::{name_of, Failure, Problem, Replay, Run, Source};

/// A problem that can draw its answers and replay its searches.
pub trait Show: Problem {
    /// Whether it draws with [`Canvas::picture`], and so can make a PNG.
    const IS_GRID: bool = false;

    /// Whether `algo` is one run of an engine. A tuned method has no frontier to replay.
    fn can_replay(_algo: Self::Algo) -> bool {
        true
    }

    /// How many cases `instance` holds. The terminal shows them all, but a file holds one.
    fn cases(&self, _instance: &Self::Instance) -> usize {
        1
    }

    /// Draws each case of `instance` without its answer. By default, `--blank` is refused.
    fn pose(&self, _instance: &Self::Instance, _canvas: &mut Canvas) {}

    /// Solves `instance` and draws each of its cases. By default, that is the printed answer.
    ///
    /// # Errors
    /// The limit at which the search gave up.
    fn draw(
        &self,
        instance: &Self::Instance,
        run: &Run<'_, Self::Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit> {
        let answer = self.solve(instance, run)?;
        canvas.text(&self.printed(instance, &answer), &self.summary(&answer));
        Ok(())
    }

    /// Solves an `instance` of one case with a [`Recorder`](bfs_view::Recorder) watching. The
    /// replay has the counts, so `run` need not be told them.
    fn replay(&self, instance: &Self::Instance, run: &Run<'_, Self::Algo>) -> Replay;
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Write a replay to OUT.html, a table of the pops to OUT.md, a figure to OUT.svg or, for a
    /// grid, a picture to OUT.png
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Draw the question without its answer
    #[arg(long)]
    blank: bool,
}

#[derive(Clone, Copy)]
enum FileKind {
    Drawing(Medium),
    Html,
    Markdown,
}

pub(crate) fn run<P: Show>(
    session: &Session<'_, P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Session { host, problem, .. } = session;
    let mut output = FileKind::Drawing(Medium::Text(host.window()));
    if let Some(path) = &args.output {
        output = output_of::<P>(path)?;
        Source::protect(*host, problem.attachment().into_iter().chain([&*args.file]), path)?;
    }
    let instance = session.open(&args.file)?;
    let cases = problem.cases(&instance);
    if args.output.is_some() && cases != 1 {
        return Err(Failure::new(format!("-o draws one case, but the input has {cases}")));
    }
    let mut save = |bytes: &[u8]| match &args.output {
        Some(path) => host.write(path, bytes).map_err(|error| Failure::of_file(path, error)),
        None => Ok(out.write_all(bytes)?),
    };
    let question = |medium| {
        let mut canvas = Canvas::new(medium, None, None);
        problem.pose(&instance, &mut canvas);
        if args.blank && canvas.bytes.is_empty() {
            return Err(Failure::new(format!("{} has no drawing of its question", P::NAME)));
        }
        Ok(canvas.bytes)
    };

    match output {
        FileKind::Drawing(medium) if args.blank => save(&question(medium)?),
        FileKind::Drawing(medium) => {
            save(&session.search(&instance, algo_to_show(session, &instance), |run| {
                let (algo, caveat) = (name_of(&run.algo()), session.caveat(run.algo()));
                let mut canvas = Canvas::new(medium, Some(algo), caveat);
                problem.draw(&instance, run, &mut canvas).map(|()| canvas.bytes)
            })?)
        }
        // A replay would hold the answer, even if it did not show it.
        FileKind::Html if args.blank => save(&[PLAIN_PAGE, &question(Medium::Svg)?].concat()),
        FileKind::Html | FileKind::Markdown => {
            let (replay, ending) = record(session, &instance)?;
            if let FileKind::Html = output {
                save(replay.html().as_bytes())?;
            } else {
                let sheet = if args.blank { replay.worksheet.blank() } else { replay.worksheet };
                let question = question(Medium::Text(Style::new(false, USUAL_WIDTH)))?;
                save(sheet.markdown(&String::from_utf8_lossy(&question)).as_bytes())?;
            }
            if let (Err(_), Some(path), false) = (&ending, &args.output, args.blank) {
                session.note(&format!("wrote {}, as far as the search went", path.display()));
                return ending;
            }
            Ok(())
        }
    }
}

const PLAIN_PAGE: &[u8] = b"<!doctype html>\n<html lang='en'><meta charset='utf-8'>\n\
    <meta name='viewport' content='width=device-width'><title>Question</title>\n\
    <style>svg { max-width: 100%; height: auto; }</style>\n";

fn output_of<P: Show>(path: &Path) -> Result<FileKind, Failure> {
    let expected = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => return Ok(FileKind::Html),
        Some("md") => return Ok(FileKind::Markdown),
        Some("svg") => return Ok(FileKind::Drawing(Medium::Svg)),
        Some("png") if P::IS_GRID => return Ok(FileKind::Drawing(Medium::Png)),
        _ if P::IS_GRID => "expected a name ending in .html, .md, .svg or .png",
        _ => "expected a name ending in .html, .md or .svg; only grids have a PNG",
    };
    Err(Failure::of_file(path, expected))
}

fn replayable<P: Show>() -> impl Iterator<Item = P::Algo> {
    P::Algo::value_variants().iter().copied().filter(|&algo| P::can_replay(algo))
}

/// Without `--algo`, every kind of output shows the same search, and never a tuned method.
fn algo_to_show<P: Show>(session: &Session<'_, P>, instance: &P::Instance) -> P::Algo {
    match session.wanted_search(instance) {
        algo if session.asked.is_some() || P::can_replay(algo) => algo,
        algo => replayable::<P>().next().unwrap_or(algo),
    }
}

/// The replay, and how the command ends: a search that gives up still has one.
fn record<P: Show>(
    session: &Session<'_, P>,
    instance: &P::Instance,
) -> Result<(Replay, Result<(), Failure>), Failure> {
    let algo = algo_to_show(session, instance);
    if !P::can_replay(algo) {
        return Err(Failure::new(format!(
            "{} is not one search with a queue to replay; use --algo {}",
            name_of(&algo),
            replayable::<P>().map(|algo| name_of(&algo)).join(" or ")
        )));
    }
    let mut replay = None;
    let ending = session.search(instance, algo, |run| {
        let replay = replay.insert(session.problem.replay(instance, run));
        run.count((replay.limit(), replay.stats)).map_or(Ok(()), Err)
    });
    Ok((replay.expect("a search always does its work"), ending))
}
