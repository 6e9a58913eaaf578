//! The table of a search, against traces made by hand.

use bfs_core::{Engine, Search, ZeroOne};
use bfs_view::{Recorder, Scene, Worksheet};

const EDGES: [[char; 2]; 5] = [['A', 'B'], ['A', 'C'], ['B', 'D'], ['C', 'D'], ['D', 'E']];

/// From A, over edges that cost 1, except that those into C are free.
fn sheet(engine: Engine, goal: char) -> Worksheet {
    let mut recorder = Recorder::new(Scene::text(char::to_string));
    let mut search = Search::from_fn(|&from: &char, emit| {
        let edges = EDGES.iter().filter(|edge| edge.contains(&from));
        edges.flatten().filter(|&&to| to != from).for_each(|&to| emit(to, to));
    })
    .watch(|event| recorder.record(event));
    let is_goal = |&state: &char| state == goal;
    let weight = |_: &char, &to: &char| if to == 'C' { ZeroOne::Zero } else { ZeroOne::One };
    let _ = match engine {
        Engine::ZeroOne => search.zero_one(['A'], is_goal, weight),
        Engine::Dijkstra => search.dijkstra(['A'], is_goal, |_, &to| u64::from(to != 'C')),
        Engine::Dfs => search.dfs(['A'], is_goal),
        Engine::Bidirectional => search.bidirectional_undirected(['A'], [goal]),
        _ => search.bfs(['A'], is_goal),
    };
    recorder.worksheet("Five places", "Answer: none.")
}

fn rows(sheet: &Worksheet) -> Vec<String> {
    let markdown = sheet.markdown("");
    markdown.lines().filter(|line| line.starts_with("| ")).skip(1).map(str::to_owned).collect()
}

#[test]
fn a_queue_is_traced_as_in_a_textbook() {
    let expected = "\
# Five places

    A - B

| Pop | Its neighbors | Marked and pushed | The queue afterwards |
|---|---|---|---|
|  |  | A, at depth 0 | A |
| A | B C | B, C, at depth 1 | B C |
| B | A D | D, at depth 2 | C D |
| C | A D | Nothing | D |
| D | B C E | E, at depth 3 | E |
| E | D | Nothing |  |

Answer: none.
";
    assert_eq!(sheet(Engine::Bfs, 'Z').markdown("A - B"), expected);
}

#[test]
fn every_frontier_is_listed_in_the_order_of_leaving() {
    let deque = rows(&sheet(Engine::ZeroOne, 'E'));
    assert_eq!(deque[1], "| A at 0 | B C | B at 1, C at 0 | C at 0, B at 1 |");
    assert_eq!(deque[2], "| C at 0 | A D | D at 1 | B at 1, D at 1 |");
    assert_eq!(
        rows(&sheet(Engine::Dijkstra, 'E'))[2],
        "| C at 0 | A D | D at 1 | D at 1, B at 1 |"
    );
    assert!(rows(&sheet(Engine::Dfs, 'E'))[1].ends_with("| B at 1, C at 1 |"));
    let both = rows(&sheet(Engine::Bidirectional, 'E'));
    assert_eq!(both[3], "| Backward: E | D | D, at depth 1 | D |");
    assert_eq!(both[4], "| Backward: D | B | Nothing; the sides meet at B |  |");
}

#[test]
fn a_last_row_that_the_goal_cuts_short_is_pointed_out() {
    for engine in [Engine::Bfs, Engine::Bidirectional] {
        let warns = |goal| sheet(engine, goal).markdown("").contains("may lack some neighbors");
        assert!(warns('B') && !warns('Z'), "{engine:?}");
    }
}

#[test]
fn a_blank_sheet_gives_only_the_sources() {
    let blank = sheet(Engine::Bidirectional, 'E').blank();
    let rows = rows(&blank);
    assert!(rows[0].ends_with("| A |") && rows[1].ends_with("| E |"));
    assert_eq!(rows[2..], ["|  |  |  |  |"; 10]);
    assert!(!blank.markdown("").contains("none"));
}

#[test]
fn a_long_search_is_cut_and_says_so() {
    let mut recorder = Recorder::new(Scene::text(u32::to_string));
    let search = Search::from_successors(|&n: &u32| (1..=10).map(move |child| 10 * n + child));
    let _ = search.watch(|event| recorder.record(event)).bfs([0], |&n| n == 50_000);
    let sheet = recorder.worksheet("", "");
    let rows = rows(&sheet);
    assert_eq!(rows.len(), 100);
    // After 0 to 98 have been popped, 99 to 990 wait.
    assert!(rows[99].ends_with("| 99 100 101 102 103 104 105 106 107 108 109 110 and 880 more |"));
    assert!(sheet.markdown("").contains("stops at 100 rows. In all, 5000 were popped."));
}

#[test]
fn markup_stays_text() {
    let text = "1. a|b\\*[c](d)<i>`&www.e.org\n#";
    let mut recorder = Recorder::new(Scene::text(|_| text.to_owned()));
    let _ =
        Search::from_successors(|_| []).watch(|event| recorder.record(event)).bfs([()], |_| true);
    let markdown = recorder.worksheet(text, text).markdown("```\n<i>");
    let escaped = r"a\|b\\\*\[c\](d)\<i\>\`\&www\.e\.org�\#";
    assert_eq!(markdown.matches(escaped).count(), 4, "{markdown}");
    assert!(markdown.contains("\n\n    ```\n    <i>\n\n") && markdown.contains("\n\n1\\. a"));
}
