//! Mazes as courses draw them, and mazes with several goals.

use bfs_core::Pos;
use bfs_input::{Notes, Symbols};
use itertools::{iproduct, Itertools};
use maze::{Algo, End, Legend, Maze, Neighbors, Options, Route};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, Index};
use proptest::test_runner::RngSeed;

/// Rows of `.`, `#` and `E`, with one `S`.
fn drawings() -> impl Strategy<Value = Vec<String>> {
    let cells = (1..7_usize).prop_flat_map(|cols| vec(vec(select(&b".....##E"[..]), cols), 1..7));
    (cells, any::<Index>(), any::<Index>()).prop_map(|(mut cells, row, col)| {
        let (row, col) = (row.index(cells.len()), col.index(cells[0].len()));
        cells[row][col] = b'S';
        cells.into_iter().map(|row| String::from_utf8(row).unwrap()).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// The routes to one goal are held against an independent search in `oracle.rs`.
    #[test]
    fn the_nearest_of_several_goals_counts(rows in drawings()) {
        let maze: Maze = rows.join("\n").parse().unwrap();
        assert_eq!(maze.goals().count(), rows.concat().matches('E').count().max(1));
        if maze.goals().all(|goal| goal != maze.start()) && rows.concat().contains('E') {
            assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));
        }
        for neighbors in [Neighbors::Four, Neighbors::Eight, Neighbors::Octile] {
            let length = |route: &Route| match neighbors {
                Neighbors::Octile => (route.distance() * 1e6) as usize,
                _ => route.moves().len(),
            };
            let to_each = maze.goals().filter_map(|goal| maze.clone().between(maze.start(), goal).solve(neighbors));
            let best = to_each.min_by_key(length);
            let by = |algo| maze.solve_with(neighbors, Options::new().algo(algo)).into_outcome().found();
            for algo in [Algo::Bfs, Algo::Bidirectional, Algo::Dijkstra, Algo::Astar, Algo::Dfs, Algo::Greedy] {
                let route = by(algo);
                assert_eq!(route.is_some(), best.is_some());
                assert!(route.iter().all(|route| maze.goals().contains(&route.positions().last().unwrap())));
                if !matches!(algo, Algo::Dfs | Algo::Greedy) {
                    assert_eq!(route.as_ref().map(length), best.as_ref().map(length), "{algo:?}");
                }
            }
            if neighbors != Neighbors::Octile {
                for route in [maze.solve(neighbors), by(Algo::Bfs), by(Algo::Bidirectional)] {
                    assert_eq!(route, best);
                }
            }
        }
    }

    #[test]
    fn spaces_for_floor_read_as_dots_do(rows in drawings()) {
        // The top and bottom are walled, and the sides may be open.
        let edge = "#".repeat(rows[0].len() + 2);
        let rows = [vec![edge.clone(), edge.replacen("##", "#.", 1)], rows.iter().map(|row| format!(".{row}.")).collect(), vec![edge]].concat();
        let dotted: Maze = rows.join("\n").parse().unwrap();
        let header = format!("{} {}\n", rows.len(), rows[0].len());
        let spaced = rows.iter().map(|row| row.replace('.', " ")).collect_vec();
        let trimmed = spaced.iter().map(|row| row.trim_end().to_owned()).collect_vec();
        for (lines, header, line_break) in iproduct!([&spaced, &trimmed], ["", &header], ["\n", "\r\n"]) {
            let text = format!("{header}{}{line_break}", lines.join(line_break));
            if header.is_empty() && lines.iter().any(String::is_empty) {
                assert!(text.parse::<Maze>().is_err());
                continue;
            }
            assert_eq!(text.parse().as_ref(), Ok(&dotted), "{text}");
            let other = text.replace('#', "█").replace('S', "☺");
            let legend = Legend::new().walls(Symbols::new("█")).start(End::Symbol('☺'));
            assert_eq!(legend.read(&other, &mut Notes::new()).as_ref(), Ok(&dotted), "{other}");
        }
    }
}

#[test]
fn notes_say_what_was_chosen_and_what_is_a_wall() {
    let notes_on = |text| {
        let mut notes = Notes::new();
        Maze::parse_noting(text, &mut notes).unwrap();
        Vec::from_iter(notes.iter()).join("\n")
    };
    assert_eq!(notes_on("S.\n#T"), "");
    assert!(notes_on("10\n00").starts_with("the start, 0,0, is a wall"));
    assert!(notes_on("00\n01").starts_with("the goal, 1,1, is a wall"));
    assert!(notes_on("G.S.G").contains("2 goals"));
    assert!(notes_on("####\n#A B\n#  #\n##").contains("filled up"));
}

#[test]
fn a_refusal_names_the_flag_that_would_help() {
    for (text, flag) in [
        ("%%%\n%P%", "--wall"),
        ("####\n#P #", "--wall"),
        ("#####\n#S .#", "--wall"),
        ("S.T.G", "--to"),
        ("S.S.G", "--from"),
    ] {
        assert!(text.parse::<Maze>().unwrap_err().to_string().contains(flag), "{text}");
    }
}

#[test]
fn a_usual_mark_gives_way_to_the_legend() {
    let read = |legend: Legend, text| {
        legend.read(text, &mut Notes::new()).map(|maze| (maze.start(), maze.goal()))
    };
    let ends = Ok((Pos::new(0, 2), Pos::new(0, 1)));
    assert_eq!(read(Legend::new().walls(Symbols::new("T")), "TGST"), ends);
    assert_eq!(read(Legend::new().goal(End::Symbol('G')), "TGS."), ends);
    assert_eq!(read(Legend::new().start(End::Symbol('E')).goal(End::Symbol('S')), ".SE."), ends);
    assert_eq!(read(Legend::new().start(End::Symbol('2')).goal(End::Symbol('3')), "1 3 2 0"), ends);
    assert!(read(Legend::new().goal(End::Symbol('x')), "S.E").is_err());
}

#[test]
fn moving_ai_files_may_have_lower_case_and_no_version() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n.TW\nGSO";
    let maze: Maze = map.parse().unwrap();
    for text in [&map.to_lowercase(), &map.to_uppercase(), &map["type octile\n".len()..]] {
        assert_eq!(text.parse().as_ref(), Ok(&maze));
    }
    let query = "0 a.map 3 2 0 0 1 1 2";
    assert_eq!(maze.read_queries(query), Ok(vec![(Pos::new(0, 0), Pos::new(1, 1))]));
}

#[test]
fn the_spaces_in_quoted_rows_are_floor() {
    let dotted: Maze = "#S###\n#...#\n.....\n###E#".parse().unwrap();
    let list = "maze = [\n  \"#S###\",\n  \"#   #\",\n  \"     \",\n  \"###E#\",\n]";
    for text in [list, &list.replace('"', "'").replace("\n  ", "").replace('\n', "")] {
        assert_eq!(text.parse().as_ref(), Ok(&dotted), "{text}");
    }
}
