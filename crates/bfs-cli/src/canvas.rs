//! What a problem draws on, without knowing whether that is the terminal or a file.

use bfs_view::{Figure, Picture, Style};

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
