//! What a replay holds, read back out of its page.

use base64::prelude::{Engine, BASE64_STANDARD};
use bfs_core::{Limits, Outcome, Pos, Search};
use bfs_view::{Coloring, Paint, Picture, Recorder, Scene};
use itertools::Itertools;
use serde_json::{json, Value};

/// The recording as a browser finds it: up to the first end of a script.
fn recording(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script").unwrap().0).unwrap()
}

fn unpacked(recording: &Value, plane: &str) -> Vec<u8> {
    let bytes = BASE64_STANDARD.decode(recording["scene"]["map"][plane].as_str().unwrap());
    miniz_oxide::inflate::decompress_to_vec_zlib(&bytes.unwrap()).unwrap()
}

fn ticks(recording: &Value, plane: &str) -> Vec<u16> {
    unpacked(recording, plane).as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect()
}

/// The rows and columns from each cell of the path to the next.
fn route(recording: &Value) -> Vec<i32> {
    unpacked(recording, "route")
        .as_chunks()
        .0
        .iter()
        .map(|&four| i32::from_le_bytes(four))
        .collect()
}

fn list<'a>(recording: &'a Value, name: &str) -> &'a [Value] {
    recording[name].as_array().unwrap()
}

fn last_counters(recording: &Value) -> &Value {
    &list(recording, "summaries").last().unwrap()["tally"]["counters"]
}

fn open_ground(rows: usize, cols: usize) -> Picture<'static> {
    Picture::new(rows, cols, |_| Paint::Empty)
}

/// The page of a search from corner to corner of an open grid.
fn across(rows: usize, cols: usize, scene: Scene<'_, Pos>) -> String {
    let mut recorder = Recorder::new(scene);
    let outcome = Search::from_fn(|&Pos { row, col }, emit| {
        let steps = [Pos::new(row, col + 1), Pos::new(row + 1, col)];
        steps.into_iter().filter(|to| to.row < rows && to.col < cols).for_each(|to| emit((), to));
    })
    .watch(|event| recorder.record(event))
    .bfs([Pos::new(0, 0)], |&pos| pos == Pos::new(rows - 1, cols - 1));
    recorder.page("", &outcome)
}

fn binary_tree(&node: &u32, emit: &mut dyn FnMut((), u32)) {
    (0..2).for_each(|bit| emit((), 2 * node + bit));
}

#[test]
fn a_short_search_is_kept_in_full() {
    let recording = recording(&across(2, 2, Scene::grid(open_ground(2, 2), |&pos| pos)));
    let events = list(&recording, "events").iter();
    let events = events.map(|event| json!([event["action"], event["look"], event["g"]]));
    let expected = json!([
        ["push", [0, 0], 0],
        ["pop", [0, 0], 0],
        ["push", [0, 1], 1],
        ["push", [1, 0], 1],
        ["pop", [0, 1], 1],
        ["push", [1, 1], 2],
    ]);
    assert_eq!((Value::from_iter(events), &recording["summaries"]), (expected, &json!([])));
    assert_eq!(route(&recording), [0, 0, 0, 1, 1, 0]);
    assert_eq!(ticks(&recording, "pushed"), [1, 3, 4, 6]);
    assert_eq!(ticks(&recording, "popped"), [2, 5, 0, 0]);
    assert_eq!(ticks(&recording, "links"), [1, 2, 3, 3]);
    assert_eq!(
        recording["scene"]["map"]["steps"],
        json!([[0, 0, 0.0], [0, -1, 1.0], [-1, 0, 1.0]])
    );
}

