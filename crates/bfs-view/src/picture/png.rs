//! A picture as a PNG.

use std::io::{self, Write};

use super::Picture;
use crate::paint::Rgb;

/// Sizes in pixels.
const LONGEST_SIDE: usize = 2000;
const SHORTEST_SIDE: usize = 24;
const LARGEST_CELL: usize = 120;
const SMALLEST_RULED_CELL: usize = 12;

impl Picture<'_> {
    /// Writes the picture as a PNG of at most 2000 pixels a side.
    ///
    /// # Errors
    /// If `out` fails, or the picture has no cells.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        if self.rows == 0 {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, "the picture has no cells"));
        }
        let block = self.rows.max(self.cols).div_ceil(LONGEST_SIDE);
        let blocks = self.shrink(block, block);
        let cell = (LONGEST_SIDE / blocks.rows.max(blocks.cols)).min(LARGEST_CELL);
        // Square cells would leave a long thin grid as a hairline.
        let stretched = |count: usize| cell.max(SHORTEST_SIDE.div_ceil(count));
        let (cell_height, cell_width) = (stretched(blocks.rows), stretched(blocks.cols));
        let (height, width) = (blocks.rows * cell_height, blocks.cols * cell_width);

        let pixel = |(y, x): (usize, usize)| {
            let color = blocks.paints[y / cell_height * blocks.cols + x / cell_width].rgb();
            let on_rule = y % cell_height == 0 || x % cell_width == 0;
            if on_rule && cell >= SMALLEST_RULED_CELL {
                darker(color)
            } else {
                color
            }
        };
        let pixels: Vec<u8> = itertools::iproduct!(0..height, 0..width).flat_map(pixel).collect();

        let mut encoder = png::Encoder::new(out, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        Ok(writer.finish()?)
    }
}

fn darker(color: Rgb) -> Rgb {
    color.map(|channel| channel - channel / 7)
}
