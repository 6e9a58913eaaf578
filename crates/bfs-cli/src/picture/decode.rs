//! The bytes of an image to its pixels, the way up that a viewer shows them.

use std::error::Error;
use std::io::Cursor;

use bfs_core::Grid;
use bfs_input::MAX_CELLS;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

/// Red, green, blue and opacity.
pub(super) type Pixel = [u8; 4];

/// A picture's pixels, in as few bytes as the decoder gave them.
pub(super) struct Pixels {
    pub(super) shape: Grid<()>,
    channels: usize,
    samples: Vec<u8>,
}

impl Pixels {
    #[inline]
    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = Pixel> + '_ {
        let len = self.channels * self.shape.cols();
        self.samples[row * len..][..len].chunks(self.channels).map(|samples| match *samples {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => [samples[0], samples[1], samples[2], samples[3]],
        })
    }
}

const END_OF_JPEG: &[u8] = b"\xff\xd9";

/// The usual name of the kind of image that `bytes` are, if they are one. Text may begin as some
/// images do, with `BM` or `P1`, but it has no control characters there.
pub(crate) fn format_of(bytes: &[u8]) -> Option<String> {
    let head = &bytes[..bytes.len().min(1024)];
    if head.trim_ascii_start().starts_with(b"<") && head.windows(4).any(|tag| tag == b"<svg") {
        return Some("SVG".into());
    }
    let is_binary = head.iter().any(|&byte| byte < b'\t' || byte == 0x1a || byte == 0xff);
    let format = image::guess_format(bytes).ok().filter(|_| is_binary)?;
    Some(format!("{format:?}").to_uppercase())
}

pub(super) fn decode(bytes: &[u8]) -> Result<Pixels, Box<dyn Error>> {
    let Some(format) = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled) else {
        return Err("save it as a PNG, a JPEG, a GIF or a BMP".into());
    };
    let image = load(bytes, format)?;
    // The decoder makes up what is missing from a JPEG. If only the end marker is, then nothing
    // that is put in its place changes a pixel.
    if format == ImageFormat::Jpeg && !has_end_marker(bytes) {
        let filled = load(&[bytes, &[0x5a; 256], END_OF_JPEG].concat(), format)?;
        if filled.as_bytes() != image.as_bytes() || !has_last_scan(bytes) {
            return Err("it is cut short".into());
        }
    }

    let shape = Grid::new(image.height() as usize, image.width() as usize, ())?;
    let channels = usize::from(image.color().channel_count());
    let is_wide = usize::from(image.color().bytes_per_pixel()) > channels;
    // Of 16-bit samples only 0 becomes 0, so that a mask's small labels are not lost.
    let narrow = |pair: &[u8]| u16::from_ne_bytes([pair[0], pair[1]]).div_ceil(257) as u8;
    let narrowed = is_wide.then(|| Vec::from_iter(image.as_bytes().chunks(2).map(narrow)));
    Ok(Pixels { shape, channels, samples: narrowed.unwrap_or_else(|| image.into_bytes()) })
}

/// Phones append other data after the marker, and a thumbnail before the scans has its own.
fn has_end_marker(bytes: &[u8]) -> bool {
    let mut markers = bytes.windows(2).rev();
    markers.find(|&marker| marker == END_OF_JPEG || marker == b"\xff\xda") == Some(END_OF_JPEG)
}

/// Whether the last scan in a JPEG reaches the finest detail and the lowest bit. A progressive one
/// that is cut between two scans has only blurred ones.
fn has_last_scan(bytes: &[u8]) -> bool {
    let Some(at) = bytes.windows(2).rposition(|marker| marker == b"\xff\xda") else { return false };
    let components = bytes.get(at + 4).map_or(0, |&count| usize::from(count));
    let range = bytes.get(at + 5 + 2 * components..);
    matches!(range, Some([_, 63, bits, _, ..]) if bits & 0xf == 0)
}

fn load(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage, Box<dyn Error>> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder()?;
    let (cols, rows) = decoder.dimensions();
    if u64::from(rows) * u64::from(cols) > MAX_CELLS as u64 {
        return Err(
            format!("expected at most {MAX_CELLS} pixels, found {rows} rows of {cols}").into()
        );
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
