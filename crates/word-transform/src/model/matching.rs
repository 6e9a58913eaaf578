//! Finding a part in a long word in linear time, by the method of Knuth, Morris and Pratt.
//!
//! Comparing the part afresh at each place can take the product of the two lengths. But the bytes
//! that have just matched are known, so the scan never has to go back over them. It carries on
//! with their *border*: the longest piece, short of them all, that both starts and ends them.
//!
//! ```text
//! word   a b a b a b c
//! part   a b a b c          `abab` matches, and then `c` does not
//!            a b a b c      its border `ab` is known to match here
//! ```

/// The places where a part starts in a word, from left to right, with those that overlap.
pub(crate) struct Matches<'a> {
    word: &'a [u8],
    part: &'a [u8],
    /// `borders[n]` is the length of the border of `part[..=n]`. It is filled in as far as the part
    /// has matched, so a long part that never gets far costs nothing.
    borders: Vec<usize>,
    /// The first `read` bytes of the word end with the first `matched` bytes of the part.
    read: usize,
    matched: usize,
}

impl<'a> Matches<'a> {
    /// `part` is not empty. The box keeps the iterator small for the short words that need none.
    #[cold]
    pub(crate) fn boxed(word: &'a [u8], part: &'a [u8]) -> Box<Self> {
        Box::new(Self { word, part, borders: vec![0], read: 0, matched: 0 })
    }

    /// How many bytes of the part match after `byte`, if `matched` of them did before it.
    #[inline]
    fn extended(&self, mut matched: usize, byte: u8) -> usize {
        while self.part.get(matched) != Some(&byte) {
            if matched == 0 {
                return 0;
            }
            matched = self.borders[matched - 1];
        }
        matched + 1
    }
}

impl Iterator for Matches<'_> {
    type Item = usize;

    #[inline(never)]
    fn next(&mut self) -> Option<usize> {
        let (mut read, mut matched) = (self.read, self.matched);
        loop {
            if matched == 0 {
                let first = self.part[0];
                read += self.word[read..].iter().position(|&byte| byte == first)?;
            }
            matched = self.extended(matched, *self.word.get(read)?);
            read += 1;
            if matched > self.borders.len() {
                let border = self.extended(self.borders[matched - 2], self.part[matched - 1]);
                self.borders.push(border);
            }
            if matched == self.part.len() {
                (self.read, self.matched) = (read, matched);
                return Some(read - matched);
            }
        }
    }
}
