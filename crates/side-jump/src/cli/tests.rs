use bfs_cli::testing;
use bfs_core::{Limit, Limits};
use itertools::Itertools;

use super::{app, SideJump};
use crate::{Algo, Options, Road};

#[test]
fn algorithms_agree_and_pass_the_checker() {
    testing::assert_consistent::<SideJump>("");
}

#[test]
fn every_spelling_reads_the_same() {
    testing::assert_reads_every_spelling::<SideJump>("", |text| {
        let values = text.split_whitespace().skip(1).map(String::from).collect_vec();
        let mut spellings = testing::table_spellings(std::slice::from_ref(&values));
        spellings.extend([
            format!("{}\n{}", values.len() - 1, values.concat()),
            format!("obstacles = [{}]", values.join(",")),
            format!("[{}]", values.chunks(3).map(|row| row.join(", ")).join(",\n")),
            format!("{}\n{}", values.len(), values.chunks(2).map(|row| row.join(" ")).join("\n")),
            values.join("，"),
            values.join("\n"),
            text.replace('\n', " "),
            text.replace(' ', "\n"),
        ]);
        spellings
    });
}

#[test]
fn damaged_input_never_panics() {
    testing::assert_survives_damage::<SideJump>(&[
        "01230",
        "1\n0",
        "0,0\n1,1\n2,0",
        "[[0,1,0],[0,2,0]]",
        "0 1 2\n3 0",
    ]);
}

#[test]
fn the_checker_runs_the_route() {
    for (output, verdict) in [
        ("1 2 3  2 3 1", Ok(())),
        ("0 2 3  2 3 1", Ok(())),
        ("0 2 3", Err("the frog runs into the obstacle in lane 3 at point 3")),
        ("1 2 1", Err("jump 1 lands on the obstacle at point 1")),
        ("1 2 2", Err("jump 1 is not possible")),
        ("1 1 3", Err("the lane that jump 1 leaves is 1, should be 2")),
        ("1 2 3  2 3 1  4 1 2", Err("a legal path, but 1 jump longer than the shortest")),
    ] {
        assert_eq!(
            testing::check::<SideJump>("--print route", "0 1 2 3 0", output),
            verdict.map_err(String::from)
        );
    }
}

#[test]
fn stress_shrinks_a_wrong_count_of_two_to_a_few_points() {
    let found = testing::stress::<SideJump>("", |input| {
        testing::solve::<SideJump>("", input).unwrap().replace('2', "1")
    });
    assert!(found.as_ref().unwrap().split_whitespace().count() <= 8, "{found:?}");
}

#[test]
#[ignore = "slow"]
fn full_size_is_at_the_limit() {
    let inputs = testing::full_size_inputs::<SideJump>("--as leetcode-1824");
    assert!(inputs.values().all(|text| text.split(',').count() == 500_001));
}

#[test]
fn the_replay_is_the_page_that_show_writes_even_at_a_limit() {
    let (input, mut events) = ("0 1 2 3 0", 0);
    let options = Options::new().algo(Algo::Dp).limits(Limits::NONE.states(2));
    let replay = input.parse::<Road>().unwrap().replay(options.watch(|_| events += 1));
    assert_eq!(replay.limit(), Some(Limit::States));
    assert!(
        replay.html() == testing::shown(&app(), "--algo deque --max-states 2", input, "a.html")
    );
    assert!(events > 0, "the caller's observer sees the search too");
}

#[test]
fn the_default_figure_is_of_the_search_that_the_replay_shows() {
    assert!(testing::shown(&app(), "", "0 1 2 3 0", "a.svg").contains("Algorithm: deque."));
    assert!(testing::shown(&app(), "--algo dp", "0 1 2 3 0", "a.svg").contains("Algorithm: dp."));
}
