//! The host of a command that is run from a shell.

use std::env;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use bfs_input::MAX_BYTES;
use bfs_view::Style;

use super::{output, Host, USUAL_WIDTH};

/// The real files, streams, clock and cores.
pub(crate) struct Terminal;

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn remark(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

impl Host for Terminal {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if path == Path::new("-") {
            read_all(io::stdin().lock(), Path::new("/dev/stdin"))
        } else {
            read_all(File::open(path)?, path)
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        output::write_file(path, bytes)
    }

    fn would_replace(&self, output: &Path, input: &Path) -> bool {
        output::is_same_file(output, input)
    }

    fn remark(&self, line: &str) {
        remark(line);
    }

    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    fn window(&self) -> Style {
        let has_color = AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never;
        let asked = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured = terminal_size::terminal_size().filter(|_| io::stdout().is_terminal());
        let width = asked.or(measured.map(|(width, _)| width.0.into()));
        Style::new(has_color, width.unwrap_or(USUAL_WIDTH))
    }

    fn progress(&self, activity: &str) -> Box<dyn super::Progress> {
        if !io::stderr().is_terminal() {
            return Box::new(());
        }
        super::bar::show(activity)
    }

    fn on_each_core(&self, worker: &(dyn Fn() + Sync)) {
        rayon_core::broadcast(|_| worker());
    }
}

/// Reads all of `reader`. If `path` has a length, an oversized input is refused unread.
fn read_all(reader: impl Read, path: &Path) -> io::Result<Vec<u8>> {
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
