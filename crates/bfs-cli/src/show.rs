//! `show`: the search drawn in the terminal, as a PNG, as a figure or as a replay.

use std::io::Write;
use std::path::{Path, PathBuf};

use bfs_core::Limit;
use bfs_view::{Figure, Picture, Style};
use clap::ValueEnum;
use itertools::Itertools;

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

    /// Solves `instance` and draws each of its cases.
    ///
    /// # Errors
    /// The limit at which the search gave up.
    fn draw(
        &self,
        instance: &Self::Instance,
        run: &Run<'_, Self::Algo>,
        canvas: &mut Canvas,
    ) -> Result<(), Limit>;

    /// Solves an `instance` of one case with a [`Recorder`](bfs_view::Recorder) watching.
    fn replay(&self, instance: &Self::Instance, run: &Run<'_, Self::Algo>) -> Replay;
}

/// What [`Show::draw`] draws on.
#[derive(Debug)]
pub struct Canvas {
    style: Style,
    medium: Medium,
    /// The name of the algorithm, since a figure is seen without its command.
    algo: String,
    /// A line that goes below every caption.
    caveat: Option<String>,
    bytes: Vec<u8>,
}

impl Canvas {
    /// What the terminal can show.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Draws a case as a grid, with a `caption` unless it is a PNG.
    pub fn picture(&mut self, picture: &Picture<'_>, caption: &str) {
        match self.medium {
            Medium::Png => picture
                .write_png(&mut self.bytes)
                .expect("a grid has cells, and a Vec takes any bytes"),
            _ => self.either(|style| picture.text(style), || Figure::grid(picture), caption),
        }
    }

    /// Draws a case as `lines` that [`Canvas::style`] laid out. A figure shows the same lines.
    pub fn text(&mut self, lines: &str, caption: &str) {
        let figure = || Figure::table(lines.lines().map(|line| vec![line.into()]), "");
        self.either(|_| lines.to_owned(), figure, caption);
    }

    /// Draws a case with a `caption`: as `lines` for the terminal, or as a `figure` for an SVG file.
    pub fn either(
        &mut self,
        lines: impl FnOnce(Style) -> String,
        figure: impl FnOnce() -> Figure,
        caption: &str,
    ) {
        let caveat = self.caveat.as_ref().map(|caveat| format!("({caveat})"));
        let drawing = if self.medium == Medium::Svg {
            let note = ["Algorithm:", &self.algo].into_iter().chain(caveat.as_deref()).join(" ");
            figure().note(note + ".").svg(caption)
        } else {
            let gap = if self.bytes.is_empty() { "" } else { "\n" };
            let caveat = caveat.map_or(String::new(), |caveat| self.style.wrap(caveat));
            [gap, &lines(self.style), &self.style.wrap(caption), &caveat].concat()
        };
        self.bytes.extend(drawing.into_bytes());
    }
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Write a replay to OUT.html, a figure to OUT.svg or, for a grid, a picture to OUT.png
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Medium {
    Terminal,
    Png,
    Svg,
    Html,
}

pub(crate) fn run<P: Show>(
    session: &Session<'_, P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let Session { host, problem, .. } = session;
    let medium = args.output.as_deref().map_or(Ok(Medium::Terminal), medium_of::<P>)?;
    if let Some(output) = &args.output {
        Source::protect(*host, problem.attachment().into_iter().chain([&*args.file]), output)?;
    }
    let instance = session.open(&args.file)?;
    let cases = problem.cases(&instance);
    if medium != Medium::Terminal && cases != 1 {
        return Err(Failure::new(format!("-o draws one case, but the input has {cases}")));
    }
    let mut save = |bytes: &[u8]| match &args.output {
        Some(path) => host.write(path, bytes).map_err(|error| Failure::of_file(path, error)),
        None => Ok(out.write_all(bytes)?),
    };

    if medium == Medium::Html {
        // A search that gives up is still replayed, as far as it went.
        let mut page = None;
        let searched = session.search(&instance, search_to_replay(session, &instance)?, |run| {
            page.insert(problem.replay(&instance, run)).limit().map_or(Ok(()), Err)
        });
        return page.map_or(Ok(()), |page| save(page.html().as_bytes())).and(searched);
    }
    let drawing = session.search(&instance, session.wanted_search(&instance), |run| {
        let mut canvas = Canvas {
            style: if medium == Medium::Terminal {
                host.window()
            } else {
                Style::new(false, USUAL_WIDTH)
            },
            medium,
            algo: name_of(&run.algo()),
            caveat: session.caveat(run.algo()),
            bytes: Vec::new(),
        };
        problem.draw(&instance, run, &mut canvas).map(|()| canvas.bytes)
    });
    save(&drawing?)
}

fn medium_of<P: Show>(path: &Path) -> Result<Medium, Failure> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("html" | "htm") => Ok(Medium::Html),
        Some("svg") => Ok(Medium::Svg),
        Some("png") if P::IS_GRID => Ok(Medium::Png),
        _ if P::IS_GRID => {
            Err(Failure::of_file(path, "expected a name ending in .html, .svg or .png"))
        }
        _ => Err(Failure::of_file(
            path,
            "expected a name ending in .html or .svg; only grids have a PNG",
        )),
    }
}

fn search_to_replay<P: Show>(
    session: &Session<'_, P>,
    instance: &P::Instance,
) -> Result<P::Algo, Failure> {
    let searches = P::Algo::value_variants().iter().copied().filter(|&algo| P::can_replay(algo));
    match session.wanted_search(instance) {
        algo if P::can_replay(algo) => Ok(algo),
        algo => searches.clone().next().filter(|_| session.asked.is_none()).ok_or_else(|| {
            Failure::new(format!(
                "{} is not one search with a queue to replay; use --algo {}",
                name_of(&algo),
                searches.map(|algo| name_of(&algo)).join(" or ")
            ))
        }),
    }
}