#[test]
fn a_long_search_has_a_summary_for_each_layer() {
    let mut recorder = Recorder::new(Scene::text(u32::to_string));
    let search = Search::from_fn(binary_tree).limits(Limits::NONE.depth(15));
    let _ = search.watch(|event| recorder.record(event)).bfs([1], |_| false);
    let recording = recording(&recorder.page_saying("", Outcome::Unreachable, ""));

    // The events in full end within depth 10. Depth 15 is cut short by the limit.
    let summaries = list(&recording, "summaries").iter();
    let summaries = summaries.filter(|summary| summary["isMidway"] == false).collect_vec();
    assert_eq!((list(&recording, "events").len(), summaries.len()), (6001, 6));
    for (summary, depth) in summaries.iter().zip(10..15) {
        let next_layer = 2 << depth;
        assert_eq!(summary["tally"]["runs"], json!([[[depth + 1, next_layer]], []]));
        assert_eq!(summary["tally"]["counters"]["expanded"], next_layer - 1);
        assert_eq!(summary["bins"][0], Value::from_iter((0..=depth).map(|depth| 1 << depth)));
    }
}

#[test]
#[ignore = "slow"]
fn a_million_cells_make_a_small_page_whose_map_agrees_with_its_counters() {
    let page = across(1000, 1000, Scene::grid(open_ground(1000, 1000), |&pos| pos));
    assert!(page.len() < 3_000_000, "{} bytes", page.len());
    let recording = recording(&page);
    let (popped, summaries) = (ticks(&recording, "popped"), list(&recording, "summaries"));
    assert!((300..=1000).contains(&summaries.len()));
    for (summary, tick) in summaries.iter().zip(6002..).step_by(37) {
        let drawn = popped.iter().filter(|&time| (1..=tick).contains(time)).count();
        assert_eq!(summary["tally"]["counters"]["expanded"], drawn);
        let bins = summary["bins"][0].as_array().unwrap();
        assert_eq!(bins.iter().filter_map(Value::as_u64).sum::<u64>(), drawn as u64);
    }
}

#[test]
fn a_long_path_is_listed_by_its_ends_and_drawn_whole() {
    let scene = Scene::lanes(&["only"], open_ground(1, 50_000), |&pos| pos);
    let recording = recording(&across(1, 50_000, scene));
    assert_eq!(route(&recording)[2..], [0, 1].repeat(49_999));

    let recording = self::recording(&across(1, 5000, Scene::text(|pos: &Pos| pos.col.to_string())));
    let path = list(&recording["scene"], "path");
    assert_eq!((path.len(), &path[1000]["number"]), (2000, &json!(4000)));
    assert_eq!(path[1999]["look"], "4999");
}

#[test]
fn many_floods_share_summaries_and_keep_their_numbers() {
    let scene =
        Scene::grid(open_ground(140, 500), |&cell: &usize| Pos::new(cell / 500, cell % 500));
    let mut recorder = Recorder::new(scene.coloring(Coloring::Floods));
    let mut search =
        Search::from_fn(|_, _: &mut dyn FnMut((), usize)| ()).watch(|event| recorder.record(event));
    assert_eq!(search.components(0..70_000, |_, _| ()), Ok(70_000));
    let recording = recording(&recorder.page_saying("", Outcome::Unreachable, ""));
    assert!(list(&recording, "summaries").len() <= 1000);
    assert_eq!(last_counters(&recording)["floods"], 70_000);
    assert!(unpacked(&recording, "tints").into_iter().eq((0..70_000).flat_map(u32::to_le_bytes)));
}

#[test]
fn too_many_sources_become_the_first_summary() {
    let mut recorder = Recorder::new(Scene::text(u32::to_string));
    let search = Search::from_fn(|_, _: &mut dyn FnMut((), u32)| ());
    search.watch(|event| recorder.record(event)).traverse(0..50_000, |_| ()).unwrap();
    let recording = recording(&recorder.page_saying("", Outcome::Unreachable, ""));
    assert_eq!(list(&recording, "events").len(), 12_000);
    assert_eq!(recording["summaries"][0]["tally"]["runs"], json!([[[0, 50_000]], []]));
    assert_eq!(last_counters(&recording)["expanded"], 50_000);
}

