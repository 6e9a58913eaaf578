//! What the operating system can do to start, limit, time and end a program and all that it starts.

use std::io;
use std::process::{Child, Command};
use std::sync::atomic::AtomicBool;
use std::sync::Arc;
use std::time::Duration;

pub(super) use self::platform::Family;

/// The program gets a process group of its own, which is killed as one. On Linux, descendants
/// that leave the group are adopted by this process, and killed too.
#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;

    use nix::sys::resource::{getrusage, Usage, UsageWho};
    use nix::sys::time::TimeValLike;
    use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::{io, Arc, AtomicBool, Child, Command, Duration};

    const STACK: u64 = 256 << 20;

    pub(crate) struct Family {
        /// Children that a shell gave this process, such as a `tee`. They are not ours to kill.
        inherited: Vec<Pid>,
    }

    impl Family {
        /// Ctrl-C does not reach another group, so it must set `interrupted` and wait for [`Family::end`].
        pub(crate) fn new(interrupted: &Arc<AtomicBool>) -> io::Result<Self> {
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register(signal, Arc::clone(interrupted))?;
            }
            // Where this is refused, the group is still killed.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            Ok(Self { inherited: children() })
        }

        /// Starts `command` with a judge's stack. On Linux the system also stops it soon after
        /// `cpu_limit`, and refuses it more than `memory` bytes.
        pub(crate) fn start(
            &self,
            command: &mut Command,
            cpu_limit: Duration,
            memory: Option<u64>,
        ) -> io::Result<Child> {
            // A child inherits this limit. Where it cannot be raised, the child keeps the usual one.
            let maximum = process::getrlimit(Resource::Stack).maximum;
            let current = Some(maximum.map_or(STACK, |most| most.min(STACK)));
            let _ = process::setrlimit(Resource::Stack, Rlimit { current, maximum });
            let child = command.process_group(0).spawn()?;

            let seconds = Some(cpu_limit.as_secs().saturating_add(1));
            let limits =
                [(Resource::Cpu, seconds), (Resource::Data, memory), (Resource::Core, Some(0))];
            for (_resource, _limit) in limits.into_iter().filter(|(_, limit)| limit.is_some()) {
                // This fails only if the child has ended, or has a lower limit already.
                #[cfg(target_os = "linux")]
                let _ = process::prlimit(
                    Some(Pid::from_child(&child)),
                    _resource,
                    Rlimit { current: _limit, maximum: _limit },
                );
            }
            Ok(child)
        }

        /// The CPU time of all the children that have ended so far.
        pub(crate) fn cpu_time(&self) -> Duration {
            let time = |usage: Usage| (usage.user_time() + usage.system_time()).num_microseconds();
            Duration::from_micros(getrusage(UsageWho::RUSAGE_CHILDREN).map_or(0, time) as u64)
        }

        /// Every failure here means that a process is gone already.
        pub(crate) fn end(&self, child: &mut Child) {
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
mod platform {
    use super::{io, Arc, AtomicBool, Child, Command, Duration};

    pub(crate) struct Family(std::time::Instant);

    impl Family {
        pub(crate) fn new(_: &Arc<AtomicBool>) -> io::Result<Self> {
            Ok(Self(std::time::Instant::now()))
        }

        pub(crate) fn start(
            &self,
            command: &mut Command,
            _: Duration,
            _: Option<u64>,
        ) -> io::Result<Child> {
            command.spawn()
        }

        /// The time on the wall stands in for it.
        pub(crate) fn cpu_time(&self) -> Duration {
            self.0.elapsed()
        }

        pub(crate) fn end(&self, child: &mut Child) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}
