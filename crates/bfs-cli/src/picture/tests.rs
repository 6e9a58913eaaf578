use png::{BitDepth, ColorType};

use super::*;

const USUAL: Pictures = Pictures { invert: false, threshold: None };

fn decode(bytes: &[u8], invert: bool) -> Result<Grid<bool>, Failure> {
    Pictures { invert, ..USUAL }.read(&Source::of(bytes)).map(Option::unwrap)
}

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

#[test]
fn a_label_mask_gets_a_note_and_a_threshold_reads_it() {
    for (depth, data) in
        [(BitDepth::Eight, &[0, 1, 3][..]), (BitDepth::Sixteen, &[0, 0, 0, 1, 3, 0])]
    {
        let mask = || Source::of(png((3, 1), ColorType::Grayscale, depth, data));
        let source = mask();
        assert_eq!(USUAL.read(&source).unwrap().unwrap().row(0), [true; 3]);
        assert!(source.notes().iter().any(|note| note.contains("--threshold 1 ")));
        let (source, flags) = (mask(), Pictures { invert: true, threshold: Some(1) });
        assert_eq!(flags.read(&source).unwrap().unwrap().row(0), [false, true, true]);
        assert_eq!(source.notes().iter().len(), 0);
    }
}

#[test]
fn a_light_color_is_ink_unless_it_is_the_paper() {
    let ink = |flags: Pictures, colors: [[u8; 3]; 3]| {
        let source = Source::of(png((3, 1), ColorType::Rgb, BitDepth::Eight, &colors.concat()));
        flags.read_ink(&source).unwrap().unwrap().row(0).to_vec()
    };
    let (black, white, green, yellow) = ([0; 3], [255; 3], [0, 255, 0], [255, 255, 0]);
    assert_eq!(ink(USUAL, [white, green, yellow]), [None, Some(Ink::Green), Some(Ink::Yellow)]);
    assert_eq!(ink(USUAL, [black, green, yellow]), [Some(Ink::Black), Some(Ink::Green), None]);
    let by_shade = Pictures { threshold: Some(128), ..USUAL };
    assert_eq!(ink(by_shade, [black, green, white]), [Some(Ink::Black), None, None]);
}

#[test]
fn a_noisy_jpeg_is_read_and_a_cut_or_oversized_one_refused() {
    use jpeg_encoder::{ColorType::*, Encoder};
    let is_dark = |at: usize| (at % 61 / 3 + at / 61 / 5).is_multiple_of(2);
    let kinds = [
        (Luma, &[0][..], &[255][..]),
        (Rgb, &[0, 0, 90], &[255; 3]),
        (Cmyk, &[0, 0, 0, 255], &[0; 4]),
    ];
    for ((color, dark, light), is_progressive) in itertools::iproduct!(kinds, [false, true]) {
        let pixels = (0..61 * 40).flat_map(|at| if is_dark(at) { dark } else { light });
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, 60);
        encoder.set_progressive(is_progressive);
        encoder.encode(&Vec::from_iter(pixels.copied()), 61, 40, color).unwrap();
        let grid = decode(&bytes, false).unwrap();
        assert!(grid.iter_rows().flatten().copied().eq((0..61 * 40).map(is_dark)), "{color:?}");
        for len in (3..bytes.len() - 20).step_by(7) {
            assert!(
                decode(&bytes[..len], false).is_err(),
                "{color:?} {is_progressive} {len}/{}",
                bytes.len()
            );
        }

        let frame = bytes.windows(2).position(|marker| matches!(marker, [0xff, 0xc0 | 0xc2]));
        bytes[frame.unwrap() + 5..][..4].fill(0xf0);
        assert!(decode(&bytes, false).unwrap_err().to_string().contains("at most 268435456"));
    }
}

#[test]
fn thin_colored_lines_in_a_jpeg_stay_whole_and_thin() {
    let is_line = |at: usize| at % 64 % 9 == 4 || at / 64 % 9 == 4;
    for (color, invert) in [([0, 170, 0], false), ([255, 130, 0], false), ([255, 0, 255], true)] {
        let paper = [if invert { 0 } else { 255 }; 3];
        let pixels = (0..64 * 64).flat_map(|at| if is_line(at) { color } else { paper });
        let mut bytes = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 85);
        encoder.set_sampling_factor(jpeg_encoder::SamplingFactor::F_1_1);
        encoder.encode(&Vec::from_iter(pixels), 64, 64, jpeg_encoder::ColorType::Rgb).unwrap();
        let source = Source::of(bytes);
        let ink = Pictures { invert, ..USUAL }.read_ink(&source).unwrap().unwrap();
        let lines = (0..64 * 64).map(|at| is_line(at).then_some(Ink::Black));
        assert!(ink.iter_rows().flatten().copied().eq(lines), "{color:?}");
        assert!(source.notes().iter().any(|note| note.contains("--threshold")));
    }
}

#[test]
fn other_images_are_refused_by_name() {
    for (name, bytes) in [
        ("GIF", &b"GIF89a\x01\0\x01\0\x80"[..]),
        ("BMP", b"BM\x9a\0\0\0\0\0\0\0"),
        ("WebP", b"RIFF\x90\0\0\0WEBPVP8 "),
        ("SVG", b"<?xml version='1.0'?>\n<svg>"),
    ] {
        assert!(decode(bytes, false).unwrap_err().to_string().contains(name));
        let as_text = Source::of(bytes)
            .parse(|text| Err::<(), _>(bfs_input::Span::new(text)?.error("a", "b")));
        assert!(as_text.unwrap_err().to_string().contains(&format!("image ({name})")));
    }
    assert_eq!(format_of(b"BMW AUDI\nBMW AUDI\n"), None);
}
