use png::{BitDepth, ColorType};

use super::*;

const USUAL: Pictures = Pictures { invert: false, threshold: None };

fn read(bytes: &[u8], flags: Pictures) -> Result<Grid<bool>, Failure> {
    flags.read(&Source::of(bytes), Adjacency::Eight).map(Option::unwrap)
}

fn decode(bytes: &[u8], invert: bool) -> Result<Grid<bool>, Failure> {
    read(bytes, Pictures { invert, ..USUAL })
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
        (Grayscale, Two, &[0b0111_1100]),
        (Grayscale, Four, &[0x7f, 0xf0]),
        (Grayscale, Eight, &[127, 255, 255]),
        (Grayscale, Sixteen, &[100, 255, 200, 0, 255, 255]),
        (GrayscaleAlpha, Eight, &[0, 200, 0, 20, 0, 0]),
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
fn light_shapes_on_a_dark_ground_need_a_flag_and_both_work() {
    let is_spot = |at: usize| at / 20 % 10 == 4 && at % 10 == 4;
    let pixels = Vec::from_iter((0..400).map(|at| 255 * u8::from(is_spot(at))));
    let bytes = png((20, 20), ColorType::Grayscale, BitDepth::Eight, &pixels);
    let refusal = decode(&bytes, false).unwrap_err().to_string();
    assert!(refusal.contains("--invert") && refusal.contains("--threshold 128"), "{refusal}");
    let set = |flags| read(&bytes, flags).unwrap().cells_where(|&is| is).count();
    assert_eq!(set(Pictures { invert: true, ..USUAL }), 4);
    assert_eq!(set(Pictures { threshold: Some(128), ..USUAL }), 396);
}

/// A grey picture of 60 × 60 pixels.
fn drawn(shade: impl Fn(usize, usize) -> u8) -> Vec<u8> {
    let pixels = Vec::from_iter((0..3600).map(|at| shade(at / 60, at % 60)));
    png((60, 60), ColorType::Grayscale, BitDepth::Eight, &pixels)
}

#[test]
fn light_shapes_that_reach_the_rim_are_asked_about_but_dense_noise_is_not() {
    let mask = drawn(|row, col| 255 * u8::from(row % 40 < 20 && col >= 40));
    assert!(decode(&mask, false).is_err_and(|why| why.to_string().contains("give --invert")));
    assert_eq!(decode(&mask, true).unwrap().cells_where(|&is| is).count(), 2 * 20 * 20);
    assert!(decode(&drawn(|row, col| 255 * u8::from((row + col) % 4 == 0)), false).is_ok());
}

#[test]
fn a_dark_ground_in_a_light_margin_is_asked_about_either_way() {
    let plot = drawn(|row, col| {
        let is_ground = (8..52).contains(&row) && (5..55).contains(&col);
        255 * u8::from(!is_ground || (row % 20 > 15 && col % 20 > 15))
    });
    for invert in [false, true] {
        let refusal = decode(&plot, invert).unwrap_err().to_string();
        assert!(refusal.contains("crop") && refusal.contains("--threshold 128"), "{refusal}");
        let grid = read(&plot, Pictures { invert, threshold: Some(128) }).unwrap();
        assert_eq!(grid.row(30)[4..6], [invert, !invert]);
    }
}

#[test]
fn the_axes_of_a_plot_are_asked_about_but_a_bare_frame_is_not() {
    for has_labels in [false, true] {
        let plot = drawn(|row, col| {
            let from_middle = row.abs_diff(28).max(col.abs_diff(32));
            let is_label = has_labels && [(28, 3), (56, 32)].contains(&(row, col));
            255 * u8::from(from_middle > 3 && from_middle != 22 && !is_label)
        });
        let is_asked = decode(&plot, false).is_err_and(|why| why.to_string().contains("axes"));
        assert_eq!(is_asked, has_labels);
    }
}

#[test]
fn a_mask_in_the_colors_of_a_plot_is_asked_about() {
    let (purple, yellow) = ([68, 1, 84], [253, 231, 37]);
    let bytes = png((3, 1), ColorType::Rgb, BitDepth::Eight, &[yellow, purple, purple].concat());
    assert!(decode(&bytes, false).unwrap_err().to_string().contains("give --invert"));
    assert_eq!(decode(&bytes, true).unwrap().row(0), [true, false, false]);
}

#[test]
fn gridlines_are_asked_about_but_rooms_and_rows_of_like_shapes_are_not() {
    let is_line = |row: usize, col: usize| row.is_multiple_of(10) || col.is_multiple_of(10);
    for line in [0, 200, 255] {
        let tile = |row, col| if row / 10 >= col / 10 { 0 } else { 255 };
        let tiles = drawn(|row, col| if is_line(row, col) { line } else { tile(row, col) });
        let refusal = decode(&tiles, false).unwrap_err().to_string();
        assert!(refusal.contains("gridlines"), "{line}: {refusal}");
        assert_eq!(as_advised(&tiles, false).row(20)[3], line == 0);
    }
    let squares = drawn(|row, col| 255 * u8::from(is_line(row, col)));
    let is_door = |row: usize, col: usize| row.min(col) > 0 && (row == 25 || col == 25);
    let rooms = drawn(|row, col| 255 * u8::from(!is_line(row, col) || is_door(row, col)));
    assert!(decode(&rooms, false).is_ok());
    assert!(!decode(&squares, false).is_err_and(|why| why.to_string().contains("gridlines")));
}

#[test]
fn oversized_and_truncated_images_are_refused() {
    let huge = png((100_000, 100_000), ColorType::Grayscale, BitDepth::One, &[]);
    assert!(decode(&huge, false).unwrap_err().to_string().contains("at most 268435456 pixels"));
    let noise: Vec<u8> = (0..4096_u32).map(|n| (n * n % 251) as u8).collect();
    let whole = png((64, 64), ColorType::Grayscale, BitDepth::Eight, &noise);
    assert!((8..whole.len() / 2).all(|len| decode(&whole[..len], false).is_err()));
}

/// The first threshold that the refusal of `bytes` offers, taken.
fn as_advised(bytes: &[u8], invert: bool) -> Grid<bool> {
    let error = decode(bytes, invert).unwrap_err().to_string();
    let number = error.split("--threshold ").nth(1).unwrap().split([' ', ',']).next().unwrap();
    let invert = invert || error.contains("--invert");
    read(bytes, Pictures { invert, threshold: Some(number.parse().unwrap()) }).unwrap()
}

#[test]
fn faint_shapes_are_asked_about_and_the_advice_finds_them() {
    let labels = Vec::from_iter((1..=200).flat_map(|label| [label, 0, 0]));
    let wide =
        Vec::from_iter(labels.iter().flat_map(|&label| (3 * u16::from(label)).to_be_bytes()));
    let ponds = [[0, 0, 255], [255; 3], [255; 3], [173, 216, 230], [255; 3], [255; 3]].concat();
    for (bytes, invert) in [
        (png((600, 1), ColorType::Grayscale, BitDepth::Eight, &labels), true),
        (png((600, 1), ColorType::Grayscale, BitDepth::Sixteen, &wide), true),
        (png((9, 1), ColorType::Grayscale, BitDepth::Eight, &labels[..9]), false),
        (png((6, 1), ColorType::Rgb, BitDepth::Eight, &ponds), false),
    ] {
        assert!(as_advised(&bytes, invert)
            .row(0)
            .chunks(3)
            .all(|cells| cells == [true, false, false]));
    }
}

#[test]
fn a_color_as_light_as_the_paper_is_asked_about() {
    let pixels = [[0; 3], [240; 3], [240; 3], [255, 255, 120], [240; 3]].concat();
    let bytes = png((5, 1), ColorType::Rgb, BitDepth::Eight, &pixels);
    assert!(decode(&bytes, false).unwrap_err().to_string().contains("paint them"));
    assert_eq!(as_advised(&bytes, false).row(0), [true, false, false, false, false]);
}

#[test]
fn a_dark_picture_is_offered_both_ways() {
    let bytes = png((3, 1), ColorType::Grayscale, BitDepth::Eight, &[100, 120, 100]);
    let error = decode(&bytes, false).unwrap_err().to_string();
    assert!(error.contains("--invert --threshold 110 the lighter"), "{error}");
    let lighter = read(&bytes, Pictures { invert: true, threshold: Some(110) });
    assert_eq!(lighter.unwrap().row(0), [false, true, false]);
}

#[test]
fn two_shades_have_one_reading() {
    let grey = png((2, 1), ColorType::Grayscale, BitDepth::Eight, &[200, 255]);
    assert_eq!(decode(&grey, false).unwrap().row(0), [true, false]);
    let chalk = png((2, 1), ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 255, 0, 0]);
    for invert in [false, true] {
        assert_eq!(decode(&chalk, invert).unwrap().row(0), [true, false]);
    }
}

