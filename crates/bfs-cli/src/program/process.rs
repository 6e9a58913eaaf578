//! Running a command once, and leaving nothing of it behind.
//!
//! Its three streams are temporary files. Unlike pipes they cannot fill up or be held open by a
//! stray child, so nothing here can block.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::attempt::{Attempt, Ending};
use super::confine::Launch;
use super::family::Family;
use super::language::Language;
use super::quota::{Quota, Taken};
use crate::failure::printable;
use crate::Failure;

const POLL: Duration = Duration::from_micros(500);
/// Measuring takes longer than asking whether the program has ended, so it is done less often.
const MEASURE: Duration = Duration::from_millis(10);
/// Judges ignore standard error, so a program may chatter there. Only its last words are kept.
const MOST_CHATTER: u64 = 8 << 20;
/// A program may wait this many times its CPU limit, so that a busy machine is no time-out.
const PATIENCE: u32 = 5;
/// A failed check in the C++ library aborts, and only the trace of calls has the user's line.
/// Memory that is never freed is no fault to a judge.
const SANITIZER_OPTIONS: [(&str, &str); 2] =
    [("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0"), ("UBSAN_OPTIONS", "print_stacktrace=1")];

/// Signals and children belong to the whole process, which runs one program at a time.
static FAMILY: LazyLock<io::Result<Family>> = LazyLock::new(Family::new);

pub(super) struct Invocation<'a> {
    pub(super) words: &'a [OsString],
    /// A folder of its own to work in. Without one, it works in the user's.
    pub(super) folder: Option<&'a Path>,
    /// If it is to be confined, all that it may read besides its folder.
    pub(super) readable: Option<&'a [PathBuf]>,
    pub(super) quota: Quota,
    /// Whether what it prints is its answer, and not mere chatter.
    pub(super) prints_answer: bool,
}

struct Streams {
    stdout: File,
    stderr: File,
}

/// Fails if the user has asked this process to stop.
pub(crate) fn check_interruption() -> Result<(), Failure> {
    match &*FAMILY {
        Ok(family) if family.is_interrupted() => Err(Failure::INTERRUPTED),
        _ => Ok(()),
    }
}

impl Invocation<'_> {
    pub(super) fn run(&self, input: &str) -> Result<Attempt, Failure> {
        let attempt = self.attempt(FAMILY.as_ref().map_err(Failure::new)?, input);
        check_interruption()?;
        attempt.map_err(|error| cannot_run(self.words[0].as_ref(), &error))
    }

    fn attempt(&self, family: &Family, input: &str) -> io::Result<Attempt> {
        let launch = self.readable.map(|paths| Launch::new(paths, self.quota.file_bytes));
        let launch = launch.transpose()?;
        let mut command = match (&launch, self.folder) {
            (Some(launch), Some(folder)) => launch.command(&self.words[0], folder),
            _ => Command::new(&self.words[0]),
        };
        command.args(&self.words[1..]).envs(SANITIZER_OPTIONS);
        if let Some(folder) = self.folder {
            command.current_dir(folder);
        }

        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let streams = Streams { stdout: tempfile::tempfile()?, stderr: tempfile::tempfile()? };
        let printed = if self.prints_answer { &streams.stdout } else { &streams.stderr };
        command.stdin(stdin).stdout(printed.try_clone()?).stderr(streams.stderr.try_clone()?);

        let earlier = family.spent();
        let mut child = family.start(&mut command, self.quota.cpu_time)?;
        let ending = self.supervise(family, &mut child, &streams);
        family.end(&mut child);
        launch.map(Launch::outcome).transpose()?;

        let mut taken = Taken::default();
        let cpu_time = family.spent().saturating_sub(earlier);
        taken.cpu_time = cpu_time;
        let ending = match ending? {
            ended @ (Ending::Finished | Ending::Crashed(_)) => {
                self.quota.broken_by(taken, self.folder).unwrap_or(ended)
            }
            stopped => stopped,
        };
        let stdout = text(streams.stdout, self.quota.output)?;
        Ok(Attempt { stdout, stderr: text(streams.stderr, 2 * MOST_CHATTER)?, cpu_time, ending })
    }

    fn supervise(
        &self,
        family: &Family,
        child: &mut Child,
        streams: &Streams,
    ) -> io::Result<Ending> {
        let (started, wall_limit) = (Instant::now(), self.quota.cpu_time.saturating_mul(PATIENCE));
        let mut measured = started;
        loop {
            let status = child.try_wait()?;
            if streams.stdout.metadata()?.len() > self.quota.output {
                return Ok(Ending::Flooded);
            }
            match status {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status.to_string())),
                None if started.elapsed() > wall_limit || family.is_interrupted() => {
                    return Ok(Ending::TimedOut)
                }
                None => std::thread::sleep(POLL),
            }
            if streams.stderr.metadata()?.len() > MOST_CHATTER {
                (&streams.stderr).rewind()?;
                streams.stderr.set_len(0)?;
            }
            if measured.elapsed() > MEASURE {
                if let Some(ending) = self.quota.broken_by(family.taken(), self.folder) {
                    return Ok(ending);
                }
                measured = Instant::now();
            }
        }
    }
}

/// The text of the file at `path` that a program wrote, if it wrote one. A link is not followed.
pub(super) fn written(path: &Path, most_bytes: u64) -> Option<String> {
    fs::symlink_metadata(path).ok().filter(|file| file.is_file() && file.len() > 0)?;
    text(File::open(path).ok()?, most_bytes).ok()
}

fn text(mut file: File, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn cannot_run(program: &Path, error: &io::Error) -> Failure {
    let name = printable(&program.to_string_lossy());
    let hint = if !program.is_file() {
        String::new()
    } else if Language::of_file(program).is_some() {
        "; for a source file, leave out the `--`".into()
    } else if error.kind() == io::ErrorKind::NotFound && !name.contains('/') {
        format!("; for the file in this folder, write ./{name}")
    } else {
        String::new()
    };
    Failure::new(format!("cannot run `{name}`: {error}{hint}"))
}
