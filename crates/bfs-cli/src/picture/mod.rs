//! A picture as a grid of cells that are set or not.

mod decode;
mod format;
#[cfg(test)]
mod tests;
mod tint;

use bfs_core::Grid;

use crate::{Failure, Source};
use decode::{decode, Pixel};
pub(crate) use format::format_of;
use tint::{Lines, Sample};

const MID_GREY: u8 = 128;
/// A pixel has a color if its red, green and blue differ by this much. JPEG's noise is less.
const VIVID: u8 = 64;

/// The flags of a problem that also reads pictures.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Pictures {
    /// In a picture, take the light pixels instead of the dark ones
    #[arg(long)]
    invert: bool,
    /// In a picture, pixels darker than N (0 to 255) are the dark ones [default: 128]
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,
}

/// What a line of a drawing was drawn with, roughly. `--invert` turns each into its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Ink {
    Black,
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

/// Indexed by a hue, which has a bit for each of red, green and blue. Grey has none.
const INKS: [Ink; 7] =
    [Ink::Black, Ink::Red, Ink::Green, Ink::Yellow, Ink::Blue, Ink::Magenta, Ink::Cyan];
/// The bit above a hue's three, for a pixel that its shade alone would set.
const SET: u8 = 8;

impl Pictures {
    /// If `source` is a PNG or a JPEG, its grid: true where a pixel is dark on a white ground.
    ///
    /// # Errors
    /// If the image is damaged, too large or of another kind, or these flags were given for text.
    pub fn read(self, source: &Source) -> Result<Option<Grid<bool>>, Failure> {
        let mut shades = Shades::new();
        let marks = self.decode(source, |pixel| self.is_set(shades.see(pixel)).into())?;
        self.note_one_sided(source, shades);
        Ok(marks.map(|marks| marks.map(|&mark| mark != 0).with_border(false)))
    }

    /// [`Pictures::read`] for a drawing, in which a light color is ink too, unless it is that of
    /// the paper. With `--threshold` only shades count, and all ink is black. In a JPEG, colored
    /// lines are told by their shade, with a note, and their ink is black.
    ///
    /// # Errors
    /// As [`Pictures::read`].
    pub fn read_ink(self, source: &Source) -> Result<Option<Grid<Option<Ink>>>, Failure> {
        let (mut shades, mut counts) = (Shades::new(), [0_usize; 2 * SET as usize]);
        let is_blurred = format_of(&source.bytes) == Some("JPEG") && self.threshold.is_none();
        let mut samples = Vec::new();
        let marks = self.decode(source, |pixel| {
            if is_blurred {
                samples.push(Sample::new(self.inverted(pixel.shade()), self.color(pixel)));
            }
            let mark = self.hue(pixel) | if self.is_set(shades.see(pixel)) { SET } else { 0 };
            counts[usize::from(mark)] += 1;
            mark
        })?;
        if let Some((marks, lines)) = marks.as_ref().zip(Lines::of(&samples)) {
            return Ok(Some(self.by_shade(source, marks, &samples, &lines)));
        }
        // The paper is the lightest hue of which there is plenty: white, yellow, cyan, and so on.
        let unset: usize = counts[..SET.into()].iter().sum();
        let is_plenty = |&hue: &u8| counts[usize::from(hue)] * 10 >= unset;
        let paper = [0, 3, 6, 2, 5, 1, 4].into_iter().find(is_plenty).unwrap_or(0);
        let is_ink = |mark: u8| mark != 0 && mark != paper;
        if (1..SET).all(|hue| !is_ink(hue) || counts[usize::from(hue)] == 0) {
            self.note_one_sided(source, shades);
        }
        let ink = |&mark: &u8| is_ink(mark).then(|| INKS[usize::from(mark % SET)]);
        Ok(marks.map(|marks| marks.map(ink)))
    }

    /// The ink of a JPEG that has colored `lines`, with a sample and a mark for each pixel.
    fn by_shade(
        self,
        source: &Source,
        marks: &Grid<u8>,
        samples: &[Sample],
        lines: &Lines,
    ) -> Grid<Option<Ink>> {
        let threshold = if self.invert { !lines.threshold + 1 } else { lines.threshold };
        source.note(format_args!(
            "a JPEG blurs colors, so its lines were told by their shade, as with --threshold \
             {threshold}; if they come out broken, try another value, or a PNG"
        ));
        let mut drawing = marks.filled(None);
        for (cell, &sample) in marks.cells().zip(samples) {
            drawing[cell] = match marks[cell] % SET {
                hue @ 1.. if lines.differ_from(sample) => Some(INKS[usize::from(hue)]),
                _ => (sample.shade < lines.threshold).then_some(Ink::Black),
            };
        }
        drawing
    }

    fn decode(
        self,
        source: &Source,
        mark: impl FnMut(Pixel<'_>) -> u8,
    ) -> Result<Option<Grid<u8>>, Failure> {
        let for_pictures = |flag| format!("{flag} is for PNG and JPEG images, and this is text");
        match decode(&source.bytes, mark) {
            None if self.invert => Err(for_pictures("--invert").into()),
            None if self.threshold.is_some() => Err(for_pictures("--threshold").into()),
            decoded => decoded.transpose(),
        }
        .map_err(|error| Failure::of_file(&source.name, error))
    }

    fn is_set(self, shade: u8) -> bool {
        (shade < self.threshold.unwrap_or(MID_GREY)) != self.invert
    }

    fn inverted(self, level: u8) -> u8 {
        if self.invert {
            !level
        } else {
            level
        }
    }

    fn color(self, pixel: Pixel<'_>) -> [u8; 3] {
        pixel.color().map(|part| self.inverted(part))
    }

    fn hue(self, pixel: Pixel<'_>) -> u8 {
        let [red, green, blue] = self.color(pixel);
        let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
        if most - least < VIVID || self.threshold.is_some() {
            return 0;
        }
        let is_strong = |part| u8::from(part > least.midpoint(most));
        is_strong(red) | is_strong(green) << 1 | is_strong(blue) << 2
    }

    fn note_one_sided(self, source: &Source, Shades { darkest, lightest }: Shades) {
        if darkest < lightest && self.is_set(darkest) == self.is_set(lightest) {
            let (side, better) = if self.is_set(darkest) != self.invert {
                ("dark", darkest + 1)
            } else {
                ("light", darkest.midpoint(lightest) + 1)
            };
            source.note(format_args!(
                "the picture's shades, {darkest} to {lightest}, all count as {side}; \
                 --threshold {better} would part them"
            ));
        }
    }
}

/// The range of the shades seen so far.
struct Shades {
    darkest: u8,
    lightest: u8,
}

impl Shades {
    fn new() -> Self {
        Self { darkest: u8::MAX, lightest: u8::MIN }
    }

    fn see(&mut self, pixel: Pixel<'_>) -> u8 {
        let shade = pixel.shade();
        (self.darkest, self.lightest) = (self.darkest.min(shade), self.lightest.max(shade));
        shade
    }
}
