//! Both methods, and the public space, against labels that spread until nothing changes.

use bfs_core::{Grid, Limit, Limits, Outcome, Search};
use itertools::{iproduct, Itertools};
use ponds::{fast, Algo, Field, Neighbors, Options};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn naive_labels(water: &[Vec<bool>], reach: usize) -> Vec<u32> {
    let wet = iproduct!(0..water.len(), 0..water[0].len())
        .filter(|&(row, col)| water[row][col])
        .collect_vec();
    let touch = |a: (usize, usize), b: (usize, usize)| {
        let (rows, cols) = (a.0.abs_diff(b.0), a.1.abs_diff(b.1));
        rows <= 1 && cols <= 1 && rows + cols <= reach
    };
    let pairs =
        iproduct!(0..wet.len(), 0..wet.len()).filter(|&(a, b)| touch(wet[a], wet[b])).collect_vec();
    let mut first = (0..wet.len()).collect_vec();
    loop {
        let before = first.clone();
        pairs.iter().for_each(|&(a, b)| first[a] = first[a].min(first[b]));
        if first == before {
            break;
        }
    }
    let ponds = first.iter().unique().collect_vec();
    let mut labels =
        first.iter().map(|cell| ponds.iter().position(|pond| *pond == cell).unwrap() as u32 + 1);
    water.iter().flatten().map(|&wet| if wet { labels.next().unwrap() } else { 0 }).collect()
}

/// Widths on both sides of the 64 columns in a word.
fn fields() -> impl Strategy<Value = Vec<Vec<bool>>> {
    (prop_oneof![1..12_usize, 62..67_usize, 126..131_usize], 0.1..0.9)
        .prop_flat_map(|(cols, share)| vec(vec(prop::bool::weighted(share), cols), 1..9))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn both_methods_match_the_naive_one(water in fields()) {
        let field = Field::new(&Grid::from_rows(water.clone(), true).unwrap());
        assert_eq!(field.water(), Grid::from_rows(water.clone(), false).unwrap());
        for (neighbors, reach) in [(Neighbors::Four, 1), (Neighbors::Eight, 2)] {
            let truth = naive_labels(&water, reach);
            let count = *truth.iter().max().unwrap();
            let sizes = (1..=count).map(|pond| truth.iter().filter(|&&label| label == pond).count() as u32);

            let mut flooded = field.water().filled(0);
            let found = Search::new(field.space(neighbors))
                .components(field.sources(), |&cell, pond| flooded[cell] = pond as u32 + 1);
            assert_eq!(flooded.iter_rows().collect_vec().concat(), truth);
            assert_eq!((found, field.solve(neighbors)), (Ok(count as usize), count as usize));

            let firsts = flooded.cells_where(|&pond| pond > 0).unique_by(|&cell| flooded[cell]);
            for (algo, states) in [(Algo::Bfs, firsts.collect()), (Algo::Runs, Vec::new())] {
                let report = field.solve_with(neighbors, Options::new().algo(algo));
                assert_eq!((report.answer(), report.states()), (Some(&(count as usize)), &states[..]));
            }
            let expected = (flooded, sizes.collect_vec());
            assert_eq!((field.labels(neighbors), field.sizes(neighbors)), expected);
            assert_eq!((fast::labels(&field, neighbors), fast::sizes(&field, neighbors)), expected);
        }
    }

    #[test]
    fn a_field_is_the_same_from_its_text_and_from_bytes(water in fields()) {
        let field = Field::new(&Grid::from_rows(water.clone(), false).unwrap());
        assert_eq!(field.to_string().parse().as_ref(), Ok(&field));
        for symbols in [[0, 1], *b"01", *b".W"] {
            let rows = water.iter().map(|row| row.iter().map(|&wet| symbols[usize::from(wet)]).collect_vec());
            assert_eq!(Field::try_from(rows.collect_vec()).as_ref(), Ok(&field));
        }
    }
}

fn field() -> Field {
    Field::from_rows(["W..WW", ".W...", "...W."]).unwrap()
}

#[test]
fn the_search_is_the_default_and_heeds_its_limits() {
    let report = field().solve_with(Neighbors::Four, Options::new().limits(Limits::NONE.states(2)));
    assert_eq!(report.into_outcome(), Outcome::LimitReached(Limit::States));
}

#[test]
fn a_field_and_its_errors_are_readable() {
    assert_eq!(format!("{:?}", field()), r#"Field(["W..WW", ".W...", "...W."])"#);
    let error = Field::try_from(vec![vec![0, 1], vec![2, 0]]).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 1: expected `0` or `1`, found the byte 2");
}
