//! A temporary folder of files, which can be a tiny workspace.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::run::xtask;

pub struct Fixture(TempDir);

/// Prints its arguments and then its input. An empty input is an error.
const ECHO: &str = r#"
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    if input.is_empty() {
        eprintln!("no input");
        std::process::exit(2);
    }
    std::env::args().skip(1).for_each(|arg| println!("{arg}"));
    print!("{input}");
}"#;

impl Fixture {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A workspace with one problem, `echo`, and one blessed case, `answer`.
    pub fn workspace() -> Self {
        let fixture = Self::empty();
        fixture.write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\nresolver = '2'\n");
        fixture.add_problem("echo");
        fixture.write("testdata/echo/answer.in", "42\n");
        fixture.write(
            "testdata/echo/answer.snap",
            "---\nsource: fixture\n---\n=== stdout\n42\n=== stderr\n=== exit code 0\n",
        );
        fixture
    }

    pub fn add_problem(&self, name: &str) {
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2021'\n[features]\ndefault = ['cli']\ncli = []\n"
        );
        self.write(&format!("crates/{name}/Cargo.toml"), &manifest);
        self.write(&format!("crates/{name}/src/main.rs"), ECHO);
    }

    /// `cargo xtask ARGS` in this workspace.
    pub fn xtask(&self, args: &[&str]) -> Command {
        let mut command = xtask(args);
        command.current_dir(&self.0).env("CARGO_TARGET_DIR", self.path("target"));
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }
}
