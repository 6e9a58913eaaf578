//! Fields that break common mistakes.

use bfs_cli::{shrink, Dice, Generate, GridStyle, Kind};
use bfs_core::Pos;

use super::Ponds;
use crate::parse::Drawing;
use crate::Field;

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
    ];
    const USUAL_SIZE: usize = 30;
    const LARGEST_SIZE: usize = 1 << 14;

    fn judge_size(&self) -> usize {
        self.rules.longest_side()
    }

    fn keeps_promises(&self, _: &Field) -> bool {
        true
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
