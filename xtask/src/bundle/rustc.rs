//! Asking the compiler about a bundle. It knows the types, so it knows what is used.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

/// Whose text a program is.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Lesson,
    User,
}

/// How to compile one bundle.
pub struct Rustc {
    /// What stands in for LeetCode's own code: a `main` that makes the method count as used.
    harness: String,
    author: Author,
}

impl Rustc {
    pub fn new(program: &str, author: Author) -> Self {
        let method =
            || program.split_once("\nimpl Solution")?.1.split_once("pub fn ")?.1.split('(').next();
        let harness = method().filter(|_| !program.contains("fn main(")).map(|method| {
            format!("\nstruct Solution;\nfn main() {{ let _ = Solution::{method}; }}")
        });
        Self { harness: harness.unwrap_or_default(), author }
    }

    /// The errors and warnings that `text` gets.
    pub fn check(&self, text: &str) -> Result<Vec<Diagnostic>> {
        // In a folder of its own, the bundle cannot lean on a file that the judge will not have.
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("bundle.rs"), [text, &self.harness].concat())?;
        let output = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
            .args(["--edition=2021", "--emit=metadata", "--error-format=json", "--cap-lints=warn"])
            // What the user's unused functions call must stay. Allowing them makes it count as used.
            .args((self.author == Author::User).then_some("-Adead_code"))
            .arg("bundle.rs")
            .current_dir(&folder)
            .output()
            .context("cannot start rustc")?;
        let lines = String::from_utf8_lossy(&output.stderr);
        Ok(lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }
}

/// The errors among `diagnostics`, as rustc prints them. It is empty if there are none.
pub fn errors(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|it| it.level == DiagnosticLevel::Error);
    errors.filter_map(|error| error.rendered.as_deref()).collect()
}