#[test]
fn a_jpeg_is_turned_as_its_exif_says() {
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 90);
    let quarter_turn = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.add_app_segment(1, quarter_turn).unwrap();
    let dark_on_the_left = [[0; 8], [255; 8]].concat().repeat(8);
    encoder.encode(&dark_on_the_left, 16, 8, jpeg_encoder::ColorType::Luma).unwrap();
    assert!(decode(&bytes, false)
        .unwrap()
        .iter_rows()
        .eq([[[true; 8]; 8], [[false; 8]; 8]].concat()));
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
        let header = 4 + usize::from(bytes[5]);
        let with_stray_bytes = [&bytes[..header], &[0; 5], &bytes[header..]].concat();
        assert_eq!(decode(&with_stray_bytes, false).as_ref(), Ok(&grid));
        assert_eq!(decode(&bytes[..bytes.len() - 2], false).as_ref(), Ok(&grid));
        for len in (3..bytes.len() - 2).step_by(23) {
            let cut = decode(&bytes[..len], false);
            assert!(cut.is_err() || cut.as_ref() == Ok(&grid), "{color:?} {is_progressive} {len}");
        }

        let frame = bytes.windows(2).position(|marker| matches!(marker, [0xff, 0xc0 | 0xc2]));
        bytes[frame.unwrap() + 5..][..4].fill(0xf0);
        assert!(decode(&bytes, false).unwrap_err().to_string().contains("at most 268435456"));
    }
}

