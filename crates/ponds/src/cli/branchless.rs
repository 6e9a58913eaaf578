//! The count of `search.rs` by the same floods, for when nobody watches them or counts their work.
//!
//! A processor cannot guess which neighbors are wet and unseen, and a wrong guess is slow. So this
//! flood never asks. It marks a cell by drying it. Every neighbor is dried and written into the
//! next layer, but only one that was wet is counted, and the others are overwritten.

use bfs_core::{Cell, Direction, Grid};

use crate::{Field, Neighbors};

pub(super) fn count(field: &Field, neighbors: Neighbors) -> usize {
    let directions = neighbors.adjacency().directions();
    // With the number of directions a constant, the compiler writes their loop out.
    match neighbors {
        Neighbors::Four => drain::<4>(field.water(), directions, field.sources()),
        Neighbors::Eight => drain::<8>(field.water(), directions, field.sources()),
    }
}

/// Dries the pond of each of the `sources` that is still wet, and counts those ponds.
fn drain<const N: usize>(
    mut water: Grid<bool>,
    directions: &[Direction],
    sources: impl Iterator<Item = Cell>,
) -> usize {
    let directions: [Direction; N] = std::array::from_fn(|number| directions[number]);
    let (mut ponds, mut layer, mut next_layer) = (0, Vec::new(), Vec::new());
    for source in sources {
        if !std::mem::take(&mut water[source]) {
            continue;
        }
        ponds += 1;
        layer.clear();
        layer.push(source);
        while !layer.is_empty() {
            next_layer.resize(N * layer.len(), source);
            let mut count = 0;
            for &cell in &layer {
                for direction in directions {
                    let next = water.step(cell, direction);
                    next_layer[count] = next;
                    count += usize::from(std::mem::take(&mut water[next]));
                }
            }
            next_layer.truncate(count);
            std::mem::swap(&mut layer, &mut next_layer);
        }
    }
    ponds
}

#[cfg(test)]
mod tests {
    use bfs_cli::Dice;

    use super::*;
    use crate::Options;

    #[test]
    fn it_counts_what_the_plain_search_counts() {
        let mut dice = Dice::new(1);
        for _ in 0..300 {
            let [rows, cols, wetness] = [20, 20, 10].map(|most| dice.between(1, most));
            let dry = Grid::new(rows, cols, false).unwrap();
            let field = Field::new(&dry.map(|_| dice.between(1, 10) <= wetness));
            for neighbors in [Neighbors::Four, Neighbors::Eight] {
                let plain = field.solve_with(neighbors, Options::new());
                assert_eq!(Some(&count(&field, neighbors)), plain.answer());
            }
        }
    }
}
