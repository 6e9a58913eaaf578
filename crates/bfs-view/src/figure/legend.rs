//! What each color of a figure means.

use std::collections::BTreeMap;

use super::layout::{shelves, shortened};
use super::svg::{Area, Font, Svg, INK, RULE};
use crate::paint::GROUPS;
use crate::{Paint, Picture};

const FONT: Font = Font { size: 20, color: INK, is_monospaced: false };
const SWATCH: usize = 24;
/// A range of shades is shown in at most this many steps.
const SHADE_STEPS: usize = 6;

/// One paint of each kind that was drawn, with its name, by its place in the legend.
#[derive(Clone, Debug, Default)]
pub(super) struct Swatches(BTreeMap<u8, (Paint, String)>);

impl Swatches {
    /// Makes sure of an entry for `paint`, by the name that `picture` has for it.
    pub(super) fn cover(&mut self, paint: Paint, picture: &Picture<'_>) {
        if let Some(name) = picture.name_of(paint) {
            self.add(paint, name);
        }
    }

    pub(super) fn add(&mut self, paint: Paint, name: &str) {
        self.0.entry(paint.kind().0).or_insert_with(|| (paint, name.to_owned()));
    }

    pub(super) fn draw(&self, room: usize) -> Svg {
        // Sources have a color of their own, which leaves the shades to begin at 1.
        let least = self.0.contains_key(&Paint::Source.kind().0).into();
        shelves(self.0.values().map(|(paint, name)| entry(*paint, name, least)), room, (20, 6))
    }
}

fn entry(paint: Paint, name: &str, least: usize) -> Svg {
    let (colors, name) = match paint {
        Paint::Group(_) => (GROUPS.to_vec(), name.to_owned()),
        Paint::Shade { max, .. } => {
            let values = (least..max).step_by(max.div_ceil(SHADE_STEPS).max(1)).chain([max]);
            let shades = values.map(|value| Paint::Shade { value, max }.rgb());
            (shades.collect(), format!("{name}, from {least} to {max}"))
        }
        _ => (vec![paint.rgb()], name.to_owned()),
    };
    let top = (FONT.line_height() - SWATCH) / 2;
    let swatches =
        (0..colors.len()).map(|at| Area { left: at * SWATCH, top, width: SWATCH, height: SWATCH });
    let mut svg = Svg::default();
    svg.fill(swatches.clone().zip(colors));
    svg.outline(swatches, RULE);
    svg.write(svg.width + SWATCH / 3, 0, &shortened(&name), FONT);
    svg
}
