//! Running somebody's program once, and leaving nothing of it behind.
//!
//! Its three streams are temporary files. Unlike pipes they cannot fill up or be held open by a
//! stray child, so nothing here can block.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::build::Language;
use super::family::Family;
use super::{Attempt, Ending};
use crate::failure::printable;
use crate::{Failure, Source};

const POLL: Duration = Duration::from_micros(500);
/// Judges ignore standard error, so a program may chatter there. This only protects the disk.
const MOST_STDERR: u64 = 256 << 20;
/// Far more than a judge allows. This only protects the machine.
const MOST_MEMORY: u64 = 4 << 30;
/// A program may wait this many times its CPU limit, so that a busy machine is no time-out.
const PATIENCE: u32 = 5;

pub(super) struct Runner {
    interrupted: Arc<AtomicBool>,
    family: Family,
}

struct Caps {
    cpu: Duration,
    output: u64,
    memory: Option<u64>,
}

impl Runner {
    pub(super) fn new() -> Result<Self, Failure> {
        let interrupted = Arc::default();
        Ok(Self { family: Family::new(&interrupted).map_err(Failure::new)?, interrupted })
    }

    /// Runs the command `words` in `folder`, or else in the user's own.
    pub(super) fn run(
        &self,
        words: &[OsString],
        folder: Option<&Path>,
        input: &str,
        cpu: Duration,
        most_bytes: usize,
    ) -> Result<Attempt, Failure> {
        let caps = Caps { cpu, output: most_bytes as u64, memory: Some(MOST_MEMORY) };
        self.run_under(command(words, folder), input, &caps)
    }

    /// For a build with sanitizers, which reserve terabytes that they never use.
    pub(super) fn run_sanitized(
        &self,
        words: &[OsString],
        folder: &Path,
        input: &str,
    ) -> Result<Attempt, Failure> {
        let mut command = command(words, Some(folder));
        // A failed check in the C++ library aborts, and only the trace of calls has the user's line.
        command.env("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0");
        command.env("UBSAN_OPTIONS", "print_stacktrace=1");
        let caps = Caps { cpu: Duration::from_secs(2), output: MOST_STDERR, memory: None };
        self.run_under(command, input, &caps)
    }

    fn run_under(&self, command: Command, input: &str, caps: &Caps) -> Result<Attempt, Failure> {
        let program = PathBuf::from(command.get_program());
        let attempt = self.attempt(command, input, caps);
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Failure::INTERRUPTED);
        }
        attempt.map_err(|error| cannot_run(&program, &error))
    }

    fn attempt(&self, mut command: Command, input: &str, caps: &Caps) -> io::Result<Attempt> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        let earlier = self.family.cpu_time();
        let mut child = self.family.start(&mut command, caps.cpu, caps.memory)?;
        let flooded =
            || Ok(stdout.metadata()?.len() > caps.output || stderr.metadata()?.len() > MOST_STDERR);
        let ending = self.supervise(&mut child, caps.cpu.saturating_mul(PATIENCE), flooded);
        self.family.end(&mut child);
        let cpu_time = self.family.cpu_time().saturating_sub(earlier);
        Ok(Attempt {
            ending: if cpu_time > caps.cpu { Ending::TimedOut } else { ending? },
            stdout: text(stdout, caps.output)?,
            stderr: text(stderr, caps.output)?,
            cpu_time,
        })
    }

    fn supervise(
        &self,
        child: &mut Child,
        wall_limit: Duration,
        flooded: impl Fn() -> io::Result<bool>,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            if flooded()? {
                return Ok(Ending::Flooded);
            }
            if let Some(status) = status {
                return Ok(if status.success() {
                    Ending::Finished
                } else {
                    Ending::Crashed(status.to_string())
                });
            }
            if started.elapsed() > wall_limit || self.interrupted.load(Ordering::Relaxed) {
                return Ok(Ending::TimedOut);
            }
            std::thread::sleep(POLL);
        }
    }
}

fn command(words: &[OsString], folder: Option<&Path>) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    folder.map(|folder| command.current_dir(folder));
    command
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

fn text(mut file: File, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(Source::of(bytes).decode().0.into_owned())
}
