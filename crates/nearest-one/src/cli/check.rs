//! Distances are unique. A source is right if it is a 1 at the right distance.

use bfs_cli::{Check, Mistake, Reply, Verdict};
use bfs_core::Pos;
use itertools::iproduct;

use super::mistakes::MISTAKES;
use super::print::Print;
use super::{Maps, NearestOne};
use crate::Matrix;

impl Check for NearestOne {
    const MISTAKES: &'static [Mistake] = MISTAKES;

    fn check(&self, matrices: &Vec<Matrix>, best: &Maps, reply: &mut Reply<'_>) -> Verdict {
        let print = self.rules.print;
        reply.punctuate("[,]");
        reply.each_case("case", matrices.iter().zip(best), |reply, (Matrix { ones }, map)| {
            for pos in
                iproduct!(0..ones.rows(), 0..ones.cols()).map(|(row, col)| Pos::new(row, col))
            {
                if print == Print::Array {
                    reply.marks(if pos.col > 0 {
                        ","
                    } else if pos.row > 0 {
                        "],["
                    } else {
                        "[["
                    })?;
                }
                let cell = Reply::cell_name(pos);
                match map.as_ref().map(|map| map.at(pos)) {
                    None => reply.expect(&cell, -1)?,
                    Some(distance) if print != Print::Sources => reply.expect(&cell, distance)?,
                    Some(distance) => {
                        let row = reply.number(format_args!("the row given for {cell}"))?;
                        reply.marks(",")?;
                        let source = Pos::new(
                            row,
                            reply.number(format_args!("the column given for {cell}"))?,
                        );
                        let given = || {
                            format!(
                                "the entry for {},{} is {},{}",
                                pos.row, pos.col, source.row, source.col
                            )
                        };
                        if ones.cell(source).is_none_or(|source| !ones[source]) {
                            return Err(format!("{}, where there is no source", given()));
                        }
                        if source.manhattan(pos) != distance as usize {
                            return Err(format!(
                                "{}, which is {} away; the nearest is {distance}",
                                given(),
                                source.manhattan(pos)
                            ));
                        }
                    }
                }
            }
            reply.marks(if print == Print::Array { "]]" } else { "" })
        })
    }
}
