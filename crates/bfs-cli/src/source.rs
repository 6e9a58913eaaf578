//! The bytes of an input, and the name to blame.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bfs_input::{Notes, Span, MAX_BYTES};

use crate::picture::format_of;
use crate::Failure;

/// A file or standard input, read in full.
#[derive(Debug)]
pub struct Source {
    pub(crate) name: PathBuf,
    pub(crate) bytes: Vec<u8>,
    notes: Mutex<Notes>,
}

impl Source {
    /// Reads the file at `path`, or standard input if that is `-`.
    ///
    /// # Errors
    /// If it cannot be read or is longer than [`MAX_BYTES`].
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let (name, bytes) = if path == Path::new("-") {
            (Path::new("<stdin>"), read(io::stdin().lock(), Path::new("/dev/stdin")))
        } else {
            (path, File::open(path).and_then(|file| read(file, path)))
        };
        Ok(Self {
            name: name.to_owned(),
            bytes: bytes.map_err(|error| Failure::of_file(name, error))?,
            notes: Mutex::default(),
        })
    }

    pub(crate) fn of(bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: "<generated>".into(), bytes: bytes.into(), notes: Mutex::default() }
    }

    /// Decodes the input and gives it to `parser`.
    ///
    /// # Errors
    /// If it is not text, or the parser's error with this source's name.
    pub fn parse<T>(
        &self,
        parser: impl FnOnce(&str) -> Result<T, bfs_input::Error>,
    ) -> Result<T, Failure> {
        let (text, malformed) = self.decode();
        let parsed = match malformed.then(|| undecodable(&text)).flatten() {
            Some(error) => Err(error),
            None => parser(&text),
        };
        // Text may begin as an image does, so that is only asked of what could not be read.
        parsed.map_err(|error| match format_of(&self.bytes) {
            Some("PNG") => Failure::of_file(&self.name, "expected text, found a PNG image"),
            Some(format) => {
                Failure::of_file(&self.name, format!("expected text, found an image ({format})"))
            }
            None => Failure::new(error.report(&self.name.to_string_lossy())),
        })
    }

    /// [`Source::parse`] for a parser that makes notes, which are passed on to the user.
    ///
    /// # Errors
    /// As [`Source::parse`].
    pub fn parse_noting<T>(
        &self,
        parser: impl FnOnce(&str, &mut Notes) -> Result<T, bfs_input::Error>,
    ) -> Result<T, Failure> {
        let mut notes = Notes::new();
        let parsed = self.parse(|text| parser(text, &mut notes));
        notes.iter().for_each(|note| self.note(note));
        parsed
    }

    /// Tells the user, on standard error, something that was chosen or skipped in reading this.
    pub fn note(&self, note: impl Display) {
        self.notes().add(note);
    }

    pub(crate) fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The text, and whether any bytes had to be replaced.
    pub(crate) fn decode(&self) -> (Cow<'_, str>, bool) {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        (text, malformed)
    }
}

/// Reads all of `reader`. If `path` has a length, an oversized input is refused unread.
fn read(reader: impl Read, path: &Path) -> io::Result<Vec<u8>> {
    let too_long = || io::Error::other("the input is longer than the limit of 1 GiB");
    let length = fs::metadata(path).map_or(0, |metadata| metadata.len());
    if length > MAX_BYTES as u64 {
        return Err(too_long());
    }
    let mut bytes = Vec::with_capacity(length as usize);
    if reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(too_long());
    }
    Ok(bytes)
}

fn undecodable(text: &str) -> Option<bfs_input::Error> {
    let place = Span::new(text).ok()?.chars().find(|c| c.text() == "\u{fffd}")?;
    let error = place
        .error("text in UTF-8, or UTF-16 with a byte order mark", "bytes in some other encoding");
    Some(error.with_hint("save the file as UTF-8"))
}
