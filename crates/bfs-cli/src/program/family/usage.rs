//! What Linux tells of a process in `/proc`. On other systems the lists are empty and the sums are 0.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use rustix::process::Pid;

/// The fields of `/proc/PID/stat`, numbered as its manual does. Times come in pairs.
const OWN_TIME: usize = 14;
const ENDED_CHILDRENS_TIME: usize = 16;
const THREADS: usize = 20;
const RESIDENT_PAGES: usize = 24;

pub(super) struct Usage(Vec<u64>);

impl Usage {
    pub(super) fn of(pid: Pid) -> Self {
        let line = fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).unwrap_or_default();
        // The second field is a name in brackets, in which a program may put anything.
        let line = String::from_utf8_lossy(&line);
        let fields = line.rsplit(')').next().unwrap_or_default().split_whitespace();
        Self(fields.map(|field| field.parse().unwrap_or(0)).collect())
    }

    fn field(&self, number: usize) -> u64 {
        self.0.get(number - 3).copied().unwrap_or(0)
    }

    fn time(&self, number: usize) -> Duration {
        let ticks = self.field(number) + self.field(number + 1);
        Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second())
    }

    pub(super) fn cpu_time(&self) -> Duration {
        self.time(OWN_TIME) + self.time(ENDED_CHILDRENS_TIME)
    }

    pub(super) fn threads(&self) -> u64 {
        self.field(THREADS)
    }

    pub(super) fn memory(&self) -> u64 {
        self.field(RESIDENT_PAGES) * rustix::param::page_size() as u64
    }
}

/// The CPU time of all the children of this process that have ended.
#[cfg(target_os = "linux")]
pub(super) fn spent_by_children() -> Duration {
    Usage::of(rustix::process::getpid()).time(ENDED_CHILDRENS_TIME)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn spent_by_children() -> Duration {
    use nix::sys::resource::{getrusage, UsageWho};
    use nix::sys::time::TimeValLike;

    let time = getrusage(UsageWho::RUSAGE_CHILDREN).map(|it| it.user_time() + it.system_time());
    Duration::from_micros(time.map_or(0, |time| time.num_microseconds()) as u64)
}

pub(super) fn children(pid: Pid) -> Vec<Pid> {
    let lists =
        entries(pid, "task").flat_map(|task| fs::read_to_string(task.path().join("children")));
    let lists: String = lists.collect();
    lists.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
}

/// The bytes in the files that `pid` holds open though they are in no folder, other than its streams.
pub(super) fn nameless_bytes(pid: Pid) -> u64 {
    let identity = |number| {
        fs::metadata(format!("/proc/{}/fd/{number}", pid.as_raw_pid())).map(|file| file.ino()).ok()
    };
    let streams = [0, 1, 2].map(identity);
    let files = entries(pid, "fd").flat_map(|file| fs::metadata(file.path()));
    files
        .filter(|file| file.nlink() == 0 && !streams.contains(&Some(file.ino())))
        .map(|file| file.len())
        .sum()
}

fn entries(pid: Pid, folder: &str) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(format!("/proc/{}/{folder}", pid.as_raw_pid())).into_iter().flatten().flatten()
}
