//! Pictures of mazes, drawn here so that the length of the route is known from their geometry.
#![cfg(feature = "cli")]

use std::io::Write;
use std::ops::Range;
use std::process::{Command, Stdio};

use itertools::iproduct;

type Color = [u8; 3];
type Canvas = Vec<Vec<Color>>;
type Norm = fn(f64, f64) -> f64;

const BLACK: Color = [0; 3];
const GREY: Color = [190; 3];
const RED: Color = [255, 0, 0];
const GREEN: Color = [0, 200, 0];
const SIDE: usize = 89;
const TOP_AND_BOTTOM: [(f64, f64); 2] = [(-29.0, 0.0), (29.0, 0.0)];

/// Through [`square`]: 60 rows down, and 12 columns out and back to pass the bar.
const THROUGH: i64 = 84;

/// A wall with `doors` in a margin of 14, and a bar across it that forces a detour.
/// `norm` is a point's distance from the centre, measured so that the wall lies at 30.
fn drawn(norm: Norm, doors: &[(f64, f64)], ink: Color) -> Canvas {
    let pixel = |row: usize, col: usize| {
        let (down, right) = (row as f64 - 44.0, col as f64 - 44.0);
        let is_door = doors.iter().any(|door| (door.0 - down).hypot(door.1 - right) < 4.5);
        let is_bar = (8.0..=10.0).contains(&down) && right < 12.0;
        let norm = norm(down.abs(), right.abs());
        if norm <= 30.4 && (is_bar || norm > 27.5 && !is_door) {
            ink
        } else {
            [255; 3]
        }
    };
    (0..SIDE).map(|row| (0..SIDE).map(|col| pixel(row, col)).collect()).collect()
}

fn square() -> Canvas {
    drawn(f64::max, &TOP_AND_BOTTOM, BLACK)
}

fn painted(mut canvas: Canvas, strokes: &[(Range<usize>, Range<usize>, Color)]) -> Canvas {
    for (rows, cols, color) in strokes.iter().cloned() {
        for (row, col) in iproduct!(rows, cols) {
            if canvas[row][col] == [255; 3] {
                canvas[row][col] = color;
            }
        }
    }
    canvas
}

/// The number of steps through `canvas`, which is given to the command as a BMP, or its refusal.
fn steps(canvas: &Canvas, flags: &str) -> Result<i64, String> {
    let mut bytes = b"BM".to_vec();
    let header = [0, 0, 54, 40, SIDE as u32, SIDE as u32, 1 | 32 << 16, 0, 0, 0, 0, 0, 0];
    bytes.extend(header.into_iter().flat_map(u32::to_le_bytes));
    bytes.extend(
        canvas.iter().rev().flatten().flat_map(|&[red, green, blue]| [blue, green, red, 0]),
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
    command.args(["--print", "steps"]).args(flags.split_whitespace());
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    child.stdin.take().unwrap().write_all(&bytes).unwrap();
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => Ok(String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()),
    }
}

#[test]
fn the_openings_are_found_in_any_shape_and_color() {
    let hexagon: Norm = |down, right| down.max(down * 0.5 + right);
    for (norm, ink) in iproduct!([f64::max, f64::hypot, hexagon], [BLACK, GREY, GREEN]) {
        // In a curved wall, the middle of an opening lies a pixel further in.
        let steps = steps(&drawn(norm, &TOP_AND_BOTTOM, ink), "").unwrap();
        assert!((THROUGH - 2..=THROUGH).contains(&steps), "{ink:?}: {steps}");
    }
    let on_one_side = drawn(f64::max, &[(-29.0, -15.0), (-29.0, 15.0)], BLACK);
    assert_eq!(steps(&on_one_side, ""), Ok(30 + 2 * 3));
}

