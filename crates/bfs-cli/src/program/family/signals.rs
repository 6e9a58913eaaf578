//! Ctrl-C does not reach another process group, so this process must live to end that group.

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicBool;
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// A flag that is set when this process is asked to stop.
pub(super) fn interruption() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        if !is_ignored(signal) {
            signal_hook::flag::register(signal, Arc::clone(&flag))?;
        }
    }
    Ok(flag)
}

/// Whether the user has told this process to ignore `signal`, as `nohup` does. Only Linux says.
/// Elsewhere the sign of `nohup` is that it takes the terminal away.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == SIGHUP && !io::stderr().is_terminal(),
    }
}
