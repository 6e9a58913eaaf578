//! Every algorithm against the definition.

use bfs_core::{Grid, Limits, Pos};
use itertools::{iproduct, Itertools};
use nearest_one::{Algo, Matrix};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn assert_right(cells: &[Vec<bool>], algos: &[Algo]) {
    let matrix = Matrix::new(Grid::from_rows(cells.to_vec(), true).unwrap());
    let places = iproduct!(0..cells.len(), 0..cells[0].len())
        .map(|(row, col)| Pos::new(row, col))
        .collect_vec();
    let ones = places.iter().copied().filter(|pos| cells[pos.row][pos.col]).collect_vec();
    for &algo in algos {
        let map = matrix.search(algo, Limits::NONE, |_| ()).0.decided().unwrap();
        assert_eq!(map.is_none(), ones.is_empty());
        let Some(map) = map else { continue };
        let source_of = map.sources();
        for (&pos, listed) in places.iter().zip_eq(map.iter_rows().flatten()) {
            let truth = ones.iter().map(|one| one.manhattan(pos)).min().unwrap();
            assert_eq!(
                (listed as usize, map.at(pos) as usize),
                (truth, truth),
                "{algo:?} at {pos:?}"
            );
            assert!(ones.contains(&source_of(pos)) && source_of(pos).manhattan(pos) == truth);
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
}

#[test]
fn distances_outgrow_15_and_16_bits() {
    for long in (16_380..16_385).chain(32_760..32_769).chain([70_000]) {
        for (rows, cols) in [(2, long), (long, 2)] {
            let mut cells = vec![vec![false; cols]; rows];
            cells[rows - 1][0] = true;
            assert_right(&cells, &[Algo::Sweep]);
        }
    }
}
