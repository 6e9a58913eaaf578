//! Asking the compiler about a bundle. It knows the types, so it knows what is used.

use std::process::{Command, Output};
use std::{env, fs};

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};

/// How to compile one bundle.
pub struct Rustc {
    /// What a judge adds to the end of the file.
    pub harness: String,
    pub flags: Vec<&'static str>,
}

impl Rustc {
    /// The errors and warnings that `text` gets.
    pub fn check(&self, text: &str) -> Result<Vec<Diagnostic>> {
        let output = self.run(text, &["--emit=metadata", "--error-format=json"])?;
        let lines = String::from_utf8_lossy(&output.stderr);
        Ok(lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    /// The name and line of each function that running `text` could reach. Only those get machine
    /// code, and each has a record like `!DISubprogram(name: "f", file: !2, line: 7, …)`.
    pub fn reached(&self, text: &str) -> Result<Vec<(String, usize)>> {
        let output = self.run(text, &["--emit=llvm-ir=-", "-Cdebuginfo=line-tables-only"])?;
        let code = String::from_utf8_lossy(&output.stdout);
        let files = code.lines().filter(|line| line.contains("!DIFile(filename: \"bundle.rs\""));
        let files: Vec<_> = files.filter_map(|line| line.split(' ').next()).collect();
        let function = |record: &str| {
            let field = |key| record.split_once(key)?.1.split([',', '"', '<']).next();
            files.contains(&field(" file: ")?).then_some(())?;
            Some((field("!DISubprogram(name: \"")?.into(), field(" line: ")?.parse().ok()?))
        };
        Ok(code.lines().filter_map(function).collect())
    }

    fn run(&self, text: &str, flags: &[&str]) -> Result<Output> {
        // In a folder of its own, the bundle cannot lean on a file that the judge will not have.
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("bundle.rs"), [text, &self.harness].concat())?;
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        rustc.args(&self.flags).args(flags).args(["--cap-lints=warn", "bundle.rs"]);
        rustc.current_dir(&folder).output().context("cannot start rustc")
    }
}

/// The errors among `diagnostics`, as rustc prints them. It is empty if there are none.
pub fn errors(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|it| it.level == DiagnosticLevel::Error);
    errors.filter_map(|error| error.rendered.as_deref()).collect()
}
