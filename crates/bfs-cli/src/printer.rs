//! Printing a million numbers through `write!` takes longer than finding them.

use std::io::{self, Write};

/// Writes lines of numbers, a block at a time.
///
/// ```
/// let mut out = Vec::new();
/// let mut printer = bfs_cli::Printer::new(&mut out);
/// printer.line([7, 0, 1_000_042], b' ')?;
/// printer.finish()?;
/// assert_eq!(out, b"7 0 1000042\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Printer<W> {
    out: W,
    /// `BLOCK` bytes, and room for one more number.
    buffer: Vec<u8>,
    len: usize,
}

const BLOCK: usize = 1 << 15;

/// For each number below 1000: its digits, from the left, and in the last byte their count.
const DIGITS: [[u8; 4]; 1000] = {
    let mut table = [[0; 4]; 1000];
    let mut n = 0;
    while n < 1000 {
        let len = 1 + (n >= 10) as u8 + (n >= 100) as u8;
        let digits = u32::from_le_bytes(padded(n as u32)) >> (8 * (3 - len));
        table[n] = (digits | (len as u32) << 24).to_le_bytes();
        n += 1;
    }
    table
};

/// The last three digits of `n`.
const fn padded(n: u32) -> [u8; 4] {
    [b'0' + (n / 100 % 10) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8, 0]
}

impl<W: Write> Printer<W> {
    /// A printer to `out`. Call [`Printer::finish`], or the last block is lost.
    pub fn new(out: W) -> Self {
        Self { out, buffer: vec![0; BLOCK + 16], len: 0 }
    }

    /// Writes `numbers` with `separator` between them.
    ///
    /// # Errors
    /// Those of the writer, here and in the other methods.
    #[inline]
    pub fn numbers(
        &mut self,
        numbers: impl IntoIterator<Item = u32>,
        separator: u8,
    ) -> io::Result<()> {
        let (buffer, mut len, mut any) = (&mut self.buffer[..BLOCK + 16], self.len, false);
        let out = &mut self.out;
        numbers.into_iter().try_for_each(|number| {
            if len >= BLOCK {
                out.write_all(&buffer[..len])?;
                len = 0;
            }
            len += put(&mut buffer[len..len + 16], number);
            buffer[len] = separator;
            (len, any) = (len + 1, true);
            io::Result::Ok(())
        })?;
        self.len = len - usize::from(any);
        Ok(())
    }

    /// Writes `numbers` with `separator` between them, and ends the line.
    #[inline]
    pub fn line(
        &mut self,
        numbers: impl IntoIterator<Item = u32>,
        separator: u8,
    ) -> io::Result<()> {
        self.numbers(numbers, separator)?;
        self.text("\n")
    }

    /// Writes `text`, which is meant to be short.
    #[inline]
    pub fn text(&mut self, text: &str) -> io::Result<()> {
        for byte in text.bytes() {
            if self.len >= BLOCK {
                self.out.write_all(&self.buffer[..self.len])?;
                self.len = 0;
            }
            self.buffer[self.len] = byte;
            self.len += 1;
        }
        Ok(())
    }

    /// Writes what is left.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..self.len])
    }
}

/// Writes `number` at the start of `room` and returns its length. Bytes after it may be changed.
#[inline(always)]
fn put(room: &mut [u8], number: u32) -> usize {
    let Some(&digits) = DIGITS.get(number as usize) else { return put_long(room, number) };
    room[..4].copy_from_slice(&digits);
    usize::from(digits[3])
}

fn put_long(room: &mut [u8], number: u32) -> usize {
    let len = put(room, number / 1000);
    room[len..len + 4].copy_from_slice(&padded(number));
    len + 3
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::Printer;
    use crate::Dice;

    #[test]
    fn it_agrees_with_std_on_numbers_of_every_length() {
        let mut dice = Dice::new(1);
        let mut number = |_| dice.between(0, u32::MAX as usize) as u32 >> dice.between(0, 31);
        for count in [0, 1, 2, 3000, 20_000] {
            let (numbers, mut out) = ((0..count).map(&mut number).collect_vec(), Vec::new());
            let mut printer = Printer::new(&mut out);
            (0..4).for_each(|_| printer.line(numbers.iter().copied(), b',').unwrap());
            printer.finish().unwrap();
            assert_eq!(out, format!("{}\n", numbers.iter().join(",")).repeat(4).into_bytes());
        }
    }
}
