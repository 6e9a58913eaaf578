//! The program gets a process group of its own, which is killed as one. On Linux, descendants
//! that leave the group are adopted by this process, and killed too.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::signals;
use super::usage::{self, Usage};
use crate::program::quota::{Taken, MOST_THREADS};

/// As much as a judge gives.
const STACK: u64 = 256 << 20;

pub(crate) struct Family {
    interrupted: Arc<AtomicBool>,
    /// Children that a shell gave this process, such as a `tee`. They are not ours to kill.
    inherited: Vec<Pid>,
}

impl Family {
    pub(crate) fn new() -> io::Result<Self> {
        // Children inherit these limits. Where one cannot be set, they keep the usual one.
        for (resource, wanted) in [(Resource::Stack, STACK), (Resource::Core, 0)] {
            let maximum = process::getrlimit(resource).maximum;
            let current = Some(maximum.map_or(wanted, |most| most.min(wanted)));
            let _ = process::setrlimit(resource, Rlimit { current, maximum });
        }
        // Where this is refused, the group is still killed.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let inherited = usage::children(process::getpid());
        Ok(Self { interrupted: signals::interruption()?, inherited })
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Starts `command`. Should this process be killed, Linux still stops it after `_cpu_limit`.
    pub(crate) fn start(&self, command: &mut Command, _cpu_limit: Duration) -> io::Result<Child> {
        let child = command.process_group(0).spawn()?;
        #[cfg(target_os = "linux")]
        {
            let seconds = Some(_cpu_limit.as_secs().saturating_add(2));
            let limit = Rlimit { current: seconds, maximum: seconds };
            // This fails only if the child has ended, or has a lower limit already.
            let _ = process::prlimit(Some(Pid::from_child(&child)), Resource::Cpu, limit);
        }
        Ok(child)
    }

    /// The CPU time of all the programs that have ended so far.
    pub(crate) fn spent(&self) -> Duration {
        usage::spent_by_children()
    }

    /// What the running program and its descendants have taken.
    pub(crate) fn taken(&self) -> Taken {
        let (mut taken, mut waiting) = (Taken::default(), self.children());
        while let Some(pid) = waiting.pop().filter(|_| taken.threads <= MOST_THREADS) {
            let usage = Usage::of(pid);
            taken.cpu_time += usage.cpu_time();
            taken.memory += usage.memory();
            taken.threads += usage.threads();
            taken.file_bytes += usage::nameless_bytes(pid);
            waiting.extend(usage::children(pid));
        }
        taken
    }

    /// Every failure here means that a process is gone already.
    pub(crate) fn end(&self, child: &mut Child) {
        let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        let reap = |&orphan: &Pid| {
            process::kill_process(orphan, Signal::KILL).is_ok()
                && process::waitpid(Some(orphan), WaitOptions::empty()).is_ok()
        };
        // The children of each orphan are the next orphans.
        while self.children().into_iter().filter(reap).count() > 0 {}
    }

    fn children(&self) -> Vec<Pid> {
        let mut children = usage::children(process::getpid());
        children.retain(|pid| !self.inherited.contains(pid));
        children
    }
}
