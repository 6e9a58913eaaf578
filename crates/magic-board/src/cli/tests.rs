use bfs_cli::testing;
use itertools::Itertools;

use super::{app, MagicBoard};
use crate::{Algo, Board, Options};

#[test]
fn algorithms_agree_and_pass_the_checker() {
    testing::assert_consistent::<MagicBoard>("--from 21436587");
}

#[test]
fn every_spelling_reads_the_same() {
    testing::assert_reads_every_spelling::<MagicBoard>("--layout rows", |text| {
        let tiles = text.split_whitespace().map(String::from).collect_vec();
        let drawn = [tiles[..4].to_vec(), tiles[4..].iter().rev().cloned().collect()];
        let rows = |between| drawn.iter().map(|row| row.join(" ")).join(between);
        let own = vec![
            tiles.concat(),
            rows("/"),
            rows(" / "),
            format!("1\n{text}"),
            format!("2 4\n{}", rows("\n")),
        ];
        [testing::table_spellings(&drawn), own, testing::table_spellings(&[tiles])].concat()
    });
}

#[test]
fn damaged_input_never_panics() {
    testing::assert_survives_damage::<MagicBoard>(&[
        "1234\n8765",
        "12345678\n87654321\n",
        "2\n2 4\n12345678\n1234/8765",
    ]);
}

#[test]
fn the_checker_plays_the_moves() {
    for (input, output, verdict) in [
        ("58763214", "", Err("the output ends where the length should be")),
        ("87654321", "1 B", Err("the moves lead to 4 1 2 3 6 7 8 5, not to 8 7 6 5 4 3 2 1")),
        ("87654321", "3 AAA", Err("a legal path, but 2 moves longer than the shortest")),
        ("58763214", "2 BA", Err("a shortest sequence, but AB comes first in the alphabet")),
        ("58763214", "2 A B", Ok(())),
        ("12345678\n87654321\n58763214", "0 1 A 2 AB", Ok(())),
        (
            "12345678\n87654321",
            "0 2 A",
            Err("target 2: the length is given as 2, but the moves number 1"),
        ),
    ] {
        assert_eq!(testing::check::<MagicBoard>("", input, output), verdict.map_err(String::from));
    }
}

#[test]
fn stress_shrinks_a_wrong_turn_to_one_move() {
    let found = testing::stress::<MagicBoard>("", |input| {
        testing::solve::<MagicBoard>("", input).unwrap().replace('C', "B")
    });
    assert_eq!(found.as_deref(), Some("1 7 2 4 5 3 6 8\n"));
}

#[test]
fn a_count_must_be_right() {
    let steps = |text: &str| testing::solve::<MagicBoard>("--print steps", text).ok();
    for count in [1, 2, 12, 1234] {
        let boards = "87654321\n".repeat(count);
        assert_eq!(steps(&format!("{count}\n{boards}")), Some("1\n".repeat(count)));
        assert_eq!(steps(&format!("{}\n{boards}", count + 1)), None);
    }
    for text in ["1", "2 4", "0\n2 4", "1\n2 4", "8765/1234"] {
        assert_eq!(steps(text), None, "{text}");
    }
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let (input, mut events) = ("26845731", 0);
    let options = Options::new().algo(Algo::Bfs).watch(|_| events += 1);
    let replay = Board::START.replay(input.parse().unwrap(), options);
    assert!(replay.html() == testing::shown(&app(), "--algo bfs", input, "a.html"));
    assert!(events > 0, "the caller's observer sees the search too");
}
