//! Grids as text and as PNG.

use std::collections::BTreeSet;
use std::io::Cursor;

use bfs_core::Pos;
use bfs_view::{Paint, Picture, Style};

const PATH: [u8; 3] = [213, 94, 0];

fn strip_of(paints: &[Paint]) -> Picture<'_> {
    Picture::new(1, paints.len(), |pos| paints[pos.col])
}

/// Explored ground, with a path one cell wide down the diagonal.
fn diagonal(side: usize) -> Picture<'static> {
    Picture::new(side, side, move |Pos { row, col }| match row {
        _ if row != col => Paint::Explored,
        0 => Paint::Start,
        _ if row == side - 1 => Paint::Goal,
        _ => Paint::Path,
    })
}

/// The rows of pixels that the picture's PNG decodes to.
fn decoded(picture: &Picture<'_>) -> Vec<Vec<[u8; 3]>> {
    let mut file = Vec::new();
    picture.write_png(&mut file).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    bytes.chunks(frame.line_size).map(|row| row.as_chunks().0.to_vec()).collect()
}

fn first_row(paints: &[Paint]) -> String {
    strip_of(paints).text(Style::new(false, 80)).lines().nth(1).unwrap().to_owned()
}

#[test]
fn groups_and_shades_read_without_color() {
    assert_eq!(first_row(&[1, 9, 10, 35, 36].map(Paint::Group)), "| 1 9 a z 1|");
    assert_eq!(first_row(&[0, 3, 9].map(|value| Paint::Shade { value, max: 9 })), "| 0 3 9|");
    assert_eq!(
        first_row(&[0, 30, 70, 99].map(|value| Paint::Shade { value, max: 70 })),
        "|..==&&&&|"
    );
}

#[test]
fn color_ends_before_the_frame() {
    let text = strip_of(&[Paint::Path]).text(Style::new(true, 80));
    assert_eq!(text.lines().nth(1), Some("|\x1b[38;5;231;48;5;166m *\x1b[0m|"));
}

#[test]
fn a_path_survives_a_narrow_window() {
    let expected = "\
+------------------+
|S*................|
|..**..............|
|....**............|
|......**..........|
|........**........|
|..........**......|
|............**....|
|..............**..|
|................*G|
+------------------+
S start   G goal
* path   . explored
Scaled down from
900 x 900: a
character stands
for 100 x 50 cells.
";
    assert_eq!(diagonal(900).text(Style::new(false, 20)), expected);
}

#[test]
fn sources_survive_only_while_they_are_rare() {
    let sources_shown = |every: usize| {
        let paint = |pos: Pos| match (pos.row % every, pos.col % every) {
            (0, 0) => Paint::Source,
            _ => Paint::Explored,
        };
        let text = Picture::new(400, 400, paint).text(Style::new(false, 42));
        text.lines().filter(|line| line.starts_with('|')).collect::<String>().matches('@').count()
    };
    assert_eq!((sources_shown(100), sources_shown(5)), (16, 0));
}

#[test]
fn a_small_grid_is_enlarged_with_a_color_for_each_group() {
    let pixels = decoded(&strip_of(&[1, 2, 3, 4, 5, 6, 7, 8].map(Paint::Group)));
    assert_eq!((pixels.len(), pixels[0].len()), (120, 960));
    let centres: Vec<_> = pixels[60].iter().skip(60).step_by(120).collect();
    assert_eq!((BTreeSet::from_iter(&centres).len(), centres[7]), (7, centres[0]));
}

#[test]
fn shades_darken_steadily() {
    let pixels = decoded(&Picture::new(1, 16, |pos| Paint::Shade { value: pos.col, max: 15 }));
    let brightness =
        |&[red, green, blue]: &[u8; 3]| 3 * red as u32 + 6 * green as u32 + blue as u32;
    assert!(pixels[60].iter().skip(60).step_by(120).map(brightness).is_sorted_by(|a, b| a > b));
}

#[test]
#[ignore = "slow"]
fn a_huge_grid_is_reduced_and_keeps_its_path() {
    let pixels = decoded(&diagonal(4500));
    assert_eq!((pixels.len(), pixels[0].len()), (1500, 1500));
    assert!((1..1499).all(|at| pixels[at][at] == PATH && pixels[at][at + 1] != PATH));
}

#[test]
fn a_thin_grid_can_still_be_seen() {
    assert_eq!(decoded(&Picture::new(1, 100_000, |_| Paint::Path)), vec![vec![PATH; 2000]; 24]);
}

#[test]
fn a_picture_of_nothing_is_no_panic() {
    let nothing = Picture::new(5, 0, |_| Paint::Wall);
    assert_eq!(nothing.text(Style::new(true, 0)), "");
    assert!(nothing.write_png(Vec::new()).is_err());
}

#[test]
fn labels_are_shown_only_if_the_window_has_room_for_all() {
    let paints = [Paint::Start, Paint::Path, Paint::Wall, Paint::Explored, Paint::Explored];
    let label =
        |pos: Pos| [Some(0_u8), Some(10), None, Some(7), None][pos.col].map(|n| n.to_string());
    let picture = Picture::new(1, 10, |pos| paints[pos.col % 5])
        .labeled("Steps.", |pos| label(Pos::new(0, pos.col % 5)));
    let [wide, tight, narrow] = [42, 32, 31].map(|width| picture.text(Style::new(false, width)));
    assert!(wide.contains("|  S0 *10####   7   .") && wide.contains("Steps."), "{wide}");
    assert!(tight.contains("| S0*10###  7  ."), "{tight}");
    assert!(narrow.contains("| S *## . .") && !narrow.contains("Steps."), "{narrow}");
}
