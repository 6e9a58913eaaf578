//! Without process groups, only the program itself is killed, and only the time is measured.

use std::io;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::program::quota::Taken;

pub(crate) struct Family(Instant);

impl Family {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self(Instant::now()))
    }

    /// Ctrl-C ends the program and this process together.
    pub(crate) fn is_interrupted(&self) -> bool {
        false
    }

    pub(crate) fn start(&self, command: &mut Command, _: Duration) -> io::Result<Child> {
        command.spawn()
    }

    /// The time on the wall stands in for the CPU time.
    pub(crate) fn spent(&self) -> Duration {
        self.0.elapsed()
    }

    pub(crate) fn taken(&self) -> Taken {
        Taken::default()
    }

    pub(crate) fn end(&self, child: &mut Child) {
        let _ = child.kill();
        let _ = child.wait();
    }
}