#[test]
fn what_is_drawn_round_a_maze_or_into_it_changes_nothing() {
    let frame = |at: usize| {
        let (along, near, far) = (at..SIDE - at, at..at + 2, SIDE - at - 2..SIDE - at);
        [near, far]
            .map(|bar| [(along.clone(), bar.clone(), BLACK), (bar, along.clone(), BLACK)])
            .concat()
    };
    for (what, strokes) in [
        ("a caption", vec![(80..83, 20..50, BLACK)]),
        ("an arrow", vec![(2..12, 44..45, BLACK)]),
        ("a cover", vec![(14..22, 38..52, GREEN)]),
        ("a solution", vec![(20..50, 43..46, RED)]),
        ("bars", vec![(0..4, 0..SIDE, BLACK), (SIDE - 4..SIDE, 0..SIDE, BLACK)]),
        ("a frame", frame(0)),
        (
            "a frame and an island",
            [frame(0), vec![(20..48, 30..31, BLACK), (20..21, 20..42, BLACK)]].concat(),
        ),
        ("two frames", [frame(2), frame(7)].concat()),
    ] {
        assert_eq!(steps(&painted(square(), &strokes), ""), Ok(THROUGH), "{what}");
    }
}

#[test]
fn no_route_goes_round_the_outside() {
    let in_the_margin = "--from 2,44 --to 86,44";
    assert_eq!(steps(&square(), in_the_margin), Ok(THROUGH + 24));
    for (ink, flags) in iproduct!([BLACK, GREEN], ["", in_the_margin]) {
        assert_eq!(steps(&painted(square(), &[(52..55, 50..74, ink)]), flags), Ok(-1));
    }
}

#[test]
fn ends_are_two_dots_or_two_openings_or_are_asked_for() {
    let doors = [(0.0, -29.0), (20.0, -29.0), (-29.0, 0.0)];
    let dots = [(42..47, 20..25, GREEN), (62..67, 20..25, RED)];
    for count in 0..=3 {
        let canvas = drawn(f64::max, &doors[..count], BLACK);
        // 20 rows down, and 34 columns out and back.
        assert_eq!(steps(&painted(canvas.clone(), &dots), ""), Ok(88), "{count}");
        assert_eq!(steps(&canvas, "--from 44,22 --to 64,22"), Ok(88), "{count}");
        assert_eq!(steps(&canvas, "").is_err_and(|error| error.contains("--from")), count != 2);
    }
    let field = painted(
        vec![vec![[255; 3]; SIDE]; SIDE],
        &[(9..30, 9..30, BLACK), (50..70, 40..80, BLACK)],
    );
    assert_eq!(steps(&field, ""), Ok(2 * (SIDE as i64 - 1)));
}

#[test]
fn a_pale_wall_in_the_way_is_asked_about_and_each_answer_is_right() {
    let canvas = painted(square(), &[(53..54, 50..64, GREY)]);
    let error = steps(&canvas, "").unwrap_err();
    let offers = error.split("--threshold ").skip(1).map(|rest| rest.split(' ').next().unwrap());
    let answers = offers.map(|offer| steps(&canvas, &format!("--threshold {offer}")).unwrap());
    assert_eq!(Vec::from_iter(answers), [THROUGH + 2 * 8, THROUGH]);
    assert_eq!(steps(&painted(square(), &[(65..66, 17..30, GREY)]), ""), Ok(THROUGH));
}

#[test]
fn light_walls_are_asked_about_and_each_answer_is_right() {
    let dots = [(42..47, 20..25, GREEN), (62..67, 20..25, RED)];
    let mut canvas = painted(drawn(f64::max, &[], BLACK), &dots);
    for pixel in canvas.iter_mut().flatten().filter(|pixel| pixel[0] == pixel[1]) {
        *pixel = pixel.map(|part| !part);
    }
    let error = steps(&canvas, "").unwrap_err();
    assert!(error.contains("--invert") && error.contains("--from 44,22 --to 64,22"), "{error}");
    assert_eq!(steps(&canvas, "--invert"), Ok(88));
    assert_eq!(steps(&canvas, "--from 44,22 --to 64,22 --threshold 128"), Ok(-1));
    let closed = drawn(f64::max, &[], BLACK);
    assert!(!steps(&closed, "--invert").unwrap_err().contains("--invert"));
}

