//! `--save`, which replaces no file but an earlier input.

use std::ffi::OsString;
use std::path::Path;

use crate::examiner::Examiner;
use crate::host::terminal::Terminal;
use crate::program::Language;
use crate::{Failure, Host, Source};

/// Refuses a `path` that holds anything but a test input, or that the program's `command` names.
pub(super) fn check(
    path: &Path,
    examiner: &dyn Examiner,
    command: &[OsString],
) -> Result<(), Failure> {
    // A device or a pipe has nothing to lose, even if the shell leads it to a file.
    let has_contents = path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if !has_contents || path == Path::new("/dev/stdout") || path == Path::new("/dev/stderr") {
        return Ok(());
    }
    let source = Source::open(&Terminal, path)?;
    let text = source.decode().0;
    let is_input =
        examiner.is_fair(&text) || examiner.others().iter().any(|(_, other)| other.is_fair(&text));
    // A few lines of code can pass for an input that is made of words.
    let is_code = path.canonicalize().is_ok_and(|file| Language::of_file(&file).is_some())
        || text.starts_with("#!")
        || command.iter().any(|word| Terminal.would_replace(path, word.as_ref()));
    if is_input && !is_code {
        return Ok(());
    }
    Err(Failure::of_file(
        path,
        "will not write over a file that is not a test input; choose another name",
    ))
}
