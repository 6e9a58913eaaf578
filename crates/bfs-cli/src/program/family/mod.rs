//! A program and all that it starts: what the system can do to measure them and to end them.

#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod usage;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub(super) use self::unix::Family;
#[cfg(not(unix))]
pub(super) use self::windows::Family;
