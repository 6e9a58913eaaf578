//! The bytes of an input, and the name to blame.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bfs_input::{Notes, Span};

use crate::failure::printable;
use crate::picture::format_of;
use crate::{Failure, Host};

/// A file or standard input, read in full.
#[derive(Debug)]
pub struct Source {
    pub(crate) name: PathBuf,
    pub(crate) bytes: Vec<u8>,
    pub(crate) attachment: Option<Box<Source>>,
    notes: Mutex<Notes>,
}

impl Source {
    /// Reads the file at `path`, or standard input if that is `-`.
    pub(crate) fn open(host: &dyn Host, path: &Path) -> Result<Self, Failure> {
        let name = Self::name_of(path);
        let bytes = host.read(path).map_err(|error| Failure::of_file(name, error))?;
        Ok(Self { name: name.to_owned(), ..Self::of(bytes) })
    }

    pub(crate) fn of(bytes: impl Into<Vec<u8>>) -> Self {
        let (name, notes) = ("<generated>".into(), Mutex::default());
        Self { name, bytes: bytes.into(), attachment: None, notes }
    }

    /// Refuses an `output` that would replace one of the `inputs`. Call it before the work, so that
    /// the user does not wait for the refusal.
    pub(crate) fn protect<'a>(
        host: &dyn Host,
        inputs: impl IntoIterator<Item = &'a Path>,
        output: &Path,
    ) -> Result<(), Failure> {
        let Some(input) = inputs.into_iter().find(|input| host.would_replace(output, input)) else {
            return Ok(());
        };
        let name = printable(&Self::name_of(input).to_string_lossy());
        let reason = format!("will not write over the input {name}; choose another name");
        Err(Failure::of_file(output, reason))
    }

    fn name_of(path: &Path) -> &Path {
        if path == Path::new("-") {
            Path::new("<stdin>")
        } else {
            path
        }
    }

    /// The second file of this input, if [`Problem::attachment`](crate::Problem::attachment) names one.
    pub fn attachment(&self) -> Option<&Source> {
        self.attachment.as_deref()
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

fn undecodable(text: &str) -> Option<bfs_input::Error> {
    let place = Span::new(text).ok()?.chars().find(|c| c.text() == "\u{fffd}")?;
    let error = place
        .error("text in UTF-8, or UTF-16 with a byte order mark", "bytes in some other encoding");
    Some(error.with_hint("save the file as UTF-8"))
}