#[test]
fn light_walls_of_a_color_in_a_white_margin_are_not_taken_for_openings() {
    const PURPLE: Color = [68, 1, 84];
    let dark = drawn(f64::max, &TOP_AND_BOTTOM, PURPLE);
    let dark = painted(dark, &[(52..55, 15..74, PURPLE)]);
    assert_eq!(steps(&dark, ""), Ok(-1));
    let plot = painted(dark, &[(12..77, 12..77, [253, 231, 37])]);
    assert!(steps(&plot, "").unwrap_err().contains("give --invert"));
    assert_eq!(steps(&plot, "--invert --from 53,20 --to 53,60"), Ok(40));
}

#[test]
fn dots_in_the_color_of_the_walls_are_asked_about() {
    let canvas = painted(square(), &[(42..47, 20..25, BLACK), (62..67, 20..25, BLACK)]);
    assert!(steps(&canvas, "").unwrap_err().contains("2 dots"));
    assert_eq!(steps(&canvas, "--from 44,22 --to 64,22"), Ok(88));
}

#[test]
fn dots_on_a_dark_floor_are_not_joined_along_the_light_walls() {
    let dots = [(47..52, 20..25, GREEN), (55..60, 20..25, RED)];
    let mut canvas = painted(drawn(f64::max, &[], BLACK), &dots);
    for pixel in canvas.iter_mut().flatten().filter(|pixel| pixel[0] == pixel[1]) {
        *pixel = pixel.map(|part| !part);
    }
    assert!(steps(&canvas, "").unwrap_err().contains("--invert"));
    assert_eq!(steps(&canvas, "--invert"), Ok(8 + 2 * 34));
}

#[test]
fn given_ends_on_the_dots_of_a_small_dark_floor_are_asked_about() {
    let dots = [(42..47, 30..35, GREEN), (42..47, 50..55, RED), (30..60, 25..60, BLACK)];
    let canvas = painted(vec![vec![[255; 3]; SIDE]; SIDE], &dots);
    assert!(steps(&canvas, "--from 44,32 --to 44,52").unwrap_err().contains("give --invert"));
    assert_eq!(steps(&canvas, "--from 44,32 --to 44,52 --invert"), Ok(20));
}

#[test]
fn a_wall_that_has_taken_on_the_color_of_a_dot_stays_a_wall() {
    // As in a poor JPEG, the thin wall beside the dot is paler than black, and tinged.
    let strokes = [
        (30..35, 40..45, GREEN),
        (35..36, 40..45, [60, 115, 60]),
        (35..36, 17..60, [70; 3]),
        (40..45, 40..45, RED),
        (20..21, 20..21, GREY),
    ];
    let canvas = painted(drawn(f64::max, &[], BLACK), &strokes);
    assert!(steps(&canvas, "").unwrap_err().contains("--threshold 255 finds a route of 46"));
    assert_eq!(steps(&canvas, "--threshold 255"), Ok(10 + 2 * 18));
}

#[test]
fn an_end_on_a_colored_wall_is_asked_about_and_one_on_a_black_wall_has_no_route() {
    let on_the_bar = "--from 53,20 --to 64,22";
    assert!(steps(&drawn(f64::max, &[], GREEN), on_the_bar).unwrap_err().contains("shuts an end"));
    assert_eq!(steps(&drawn(f64::max, &[], BLACK), on_the_bar), Ok(-1));
}

#[test]
fn ends_on_a_dark_ground_call_for_a_flag_and_both_work() {
    let negative = |row: Vec<Color>| row.iter().map(|pixel| pixel.map(|part| !part)).collect();
    let canvas = square().into_iter().map(negative).collect();
    let ends = "--from 14,44 --to 74,44";
    let refusal = steps(&canvas, ends).unwrap_err();
    assert!(refusal.contains("--invert") && refusal.contains("--threshold 128"), "{refusal}");
    assert_eq!(steps(&canvas, &format!("{ends} --invert")), Ok(THROUGH));
    assert_eq!(steps(&canvas, &format!("{ends} --threshold 128")), Ok(-1));
}
