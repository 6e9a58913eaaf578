//! How much a program may take.
//!
//! What it really uses is measured while it runs. A cap on what it may reserve would accuse right
//! programs: every thread reserves a whole stack, and the sanitizers reserve terabytes.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::attempt::Ending;

/// These are far more than a judge allows. They only protect the machine.
const MOST_MEMORY: u64 = 4 << 30;
const MOST_FILES: u64 = 1000;
pub(super) const MOST_THREADS: u64 = 1000;

#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub(super) cpu_time: Duration,
    /// The bytes of its answer.
    pub(super) output: u64,
    /// The bytes in all of its files together.
    pub(super) file_bytes: u64,
}

#[derive(Default)]
pub(super) struct Taken {
    pub(super) cpu_time: Duration,
    pub(super) memory: u64,
    pub(super) threads: u64,
    pub(super) file_bytes: u64,
    files: u64,
}

impl Quota {
    pub(super) const COMPILER: Self =
        Self { cpu_time: Duration::from_secs(60), output: 1 << 20, file_bytes: 1 << 30 };

    pub(super) fn new(cpu_time: Duration, output: usize) -> Self {
        Self { cpu_time, output: output as u64, file_bytes: (64 << 20).max(output as u64 + 1) }
    }

    /// The ending of a program that has `taken` too much, with the files in its own `folder`.
    pub(super) fn broken_by(&self, mut taken: Taken, folder: Option<&Path>) -> Option<Ending> {
        let counted = folder.map_or(Ok(()), |folder| count_files(folder, &mut taken));
        let excess = if taken.threads > MOST_THREADS {
            format!("more than {MOST_THREADS} processes or threads")
        } else if taken.memory > MOST_MEMORY {
            format!("more than {} GiB of memory", MOST_MEMORY >> 30)
        } else if taken.file_bytes >= self.file_bytes {
            format!("{} MiB or more for its files", self.file_bytes >> 20)
        } else if taken.files > MOST_FILES {
            format!("more than {MOST_FILES} files")
        } else if counted.is_err() {
            "a folder that cannot be measured".into()
        } else {
            return (taken.cpu_time > self.cpu_time).then_some(Ending::TimedOut);
        };
        Some(Ending::Overran(excess))
    }
}

fn count_files(folder: &Path, taken: &mut Taken) -> io::Result<()> {
    let entries = match fs::read_dir(folder) {
        // The program is still at work, and may have removed it.
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(())
        }
        entries => entries?,
    };
    for entry in entries.flatten() {
        taken.files += 1;
        match entry.metadata() {
            _ if taken.files > MOST_FILES => break,
            Ok(file) if file.is_dir() => count_files(&entry.path(), taken)?,
            file => taken.file_bytes += file.map_or(0, |file| file.len()),
        }
    }
    Ok(())
}
