use bfs_cli::testing;
use bfs_core::Action;

use super::{app, Ponds};
use crate::{Field, Neighbors, Options};

#[test]
fn algorithms_agree_and_pass_the_checker() {
    testing::assert_consistent::<Ponds>("");
}

#[test]
#[ignore = "slow"]
fn every_spelling_reads_the_same() {
    testing::assert_reads_every_spelling::<Ponds>("", |text| {
        let mut spellings = testing::grid_spellings(text);
        spellings.extend(testing::grid_spellings(&text.replace('W', "1").replace('.', "0")));
        spellings.push(text.to_lowercase());
        spellings
    });
}

#[test]
fn every_spelling_reads_the_same_in_other_symbols() {
    testing::assert_reads_every_spelling::<Ponds>("--water W≈", |text| {
        let (header, rows) = text.split_once('\n').unwrap();
        let mut spellings = testing::grid_spellings(&format!(
            "{header}\n{}",
            rows.replace('W', "≈").replace('.', "o")
        ));
        // Without a header or brackets, a space that an editor adds may be a cell.
        spellings.retain(|text| text.starts_with(header) || text.starts_with("[["));
        spellings
    });
}

#[test]
fn damaged_input_never_panics() {
    testing::assert_survives_damage::<Ponds>(&["int g[2][2] = {1,0,0,1};", "\"W\",\".\"\n"]);
}

#[test]
fn the_checker_names_the_wrong_cell() {
    let verdict = testing::check::<Ponds>("--print labels", "W.W", "1 0 1");
    assert_eq!(verdict.unwrap_err(), "row 1, column 3 is 1, should be 2");
}

#[test]
fn stress_shrinks_four_neighbors_to_two_by_two() {
    let found = testing::stress::<Ponds>("", |input| {
        testing::solve::<Ponds>("--neighbors 4", input).unwrap()
    });
    assert!(matches!(found.as_deref(), Some("2 2\nW.\n.W\n" | "2 2\n.W\nW.\n")), "{found:?}");
}

#[test]
fn the_hint_about_rooms_is_given_only_where_it_would_help() {
    let has_hint = |input| {
        testing::solve::<Ponds>("", input).unwrap_err().to_string().contains("--as cses-1192")
    };
    assert!(has_hint("2 3\n#.#\n..#") && has_hint("..\n.#"));
    assert!(!has_hint("W#W"));
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let (input, mut pops) = ("W..WW\n.W...\n...W.", 0);
    let options = Options::new().watch(|event| pops += usize::from(event.action() == Action::Pop));
    let replay = input.parse::<Field>().unwrap().replay(Neighbors::Eight, options);
    assert!(replay.html() == testing::shown(&app(), "", input, "a.html"));
    assert_eq!(pops, 5);
}

#[test]
fn full_size_is_at_the_limits() {
    for (kind, text) in testing::full_size_inputs::<Ponds>("--as poj-2386") {
        let header = match kind {
            "one-row" => "1 100\n",
            "one-column" => "100 1\n",
            _ => "100 100\n",
        };
        assert!(text.starts_with(header), "{kind}");
        assert!(kind != "specks" || text.matches('W').count() == 2500);
    }
}
