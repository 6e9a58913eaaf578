//! What a caller sees beside the answer: limits, events, errors and the replay.

use bfs_core::{Limit, Limits};
use nearest_one::{Algo, Matrix, Options};

fn matrix() -> Matrix {
    Matrix::from_rows(["0001", "0000", "1000"]).unwrap()
}

#[test]
fn the_state_limit_holds_for_all_the_searches_together() {
    // The matrix has 12 cells, so no single search can store 15.
    let limit_of = |algo| {
        let report = matrix().solve_with(Options::new().algo(algo).limits(Limits::NONE.states(15)));
        report.into_outcome().decided().err()
    };
    assert_eq!((limit_of(Algo::Bfs), limit_of(Algo::PerCell)), (None, Some(Limit::States)));
}

#[test]
fn a_matrix_its_answer_and_its_errors_are_readable() {
    let matrix = Matrix::from_rows(["01", "00"]).unwrap();
    assert_eq!(format!("{matrix:?}"), r#"Matrix(["01", "00"])"#);
    assert_eq!(format!("{:?}", matrix.solve().unwrap()), "DistanceMap([[1, 0], [2, 1]])");
    let error = Matrix::try_from(vec![vec![0, 1], vec![2, 0]]).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 1: expected `0` or `1`, found the byte 2");
}

#[cfg(feature = "cli")]
#[test]
fn the_replay_is_the_page_that_show_writes() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (input, page) = (folder.join("nearest-one.txt"), folder.join("nearest-one.html"));
    std::fs::write(&input, matrix().to_string()).unwrap();
    let mut show = std::process::Command::new(env!("CARGO_BIN_EXE_nearest-one"));
    assert!(show.arg("show").arg(input).arg("-o").arg(&page).status().unwrap().success());

    let mut pops = 0;
    let options =
        Options::new().watch(|event| pops += usize::from(event.action() == bfs_core::Action::Pop));
    let replay = matrix().replay(options);
    assert_eq!(replay.html(), std::fs::read_to_string(page).unwrap());
    assert_eq!(pops, 12);
}
