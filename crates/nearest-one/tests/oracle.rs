//! Every algorithm, and the public space, against the definition.

use bfs_core::{Grid, Limit, Limits, Pos, Search};
use itertools::{iproduct, Itertools};
use nearest_one::{Algo, Matrix, Options};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Checks `solve`, and `solve_with` under each of `algos`.
fn assert_right(cells: &[Vec<bool>], algos: &[Algo]) {
    let matrix = Matrix::new(Grid::from_rows(cells.to_vec(), true).unwrap());
    let places = iproduct!(0..cells.len(), 0..cells[0].len())
        .map(|(row, col)| Pos::new(row, col))
        .collect_vec();
    let ones = places.iter().copied().filter(|pos| cells[pos.row][pos.col]).collect_vec();
    let by_algo = algos.iter().map(|&algo| {
        (Some(algo), matrix.solve_with(Options::new().algo(algo)).into_outcome().decided().unwrap())
    });
    for (algo, map) in by_algo.chain([(None, matrix.solve())]) {
        assert_eq!(map.is_none(), ones.is_empty());
        let Some(map) = map else { continue };
        let nearest = matrix.nearest().unwrap();
        for (&pos, listed) in places.iter().zip_eq(map.iter_rows().flatten()) {
            let truth = ones.iter().map(|one| one.manhattan(pos)).min().unwrap();
            assert_eq!(
                (listed as usize, map.at(pos) as usize),
                (truth, truth),
                "{algo:?} at {pos:?}"
            );
            let source = nearest.pos(nearest[pos]);
            assert!(ones.contains(&source) && source.manhattan(pos) == truth);
        }
    }
}

fn matrices() -> impl Strategy<Value = Vec<Vec<bool>>> {
    (1..70_usize, prop_oneof![Just(0.01), 0.0..0.5])
        .prop_flat_map(|(cols, share)| vec(vec(prop::bool::weighted(share), cols), 1..8))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn distances_and_sources_match_the_definition(cells in matrices()) {
        assert_right(&cells, &[Algo::Bfs, Algo::PerCell, Algo::Sweep]);
    }

    #[test]
    fn the_space_gives_the_same_distances_on_the_default_store(cells in matrices()) {
        let grid = Grid::from_rows(cells, true).unwrap();
        let matrix = Matrix::new(grid.clone());
        let ones = grid.cells().filter(|&cell| grid[cell]).collect_vec();
        assert_eq!(matrix.solve_with(Options::new()).states(), ones);

        let mut search = Search::new(matrix.space());
        let map = search.distances(matrix.sources());
        for cell in grid.cells() {
            let truth = ones.iter().map(|&one| grid.pos(one).manhattan(grid.pos(cell))).min();
            assert_eq!(map.distance(&cell), truth);
        }
    }

    #[test]
    fn a_matrix_is_the_same_from_its_text_and_from_bytes(cells in matrices()) {
        let matrix = Matrix::new(Grid::from_rows(cells.clone(), false).unwrap());
        assert_eq!(matrix.to_string().parse().as_ref(), Ok(&matrix));
        for zero in [0, b'0'] {
            let rows = cells.iter().map(|row| row.iter().map(|&one| zero + u8::from(one)).collect_vec());
            assert_eq!(Matrix::try_from(rows.collect_vec()).as_ref(), Ok(&matrix));
        }
    }
}

#[test]
#[ignore = "slow"]
fn distances_outgrow_15_and_16_bits() {
    for long in (16_380..16_385).chain(32_760..32_770).chain([70_000]) {
        for (rows, cols) in [(2, long), (long, 2)] {
            let mut cells = vec![vec![false; cols]; rows];
            cells[rows - 1][0] = true;
            assert_right(&cells, &[Algo::Sweep]);
        }
    }
}

fn matrix() -> Matrix {
    Matrix::from_rows(["0001", "0000", "1000"]).unwrap()
}

#[test]
fn the_limit_on_expansions_holds_for_all_the_searches_together() {
    // The matrix has 12 cells, so no single search expands more.
    let limit_of = |algo| {
        let report =
            matrix().solve_with(Options::new().algo(algo).limits(Limits::NONE.expansions(12)));
        report.into_outcome().decided().err()
    };
    assert_eq!((limit_of(Algo::Bfs), limit_of(Algo::PerCell)), (None, Some(Limit::Expansions)));
}

#[test]
fn a_matrix_its_answer_and_its_errors_are_readable() {
    let matrix = Matrix::from_rows(["01", "00"]).unwrap();
    assert_eq!(format!("{matrix:?}"), r#"Matrix(["01", "00"])"#);
    assert_eq!(format!("{:?}", matrix.solve().unwrap()), "DistanceMap([[1, 0], [2, 1]])");
    let error = Matrix::try_from(vec![vec![0, 1], vec![2, 0]]).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 1: expected `0` or `1`, found the byte 2");
}
