//! Running commands, never without a time limit.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use assert_cmd::assert::Assert;
use assert_cmd::Command;
use cargo_metadata::Message;

/// Enough for a cold build on a slow machine.
const TIME_LIMIT: Duration = Duration::from_secs(900);

pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.timeout(TIME_LIMIT);
    command
}

/// `cargo xtask ARGS`, in this workspace unless it is told otherwise.
pub fn xtask(args: &[&str]) -> Command {
    let mut command = command(env!("CARGO_BIN_EXE_xtask"));
    command.args(args);
    command
}

/// The binary of a `problem`, as `cargo test --workspace` builds it. It is not optimised, but it is
/// there already. Tests that need speed call `Workspace::build`.
pub fn binary(problem: &str) -> PathBuf {
    static BUILT: LazyLock<String> = LazyLock::new(|| {
        let mut cargo = command(env!("CARGO"));
        cargo.args(["test", "--workspace", "--no-run", "--message-format=json"]);
        cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).assert().success().out()
    });
    let found = Message::parse_stream(BUILT.as_bytes()).find_map(|message| match message {
        Ok(Message::CompilerArtifact(built)) if built.target.is_bin() => {
            built.executable.filter(|_| built.target.name == problem)
        }
        _ => None,
    });
    found.expect("the problem has a binary").into()
}

/// Compiles `source` in `folder`, without a warning, by `BUNDLE_RUSTC` or else `rustc`.
pub fn compile(source: &str, flags: &[&str], folder: &Path) -> PathBuf {
    std::fs::write(folder.join("bundle.rs"), source).unwrap();
    let mut rustc = command(env::var_os("BUNDLE_RUSTC").unwrap_or("rustc".into()));
    rustc.args(flags).arg("bundle.rs").current_dir(folder).assert().success().stderr("");
    folder.join("bundle")
}

/// The values of a flag, from the binary's complaint about a wrong one.
pub fn possible_values(binary: &Path, flag: &[&str]) -> Vec<String> {
    let complaint = command(binary).args(flag).arg("?").env("NO_COLOR", "1").assert().code(2).err();
    let (_, rest) = complaint.split_once("[possible values: ").unwrap();
    rest.split_once(']').unwrap().0.split(',').map(|value| value.trim().to_owned()).collect()
}

/// What a command printed.
pub trait Printed {
    fn out(&self) -> String;
    fn err(&self) -> String;

    /// Asserts that one of the two streams holds `text`.
    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        let all = self.out() + &self.err();
        assert!(all.contains(text), "expected {text:?} in:\n{all}");
        self
    }
}

impl Printed for Assert {
    fn out(&self) -> String {
        String::from_utf8_lossy(&self.get_output().stdout).into()
    }

    fn err(&self) -> String {
        String::from_utf8_lossy(&self.get_output().stderr).into()
    }
}
