//! A picture as ink on paper, and the shades at which the two may be parted.

use bfs_core::{Cell, Grid};

use super::decode::Pixel;

/// A drawing of flat colors, or a small mask, has no more shades than this.
const FEW_SHADES: usize = 16;
/// In a JPEG, shades that are closer than this differ only by noise.
const NOISE: u16 = 24;
/// Red, green and blue that differ by so much make a strong color.
const STRONG: u8 = 64;

/// Dark ink on light paper. A picture of light ink has been turned into its negative.
#[derive(Clone, Debug)]
pub struct Scan {
    pixels: Grid<Pixel>,
    /// The luma of Rec. 601.
    pub shades: Grid<u8>,
    /// Pixels darker than this are ink: the threshold that was given, or else the shade midway
    /// between the darkest and the paper.
    pub usual: u16,
    /// Pixels darker than this are no paper, and may be ink. It is `usual` if none is in doubt.
    pub loose: u16,
    /// Whether a threshold was given, so that only shades count.
    pub is_parted: bool,
    /// Whether its edges have the noise and blurred colors of a JPEG.
    pub is_noisy: bool,
    pub(super) paper: u8,
    is_negative: bool,
}

impl Scan {
    pub(super) fn new(
        mut pixels: Grid<Pixel>,
        invert: bool,
        threshold: Option<u8>,
        is_noisy: bool,
    ) -> Self {
        let is_chalk = is_white_on_nothing(&pixels);
        let is_negative = invert || is_chalk;
        let ground = if is_chalk { 0 } else { 255 };
        for row in 0..pixels.rows() {
            for pixel in
                pixels.row_mut(row).iter_mut().filter(|pixel| is_negative || pixel[3] < 255)
            {
                let alpha = u32::from(pixel[3]);
                let over = |part: u8| {
                    ((u32::from(part) * alpha + ground * (255 - alpha) + 127) / 255) as u8
                };
                *pixel = pixel.map(|part| if is_negative { !over(part) } else { over(part) });
            }
        }
        let shades = pixels.map(|&pixel| shade(pixel));
        let mut counts = [0_usize; 256];
        shades.iter_rows().flatten().for_each(|&shade| counts[usize::from(shade)] += 1);
        let used = Vec::from_iter((0..=255_u16).filter(|&shade| counts[usize::from(shade)] > 0));
        let (darkest, lightest) = (used[0], used[used.len() - 1]);
        let light = used.iter().filter(|&&shade| 2 * shade >= darkest + lightest);
        let paper = *light.max_by_key(|&&shade| counts[usize::from(shade)]).unwrap_or(&lightest);

        let range = paper - darkest;
        let is_mask = is_negative && paper == 255 && darkest > 0;
        let (usual, loose) = match threshold.map(u16::from) {
            Some(given) if is_negative => (256 - given, 256 - given),
            Some(given) => (given, given),
            None if range == 0 || (is_noisy && range < NOISE) => (128, 128),
            None if is_noisy => (paper - range / 2, paper - range / 5),
            None if used.len() <= FEW_SHADES || is_mask => (paper - range / 2, paper),
            None => (paper - range / 2, paper - range / 12),
        };
        let loose =
            if used.iter().any(|shade| (usual..loose).contains(shade)) { loose } else { usual };
        let (is_parted, paper) = (threshold.is_some(), paper as u8);
        Self { pixels, shades, usual, loose, is_parted, is_noisy, paper, is_negative }
    }

    /// True where a pixel is darker than `limit`.
    pub fn darker_than(&self, limit: u16) -> Grid<bool> {
        self.shades.map(|&shade| u16::from(shade) < limit).with_border(false)
    }

    /// The pixels of a strong color that is not the paper's, however light they are.
    pub(super) fn colored(&self) -> Vec<Cell> {
        let is_strong = |&[red, green, blue, _]: &Pixel| {
            red.max(green).max(blue) - red.min(green).min(blue) >= STRONG
        };
        let mut cells = Vec::from_iter(self.pixels.cells_where(is_strong));
        if !cells.is_empty() {
            let tints = self.tints();
            cells.retain(|&cell| tints[cell].iter().any(|part| part.abs() >= STRONG.into()));
        }
        cells
    }

    /// The flag that makes ink of what is darker than `limit`.
    pub fn flag(&self, limit: u16) -> String {
        format!("--threshold {}", if self.is_negative { 256 - limit } else { limit })
    }

    /// Each pixel's color without its shade: how its red and its blue, less its green, differ from
    /// those of the paper. In a negative, it is the color that the pixel had.
    pub fn tints(&self) -> Grid<[i16; 2]> {
        let sign = if self.is_negative { -1 } else { 1 };
        let tint = |pixel: &Pixel| {
            [0, 2].map(|part| sign * (i16::from(pixel[part]) - i16::from(pixel[1])))
        };
        let blank: Vec<Cell> =
            self.shades.cells_where(|&shade| shade == self.paper).take(4096).collect();
        let sum = |part: usize| {
            blank.iter().map(|&cell| i32::from(tint(&self.pixels[cell])[part])).sum::<i32>()
        };
        let paper = [0, 1].map(|part| (sum(part) / blank.len() as i32) as i16);
        self.pixels.map(|pixel| [0, 1].map(|part| tint(pixel)[part] - paper[part]))
    }
}

fn shade([red, green, blue, _]: Pixel) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

/// Whether the shapes are white and the ground transparent. On white paper they would vanish.
fn is_white_on_nothing(pixels: &Grid<Pixel>) -> bool {
    let all = || pixels.iter_rows().flatten();
    let clear = all().filter(|pixel| pixel[3] < 128).count();
    let seen = || all().filter(|pixel| pixel[3] >= 128);
    clear > 0 && !seen().any(|pixel| pixel[..3].iter().all(|&part| part < 96)) && {
        let white = seen().filter(|&&pixel| shade(pixel) > 232).count();
        white > 0 && (white == seen().count() || clear > seen().count())
    }
}
