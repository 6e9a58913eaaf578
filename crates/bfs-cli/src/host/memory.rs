//! A host whose files are in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::Host;
use crate::lock::locked;

/// A host for tests and for web pages. It has one core, and touches nothing outside itself.
#[derive(Debug)]
pub struct Memory {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    remarks: Mutex<String>,
    headline: Mutex<String>,
    clock: fn() -> Duration,
}

impl Memory {
    /// A host that reads the time from `clock`, and has no files yet.
    pub const fn new(clock: fn() -> Duration) -> Self {
        let files = Mutex::new(BTreeMap::new());
        Self {
            files,
            remarks: Mutex::new(String::new()),
            headline: Mutex::new(String::new()),
            clock,
        }
    }

    /// Adds a file. The one called `-` is standard input.
    pub fn insert(&self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        locked(&self.files).insert(path.into(), bytes.into());
    }

    /// All that has been written on standard error.
    pub fn remarks(&self) -> String {
        locked(&self.remarks).clone()
    }

    /// The last answer, in a few words.
    pub fn headline(&self) -> String {
        locked(&self.headline).clone()
    }
}

impl Host for Memory {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        locked(&self.files).get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.insert(path, bytes);
        Ok(())
    }

    fn remark(&self, line: &str) {
        locked(&self.remarks).extend([line, "\n"]);
    }

    fn announce(&self, headline: &dyn Fn() -> String) {
        *locked(&self.headline) = headline();
    }

    fn now(&self) -> Duration {
        (self.clock)()
    }
}
