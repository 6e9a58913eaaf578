//! Making mazes, printing them, and giving up on them.

use bfs_core::{Limit, Limits, Outcome, Pos};
use maze::{Algo, Maze, Neighbors, Options};

#[test]
fn rows_may_be_numbers_or_text() {
    let maze: Maze = "0 1\n0 0".parse().unwrap();
    assert_eq!(Maze::try_from(vec![vec![0, 1], vec![0, 0]]).as_ref(), Ok(&maze));
    assert_eq!(Maze::from_rows(["01", "00"]).as_ref(), Ok(&maze));
    assert_eq!(Maze::from_rows([b"A#", b".B"]).as_ref(), Ok(&maze));
}

#[test]
fn bad_rows_are_refused_with_the_reason() {
    let faults: [(&[&str], _, _); 5] = [
        (&[], (1, 1), "0 × 0"),
        (&["..", "."], (2, 2), "1"),
        (&["S.", ".A"], (2, 2), "a second, `A`"),
        (&[".x"], (1, 2), "`x`"),
        (&["0\x02"], (1, 2), "the byte 2"),
    ];
    for (rows, place, found) in faults {
        let error = Maze::from_rows(rows).unwrap_err();
        assert_eq!(((error.line(), error.column()), error.found()), (place, found));
    }
}

#[test]
fn a_maze_prints_without_its_border() {
    let maze: Maze = "01\n00".parse().unwrap();
    assert_eq!(maze.to_string(), "S#\n.E");
    assert_eq!(
        format!("{maze:?}"),
        r#"Maze { terrain: [".#", ".."], start: (0, 0), goal: (1, 1) }"#
    );
    for text in ["E.", ".S"] {
        let maze: Maze = text.parse().unwrap();
        assert_eq!(maze.to_string(), text);
    }
}

#[test]
fn every_algorithm_keeps_to_its_limits() {
    let maze: Maze = "S....E".parse().unwrap();
    for algo in [Algo::Bfs, Algo::Bidirectional, Algo::Dijkstra, Algo::Astar] {
        let options = Options::new().algo(algo).limits(Limits::NONE.states(3));
        let outcome = maze.solve_with(Neighbors::Four, options).into_outcome();
        assert_eq!(outcome, Outcome::LimitReached(Limit::States));
    }
}

#[test]
fn in_a_scenario_x_is_the_column() {
    let maze: Maze = "type octile\nheight 2\nwidth 3\nmap\n.T.\nGS.\n".parse().unwrap();
    let queries = maze.read_queries("version 1\n0\tmy map.map\t3\t2\t2\t0\t0\t1\t2.414\n").unwrap();
    assert_eq!(queries, [(Pos::new(0, 2), Pos::new(1, 0))]);
    for (line, column) in [("0 m 2 3 0 0 0 0 0", 5), ("0 m 3 2 0 2 0 0 0", 11), ("0 m 3 2 0 0", 1)]
    {
        let error = maze.read_queries(&format!("version 1\n{line}")).unwrap_err();
        assert_eq!((error.line(), error.column()), (2, column));
    }
}