#[test]
fn other_and_damaged_images_are_refused_by_name() {
    for (name, bytes) in [
        ("GIF", &b"GIF89a\x01\0\x01\0\x80"[..]),
        ("BMP", b"BM\x9a\0\0\0\0\0\0\0"),
        ("WEBP", b"RIFF\x90\0\0\0WEBPVP8 "),
        ("SVG", b"<?xml version='1.0'?>\n<svg>"),
    ] {
        assert!(decode(bytes, false).unwrap_err().to_string().contains(name));
        let as_text = Source::of(bytes)
            .parse(|text| Err::<(), _>(bfs_input::Span::new(text)?.error("a", "b")));
        assert!(as_text.unwrap_err().to_string().contains(&format!("image ({name})")));
    }
    assert_eq!(format_of(b"BMW AUDI\nBMW AUDI\n"), None);
}

#[test]
fn a_shape_as_pale_as_the_noise_of_a_jpeg_is_asked_about() {
    for (pale, quality) in itertools::iproduct!([215, 235, 255], [40, 90]) {
        let shade = |at: usize| match (at / 60, at % 60) {
            (9..21, 5..19) => 0,
            (9..21, 35..51) => pale,
            _ => 255,
        };
        let (pixels, mut bytes) = (Vec::from_iter((0..60 * 30).map(shade)), Vec::new());
        let encoder = jpeg_encoder::Encoder::new(&mut bytes, quality);
        encoder.encode(&pixels, 60, 30, jpeg_encoder::ColorType::Luma).unwrap();
        let is_asked = decode(&bytes, false).is_err_and(|why| why.to_string().contains("2 shapes"));
        assert_eq!(is_asked, pale < 255, "{pale} {quality}");
    }
}
