//! Keeping a program away from all that is not its own.
//!
//! A process can only confine itself. So this binary starts itself again as a launcher, which asks
//! the kernel for the restrictions and then becomes the program.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod calls;
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "elsewhere.rs"
)]
mod kernel;
mod readable;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, process};

use tempfile::NamedTempFile;

pub(crate) use self::readable::Confinement;

/// The launcher's arguments are this word, a file for its complaint, the most bytes in a file,
/// the readable paths, `--`, and the program's command.
const LAUNCHER: &str = "--launch-confined";
/// The only variables that a program inherits. Others may hold secrets.
const INHERITED: [&str; 2] = ["PATH", "LD_LIBRARY_PATH"];

/// One start of a confined program.
pub(super) struct Launch<'a> {
    readable: &'a [PathBuf],
    most_bytes: u64,
    /// The program cannot write here, so it cannot pass off a fault of its own as ours.
    complaint: NamedTempFile,
}

impl<'a> Launch<'a> {
    pub(super) fn new(readable: &'a [PathBuf], most_bytes: u64) -> io::Result<Self> {
        Ok(Self { readable, most_bytes, complaint: NamedTempFile::new()? })
    }

    /// The command that runs `program` confined to `folder`.
    pub(super) fn command(&self, program: &OsStr, folder: &Path) -> Command {
        // Unlike the binary's own path, this still works after the binary is rebuilt.
        let mut command = Command::new("/proc/self/exe");
        command.arg(LAUNCHER).arg(self.complaint.path()).arg(self.most_bytes.to_string());
        command.args(self.readable).arg("--").arg(program);
        let inherited = INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command.env_clear().envs(inherited).env("LANG", "C.UTF-8");
        command.env("HOME", folder).env("TMPDIR", folder);
        command
    }

    /// The launcher's error, if the program never started.
    pub(super) fn outcome(self) -> io::Result<()> {
        match fs::read_to_string(&self.complaint)? {
            complaint if complaint.is_empty() => Ok(()),
            complaint => Err(io::Error::other(complaint)),
        }
    }
}

/// Why this system cannot confine a program, if it cannot.
pub(super) fn obstacle() -> Option<String> {
    kernel::obstacle()
}

/// If this process was started as the launcher, does that job and never returns.
pub(crate) fn launch_if_asked() {
    let words = Vec::from_iter(env::args_os().skip(1));
    let [first, complaint, most_bytes, rest @ ..] = &words[..] else { return };
    let (true, Some(end)) = (first == LAUNCHER, rest.iter().position(|word| word == "--")) else {
        return;
    };
    let most_bytes = most_bytes.to_str().and_then(|bytes| bytes.parse().ok());
    let ([_, program, arguments @ ..], Some(most_bytes)) = (&rest[end..], most_bytes) else {
        return;
    };
    let readable: &[OsString] = &rest[..end];
    // This file is closed when the program starts.
    if let Ok(mut complaint) = File::options().append(true).open(complaint) {
        let error =
            kernel::become_confined(Command::new(program).args(arguments), readable, most_bytes);
        let _ = write!(complaint, "{error}");
    }
    process::exit(2)
}
