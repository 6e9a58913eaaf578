//! What a problem draws on, without knowing whether that is the terminal or a file.

use std::fmt::Display;

use bfs_view::{Figure, Paint, Picture, Style};

/// A solution with more moves is drawn by its two ends. No shortest one of the fifteen puzzle has more.
const MOST_MOVES: usize = 80;
/// How many moves are drawn at each of those ends.
const END_MOVES: usize = 10;

/// What [`Show::draw`](crate::Show::draw) and [`Show::pose`](crate::Show::pose) draw on.
#[derive(Debug)]
pub struct Canvas {
    medium: Medium,
    /// The name of the algorithm, since a figure is seen without its command.
    algo: Option<String>,
    /// A line that goes below every caption.
    caveat: Option<String>,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Medium {
    Text(Style),
    Png,
    Svg,
}

impl Canvas {
    pub(crate) fn new(medium: Medium, algo: Option<String>, caveat: Option<String>) -> Self {
        let caveat = caveat.map(|caveat| format!("({caveat})"));
        Self { medium, algo, caveat, bytes: Vec::new() }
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

    /// Draws a case as the lines of `text`, with a `caption`.
    pub fn text(&mut self, text: &str, caption: &str) {
        let lines = |style: Style| text.lines().map(|line| style.wrap(line)).collect();
        let figure = || Figure::table(text.lines().map(|line| vec![line.into()]), "");
        self.either(lines, figure, caption);
    }

    /// Draws a case as `boards` side by side, each under its title, with a `caption`.
    pub fn boards(&mut self, boards: Vec<(String, Picture<'_>)>, caption: &str) {
        let lines = if let Medium::Text(style) = self.medium {
            style.boards(&boards)
        } else {
            String::new()
        };
        self.either(|_| lines, || Figure::boards(boards), caption);
    }

    /// Draws a solution with a `caption`. The `boards` are the start and one for each of the `moves`.
    pub fn solution<'a>(
        &mut self,
        moves: &[impl Display],
        boards: impl IntoIterator<Item = Picture<'a>>,
        caption: &str,
    ) {
        let hidden = if moves.len() > MOST_MOVES {
            END_MOVES + 1..moves.len() + 1 - END_MOVES
        } else {
            0..0
        };
        let titled = boards.into_iter().enumerate().filter_map(|(number, board)| match number {
            0 => Some(("start".into(), board)),
            _ if !hidden.contains(&number) => {
                Some((format!("{number}: {}", moves[number - 1]), board))
            }
            _ => (number == hidden.start).then(|| {
                (format!("{} left out", hidden.len()), Picture::new(0, 0, |_| Paint::Empty))
            }),
        });
        self.boards(titled.collect(), caption);
    }

    /// Draws a case with a `caption`: as `lines` for the terminal, or as a `figure` for an SVG file.
    pub fn either(
        &mut self,
        lines: impl FnOnce(Style) -> String,
        figure: impl FnOnce() -> Figure,
        caption: &str,
    ) {
        let drawing = if let Medium::Text(style) = self.medium {
            let gap = if self.bytes.is_empty() { "" } else { "\n" };
            let caveat = self.caveat.as_deref().map_or(String::new(), |caveat| style.wrap(caveat));
            [gap, &lines(style), &style.wrap(caption), &caveat].concat()
        } else {
            let caveat = self.caveat.as_ref().map_or(String::new(), |caveat| format!(" {caveat}"));
            let note = self.algo.iter().map(|algo| format!("Algorithm: {algo}{caveat}."));
            note.fold(figure(), Figure::note).svg(caption)
        };
        self.bytes.extend(drawing.into_bytes());
    }
}