#[test]
fn a_layer_of_idastar_is_a_round() {
    let mut recorder = Recorder::new(Scene::text(u32::to_string));
    let mut search = Search::from_fn(binary_tree).watch(|event| recorder.record(event));
    let _ = search.idastar([1], |&node| node == 1 << 15, |_, _| 1, |_| 0);
    let expanded = search.stats().expanded();
    let recording = recording(&recorder.page_saying("", Outcome::Unreachable, ""));
    let bounds = list(&recording, "summaries")
        .iter()
        .filter(|summary| summary["isMidway"] == false)
        .map(|summary| summary["tally"]["counters"]["bound"].clone());
    assert_eq!(Value::from_iter(bounds), Value::from_iter(9..=15));
    assert_eq!(last_counters(&recording)["expanded"], expanded);
}

#[test]
fn huge_states_and_grids_are_cut_down() {
    let long_text = recording(&across(1, 1, Scene::text(|_| "é".repeat(100_000))));
    assert_eq!(long_text["events"][0]["look"], format!("{0}…{0} (100000 long)", "é".repeat(16)));
    let long_tiles = recording(&across(1, 1, Scene::boards(0, |_| vec!["abcdef".into(); 999])));
    assert_eq!(long_tiles["events"][0]["look"], json!(vec!["abcd"; 256]));
    let wide_grid = recording(&across(1, 1, Scene::grid(open_ground(9000, 30), |&pos| pos)));
    assert_eq!(wide_grid["scene"]["map"]["block"], 3);
}

#[test]
fn long_strings_that_differ_look_different() {
    let marked = |places: &[usize]| {
        String::from_iter((0..500).map(|place| if places.contains(&place) { 'é' } else { 'a' }))
    };
    let texts = [marked(&[]), marked(&[250]), marked(&[260]), marked(&[250, 400]), marked(&[250])];
    let page =
        Recorder::new(Scene::text(String::clone)).page_saying("", Outcome::Found(&texts), "");
    let recording = recording(&page);
    let looks = Vec::from_iter(list(&recording["scene"], "path").iter().map(|stop| &stop["look"]));
    assert_eq!(looks[1], "…aaaaaaaaéaaaaaaaaaaaaaaa… (500 long, differs at 250)");
    assert_eq!(looks[3], "…aaaaaaaaéaaaaaaaaaaaaaaa… (500 long, differs at 250, no. 2)");
    assert_eq!(looks[4], looks[1]);
    assert!(looks[..4].iter().all_unique());
}

#[test]
fn moves_name_themselves_and_an_outcome_names_the_ending() {
    let replay = |limits| {
        let mut recorder = Recorder::new(Scene::text(u32::to_string));
        let search = Search::from_fn(|&n: &u32, emit| emit('+', (n + 1) % 3)).limits(limits);
        let outcome = search.watch(|event| recorder.record(event)).bfs([0], |_| false);
        recording(&recorder.page("", &outcome))
    };
    let whole = replay(Limits::NONE);
    let last = list(&whole, "events").last().unwrap();
    assert_eq!((&last["action"], &last["move"]["name"]), (&json!("skip"), &json!("+")));
    assert_eq!(whole["ending"]["kind"], "exhausted");
    assert_eq!(
        replay(Limits::NONE.depth(1))["ending"]["limit"],
        "the search reached its depth limit"
    );
}

#[test]
fn states_off_the_map_are_left_out_of_it() {
    for ground in [open_ground(0, 0), open_ground(1, 1)] {
        let scene = Scene::grid(ground, |_| Pos::new(usize::MAX, 7)).cost_unit(0);
        assert!(ticks(&recording(&across(2, 2, scene)), "pushed").iter().all(|&tick| tick == 0));
    }
}

#[test]
fn text_cannot_become_markup_or_a_placeholder() {
    let harmless = across(1, 1, Scene::text(|_| String::new()));
    for text in
        ["</script>", "<!--<script>", "\u{2028}", "\n<!-- script -->\n", "<!-- recording -->", "\\"]
    {
        let page = Recorder::new(Scene::text(|_| text.into())).page_saying(
            text,
            Outcome::Found(&[()]),
            text,
        );
        let recording = recording(&page);
        assert_eq!(
            [
                &recording["title"],
                &recording["ending"]["answer"],
                &recording["scene"]["path"][0]["look"]
            ],
            [text; 3]
        );
        assert_eq!(page.matches('<').count(), harmless.matches('<').count());
        assert!(!page.contains('\u{2028}'));
    }
}

