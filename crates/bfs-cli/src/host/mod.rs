//! All that a command knows of the world. With another host, the same command runs in a terminal,
//! in a test or in a web page.

mod bar;
mod memory;
pub(crate) mod output;
pub(crate) mod terminal;

use std::io;
use std::path::Path;
use std::time::Duration;

use bfs_view::Style;
pub use memory::Memory;

/// The width of a drawing when there is no window to measure.
pub(crate) const USUAL_WIDTH: usize = 100;

/// The files, the clock, the window and the threads that a command may use.
pub trait Host: Sync {
    /// The bytes of the file at `path`, or of standard input if that is `-`.
    ///
    /// # Errors
    /// If it cannot be read, or is longer than [`bfs_input::MAX_BYTES`].
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Makes `bytes` the whole of the file at `path`.
    ///
    /// # Errors
    /// If it cannot be written. The file then stays as it was.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Whether writing to `output` would replace `input`, which may be `-`.
    fn would_replace(&self, output: &Path, input: &Path) -> bool {
        output == input
    }

    /// Writes a line on standard error.
    fn remark(&self, line: &str);

    /// Offers the answer in a few words, such as `31 moves`, to a host that has a place for that.
    fn announce(&self, _headline: &dyn Fn() -> String) {}

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// How wide a drawing may be, and whether it may have color.
    fn window(&self) -> Style {
        Style::new(false, USUAL_WIDTH)
    }

    /// A sign that `activity` is going on, which lasts until it is dropped.
    fn progress(&self, _activity: &str) -> Box<dyn Progress> {
        Box::new(())
    }

    /// Runs `worker` once on each core, and waits for them all.
    fn on_each_core(&self, worker: &(dyn Fn() + Sync)) {
        worker();
    }
}

/// How far some slow work has come.
pub trait Progress: Sync {
    /// Starts to count up to this many `jobs`.
    fn expect(&self, _jobs: usize) {}

    /// Counts one job as done.
    fn advance(&self) {}
}

/// Progress that nobody sees.
impl Progress for () {}
