//! Mazes as courses draw them, and mazes with several goals.

use bfs_core::Pos;
use bfs_input::{Error, Notes, Symbols};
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
        let maze = Maze::from_rows(&rows).unwrap();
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
    fn every_spelling_gives_the_same_maze_or_without_a_border_a_refusal(rows in drawings(), is_walled: bool) {
        prop_assume!(rows.concat().contains('E'));
        let edge = vec!["#".repeat(rows[0].len() + 2)];
        let walled = [edge.clone(), rows.iter().map(|row| format!("#{row}#")).collect(), edge].concat();
        let rows = if is_walled { walled } else { rows };
        let drawn = Maze::from_rows(&rows).unwrap();
        let header = format!("{} {}\n", rows.len(), rows[0].len());
        let spelled = |spell: &dyn Fn(&String) -> String| rows.iter().map(spell).join("\n") + "\n";
        let spaces = |row: &String| row.replace('.', " ");
        let mut sure = vec![
            spelled(&|row| row.chars().join(",")),
            header.clone() + &spelled(&String::clone),
            header.clone() + &spelled(&spaces),
            header + &spelled(&|row| spaces(row).trim_end().into()),
        ];
        if rows[0].len() > 1 {
            sure.push(format!("{:?}", rows.iter().map(spaces).collect_vec()));
        }
        if rows.concat().contains('.') {
            sure.extend([spelled(&|row| row.chars().join(" ")), spelled(&|row| format!("  {row}"))]);
        }
        if is_walled {
            sure.extend([spelled(&spaces), spelled(&|row| format!("    {} ", spaces(row))), spelled(&|row| spaces(row).chars().join(" "))]);
        }
        let texts = sure.into_iter().map(|text| (text, true)).chain([(spelled(&spaces), false)]);
        for ((text, is_sure), line_break) in iproduct!(texts, ["\n", "\r\n"]) {
            let text = text.replace('\n', line_break);
            let legend = Legend::new().walls(Symbols::new("█")).start(End::Symbol('☺'));
            let other = legend.read(&text.replace('#', "█").replace('S', "☺"), &mut Notes::new());
            for read in [text.parse(), other].into_iter().filter(|read| is_sure || read.is_ok()) {
                prop_assert_eq!(read.as_ref(), Ok(&drawn), "{:?}", text);
            }
        }
    }
}

fn steps(text: &str) -> Result<Option<usize>, String> {
    let maze = text.replace('/', "\n").parse::<Maze>().map_err(|error| error.to_string())?;
    Ok(maze.solve(Neighbors::Four).map(|route| route.moves().len()))
}

#[test]
fn ends_that_are_not_marked_are_corners_or_openings() {
    for (text, expected) in [
        ("..#/#../##.", Some(4)),
        ("...../####./...../.####/.....", Some(16)),
        ("1 0 1/1 0 1/1 0 1", None),
        ("# ###/#   #/### #", Some(4)),
        (" # ### /#     #/#     #/ ### # ", Some(5)),
        (".#.###./#.....#/#.....#/.###.#.", Some(5)),
        ("# ###/# # #/### #", None),
        ("......./.#####./......./.#####./.......", Some(10)),
        ("5 9/  S      / # ##### / #  #  # / ##### # /      E  ", None),
        ("5 9/  S      / # ##### / #     # / ##### # /      E  ", Some(8)),
        (" ######## /         #/# ###### #/#         / ######## ", Some(11)),
        (".#/#.", None),
        (".....#/..#..#/#..#../.##..#/##..#./...#../##.###/..#...", None),
        ("#.###/#...#/#####/#...#/###.#", None),
        ("#####/#S  #/### #/    #/#####", Some(7)),
        (" ######/S     #/ #### #/E     #/ ######", Some(12)),
        ("  ######/  S    #/  #### #/  E    #/  ######", Some(10)),
    ] {
        assert_eq!(steps(text), Ok(expected), "{text}");
    }
    for (text, found) in [
        ("#####/#   #/#####", "no opening"),
        ("# ###/    #/### #", "3 openings"),
        ("# #####/#     #/#  S  #/#     #/##### #", "2 openings"),
        ("#../...", "corners"),
        (" # ## /#    #/ ## # ", "2 openings"),
        ("........./.#######./........./.#######./.........", "2 openings"),
    ] {
        assert!(steps(text).is_err_and(|error| error.contains(found)), "{text}");
    }
}

fn steps_by(legend: Legend, walls: &str, text: &str) -> Result<Option<usize>, String> {
    let read = legend.walls(Symbols::new(walls)).read(&text.replace('/', "\n"), &mut Notes::new());
    let maze = read.map_err(|error| error.to_string())?;
    Ok(maze.solve(Neighbors::Four).map(|route| route.moves().len()))
}

