//! A PNG or a JPEG as a grid, with one byte for what the caller makes of each pixel.

use std::error::Error;
use std::io::Cursor;

use bfs_core::Grid;
use bfs_input::MAX_CELLS;
use png::{BitDepth, InterlaceInfo, Transformations};
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::JpegDecoder;

use super::format_of;

type Decoded = Result<Grid<u8>, Box<dyn Error>>;

/// A pixel of 8-bit samples: grey, or red, green and blue, and then perhaps its opacity.
#[derive(Clone, Copy)]
pub(super) struct Pixel<'a>(&'a [u8]);

impl Pixel<'_> {
    /// How bright it is on a white ground: the luma of Rec. 601.
    pub(super) fn shade(self) -> u8 {
        let ([red, green, blue], alpha) = self.parts();
        let thousandths = 299 * red + 587 * green + 114 * blue;
        ((thousandths * alpha + 255_000 * (255 - alpha) + 127_500) / 255_000) as u8
    }

    /// Its red, green and blue on a white ground.
    pub(super) fn color(self) -> [u8; 3] {
        let (color, alpha) = self.parts();
        color.map(|sample| (sample * alpha / 255 + 255 - alpha) as u8)
    }

    fn parts(self) -> ([u32; 3], u32) {
        let (color, alpha) = match *self.0 {
            [grey] => ([grey; 3], 255),
            [grey, alpha] => ([grey; 3], alpha),
            [red, green, blue] => ([red, green, blue], 255),
            [red, green, blue, alpha] => ([red, green, blue], alpha),
            _ => unreachable!("both decoders give one to four samples"),
        };
        (color.map(u32::from), alpha.into())
    }
}

/// The picture in `bytes`, or `None` if they are no picture.
pub(super) fn decode(bytes: &[u8], mark: impl FnMut(Pixel<'_>) -> u8) -> Option<Decoded> {
    Some(match format_of(bytes)? {
        "PNG" => png(bytes, mark),
        "JPEG" => jpeg(bytes, mark),
        other => {
            Err(format!("cannot read {other} images; save this one as a PNG or a JPEG").into())
        }
    })
}

fn check_size(rows: usize, cols: usize) -> Result<(), String> {
    if rows.saturating_mul(cols) > MAX_CELLS {
        return Err(format!("expected at most {MAX_CELLS} pixels, found {rows} rows of {cols}"));
    }
    Ok(())
}

fn jpeg(bytes: &[u8], mut mark: impl FnMut(Pixel<'_>) -> u8) -> Decoded {
    let damaged = |error| format!("cannot read this JPEG: {}", format!("{error}").trim());
    // Unless it is strict, the decoder fills in what is missing from a damaged file.
    let options = DecoderOptions::default().set_strict_mode(true);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (cols, rows) = decoder.dimensions().unwrap_or_default();
    check_size(rows, cols)?;
    let mut grid = Grid::new(rows, cols, 0)?;
    let pixels = decoder.decode().map_err(damaged)?;
    let samples = pixels.len() / (rows * cols);
    for (row, pixels) in pixels.chunks_exact(cols * samples).enumerate() {
        for (cell, pixel) in grid.row_mut(row).iter_mut().zip(pixels.chunks_exact(samples)) {
            *cell = mark(Pixel(pixel));
        }
    }
    Ok(grid)
}

fn png(bytes: &[u8], mut mark: impl FnMut(Pixel<'_>) -> u8) -> Decoded {
    let damaged = |error| format!("cannot read this PNG: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (cols, rows) = decoder.read_header_info().map_err(damaged)?.size();
    let (cols, rows) = (cols as usize, rows as usize);
    check_size(rows, cols)?;
    // The decoder's default allowance does not cover one very long row.
    decoder.set_limits(png::Limits { bytes: png::Limits::default().bytes + 8 * cols });
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (color, depth) = reader.output_color_type();

    let (mut marks, mut line, mut row) = (vec![0; rows * cols], Vec::new(), 0);
    while let Some(pixels) = reader.next_interlaced_row().map_err(damaged)? {
        let narrowed = (depth == BitDepth::Sixteen).then(|| narrow(pixels.data()));
        let samples = narrowed.as_deref().unwrap_or(pixels.data());
        line.clear();
        line.extend(samples.chunks_exact(color.samples()).map(|pixel| mark(Pixel(pixel))));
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
    let mut grid = Grid::new(rows, cols, 0)?;
    for (row, marks) in marks.chunks(cols).enumerate() {
        grid.row_mut(row).copy_from_slice(marks);
    }
    Ok(grid)
}

/// 16-bit samples as 8-bit ones. Only 0 becomes 0, so that a mask's small labels are not lost.
fn narrow(samples: &[u8]) -> Vec<u8> {
    samples.chunks_exact(2).map(|sample| sample[0].max(sample[1].min(1))).collect()
}