/// The recording of a walk along a corridor of three cells: to the key at its end, and back.
fn fetching_a_key(scene: Scene<'_, (usize, bool)>) -> Value {
    let mut recorder = Recorder::new(scene);
    let outcome = Search::from_successors(|&(col, has_key): &(usize, bool)| {
        let cols = [col.wrapping_sub(1), col + 1].into_iter().filter(|&col| col < 3);
        cols.map(move |col| (col, has_key || col == 2))
    })
    .watch(|event| recorder.record(event))
    .bfs([(0, false)], |&state| state == (0, true));
    recording(&recorder.page("", &outcome))
}

#[test]
fn states_that_share_a_cell_go_on_floors() {
    let named = Scene::grid(open_ground(1, 3), |&(col, has_key)| (Pos::new(0, col), has_key));
    let unnamed = Scene::grid(open_ground(1, 3), |&(col, _)| Pos::new(0, col));
    for (scene, names, pushed) in [
        (named, ["false", "true"], [1, 3, 0, 0, 10, 8, 6]),
        (unnamed, ["visit 1", "visit 2"], [1, 3, 6, 0, 10, 8, 0]),
    ] {
        let recording = fetching_a_key(scene);
        assert_eq!(recording["scene"]["map"]["floors"]["names"], json!(names));
        assert_eq!(ticks(&recording, "pushed")[..7], pushed);
    }
}

#[test]
fn floors_are_few_however_many_states_share_a_cell() {
    let mut recorder = Recorder::new(Scene::grid(open_ground(1, 1), |_| Pos::new(0, 0)));
    let search = Search::from_successors(|&time: &u32| [time + 1]);
    let outcome = search.watch(|event| recorder.record(event)).bfs([0], |&time| time == 500);
    let recording = recording(&recorder.page("", &outcome));
    let floors = &recording["scene"]["map"]["floors"];
    assert_eq!((list(floors, "names").len(), &floors["isOverfull"]), (64, &json!(true)));
}

#[test]
fn no_step_holds_much_of_a_search_that_is_all_one_layer() {
    let mut recorder = Recorder::new(Scene::text(u32::to_string));
    let search = Search::from_successors(|&n: &u32| [n + 1]);
    let mut search = search.watch(|event| recorder.record(event));
    let _ = search.astar([0], |&n| n == 100_000, |_, _| 1, |&n| u64::from(100_000 - n));
    let recording = recording(&recorder.page_saying("", Outcome::Unreachable, ""));
    let expanded = list(&recording, "summaries").iter();
    let expanded =
        expanded.map(|summary| summary["tally"]["counters"]["expanded"].as_u64().unwrap());
    let most = [0].into_iter().chain(expanded).tuple_windows().map(|(one, next)| next - one).max();
    assert!(most.unwrap() < 7000, "{most:?}");
}

#[test]
fn the_state_that_a_limit_refuses_is_the_last_event() {
    for engine in 0..3 {
        let mut recorder = Recorder::new(Scene::text(u32::to_string));
        let search = Search::from_successors(|&n: &u32| [n + 1]).limits(Limits::NONE.states(3));
        let mut search = search.watch(|event| recorder.record(event));
        let outcome = match engine {
            0 => search.bfs([0], |_| false),
            1 => search.dijkstra([0], |_| false, |_, _| 1),
            _ => search.dfs([0], |_| false),
        };
        let recording = recording(&recorder.page("", &outcome));
        let last = list(&recording, "events").last().unwrap();
        assert_eq!(json!([last["action"], last["look"], last["g"]]), json!(["refuse", "3", 3]));
    }
}
