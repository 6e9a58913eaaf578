//! A picture as ink on paper, and the shades at which the two may be parted.

use bfs_core::{Cell, Grid};
use itertools::Itertools;

use super::decode::{Pixel, Pixels};

/// A drawing of flat colors, or a small mask, has no more shades than this.
const FEW_SHADES: usize = 16;
/// In a JPEG, shades that are closer than this differ only by noise.
const NOISE: u16 = 24;
/// A pixel that differs so much from the paper is no noise, nor is a patch that differs slightly.
const STRONG: i16 = 56;
const SLIGHT: i16 = 8;

/// Dark ink on light paper. A picture of light ink has been turned into its negative.
#[derive(Clone, Debug)]
pub struct Scan {
    /// The luma of Rec. 601.
    pub shades: Grid<u8>,
    /// How each pixel's red and blue, less its green, differ from the paper's. A negative keeps them.
    pub tints: Grid<[i16; 2]>,
    /// Pixels darker than this are ink: the threshold that was given, or else the shade midway
    /// between the darkest and the paper.
    pub usual: u16,
    /// Pixels darker than this are no paper, and may be ink. It is `usual` if none is in doubt.
    pub loose: u16,
    /// Whether a threshold was given, so that only shades count.
    pub is_parted: bool,
    /// Whether its edges have the noise and blurred colors of a JPEG.
    pub is_noisy: bool,
    /// The commonest light shade.
    pub paper: u8,
    /// Whether the light pixels are the ink.
    pub is_negative: bool,
    /// Whether the paper has a strong color, as the light end of a plot's scale has.
    pub(super) is_vivid: bool,
}

impl Scan {
    #[inline]
    pub(super) fn new(pixels: &Pixels, invert: bool, given: Option<u8>, is_noisy: bool) -> Self {
        let is_chalk = is_white_on_nothing(pixels);
        let (is_negative, ground) = (invert || is_chalk, if is_chalk { 0 } else { 255 });
        let seen = |row| pixels.row(row).map(move |pixel| laid_over(pixel, ground));
        let shade = |pixel| if is_negative { !luma(pixel) } else { luma(pixel) };
        let (mut shades, rows) = (pixels.shape.filled(u8::MAX), 0..pixels.shape.rows());
        for row in rows.clone() {
            shades.row_mut(row).iter_mut().set_from(seen(row).map(shade));
        }
        let mut counts = [0_usize; 256];
        shades.iter_rows().flatten().for_each(|&shade| counts[usize::from(shade)] += 1);
        let used = Vec::from_iter((0..=255_u16).filter(|&shade| counts[usize::from(shade)] > 0));
        let (darkest, lightest) = (used[0], used[used.len() - 1]);
        let light = used.iter().filter(|&&shade| 2 * shade >= darkest + lightest);
        let paper = *light.max_by_key(|&&shade| counts[usize::from(shade)]).unwrap_or(&lightest);

        let (range, middle) = (paper - darkest, (paper + darkest).div_ceil(2));
        let is_mask = is_negative && paper == 255 && darkest > 0;
        let (usual, loose) = match given.map(u16::from) {
            Some(given) if is_negative => (256 - given, 256 - given),
            Some(given) => (given, given),
            None if range == 0 || (is_noisy && range < NOISE) => (128, 128),
            None if is_noisy => (middle, paper - range / 5),
            None if !used.iter().any(|shade| (middle..paper).contains(shade)) => (middle, middle),
            None if used.len() <= FEW_SHADES || is_mask => (middle, paper),
            None => (middle, paper - range / 12),
        };
        let (is_parted, paper) = (given.is_some(), paper as u8);
        let tint = |pixel: Pixel| [0, 2].map(|part| i16::from(pixel[part]) - i16::from(pixel[1]));
        let blank = rows.clone().flat_map(seen).filter(|&pixel| shade(pixel) == paper);
        let mut blank = Vec::from_iter(blank.map(tint).take(4096));
        let plain = [0, 1].map(|part| {
            blank.sort_unstable_by_key(|tint| tint[part]);
            blank[blank.len() / 2][part]
        });
        // Zeros take no memory until they are written to, and most pictures have little color.
        let mut tints = shades.filled([0; 2]);
        for row in rows {
            let pairs = tints.row_mut(row).iter_mut().zip(seen(row).map(tint));
            for (kept, [red, blue]) in pairs.filter(|(_, tint)| *tint != plain) {
                *kept = [red - plain[0], blue - plain[1]];
            }
        }
        let is_vivid = plain.iter().any(|part| part.abs() > 128);
        Self { shades, tints, usual, loose, is_parted, is_noisy, paper, is_negative, is_vivid }
    }

    /// True where a pixel is darker than `limit`.
    #[inline]
    pub fn darker_than(&self, limit: u16) -> Grid<bool> {
        self.shades.map(|&shade| u16::from(shade) < limit).with_border(false)
    }

    /// True where a pixel may be ink: by its shade, by its color, or as part of a pale patch.
    #[inline]
    pub(super) fn with_faint(&self) -> Grid<bool> {
        let is_darker = |shade: u8, least| i16::from(self.paper) - i16::from(shade) >= least;
        let is_tinted = |[red, blue]: [i16; 2], least| red.abs().max(blue.abs()) >= least + SLIGHT;
        let differs = |at: Cell, least| {
            is_darker(self.shades[at], least)
                || (is_darker(self.shades[at], -STRONG) && is_tinted(self.tints[at], least))
        };
        let mut faint = self.darker_than(self.loose);
        let pale = self
            .shades
            .cells_where(|&shade| is_darker(shade, SLIGHT) && self.loose <= shade.into());
        for cell in pale.chain(self.tints.cells_where(|&tint| is_tinted(tint, SLIGHT))) {
            let mut near =
                (0..25).filter_map(|at| self.shades.offset(cell, at / 5 - 2, at % 5 - 2));
            faint[cell] =
                faint[cell] || differs(cell, STRONG) || near.all(|at| differs(at, SLIGHT));
        }
        faint
    }

    /// The flag that makes ink of what is darker than `limit`.
    pub fn flag(&self, limit: u16) -> String {
        format!("--threshold {}", if self.is_negative { 256 - limit } else { limit })
    }
}

/// How `pixel` looks on a grey `ground`.
#[inline]
fn laid_over(pixel: Pixel, ground: u32) -> Pixel {
    let alpha = u32::from(pixel[3]);
    let mix = |part: u8| ((u32::from(part) * alpha + ground * (255 - alpha) + 127) / 255) as u8;
    if alpha == 255 {
        pixel
    } else {
        pixel.map(mix)
    }
}

#[inline]
fn luma([red, green, blue, _]: Pixel) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

/// Whether the shapes are white and the ground transparent. On white paper they would vanish.
#[inline]
fn is_white_on_nothing(pixels: &Pixels) -> bool {
    let all = || (0..pixels.shape.rows()).flat_map(|row| pixels.row(row));
    let clear = all().filter(|pixel| pixel[3] < 128).count();
    let seen = || all().filter(|pixel| pixel[3] >= 128);
    clear > 0 && !seen().any(|pixel| pixel[..3].iter().all(|&part| part < 96)) && {
        let white = seen().filter(|&pixel| luma(pixel) > 232).count();
        white > 0 && (white == seen().count() || clear > seen().count())
    }
}
