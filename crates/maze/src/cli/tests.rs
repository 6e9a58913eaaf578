use bfs_cli::testing;
use bfs_core::Search;
use itertools::Itertools;

use super::{app, Mazes};
use crate::{Algo, Maze, Neighbors, Options};

#[test]
fn algorithms_agree_and_pass_the_checker() {
    testing::assert_consistent::<Mazes>("");
}

#[test]
#[ignore = "slow"]
fn every_spelling_reads_the_same() {
    testing::assert_reads_every_spelling::<Mazes>("--as acwing-844", |text| {
        let (header, rows) = text.split_once('\n').unwrap();
        let (height, width) = header.split_once(' ').unwrap();
        let drawn = rows.replace(' ', "").replace('0', ".").replace('1', "#");
        let mut spellings = testing::grid_spellings(text);
        spellings.push(format!(
            "type octile\nheight {height}\nwidth {width}\nmap\n{}",
            drawn.replace('#', "@")
        ));
        // With no dot left for the floor, the spaces that pad a row may be cells.
        spellings.extend(Some(drawn.replacen('.', "S", 1)).filter(|marked| marked.contains('.')));
        spellings
    });
}

#[test]
fn every_spelling_reads_the_same_with_its_walls_named() {
    testing::assert_reads_every_spelling::<Mazes>("--as acwing-844 --wall 1█", |text| {
        let (header, rows) = text.split_once('\n').unwrap();
        let drawn = rows.replace(' ', "").replace('0', "·").replace('1', "█");
        vec![format!("{header}\n{drawn}")]
    });
}

#[test]
fn the_checker_takes_any_nearest_goal() {
    for (output, verdict) in [
        ("LL", Ok(())),
        ("RR", Ok(())),
        ("RRR", Err("a legal path, but 1 step longer than the shortest")),
        ("R", Err("the path ends at (0, 3), which is none of the goals")),
    ] {
        let given = testing::check::<Mazes>("--print moves --from P --to o", "o.P.oo", output);
        assert_eq!(given, verdict.map_err(String::from));
    }
}

#[test]
fn damaged_input_never_panics() {
    testing::assert_survives_damage::<Mazes>(&[
        "type octile\nheight 2\nwidth 2\nmap\n.W\nTS\n",
        "int m[2][2] = {0,0,1,0};",
        "3 5\n## ##\n A B\n#B###\n",
    ]);
}

#[test]
fn the_checker_walks_the_path() {
    const MAZE: &str = "000\n010\n000";
    for (flags, output, verdict) in [
        ("--print moves", "DDRR", Ok(())),
        ("--print moves", "R R D D", Ok(())),
        ("--print moves", "RRR", Err("move 3, from (0, 2), leaves the maze")),
        ("--print moves", "RD", Err("move 2, from (0, 1), walks into a wall")),
        ("--print moves", "RRD", Err("the path ends at (1, 2), not at the goal (2, 2)")),
        ("--print moves", "RLRRDD", Err("a legal path, but 2 steps longer than the shortest")),
        ("", "-1", Err("the answer is -1, but there is a solution")),
        ("", "0 0 2 2", Err("move 1 goes from (0, 0) to (2, 2), which is no neighbor")),
        ("", "0 0 0 1 1 2 2 2", Err("move 2, from (0, 1), is diagonal")),
        ("--neighbors 8", "0 0 0 1 1 2 2 2", Ok(())),
        ("--neighbors octile", "0 0 0 1 1 2 2 2", Err("move 2, from (0, 1), cuts a corner")),
        ("--neighbors octile --print steps", "4.0", Ok(())),
        ("--as poj-3984", "(0,0)(1,0) (2,0) (2 , 1)\n(2, 2)", Ok(())),
        ("--as cses-1193", "YES 5 DDRR", Err("the length is given as 5, but the moves number 4")),
    ] {
        assert_eq!(testing::check::<Mazes>(flags, MAZE, output), verdict.map_err(String::from));
    }
}

#[test]
fn stress_catches_a_walker_that_only_goes_right_and_down() {
    let found = testing::stress::<Mazes>("--as acwing-844", |input| {
        let rows = input.lines().skip(1).map(|row| row.split(' ').collect_vec()).collect_vec();
        let mut reached = vec![false; rows[0].len()];
        reached[0] = true;
        for row in &rows {
            (0..row.len()).for_each(|col| {
                reached[col] = row[col] == "0" && (reached[col] || (col > 0 && reached[col - 1]))
            });
        }
        if reached[reached.len() - 1] {
            (rows.len() + reached.len() - 2).to_string()
        } else {
            "-1".into()
        }
    });
    assert_eq!(found.as_deref(), Some("5 2\n0 0\n1 0\n0 0\n0 1\n0 0\n"));
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let (input, mut events) = ("S..#\n.#..\n...E", 0);
    let options = Options::new().algo(Algo::Astar).watch(|_| events += 1);
    let replay = input.parse::<Maze>().unwrap().replay(Neighbors::Octile, options);
    assert!(replay.html() == testing::shown(&app(), "--neighbors octile", input, "a.html"));
    assert!(events > 0, "the caller's observer sees the search too");
}

#[test]
fn the_replay_names_an_end_that_is_a_wall_and_what_is_measured_to() {
    let page = |maze: &str| testing::shown(&app(), "--algo astar", maze, "a.html");
    assert!(page("0 0\n0 1").contains("The goal, (1, 1), is a wall"));
    assert!(page("1 0\n0 0").contains("The start, (0, 0), is a wall"));
    assert!(page("0 1\n1 0").contains(r#""reason":null"#));
    assert!(page("S.G\nG..").contains("rectangle around the goals"));
    assert!(!page("S.G\n...").contains("rectangle around the goals"));
}

#[test]
fn the_table_traces_the_queue() {
    let table = testing::shown(&app(), "", "S.\n.G", "a.md");
    assert!(
        table.contains("| (0, 0) | (0, 1) (1, 0) | (0, 1), (1, 0), at depth 1 | (0, 1) (1, 0) |")
    );
    assert!(
        table.contains("    | S  |\n    |   G|") && table.ends_with("Answer: 2 steps\n"),
        "{table}"
    );
}

#[test]
fn a_blank_is_the_same_whatever_the_answer() {
    // The route has two steps if it may cut corners, and four if it may not.
    for file in ["a.svg", "a.png", "a.html", "a.md"] {
        let draw = |flags: &str| testing::shown(&app(), flags, "S.#\n#..\n##G", file);
        assert_eq!(
            draw("--blank --neighbors octile --algo dijkstra"),
            draw("--blank --neighbors 8 --algo dijkstra"),
            "{file}"
        );
        assert_ne!(draw("--neighbors octile"), draw("--neighbors 8"), "{file}");
    }
}

#[test]
fn full_size_is_at_the_limits() {
    for (kind, text) in testing::full_size_inputs::<Mazes>("--as acwing-844") {
        let header = match kind {
            "one-row" => "1 100\n",
            "one-column" => "100 1\n",
            _ => "100 100\n",
        };
        assert!(text.starts_with(header), "{kind}");
    }
}

/// The validators of `pack` hold the generated inputs to the judges' other promises.
#[test]
fn a_maze_for_poj_has_one_shortest_route() {
    for text in testing::small_inputs::<Mazes>("--as poj-3984") {
        let maze: Maze = text.parse().unwrap();
        let space = maze.space(Neighbors::Four);
        let routes = Search::new(space).shortest_paths(space.start(), |cell| space.is_goal(cell));
        assert_eq!(routes.found().unwrap().count().ok(), Some(1), "{text}");
    }
}
