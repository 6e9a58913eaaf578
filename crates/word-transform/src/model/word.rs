//! The string that a search keeps as a state.

use std::fmt;

use bfs_core::InlineVec;

use super::matching::Matches;

/// A word of up to this many bytes lives inside its state, and needs no allocation.
pub(crate) const INLINE: usize = 32;

/// If the word or the part has at most this many bytes, it is quickest to compare at every place.
const SHORT_WORD: usize = 256;
const SHORT_PART: usize = 4;

/// A string on the way from the start to the goal. It prints as a `str` does.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(InlineVec<u8, INLINE>);

impl Word {
    /// The text. This takes time in proportion to its length, unlike [`Word::as_bytes`].
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).expect("only whole characters are ever replaced")
    }

    /// The text as UTF-8.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Every place where `part` occurs, as the byte at which it starts, from left to right. Unlike
    /// `str::match_indices`, this includes the places that overlap: `aa` occurs twice in `aaa`.
    ///
    /// `part` is not empty. In UTF-8, it can only match between whole characters.
    #[inline]
    pub(crate) fn occurrences<'a>(&'a self, part: &'a str) -> impl Iterator<Item = usize> + 'a {
        let (word, part) = (self.as_bytes(), part.as_bytes());
        let is_long =
            word.len() > SHORT_WORD && (SHORT_PART + 1..=word.len()).contains(&part.len());
        let mut long = is_long.then(|| Matches::boxed(word, part));
        let mut windows = word.windows(part.len()).enumerate();
        let first = part[0];
        let is_part = move |window: &[u8]| window[0] == first && window[1..].iter().eq(&part[1..]);
        std::iter::from_fn(move || match &mut long {
            None => windows.find(|(_, window)| is_part(window)).map(|(at, _)| at),
            Some(matches) => matches.next(),
        })
    }

    /// This word with `new` in place of the `old` that occurs at byte `at`.
    #[inline]
    pub(crate) fn replaced(&self, at: usize, old: &str, new: &str) -> Self {
        let mut bytes =
            InlineVec::<u8, INLINE>::with_capacity(self.0.len() - old.len() + new.len());
        for part in [&self.0[..at], new.as_bytes(), &self.0[at + old.len()..]] {
            bytes.extend_from_slice(part);
        }
        Self(bytes)
    }
}

/// One copy of exactly the word's length. A derived clone would go byte by byte, and round the
/// room that it takes up to a power of two.
impl Clone for Word {
    fn clone(&self) -> Self {
        let mut bytes = InlineVec::<u8, INLINE>::with_capacity(self.0.len());
        bytes.extend_from_slice(&self.0);
        Self(bytes)
    }
}

impl From<&str> for Word {
    fn from(text: &str) -> Self {
        Self(text.bytes().collect())
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.as_str(), f)
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
