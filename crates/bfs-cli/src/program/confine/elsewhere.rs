//! A system on which no program can be confined.

use std::error::Error;
use std::ffi::OsString;
use std::process::Command;

const REASON: &str = "that needs Linux, on x86-64 or AArch64";

pub(super) fn obstacle() -> Option<String> {
    Some(REASON.into())
}

pub(super) fn become_confined(_: &mut Command, _: &[OsString], _: u64) -> Box<dyn Error> {
    REASON.into()
}
