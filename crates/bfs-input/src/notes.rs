//! What a reader chose or skipped, for telling the person whose input it was.

use std::fmt::Display;

use crate::chars::shortened;

const LONGEST_NOTE: usize = 300;

/// Sentences about how input was read: a title that was skipped, say, or the openings that were
/// found in a maze. A note never excuses a guess. Input with two readings is an error.
///
/// Each is one line, with no character that could upset a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(Vec<String>);

impl Notes {
    /// No notes yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `note`, unless it is there already.
    pub fn add(&mut self, note: impl Display) {
        let note = shortened(note.to_string().chars(), LONGEST_NOTE);
        if !self.0.contains(&note) {
            self.0.push(note);
        }
    }

    /// The notes, the first one first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}
