//! Matrices that break common mistakes.

use bfs_cli::{shrink, Dice, Generate, GridStyle, Kind};
use bfs_core::Pos;
use itertools::Itertools;

use super::NearestOne;
use crate::parse::Setting;
use crate::Matrix;

impl Generate for NearestOne {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "A few sources or many", |problem, size, dice| {
            let percent = dice.pick(&[1, 3, 10, 40]);
            problem.matrices(size, dice, percent, |dice, last| {
                Some(Pos::new(dice.between(0, last.row), dice.between(0, last.col)))
            })
        }),
        Kind::new(
            "corner",
            "A single source in a corner, for the longest distances",
            |problem, size, dice| {
                problem.matrices(size, dice, 0, |dice, last| {
                    Some(Pos::new(dice.pick(&[0, last.row]), dice.pick(&[0, last.col])))
                })
            },
        ),
        Kind::new("full", "Every cell a source", |problem, size, dice| {
            problem.matrices(size, dice, 100, |_, _| None)
        }),
        Kind::new("none", "No source, which no judge sets", |problem, size, dice| {
            problem.matrices(size, dice, 0, |_, _| None)
        }),
    ];
    const USUAL_SIZE: usize = 20;
    const LARGEST_SIZE: usize = 1 << 14;

    fn judge_size(&self) -> usize {
        self.rules.longest_side()
    }

    fn keeps_promises(&self, matrices: &Vec<Matrix>) -> bool {
        matrices.iter().all(Matrix::has_a_one)
    }

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        super::pack::package(self)
    }

    fn encode(&self, matrices: &Vec<Matrix>) -> String {
        let digit = |&is_one: &bool| {
            if is_one == (self.rules.setting == Setting::Zeros) {
                '0'
            } else {
                '1'
            }
        };
        let with_header = |Matrix { ones }: &Matrix| {
            format!("{} {}\n{}", ones.rows(), ones.cols(), GridStyle::Unspaced.encode(ones, digit))
        };
        match self.rules.setting {
            Setting::Single => matrices.iter().map(with_header).collect(),
            Setting::Batch => {
                format!("{}\n{}", matrices.len(), matrices.iter().map(with_header).join("\n"))
            }
            Setting::Zeros => {
                matrices.iter().map(|matrix| GridStyle::Array.encode(&matrix.ones, digit)).collect()
            }
        }
    }

    fn shrink(&self, matrices: &Vec<Matrix>) -> impl Iterator<Item = Vec<Matrix>> {
        let smaller = matrices.iter().enumerate().flat_map(|(case, matrix)| {
            shrink::grid(&matrix.ones, false, false).map(move |ones| (case, Matrix { ones }))
        });
        shrink::list(matrices)
            .chain(smaller.map(|(case, matrix)| shrink::replaced(matrices, case, matrix)))
    }
}

impl NearestOne {
    /// Sources fall on `percent` of the cells, and on the one that `place` picks up to the last cell.
    fn matrices(
        &self,
        size: usize,
        dice: &mut Dice,
        percent: usize,
        place: fn(&mut Dice, Pos) -> Option<Pos>,
    ) -> Vec<Matrix> {
        let several = self.rules.setting == Setting::Batch && size <= self.rules.longest_side();
        let count = if several { dice.between(1, 3) } else { 1 };
        let make = |_| {
            let (rows, cols) = dice.shape(size);
            let sure = place(dice, Pos::new(rows - 1, cols - 1));
            let is_one = |dice: &mut Dice, pos| dice.chance(percent) || Some(pos) == sure;
            Matrix { ones: dice.grid((rows, cols), false, is_one) }
        };
        (0..count).map(make).collect()
    }
}
