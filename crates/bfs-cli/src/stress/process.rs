//! Running somebody's program once, and leaving nothing of it behind.
//!
//! Its three streams are temporary files. Unlike pipes they cannot fill up or be held open by a
//! stray child, so nothing here can block.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::hunt::Attempt;
use crate::failure::printable;
use crate::{Failure, Source};

const POLL: Duration = Duration::from_micros(500);
/// Judges ignore standard error, so a program may chatter there. This only protects the disk.
const MOST_STDERR: u64 = 256 << 20;

pub(crate) struct Program<'a> {
    words: &'a [OsString],
    timeout: Duration,
    interrupted: Arc<AtomicBool>,
    family: family::Family,
}

impl<'a> Program<'a> {
    pub(crate) fn new(words: &'a [OsString], timeout: Duration) -> Result<Self, Failure> {
        let interrupted = Arc::default();
        let family = family::Family::new(&interrupted).map_err(Failure::new)?;
        Ok(Self { words, timeout, interrupted, family })
    }

    /// Every file that the command may name: the program, wherever `PATH` finds it, and its
    /// arguments, such as a script. The words within an argument count too, for `sh -c`.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let mut program = self.words[0].clone();
        program.push(env::consts::EXE_SUFFIX);
        let folders = env::var_os("PATH").unwrap_or_default();
        let on_path = env::split_paths(&folders).map(|folder| folder.join(&program));
        let texts = self.words.iter().filter_map(|word| word.to_str());
        let within = texts.flat_map(|text| text.split([' ', '\n', ';', '"', '\'']));
        let named = self.words.iter().chain([&program]).map(PathBuf::from);
        named.chain(within.map(PathBuf::from)).chain(on_path).collect()
    }

    pub(crate) fn run(&self, input: &str, most_bytes: usize) -> Result<Attempt, Failure> {
        let attempt = self.attempt(input, most_bytes as u64).map_err(|error| {
            Failure::new(format!(
                "cannot run `{}`: {error}",
                printable(&self.words[0].to_string_lossy())
            ))
        });
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Failure::INTERRUPTED);
        }
        attempt
    }

    fn attempt(&self, input: &str, most_bytes: u64) -> io::Result<Attempt> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);

        let mut child = self.family.start(&mut command)?;
        let flooded =
            || Ok(stdout.metadata()?.len() > most_bytes || stderr.metadata()?.len() > MOST_STDERR);
        let mishap = self.supervise(&mut child, flooded);
        self.family.end(&mut child);
        Ok(Attempt {
            mishap: mishap?,
            stdout: text(stdout, most_bytes)?,
            stderr: text(stderr, most_bytes)?,
        })
    }

    fn supervise(
        &self,
        child: &mut Child,
        flooded: impl Fn() -> io::Result<bool>,
    ) -> io::Result<Option<String>> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            if flooded()? {
                return Ok(Some(
                    "flood: the program printed far more than any answer needs".into(),
                ));
            }
            if let Some(status) = status {
                return Ok(
                    (!status.success()).then(|| format!("crash: the program ended with {status}"))
                );
            }
            if started.elapsed() > self.timeout || self.interrupted.load(Ordering::Relaxed) {
                return Ok(Some(format!(
                    "time-out: the program was still running after {:?} (see --timeout)",
                    self.timeout
                )));
            }
            std::thread::sleep(POLL);
        }
    }
}

fn text(mut file: File, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(Source::of(bytes).decode().0.into_owned())
}

/// The program gets a process group of its own, which is killed as one. On Linux, descendants
/// that leave the group are adopted by this process, and killed too.
#[cfg(unix)]
mod family {
    use std::os::unix::process::CommandExt;

    use rustix::process::{self, Pid, Signal, WaitOptions};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::{io, Arc, AtomicBool, Child, Command};

    pub(super) struct Family {
        /// Children that a shell gave this process, such as a `tee`. They are not ours to kill.
        inherited: Vec<Pid>,
    }

    impl Family {
        /// Ctrl-C does not reach another group, so it must set `interrupted` and wait for [`Family::end`].
        pub(super) fn new(interrupted: &Arc<AtomicBool>) -> io::Result<Self> {
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register(signal, Arc::clone(interrupted))?;
            }
            // Where this is refused, the group is still killed.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Ok(Self { inherited: children() })
        }

        pub(super) fn start(&self, command: &mut Command) -> io::Result<Child> {
            command.process_group(0).spawn()
        }

        /// Every failure here means that a process is gone already.
        pub(super) fn end(&self, child: &mut Child) {
            let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
            let _ = child.kill();
            let _ = child.wait();
            while let Some(orphan) =
                children().into_iter().find(|pid| !self.inherited.contains(pid))
            {
                let _ = process::kill_process(orphan, Signal::KILL);
                if process::waitpid(Some(orphan), WaitOptions::empty()).is_err() {
                    break;
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let list =
            std::fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
        list.unwrap_or_default()
            .split_whitespace()
            .filter_map(|pid| Pid::from_raw(pid.parse().ok()?))
            .collect()
    }
}

/// Without process groups, only the program itself is killed.
#[cfg(not(unix))]
mod family {
    use super::{io, Arc, AtomicBool, Child, Command};

    pub(super) struct Family;

    impl Family {
        pub(super) fn new(_: &Arc<AtomicBool>) -> io::Result<Self> {
            Ok(Self)
        }

        pub(super) fn start(&self, command: &mut Command) -> io::Result<Child> {
            command.spawn()
        }

        pub(super) fn end(&self, child: &mut Child) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
