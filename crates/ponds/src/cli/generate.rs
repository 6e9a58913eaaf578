//! Fields that break common mistakes.

use bfs_cli::{shrink, Dice, Generate, GridStyle, Kind};
use bfs_core::Pos;
use itertools::iproduct;

use super::Ponds;
use crate::parse::Drawing;
use crate::{Field, Neighbors};

impl Generate for Ponds {
    const KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "Scattered water, thin or thick", |_, size, dice| {
            let percent = dice.between(20, 60);
            field(size, dice, |dice, _| dice.chance(percent))
        }),
        Kind::new("diagonal", "Cells that touch only at corners", |_, size, dice| {
            field(size, dice, |dice, pos| (pos.row + pos.col) % 2 == 0 && dice.chance(80))
        }),
        Kind::new("dry", "No water at all", |_, size, dice| field(size, dice, |_, _| false)),
        Kind::new("flooded", "One pond as large as the field", |_, size, dice| {
            field(size, dice, |_, _| true)
        }),
        Kind::new("comb", "Arms that join only in the last row", |_, size, dice| {
            Field::new(
                &dice.grid((size, size), false, |_, pos| pos.col % 2 == 0 || pos.row + 1 == size),
            )
        }),
        Kind::new(
            "sides",
            "Water on both sides, which a flat index would join",
            |_, size, dice| {
                let is_side = |col| col == 0 || col + 1 == size;
                Field::new(
                    &dice
                        .grid((size, size), false, |dice, pos| is_side(pos.col) && dice.chance(60)),
                )
            },
        ),
        Kind::new("islands", "Ponds that wind round dry land", |ponds, size, dice| {
            // With much more water than this, it would all join into one pond.
            let percent = if ponds.rules.neighbors == Neighbors::Four { 60 } else { 42 };
            field(size, dice, |dice, _| dice.chance(percent))
        }),
    ];
    const FULL_SIZE_KINDS: &'static [Kind<Self>] = &[
        Kind::new("random", "Scattered water", |_, size, dice| {
            Field::new(&dice.grid((size, size), false, |dice, _| dice.chance(45)))
        }),
        Kind::new("flooded", "One pond as large as the field", |_, size, dice| {
            Field::new(&dice.grid((size, size), false, |_, _| true))
        }),
        Kind::new(
            "specks",
            "So many ponds that no table can be cleared for each",
            |_, size, dice| {
                Field::new(&dice.grid((size, size), false, |_, pos| pos.row % 2 + pos.col % 2 == 0))
            },
        ),
        Kind::new("one-row", "As wide as allowed", |_, size, dice| {
            Field::new(&dice.grid((1, size), false, |dice, _| dice.chance(50)))
        }),
        Kind::new("one-column", "As tall as allowed", |_, size, dice| {
            Field::new(&dice.grid((size, 1), false, |dice, _| dice.chance(50)))
        }),
    ];
    const USUAL_SIZE: usize = 30;

    fn judge_size(&self) -> usize {
        self.rules.longest_side
    }

    fn searched_kinds(&self) -> Vec<&'static str> {
        vec!["islands"]
    }

    /// Euler's formula, which counts the ponds less the islands in them. Going round a pond there
    /// are four more outer corners than inner ones, and going round an island four fewer.
    fn guess(&self, field: &Field) -> i64 {
        let water = field.water();
        let is_wet = |(row, col): (usize, usize)| {
            water
                .cell(Pos::new(row.wrapping_sub(1), col.wrapping_sub(1)))
                .is_some_and(|it| water[it])
        };
        let crossing = if self.rules.neighbors == Neighbors::Four { 2 } else { -2 };
        let corners = iproduct!(0..=water.rows(), 0..=water.cols()).map(|(row, col)| {
            let around =
                [(row, col), (row + 1, col + 1), (row, col + 1), (row + 1, col)].map(is_wet);
            match around.iter().filter(|&&is_wet| is_wet).count() {
                1 => 1,
                3 => -1,
                2 if around[0] == around[1] => crossing,
                _ => 0,
            }
        });
        corners.sum::<i64>() / 4
    }

    fn package(&self) -> Result<bfs_cli::Package, bfs_cli::Failure> {
        super::pack::package(self)
    }

    fn encode(&self, field: &Field) -> String {
        let water = &field.water();
        let [dry, wet] = match self.rules.drawing {
            Drawing::Islands => {
                return GridStyle::QuotedArray.encode(water, |&wet| if wet { '1' } else { '0' })
            }
            Drawing::Water => ['.', 'W'],
            Drawing::Rooms => ['#', '.'],
        };
        let rows = GridStyle::Unspaced.encode(water, |&is_wet| if is_wet { wet } else { dry });
        format!("{} {}\n{rows}", water.rows(), water.cols())
    }

    fn shrink(&self, field: &Field) -> impl Iterator<Item = Field> {
        shrink::grid(&field.water(), false, false).map(|water| Field::new(&water))
    }
}

fn field(size: usize, dice: &mut Dice, is_wet: impl FnMut(&mut Dice, Pos) -> bool) -> Field {
    let shape = dice.shape(size);
    Field::new(&dice.grid(shape, false, is_wet))
}
