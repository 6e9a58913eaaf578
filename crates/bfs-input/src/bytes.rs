//! A grid from rows that a program already holds, with a byte for each cell.

use bfs_core::{Grid, Pos};

use crate::{Alphabet, Error, GridFormat, MAX_CELLS};

impl<T: Copy> GridFormat<'_, T> {
    /// Reads `rows` such as a `Vec<Vec<u8>>` or a list of strings, in which every byte is a cell.
    /// There is no header and no separator. The numbers 0 to 9 mean the same as the digits.
    ///
    /// # Errors
    /// If there are no cells or too many, the rows differ in length, or a byte is outside the
    /// alphabet of the first cell. The error's line is the row, counted from 1.
    pub fn read_byte_rows<R: AsRef<[u8]>>(
        &self,
        rows: impl IntoIterator<Item = R>,
    ) -> Result<Grid<T>, Error> {
        let rows: Vec<R> = rows.into_iter().collect();
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        if !(1..=MAX_CELLS).contains(&rows.len().saturating_mul(cols)) {
            let expected = format!("a grid of 1 to {MAX_CELLS} cells");
            return Err(Error::at(Pos::new(0, 0), expected, format!("{} × {cols}", rows.len())));
        }
        let first = rows[0].as_ref()[0];
        let alphabet = self.alphabets.iter().find(|each| each.meaning_of(symbol(first)).is_some());
        let alphabet = alphabet.ok_or_else(|| stray(Pos::new(0, 0), first, self.alphabets))?;

        let mut grid = Grid::new(rows.len(), cols, self.border).expect("the size was checked");
        for (row, bytes) in rows.iter().map(R::as_ref).enumerate() {
            for (col, (cell, &byte)) in grid.row_mut(row).iter_mut().zip(bytes).enumerate() {
                let value = alphabet.meaning_of(symbol(byte));
                *cell = value.ok_or_else(|| stray(Pos::new(row, col), byte, &[*alphabet]))?;
            }
            if bytes.len() != cols {
                let expected = format!("{cols} cells in this row, as in the first row");
                return Err(Error::at(Pos::new(row, cols.min(bytes.len())), expected, bytes.len()));
            }
        }
        Ok(grid)
    }
}

/// The ASCII character that `byte` stands for.
fn symbol(byte: u8) -> u8 {
    match byte {
        0..=9 => b'0' + byte,
        _ => byte,
    }
}

fn stray<T: Copy>(pos: Pos, byte: u8, alphabets: &[Alphabet<T>]) -> Error {
    let found = if byte.is_ascii_graphic() {
        format!("`{}`", char::from(byte))
    } else {
        format!("the byte {byte}")
    };
    Error::at(pos, Alphabet::list(alphabets), found).needing(Error::OTHER_SYMBOLS)
}
