use bfs_cli::{testing, Memory};
use bfs_input::Notes;
use itertools::{iproduct, Itertools};

use super::{app, EightPuzzle};
use crate::{parse, Algo, Board, Heuristic, Options, Shape, Solver};

/// A small shape, since plain BFS runs on every case.
#[test]
fn algorithms_agree_and_pass_the_checker() {
    testing::assert_consistent::<EightPuzzle>("--shape 3x2 --goal 12/34/5x");
}

#[test]
#[ignore = "slow"]
fn every_spelling_reads_the_same() {
    testing::assert_reads_every_spelling::<EightPuzzle>("", |text| {
        let tiles = text.split_whitespace().map(String::from).collect_vec();
        let rows = tiles.chunks(3).map(<[String]>::to_vec).collect_vec();
        let mut spellings = [
            testing::table_spellings(&rows),
            testing::table_spellings(std::slice::from_ref(&tiles)),
        ]
        .concat();
        spellings.extend(["X", "0", "_"].map(|blank| tiles.concat().replace('x', blank)));
        spellings.extend([
            format!("3\n{text}"),
            format!("1\n{text}"),
            format!("3x3\n{text}"),
            format!("3 3\n{}", rows.iter().map(|row| row.join(" ")).join("\n")),
            rows.iter().map(|row| row.join(" ")).join(" / "),
            rows.iter().map(|row| row.concat()).join("/"),
            format!("3\n{}", rows.iter().map(|row| row.concat()).join("\n")),
        ]);
        spellings
    });
}

#[test]
#[ignore = "slow"]
fn damaged_input_never_panics() {
    testing::assert_survives_damage::<EightPuzzle>(&[
        "3\n1 2 3\n4 5 6\n7 x 8",
        "1 2 3 x\n3 1 2 x",
        "1 2 3 4\n5 6 x 7",
        "2 3\n1 2 3/4 x 5\n123/x45",
        "2\n1 2\nx 3\n1 x\n3 2",
    ]);
}

#[test]
fn the_checker_plays_the_moves() {
    for (flags, input, output, verdict) in [
        ("", "123x46758", "r d r", Ok(())),
        ("", "123x46758", "rdd", Err("move 3 leaves the board")),
        ("", "123x46758", "rd", Err("the moves lead to 1 2 3 / 4 5 6 / 7 x 8, not to the goal")),
        ("", "123x46758", "rlrdr", Err("a legal path, but 2 moves longer than the shortest")),
        ("", "123x46758", "RDR", Err("move 1 is `R`, should be one of u d l r")),
        ("", "21345678x", "", Err("there is no solution, so the answer should be unsolvable")),
        ("--as poj-1077", "123x46758", "rlrdr", Ok(())),
        ("--as hdu-1043", "12345678x\n21345678x\n1234567x8", "\nunsolvable\nrlr\n", Ok(())),
        ("--as hdu-1043", "12345678x\n1234567x8", "lr\nr\n", Ok(())),
        (
            "--as hdu-1043",
            "12345678x\n1234567x8",
            "\nl\n",
            Err("board 2: the moves lead to 1 2 3 / 4 5 6 / x 7 8, not to the goal"),
        ),
        (
            "--print boards",
            "1x\n32",
            "1 x 3 2  1 2 x 3",
            Err("board 2 is not one move from the board before it"),
        ),
    ] {
        assert_eq!(
            testing::check::<EightPuzzle>(flags, input, output),
            verdict.map_err(String::from)
        );
    }
}

#[test]
fn stress_catches_moves_of_the_tile_instead_of_the_blank() {
    let found = testing::stress::<EightPuzzle>("", |input| {
        let board: Board = input.parse().unwrap();
        let moves = Solver::new(board.shape().solved()).solve(board);
        moves.map_or("unsolvable".into(), |moves| moves.iter().map(|step| step.opposite()).join(""))
    });
    assert_eq!(testing::solve::<EightPuzzle>("--print steps", &found.unwrap()).unwrap(), "1\n");
}

