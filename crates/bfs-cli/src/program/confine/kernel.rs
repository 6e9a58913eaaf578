//! The restrictions that Linux is asked for. Every descendant inherits them, and none can lift them.

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use landlock::{
    path_beneath_rules, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, ABI,
};
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

use super::calls;

const MOST_OPEN_FILES: u64 = 1024;
/// Besides its folder, a program may use these. The streams are its own, by other names.
const WRITABLE: [&str; 4] = ["/dev/null", "/dev/stdin", "/dev/stdout", "/dev/stderr"];

pub(super) fn obstacle() -> Option<String> {
    if ruleset().is_err() {
        Some("Landlock is missing or turned off; it came with Linux 5.13".into())
    } else if !Path::new("/proc/thread-self/children").exists() {
        Some("/proc does not list a process's children, so they could not be measured".into())
    } else {
        None
    }
}

/// Replaces this process by `command`, confined to the current folder. It returns only if it fails.
pub(super) fn become_confined(
    command: &mut Command,
    readable: &[OsString],
    most_bytes: u64,
) -> Box<dyn Error> {
    restrict(readable, most_bytes).err().unwrap_or_else(|| command.exec().into())
}

fn restrict(readable: &[OsString], most_bytes: u64) -> Result<(), Box<dyn Error>> {
    let limits =
        [(Resource::Fsize, most_bytes), (Resource::Nofile, MOST_OPEN_FILES), (Resource::Core, 0)];
    for (resource, most) in limits {
        let most = Some(process::getrlimit(resource).maximum.map_or(most, |old| old.min(most)));
        process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    // This matters when the grader is root, as it is in most containers.
    let none = CapabilitySet::empty();
    thread::set_capabilities(
        None,
        CapabilitySets { effective: none, permitted: none, inheritable: none },
    )?;
    process::set_parent_process_death_signal(Some(Signal::KILL))?;

    ruleset()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(ABI::V1)))?
        .add_rules(path_beneath_rules(WRITABLE, AccessFs::from_file(ABI::V1)))?
        .add_rules(path_beneath_rules(["."], AccessFs::from_all(ABI::V2)))?
        .restrict_self()?;
    Ok(seccompiler::apply_filter(&calls::filter(std::process::id())?)?)
}

/// Landlock guards the contents of files. What only its later versions guard is left to the filter
/// on system calls, so that a program is confined alike on every kernel.
fn ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        // Where this right does not exist, a program cannot move its files between its folders.
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::Refer)?
        .create()
}
