//! A PNG as a grid of dark and light cells.

use std::error::Error;
use std::io::Cursor;

use bfs_core::Grid;
use bfs_input::MAX_CELLS;
use png::{InterlaceInfo, Transformations};

use crate::{Failure, Source};

/// The flags of a problem that also reads pictures.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Pictures {
    /// In a PNG, take the light pixels instead of the dark ones
    #[arg(long)]
    invert: bool,
}

impl Pictures {
    /// If `source` is a PNG, its grid: true where a pixel is darker than mid-grey on a white ground.
    ///
    /// # Errors
    /// If the image is damaged or too large, or `--invert` was given for text.
    pub fn read(self, source: &Source) -> Result<Option<Grid<bool>>, Failure> {
        match (source.is_png(), self.invert) {
            (true, _) => decode(&source.bytes, self.invert).map(Some),
            (false, true) => Err("--invert is for PNG images, and this is text".into()),
            (false, false) => Ok(None),
        }
        .map_err(|error| Failure::of_file(&source.name, error))
    }
}

fn decode(bytes: &[u8], invert: bool) -> Result<Grid<bool>, Box<dyn Error>> {
    let damaged = |error| format!("cannot read this PNG: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (cols, rows) = decoder.read_header_info().map_err(damaged)?.size();
    let (cols, rows) = (cols as usize, rows as usize);
    if rows.saturating_mul(cols) > MAX_CELLS {
        return Err(
            format!("expected at most {MAX_CELLS} pixels, found {rows} rows of {cols}").into()
        );
    }
    // The decoder's default allowance does not cover one very long row.
    decoder.set_limits(png::Limits { bytes: png::Limits::default().bytes + 4 * cols });
    let mut reader = decoder.read_info().map_err(damaged)?;
    let samples = reader.output_color_type().0.samples();

    let (mut marks, mut line, mut row) = (vec![0; rows * cols], Vec::new(), 0);
    while let Some(pixels) = reader.next_interlaced_row().map_err(damaged)? {
        line.clear();
        line.extend(
            pixels.data().chunks_exact(samples).map(|pixel| u8::from(is_dark(pixel) != invert)),
        );
        match pixels.interlace() {
            InterlaceInfo::Adam7(pass) => {
                png::expand_interlaced_row(&mut marks, cols, &line, pass, 8)
            }
            InterlaceInfo::Null(_) if line.len() == cols => {
                marks[row * cols..][..cols].copy_from_slice(&line)
            }
            InterlaceInfo::Null(_) => return Err("cannot read this PNG: a row is cut short".into()),
        }
        row += 1;
    }
    let mut grid = Grid::new(rows, cols, false)?;
    for (row, marks) in marks.chunks(cols).enumerate() {
        grid.row_mut(row).iter_mut().zip(marks).for_each(|(cell, &mark)| *cell = mark != 0);
    }
    Ok(grid)
}

/// Brightness is the luma of Rec. 601, in thousandths.
fn is_dark(pixel: &[u8]) -> bool {
    let (color, alpha) = match pixel.split_last() {
        Some((&alpha, color)) if pixel.len().is_multiple_of(2) => (color, u32::from(alpha)),
        _ => (pixel, 255),
    };
    let weights: &[u32] = if color.len() == 3 { &[299, 587, 114] } else { &[1000] };
    let luma: u32 =
        color.iter().zip(weights).map(|(&sample, weight)| u32::from(sample) * weight).sum();
    luma * alpha + 255_000 * (255 - alpha) < 127_500 * 255
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType};

    use super::*;

    fn png(size: (u32, u32), color: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, size.0, size.1);
        encoder.set_color(color);
        encoder.set_depth(depth);
        if color == ColorType::Indexed {
            encoder.set_palette(&[0, 0, 0, 0, 0, 0, 255, 255, 255][..]);
            encoder.set_trns(&[255, 0][..]);
        }
        let mut writer = encoder.write_header().unwrap();
        if data.is_empty() {
            writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
        } else {
            writer.write_image_data(data).unwrap();
        }
        drop(writer);
        bytes
    }

    #[test]
    fn every_color_type_and_depth_gives_dark_light_light() {
        use {BitDepth::*, ColorType::*};
        for (color, depth, data) in [
            (Grayscale, One, &[0b0110_0000][..]),
            (Grayscale, Two, &[0b0110_1100]),
            (Grayscale, Four, &[0x78, 0xf0]),
            (Grayscale, Eight, &[127, 128, 255]),
            (Grayscale, Sixteen, &[127, 255, 128, 0, 255, 255]),
            (GrayscaleAlpha, Eight, &[0, 128, 0, 127, 0, 0]),
            (Indexed, Two, &[0b0001_1000]),
            (Rgb, Eight, &[0, 0, 255, 0, 255, 0, 255, 255, 0]),
            (Rgba, Eight, &[255, 0, 0, 255, 0, 0, 0, 0, 255, 255, 255, 255]),
            (Rgba, Sixteen, &[[0, 0, 0, 0, 0, 0, 255, 255], [0; 8], [255; 8]].concat()),
        ] {
            let bytes = png((3, 1), color, depth, data);
            assert_eq!(
                decode(&bytes, false).unwrap().row(0),
                [true, false, false],
                "{color:?} {depth:?}"
            );
            assert_eq!(decode(&bytes, true).unwrap().row(0), [false, true, true]);
        }
    }

    #[test]
    fn oversized_and_truncated_images_are_refused() {
        let huge = png((100_000, 100_000), ColorType::Grayscale, BitDepth::One, &[]);
        assert!(decode(&huge, false).unwrap_err().to_string().contains("at most 268435456 pixels"));
        let noise: Vec<u8> = (0..4096_u32).map(|n| (n * n % 251) as u8).collect();
        let whole = png((64, 64), ColorType::Grayscale, BitDepth::Eight, &noise);
        assert!((8..whole.len() / 2).all(|len| decode(&whole[..len], false).is_err()));
    }
}
