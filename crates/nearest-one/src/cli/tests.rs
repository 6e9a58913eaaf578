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

#[test]
fn stress_shrinks_a_wrong_distance_of_two_to_a_few_cells() {
    let found = testing::stress::<NearestOne>("", |input| {
        testing::solve::<NearestOne>("", input).unwrap().replace('2', "1")
    });
    assert!(matches!(found.unwrap().lines().next(), Some("1 3" | "3 1" | "2 2")));
}

#[test]
fn a_full_size_array_has_ten_thousand_cells() {
    let inputs = testing::full_size_inputs::<NearestOne>("--as leetcode-542");
    let shapes = inputs
        .values()
        .map(|text| (text.matches('[').count() - 1, text.matches(['0', '1']).count()));
    assert!(shapes.sorted().dedup().eq([(1, 10_000), (100, 10_000), (10_000, 10_000)]));
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let (input, mut pops) = ("0001\n0000\n1000", 0);
    let options = Options::new().watch(|event| pops += usize::from(event.action() == Action::Pop));
    let replay = input.parse::<Matrix>().unwrap().replay(options);
    assert!(replay.html() == testing::shown(&app(), "", input, "a.html"));
    assert_eq!(pops, 12);
}
