use bfs_cli::testing;
use bfs_core::Action;
use itertools::Itertools;

use super::{app, NearestOne};
use crate::{Matrix, Options};

#[test]
fn algorithms_agree_and_pass_the_checker() {
    testing::assert_consistent::<NearestOne>("");
}

#[test]
#[ignore = "slow"]
fn every_spelling_reads_the_same() {
    testing::assert_reads_every_spelling::<NearestOne>("", testing::grid_spellings);
}

#[test]
fn every_spelling_reads_the_same_in_other_symbols() {
    testing::assert_reads_every_spelling::<NearestOne>("--ones 1≈", |text| {
        let (header, rows) = text.split_once('\n').unwrap();
        let mut spellings = testing::grid_spellings(&format!(
            "{header}\n{}",
            rows.replace('1', "≈").replace('0', "o")
        ));
        // Without a header or brackets, a space that an editor adds may be a cell.
        spellings.retain(|text| text.starts_with(header) || text.starts_with("[["));
        spellings
    });
}

#[test]
fn damaged_input_never_panics() {
    testing::assert_survives_damage::<NearestOne>(&["mat = [[0,1],[1,1]]"]);
}

#[test]
fn the_checker_takes_any_nearest_source() {
    for (flags, output, verdict) in [
        ("", "0 1 0 2", Err("row 1, column 4 is 2, should be 1")),
        ("--print sources", "0,0 0,0 0,2 0,2", Ok(())),
        ("--print sources", "0,0 0,2 0,2 0,2", Ok(())),
        ("--print sources", "0,0 0,1", Err("the entry for 0,1 is 0,1, where there is no source")),
        (
            "--print sources",
            "0,2",
            Err("the entry for 0,0 is 0,2, which is 2 away; the nearest is 0"),
        ),
        ("--as leetcode-542", "[ [1, 0, 1, 0] ]", Ok(())),
    ] {
        assert_eq!(
            testing::check::<NearestOne>(flags, "1010", output),
            verdict.map_err(String::from)
        );
    }
}

/// Brute force, with the distance between two cells taken from their rows and columns apart, and a cap.
fn by_formula(
    input: &str,
    measure: fn(usize, usize) -> usize,
    cap: fn(usize, usize) -> usize,
) -> String {
    let rows = input.lines().skip(1).collect_vec();
    let cells = || {
        rows.iter()
            .enumerate()
            .flat_map(|(row, line)| line.char_indices().map(move |(col, c)| (row, col, c)))
    };
    let nearest = |(row, col, _): (usize, usize, char)| {
        let distances = cells()
            .filter(|one| one.2 == '1')
            .map(|one| measure(row.abs_diff(one.0), col.abs_diff(one.1)));
        distances.fold(cap(rows.len(), rows[0].len()), usize::min)
    };
    cells().map(nearest).join(" ")
}

#[test]
fn stress_catches_diagonal_steps() {
    let found = testing::stress::<NearestOne>("", |input| {
        by_formula(input, usize::max, |rows, cols| rows + cols)
    });
    assert!(found.is_some_and(|found| found.starts_with("2 2\n")));
}

#[test]
fn stress_catches_the_longer_side_as_infinity() {
    let found = testing::stress::<NearestOne>("", |input| {
        by_formula(input, |rows, cols| rows + cols, usize::max)
    });
    assert!(found.is_some_and(|found| found.starts_with("3 3\n")));
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let (input, mut pops) = ("0001\n0000\n1000", 0);
    let options = Options::new().watch(|event| pops += usize::from(event.action() == Action::Pop));
    let replay = input.parse::<Matrix>().unwrap().replay(options);
    assert!(replay.html() == testing::shown(&app(), "", input, "a.html"));
    assert_eq!(pops, 12);
}
