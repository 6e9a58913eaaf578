use proptest::prelude::*;

use super::*;

const MARGIN: usize = 14;
const SIDE: usize = 61;

/// A round, square or six-sided wall with `doors`, and a bar across it that forces a detour.
/// `norm` is a point's distance from the centre, measured so that the wall lies at 30.
fn drawn(norm: fn(f64, f64) -> f64, margin: usize, doors: &[(f64, f64)], ink: Ink) -> Drawing {
    let mut drawing = Grid::new(SIDE + 2 * margin, SIDE + 2 * margin, None).unwrap();
    for cell in Vec::from_iter(drawing.cells()) {
        let (pos, centre) = (drawing.pos(cell), (margin + 30) as f64);
        let (down, right) = (pos.row as f64 - centre, pos.col as f64 - centre);
        let is_door = doors.iter().any(|door| (door.0 - down).hypot(door.1 - right) < 4.5);
        let is_bar = (8.0..=10.0).contains(&down) && right < 12.0;
        let norm = norm(down.abs(), right.abs());
        drawing[cell] = (norm <= 30.4 && (is_bar || norm > 27.5 && !is_door)).then_some(ink);
    }
    drawing
}

fn square() -> Drawing {
    drawn(f64::max, MARGIN, &[(-29.0, 0.0), (29.0, 0.0)], Ink::Black)
}

fn paint(
    drawing: &mut Drawing,
    rows: std::ops::Range<usize>,
    cols: std::ops::Range<usize>,
    ink: Ink,
) {
    for (row, col) in rows.cartesian_product(cols) {
        drawing[Pos::new(row, col)].get_or_insert(ink);
    }
}

fn steps(drawing: &Drawing, from: Option<Pos>, to: Option<Pos>) -> Option<usize> {
    let route = maze(drawing, from, to, &mut Notes::new()).solve(Neighbors::Four);
    route.map(|route| route.moves.len())
}

/// Through [`square`]: 60 rows down, and 12 columns out and back to pass the bar.
const THROUGH: Option<usize> = Some(84);

#[test]
fn the_openings_are_found_in_any_shape_and_on_any_side() {
    let hexagon = |down: f64, right: f64| down.max(down * 0.5 + right);
    let round = f64::hypot as fn(f64, f64) -> f64;
    let shapes = [
        (f64::max as fn(f64, f64) -> f64, [(-29.0, 0.0), (29.0, 0.0)]),
        (f64::max, [(-10.0, -29.0), (0.0, 29.0)]),
        (f64::max, [(-29.0, -15.0), (-29.0, 15.0)]),
        (f64::max, [(-28.0, -28.0), (28.0, 28.0)]),
        (round, [(-20.0, -21.0), (29.0, 0.0)]),
        (hexagon, [(-29.0, 0.0), (18.0, 20.0)]),
    ];
    for ((norm, doors), margin) in shapes.into_iter().cartesian_product([0, MARGIN]) {
        let drawing = drawn(norm, margin, &doors, Ink::Green);
        let enclosure = drawn_in(&drawing, |_| true).enclosure();
        let enclosure = enclosure.unwrap_or_else(|| panic!("{doors:?} {margin}"));
        for (found, door) in enclosure.openings().into_iter().zip(doors) {
            let centre = (margin + 30) as f64;
            let error =
                (found.row as f64 - centre - door.0).hypot(found.col as f64 - centre - door.1);
            assert!(error < 5.0, "{found} for {door:?}");
        }
        assert!(steps(&drawing, None, None).is_some());
    }
}

#[test]
fn a_caption_an_arrow_a_dot_and_a_solution_change_nothing() {
    assert_eq!(steps(&square(), None, None), THROUGH);
    for (rows, cols, ink) in [
        (80..84, 20..50, Ink::Black),
        (2..12, 44..45, Ink::Black),
        (14..22, 38..52, Ink::Green),
        (20..50, 43..46, Ink::Red),
    ] {
        let mut drawing = square();
        paint(&mut drawing, rows, cols, ink);
        assert_eq!(steps(&drawing, None, None), THROUGH, "{ink:?}");
    }
}

#[test]
fn bars_and_frames_are_not_the_outer_wall() {
    const END: usize = SIDE + 2 * MARGIN;
    let letterbox = vec![(0..4, 0..END), (END - 4..END, 0..END)];
    let pillars = vec![(0..END, 0..4), (0..END, END - 4..END)];
    let frame = |at: usize| {
        let (along, near, far) = (at..END - at, at..at + 2, END - at - 2..END - at);
        [near, far]
            .into_iter()
            .flat_map(move |bar| [(along.clone(), bar.clone()), (bar, along.clone())])
    };
    let double = frame(2).chain(frame(7)).collect();
    for bars in [vec![(0..4, 0..END)], letterbox, pillars, frame(0).collect(), double] {
        let mut drawing = square();
        for (rows, cols) in bars.clone() {
            paint(&mut drawing, rows, cols, Ink::Black);
        }
        assert_eq!(steps(&drawing, None, None), THROUGH, "{bars:?}");
    }
}

#[test]
fn the_wall_round_a_hairpin_is_not_a_frame() {
    let maze = Maze::from_rows(["#######", "......#", "#####.#", "......#", "#######"]).unwrap();
    assert_eq!(maze.enclosure().unwrap().openings(), [Pos::new(1, 0), Pos::new(3, 0)]);
}

#[test]
fn a_barred_maze_has_no_route_round_the_outside() {
    let (above, below) = (Some(Pos::new(2, 44)), Some(Pos::new(86, 44)));
    assert_eq!(steps(&square(), above, below), Some(84 + 24));
    for ink in [Ink::Black, Ink::Green] {
        let mut drawing = square();
        paint(&mut drawing, 52..55, 50..74, ink);
        assert_eq!(steps(&drawing, None, None), None);
        assert_eq!(steps(&drawing, above, below), None);
    }
}

#[test]
fn other_pictures_keep_their_corners() {
    let doors = [(-29.0, 0.0), (29.0, 0.0), (-10.0, -29.0)];
    for count in [0, 1, 3] {
        let drawing = drawn(f64::max, MARGIN, &doors[..count], Ink::Black);
        assert_eq!(steps(&drawing, None, None), Some(2 * (SIDE + 2 * MARGIN - 1)), "{count}");
    }
    let rows = [".....", "####.", ".....", ".####", "....."];
    let rows = rows.map(|row| row.chars().map(|symbol| (symbol == '#').then_some(Ink::Black)));
    assert_eq!(steps(&Grid::from_rows(rows, None).unwrap(), None, None), Some(16));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_scribble_has_its_ends_within_it(
        cols in 1..14_usize,
        pixels in prop::collection::vec(0..12, 14..200),
    ) {
        let ink = |&pixel: &i32| (pixel < 5).then_some(if pixel == 0 { Ink::Red } else { Ink::Black });
        let drawing = Grid::from_rows(pixels.chunks_exact(cols).map(|row| row.iter().map(ink)), None).unwrap();
        let maze = maze(&drawing, None, None, &mut Notes::new());
        prop_assert!(drawing.cell(maze.start).and(drawing.cell(maze.goal)).is_some());
    }
}
