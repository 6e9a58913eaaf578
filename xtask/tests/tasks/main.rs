//! The tasks, run as a user runs them. The slow tests are ignored: `-- --ignored` runs them.

mod bundle;
#[cfg(target_os = "linux")]
mod class;
#[cfg(unix)]
mod commands;
mod export;
mod fixture;
mod generate;
#[cfg(target_os = "linux")]
mod grade;
mod hints;
#[cfg(unix)]
mod lessons;
mod lock;
mod marks;
mod new;
mod pack;
#[cfg(unix)]
mod readmes;
mod run;
mod source;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod students;
mod teleporter;
mod verify;