#[test]
fn arrows_and_words_beside_the_openings_are_not_the_ends() {
    let beside = |left: &str, right: &str| {
        let margin = " ".repeat(left.len());
        format!("{margin}########/{left}       #/{margin}#       {right}/{margin}########")
    };
    for text in
        [beside("-> ", " ->"), beside(">", ">"), " v/# ######/#      #/###### #/      v".into()]
    {
        let expected = if text.contains('v') { 7 } else { 8 };
        assert_eq!(steps_by(Legend::new(), "#", &text), Ok(Some(expected)), "{text}");
    }
    let labelled = beside("Start ", " Exit");
    assert!(steps_by(Legend::new(), "#", &labelled).unwrap_err().contains("`Start`"));
    let given = Legend::new().start(End::At(Pos::new(1, 6))).goal(End::At(Pos::new(2, 13)));
    assert_eq!(steps_by(given, "#", &labelled), Ok(Some(8)));
    assert_eq!(steps_by(Legend::new(), "X", "Soo/XXo/Eoo"), Ok(Some(6)));
}

#[test]
fn underscores_that_are_cells_too_are_refused_whatever_the_ends() {
    let given = Legend::new().start(End::At(Pos::new(0, 1))).goal(End::At(Pos::new(2, 5)));
    for legend in [Legend::new(), given] {
        let error = steps_by(legend, "_|", "   ___/| |_  |/|___| |").unwrap_err();
        assert!(error.contains("cannot be read"), "{error}");
    }
    assert_eq!(steps_by(Legend::new(), "_|", "_____/|S E|/|___|"), Ok(Some(2)));
}

#[test]
fn half_blocks_are_refused_and_the_same_maze_in_whole_ones_is_read() {
    let error = steps_by(Legend::new(), "█▀▄", "█ ▀▀█\n█▀▀ █\n▀▀▀ ▀").unwrap_err();
    assert!(error.contains("half a block"), "{error}");
    assert_eq!(steps_by(Legend::new(), "█▀▄", "█ ███\n█   █\n███ █\n█   █\n███ █"), Ok(Some(6)));
}

#[test]
fn a_margin_that_matters_is_refused_and_both_edits_work() {
    let error = steps(" S#/ ##/ E#").unwrap_err();
    assert!(error.contains("`3 3`") && error.contains("delete"), "{error}");
    assert_eq!((steps("3 3/ S#/ ##/ E#"), steps("S#/##/E#")), (Ok(Some(4)), Ok(None)));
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
    assert!(notes_on("# ###\n#   #\n### #").contains("from 0,1 to 2,3"));
}

#[test]
fn a_refusal_says_what_it_needs() {
    for (text, need) in [
        ("%%%\n%P%", Error::OTHER_SYMBOLS),
        ("####\n#P #", Error::OTHER_SYMBOLS),
        ("#####\n#S .#", Error::OTHER_SYMBOLS),
        ("S.T.G", "ends"),
        ("S.S.G", "ends"),
    ] {
        let error = text.parse::<Maze>().unwrap_err();
        assert_eq!(error.hint_for(need, "a flag").hint(), Some("a flag"), "{text}");
    }
    let unnamed = Legend::new().walls(Symbols::new("#")).read(".s#\n.#e\n...", &mut Notes::new());
    assert!(unnamed.unwrap_err().found().contains("may mark"));
}

#[test]
fn a_legend_or_labels_are_named_as_the_cause() {
    let cause = |text: &str| text.parse::<Maze>().unwrap_err().found().to_owned();
    assert!(cause("#####\n#S.E#\n#####\nS = start, E = exit").contains("remark"));
    assert!(cause("  0 1 2\n0 S . #\n1 # . #\n2 # . E").contains("row numbers"));
    let mut notes = Notes::new();
    assert!(Maze::parse_noting("3 2\nS.#\n#.E", &mut notes).is_err());
    assert_eq!(notes.iter().count(), 0, "a reading that was only tried leaves no note");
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
    for query in ["0 a.map 3 2 2 0 1 1 2", "0 a.map 2 0 1 1 2", "0 my own map 2 0 1 1 2"] {
        assert_eq!(maze.read_queries(query), Ok(vec![(Pos::new(0, 2), Pos::new(1, 1))]));
    }
}

#[test]
fn the_spaces_in_quoted_rows_are_floor() {
    let dotted: Maze = "#S###\n#...#\n.....\n###E#".parse().unwrap();
    let list = "maze = [\n  \"#S###\",\n  \"#   #\",\n  \"     \",\n  \"###E#\",\n]";
    for text in [list, &list.replace('"', "'").replace("\n  ", "").replace('\n', "")] {
        assert_eq!(text.parse().as_ref(), Ok(&dotted), "{text}");
    }
}
