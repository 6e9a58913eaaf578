//! A picture as a grid of cells that are set or not.
//!
//! The loops over pixels are `#[inline]`, so that they are compiled with the problem's crate, which
//! is fully optimised.

mod decode;
mod profile;
mod shades;
#[cfg(test)]
mod tests;

use bfs_core::{Adjacency, Grid};

use crate::{counted, Failure, Source};
pub(crate) use decode::format_of;
use profile::{Panel, Profile};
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
    /// The picture that `source` is, if it is one.
    ///
    /// # Errors
    /// If the image is damaged, too large or of another kind, if it has gridlines or only dark
    /// shades, or if these flags were given for text.
    #[inline]
    pub fn open(self, source: &Source) -> Result<Option<Scan>, Failure> {
        let refusal = |reason: &str| Failure::of_file(&source.name, reason);
        let Some(format) = format_of(&source.bytes) else {
            let reason = "--invert and --threshold are for pictures, and this is text";
            let is_plain = !self.invert && self.threshold.is_none();
            return is_plain.then_some(None).ok_or_else(|| refusal(reason));
        };
        let pixels = decode::decode(&source.bytes).map_err(|error| error.to_string());
        let pixels =
            pixels.map_err(|why| refusal(&format!("cannot read this {format}: {}", why.trim())))?;
        let picture = Scan::new(&pixels, self.invert, self.threshold, format == "JPEG");
        if picture.paper < 128 && picture.usual < 128 && !picture.is_parted {
            let flag = picture.flag(picture.usual);
            return Err(refusal(&format!(
                "this picture has several shades, and all lie on one side of mid-grey; \
                 --invert --threshold 1 sets all that is not black, as in a mask of labels, \
                 {flag} sets the darker shades, and --invert {flag} the lighter ones"
            )));
        }
        if !picture.is_parted && Profile::of(&picture.darker_than(picture.usual)).has_gridlines() {
            return Err(refusal(&format!(
                "this picture seems to have gridlines, which would open its walls, bar its ways \
                 or cut its shapes apart; save it without them; only if they are real gaps or \
                 walls, give {}",
                picture.flag(picture.usual)
            )));
        }
        Ok(Some(picture))
    }

    /// If `source` is a picture, its grid: true where a pixel is ink.
    ///
    /// # Errors
    /// As [`Pictures::open`]. Also if the ink may be the ground, or if pale or colored pixels, were
    /// they ink, would add a shape or join two.
    #[inline]
    pub fn read(self, source: &Source, touch: Adjacency) -> Result<Option<Grid<bool>>, Failure> {
        let Some(picture) = self.open(source)? else { return Ok(None) };
        if let Some(doubt) = doubt_of_ground(&picture) {
            return Err(Failure::of_file(&source.name, doubt));
        }
        let (ink, faint) = (picture.darker_than(picture.usual), picture.with_faint());
        if picture.is_parted || faint == ink {
            return Ok(Some(ink));
        }
        // How many shapes hold some ink, and how many others have at least so many pixels.
        let count = |cells: &Grid<bool>, least: usize| {
            let (mut shapes, mut search) = (Vec::new(), cells.space(touch, |&is| is).search());
            let searched = search.components(cells.cells_where(|&is| is), |&cell, number| {
                shapes.resize(number + 1, (false, 0));
                shapes[number] = (shapes[number].0 || ink[cell], shapes[number].1 + 1);
            });
            searched.expect("there is no limit");
            shapes.retain(|&(has_ink, size)| has_ink || size >= least);
            (shapes.iter().filter(|&&(has_ink, _)| has_ink).count(), shapes.len())
        };
        let (sure, all) = (count(&ink, 1), count(&faint, if picture.is_noisy { SPECK } else { 1 }));
        // A single pixel in the whole picture is no pale line that could join two shapes.
        let has_line = faint.cells().filter(|&cell| faint[cell] != ink[cell]).nth(1).is_some();
        if sure == all || (all.0 == all.1 && !has_line) {
            return Ok(Some(ink));
        }
        // No threshold finds a color that is as light as the paper, or a shade as pale as noise.
        let is_found = count(&picture.darker_than(picture.loose), 1) == all;
        let [with, without] = [picture.loose, picture.usual].map(|limit| picture.flag(limit));
        let with = if is_found { format!("give {with}") } else { "paint them darker".into() };
        let reason = format!(
            "the answer depends on whether the faint pixels count; if they do, {with}, for {}; \
             if not, give {without}, for {}; either way, first erase any labels, roads or other \
             dark things that should not count",
            counted(all.1, "shape"),
            sure.1
        );
        Err(Failure::of_file(&source.name, reason))
    }
}

/// The question to ask if the ink may be a ground, the margin round one, or the axes of a plot.
#[inline]
fn doubt_of_ground(picture: &Scan) -> Option<String> {
    if picture.is_parted {
        return None;
    }
    let (limit, flag) = (picture.usual, picture.flag(picture.usual));
    let dark = picture.shades.map(|&shade| (u16::from(shade) < limit) != picture.is_negative);
    let profile = Profile::of(&dark);
    let is_mask = (picture.is_vivid && profile.is_mostly_ink()) || profile.has_few_light_shapes();
    let panel = profile.panel().or(is_mask.then_some(Panel::Ground { has_margin: false }));
    let ground = "this picture has light shapes on a dark ground";
    match (panel?, picture.is_negative) {
        (Panel::Axes, _) => Some(format!(
            "this picture seems to be a plot; crop its axes and labels off, or give {flag} if they \
             count as shapes too"
        )),
        (Panel::Ground { has_margin }, false) => Some(format!(
            "{ground}; if the shapes count, {}give --invert; if the ground does, give {flag}",
            if has_margin { "crop the margin off and " } else { "" }
        )),
        (Panel::Ground { has_margin }, true) => has_margin.then(|| {
            format!("{ground}, in a light margin; crop that off, or give {flag} if it counts too")
        }),
    }
}
