//! Shapes and text as SVG. Every tag that this crate writes into a figure comes from this file.
//!
//! Slide programs understand little CSS, so everything is said with plain attributes.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthChar;

use crate::paint::Rgb;
use crate::Line;

pub(super) const INK: Rgb = [28, 31, 38];
pub(super) const FAINT_INK: Rgb = [88, 94, 106];
pub(super) const RULE: Rgb = [150, 155, 165];

/// Shapes in pixels from the top left, and how far they reach.
#[derive(Clone, Debug, Default)]
pub(super) struct Svg {
    tags: String,
    pub(super) width: usize,
    pub(super) height: usize,
}

/// A rectangle.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

/// How text is set. Users' text is monospaced, as its width is then known without the font.
#[derive(Clone, Copy)]
pub(super) struct Font {
    pub(super) size: usize,
    pub(super) color: Rgb,
    pub(super) is_monospaced: bool,
}

impl Font {
    /// The room for text that would fill `columns` of a terminal.
    pub(super) fn width(self, columns: usize) -> usize {
        (columns * self.size * if self.is_monospaced { 61 } else { 56 }).div_ceil(100)
    }

    /// A Chinese character fills two columns of a terminal, but in a font it is only a square.
    pub(super) fn width_of(self, line: &Line) -> usize {
        let squares = line.text().chars().filter(|symbol| symbol.width() == Some(2)).count();
        self.width(line.width() - 2 * squares) + squares * self.size
    }

    pub(super) fn line_height(self) -> usize {
        self.size * 3 / 2
    }
}

impl Svg {
    /// Fills each area with its color. The areas of one color make one shape, which is far shorter.
    pub(super) fn fill(&mut self, areas: impl IntoIterator<Item = (Area, Rgb)>) {
        let mut shapes = BTreeMap::<Rgb, String>::new();
        for (area, color) in areas {
            *shapes.entry(color).or_default() += &self.trace(area);
        }
        for (color, shape) in shapes {
            let color = hex(color);
            self.tags +=
                &format!("<path fill='{color}' shape-rendering='crispEdges' d='{shape}'/>\n");
        }
    }

    /// Draws the edge of each area.
    pub(super) fn outline(&mut self, areas: impl IntoIterator<Item = Area>, color: Rgb) {
        let shape: String = areas.into_iter().map(|area| self.trace(area)).collect();
        self.tags += &format!("<path fill='none' stroke='{}' d='{shape}'/>\n", hex(color));
    }

    /// Puts a dot that is easy to find on the middle of `area`.
    pub(super) fn pin(&mut self, area: Area, color: Rgb) {
        let (x, y) = (area.left + area.width / 2, area.top + area.height / 2);
        let (fill, edge) = (hex(color), hex(INK));
        self.tags += &format!(
            "<circle cx='{x}' cy='{y}' r='9' fill='{fill}' stroke='{edge}' stroke-width='2'/>\n"
        );
    }

    /// Writes `line` from `left`, and gives the area that it takes.
    pub(super) fn write(&mut self, left: usize, top: usize, line: &Line, font: Font) -> Area {
        let area = Area { left, top, width: font.width_of(line), height: font.line_height() };
        self.text(area, left, "xml:space='preserve'", line, font);
        area
    }

    /// Writes `line` in the middle of `area`.
    pub(super) fn center(&mut self, area: Area, line: &Line, font: Font) {
        self.text(area, area.left + area.width / 2, "text-anchor='middle'", line, font);
    }

    /// Adds all of `other`, with its top left corner at the given place.
    pub(super) fn place(&mut self, left: usize, top: usize, other: &Self) {
        self.reach(Area { left, top, width: other.width, height: other.height });
        self.tags += &format!("<g transform='translate({left} {top})'>\n{}</g>\n", other.tags);
    }

    /// A whole file: the shapes on white, inside a margin.
    pub(super) fn file(&self, title: &Line, margin: usize) -> String {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             viewBox='0 0 {width} {height}' font-family='Helvetica, Arial, sans-serif'>\n\
             <title>{}</title>\n<rect width='{width}' height='{height}' fill='#ffffff'/>\n\
             <g transform='translate({margin} {margin})'>\n{}</g>\n</svg>\n",
            escaped(title),
            self.tags
        )
    }

    fn text(&mut self, area: Area, x: usize, setting: &str, line: &Line, font: Font) {
        self.reach(area);
        let Font { size, color, is_monospaced } = font;
        let baseline = area.top + (area.height * 10 + size * 7) / 20;
        let family = match is_monospaced {
            true => " font-family='Menlo, DejaVu Sans Mono, Courier New, monospace'",
            false => "",
        };
        self.tags += &format!(
            "<text x='{x}' y='{baseline}' font-size='{size}' fill='{}' {setting}{family}>{}</text>\n",
            hex(color),
            escaped(line)
        );
    }

    fn trace(&mut self, area: Area) -> String {
        self.reach(area);
        let Area { left, top, width, height } = area;
        format!("M{left} {top}h{width}v{height}h-{width}z")
    }

    fn reach(&mut self, area: Area) {
        self.width = self.width.max(area.left + area.width);
        self.height = self.height.max(area.top + area.height);
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// A [`Line`] holds none of the characters that XML forbids, so only markup is left to escape.
fn escaped(line: &Line) -> String {
    line.text().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