/// The validators of `pack` hold the generated inputs to the judges' other promises.
#[test]
fn a_board_for_luogu_can_be_solved() {
    const FLAGS: &str = "--as luogu-p1379 --shape 2x3 --goal 123/x54";
    for text in testing::small_inputs::<EightPuzzle>(FLAGS) {
        assert_ne!(testing::solve::<EightPuzzle>(FLAGS, &text).unwrap(), "-1\n");
    }
}

/// Counts of 2 to 4 look like sides, and those of 10 and 12 like rows.
#[test]
fn boards_of_every_shape_are_read_under_a_count_or_a_size() {
    let read = |text: &str| parse::boards(text, None, usize::MAX, &mut Notes::new());
    let sides = iproduct!(2..=10, 2..=10).filter(|(rows, cols)| rows * cols <= 25);
    for shape in sides.filter_map(|(rows, cols)| Shape::new(rows, cols)) {
        let mut tiles = shape.solved().tiles();
        for count in 1..=12 {
            let next = |_| {
                tiles.rotate_left(1);
                Board::new(shape, &tiles).unwrap()
            };
            let boards = (0..count).map(next).collect_vec();
            let written = |between| {
                boards.iter().map(|board| board.to_string().replace('\n', between)).join("\n")
            };
            let size = format!("{} {}", shape.rows(), shape.cols());
            for text in [
                written("/"),
                format!("{count}\n{}", written("/")),
                format!("{count}\n{}", written("\n")),
                format!("{size}\n{}", written(" ")),
            ] {
                assert_eq!(read(&text).as_ref(), Ok(&boards), "{text}");
            }
            assert_eq!(read(&format!("{size}\n{}", boards[0])), Ok(vec![boards[0]]));
            let cut_short = format!("{}\n{}", count + 5, written("\n"));
            assert!(read(&cut_short).is_err(), "{cut_short}");
        }
    }
}

fn page(board: &str, heuristic: Heuristic) -> String {
    let board: Board = board.parse().unwrap();
    Solver::new(board.shape().solved()).replay(board, heuristic, Options::new()).html().to_owned()
}

#[test]
fn the_heuristic_and_the_moves_are_named() {
    let page = page("1234567x8", Heuristic::Misplaced);
    assert!(page.contains(r#""heuristic":"the misplaced tiles""#));
    assert!(page.contains(r#""name":"r (blank right)""#) && !page.contains("Parity forbids"));
}

#[test]
fn parity_is_explained_with_both_boards() {
    let page = page("21345678x", Heuristic::Auto);
    let ends =
        r#""ends":[["2","1","3","4","5","6","7","8",""],["1","2","3","4","5","6","7","8",""]]"#;
    assert!(page.contains("Parity forbids") && page.contains(ends));
}

#[test]
fn the_replay_is_the_page_that_show_writes() {
    let (input, mut events) = ("1 2 3 4 5/6 7 x 8 9", 0);
    let options = Options::new().algo(Algo::Batches).watch(|_| events += 1);
    let replay = Solver::new(Shape::new(2, 5).unwrap().solved()).replay(
        input.parse().unwrap(),
        Heuristic::Auto,
        options,
    );
    assert!(replay.html() == testing::shown(&app(), "", input, "a.html"));
    assert!(events > 0, "the caller's observer sees the search too");
}

#[test]
#[ignore = "slow"]
fn a_batch_has_the_same_counts_in_any_order() {
    let boards = ["x937154826", "1234567x89", "x534127986", "9x37154826"];
    let [first, second] = [boards.join("\n"), boards.iter().rev().join("\n")].map(|input| {
        let host = Memory::new(Default::default);
        host.insert("-", input);
        app().run(&["--shape", "2x5", "--stats"], &host, &mut Vec::new());
        host.remarks()
    });
    assert!(first.contains("expanded") && first == second, "{first}{second}");
}
