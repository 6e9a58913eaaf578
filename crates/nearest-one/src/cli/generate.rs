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
        Kind::new("few", "Three sources or more, whose waves meet", |problem, size, dice| {
            let mut matrices = problem.matrices(size, dice, 0, |_, _| None);
            for Matrix { ones } in &mut matrices {
                let mut cells = ones.cells().collect_vec();
                dice.shuffle(&mut cells);
                cells.into_iter().take(dice.between(3, size)).for_each(|cell| ones[cell] = true);
            }
            matrices
        }),
    ];
    const FULL_SIZE_KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "Sources all over", |problem, size, dice| {
            problem.squares(size, dice, |dice, _| dice.chance(3))
        }),
        Kind::new("corner", "The longest distances", |problem, size, dice| {
            problem.squares(size, dice, |_, pos| pos == Pos::new(size - 1, 0))
        }),
        Kind::new("full", "The longest queue", |problem, size, dice| {
            problem.squares(size, dice, |_, _| true)
        }),
        Kind::new("half", "Many sources, and many cells far from them", |problem, size, dice| {
            problem.squares(size, dice, |_, pos| pos.row >= size / 2)
        }),
        Kind::new("one-row", "As wide as allowed", |problem, size, dice| {
            vec![lone_source((1, problem.longest_line(size)), dice)]
        }),
        Kind::new("one-column", "As tall as allowed", |problem, size, dice| {
            vec![lone_source((problem.longest_line(size), 1), dice)]
        }),
    ];
    const USUAL_SIZE: usize = 20;

    fn judge_size(&self) -> usize {
        self.rules.longest_side
    }

    fn keeps_promises(&self, matrices: &Vec<Matrix>) -> bool {
        matrices.iter().all(Matrix::has_a_one)
    }

    fn searched_kinds(&self) -> Vec<&'static str> {
        vec!["few"]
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

fn lone_source(shape: (usize, usize), dice: &mut Dice) -> Matrix {
    Matrix { ones: dice.grid(shape, false, |_, pos| pos == Pos::new(0, 0)) }
}

impl NearestOne {
    /// LeetCode limits the number of cells and not the sides, so one line may hold them all.
    fn longest_line(&self, side: usize) -> usize {
        match self.rules.setting {
            Setting::Zeros => side * side,
            Setting::Single | Setting::Batch => side,
        }
    }

    /// One square matrix, or three for a judge that sets several.
    fn squares(
        &self,
        side: usize,
        dice: &mut Dice,
        is_one: impl Fn(&mut Dice, Pos) -> bool,
    ) -> Vec<Matrix> {
        let count = if self.rules.setting == Setting::Batch { 3 } else { 1 };
        (0..count).map(|_| Matrix { ones: dice.grid((side, side), false, &is_one) }).collect()
    }

    /// Sources fall on `percent` of the cells, and on the one that `place` picks up to the last cell.
    fn matrices(
        &self,
        size: usize,
        dice: &mut Dice,
        percent: usize,
        place: fn(&mut Dice, Pos) -> Option<Pos>,
    ) -> Vec<Matrix> {
        let several = self.rules.setting == Setting::Batch && size <= self.rules.longest_side;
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
