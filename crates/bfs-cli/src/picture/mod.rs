//! A picture as a grid of cells that are set or not.

mod decode;
mod shades;
#[cfg(test)]
mod tests;

use bfs_core::{Adjacency, Grid};

use crate::{counted, Failure, Source};
pub(crate) use decode::format_of;
pub use shades::Scan;

/// The noise of a JPEG makes no pale speck of so many pixels.
const SPECK: usize = 16;

/// The flags of a problem that also reads pictures.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Pictures {
    /// In a picture, take the light pixels instead of the dark ones
    #[arg(long)]
    invert: bool,
    /// In a picture, pixels darker than N (0 to 255) are the dark ones [default: midway between ink and paper]
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,
}

impl Pictures {
    /// These flags with `--invert`, unless they have it already.
    pub fn inverted(self) -> Option<Self> {
        (!self.invert).then_some(Self { invert: true, ..self })
    }

    /// The picture that `source` is, if it is one.
    ///
    /// # Errors
    /// If the image is damaged, too large or of another kind, or these flags were given for text.
    pub fn open(self, source: &Source) -> Result<Option<Scan>, Failure> {
        let refuse = |reason: String| Err(Failure::of_file(&source.name, reason));
        let Some(format) = format_of(&source.bytes) else {
            if self.invert || self.threshold.is_some() {
                return refuse(
                    "--invert and --threshold are for pictures, and this is text".into(),
                );
            }
            return Ok(None);
        };
        let picture = match decode::decode(&source.bytes) {
            Ok(pixels) => Scan::new(pixels, self.invert, self.threshold, format == "JPEG"),
            Err(error) => {
                return refuse(format!("cannot read this {format}: {}", error.to_string().trim()))
            }
        };
        if picture.paper < 128 && picture.usual < 128 && !picture.is_parted {
            let flag = picture.flag(picture.usual);
            let choice = if self.invert {
                format!("add {flag} to set the lighter ones")
            } else {
                format!(
                    "--invert --threshold 1 sets all that is not black, as in a mask of labels, \
                     {flag} sets the darker shades, and --invert {flag} the lighter ones"
                )
            };
            return refuse(format!(
                "this picture has several shades, and all lie on one side of mid-grey; {choice}"
            ));
        }
        Ok(Some(picture))
    }

    /// If `source` is a picture, its grid: true where a pixel is ink.
    ///
    /// # Errors
    /// As [`Pictures::open`]. Also if pale or colored pixels, were they ink, would add a shape or join two.
    pub fn read(
        self,
        source: &Source,
        adjacency: Adjacency,
    ) -> Result<Option<Grid<bool>>, Failure> {
        let Some(picture) = self.open(source)? else { return Ok(None) };
        let ink = picture.darker_than(picture.usual);
        if picture.is_parted {
            return Ok(Some(ink));
        }
        let faint = picture.darker_than(picture.loose);
        let mut colored = faint.clone();
        picture.colored().into_iter().for_each(|cell| colored[cell] = true);
        let least = if picture.is_noisy { SPECK } else { 1 };
        let (usual, loose) = (picture.flag(picture.usual), picture.flag(picture.loose));
        let reason = if change(&faint, &colored, adjacency, least).is_some() {
            format!(
                "the answer depends on whether a color counts that has nearly the shade of the \
                 ground; if it does, paint it like the other shapes, and if not, give {usual}"
            )
        } else if let Some((sure, all)) = change(&ink, &faint, adjacency, least) {
            format!(
                "the answer depends on whether the faint pixels count; with them, by {loose}, \
                 there {}, and without them, by {usual}, there {}",
                there(all),
                there(sure)
            )
        } else {
            return Ok(Some(ink));
        };
        Err(Failure::of_file(&source.name, reason))
    }
}

/// The numbers of shapes in `ink` and in `more`, if that joins two or adds one of `least` pixels.
fn change(
    ink: &Grid<bool>,
    more: &Grid<bool>,
    adjacency: Adjacency,
    least: usize,
) -> Option<(usize, usize)> {
    if ink == more {
        return None;
    }
    let (sure, all) = (shapes(ink, ink, adjacency).len(), shapes(more, ink, adjacency));
    let is_added = all.iter().any(|shape| shape.dark == 0 && shape.pale >= least);
    let kept = all.iter().filter(|shape| shape.dark > 0).count();
    // A single pixel in the whole picture is no pale line that could join two shapes.
    let are_joined = kept < sure && all.iter().map(|shape| shape.pale).sum::<usize>() > 1;
    (is_added || are_joined).then_some((sure, all.len()))
}

fn there(count: usize) -> String {
    format!("{} {}", if count == 1 { "is" } else { "are" }, counted(count, "shape"))
}

/// How many pixels of each kind a connected shape has.
#[derive(Clone, Default)]
struct Shape {
    dark: usize,
    pale: usize,
}

fn shapes(cells: &Grid<bool>, is_dark: &Grid<bool>, adjacency: Adjacency) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = Vec::new();
    let mut search = cells.space(adjacency, |&is_set| is_set).search();
    let searched = search.components(cells.cells_where(|&is_set| is_set), |&cell, number| {
        shapes.resize(number + 1, Shape::default());
        let shape = &mut shapes[number];
        *(if is_dark[cell] { &mut shape.dark } else { &mut shape.pale }) += 1;
    });
    searched.expect("there is no limit");
    shapes
}
