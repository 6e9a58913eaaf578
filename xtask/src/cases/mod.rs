//! A folder of cases: finding them, running them and comparing them with their snapshots.
//!
//! An exported project runs its cases with a copy of this module, which therefore names nothing
//! outside itself.

mod frame;
mod process;

use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, Context, Result};
use insta::Snapshot;
use similar::TextDiff;

/// A longer diff hides the other failures and says no more than its start does.
const MOST_DIFF_LINES: usize = 60;

/// What a folder of cases holds, in the order of the names.
pub struct Folder {
    pub cases: Vec<Case>,
    /// Each `NAME.args` and `NAME.snap` that has no `NAME.in`.
    pub orphans: Vec<PathBuf>,
}

/// `NAME.in`, with `NAME.args` and `NAME.snap` beside it.
pub struct Case {
    pub folder: PathBuf,
    pub name: String,
}

impl Folder {
    /// Lists `folder`. One that does not exist has no cases.
    pub fn read(folder: &Path) -> Result<Self> {
        let (mut cases, mut orphans) = (Vec::new(), Vec::new());
        for path in entries(folder)? {
            match path.extension().and_then(OsStr::to_str) {
                Some("in") => {
                    let name = path.file_stem().and_then(OsStr::to_str);
                    let name = name.with_context(|| format!("{path:?} has no name in UTF-8"))?;
                    cases.push(Case { folder: folder.to_owned(), name: name.to_owned() });
                }
                Some("args" | "snap") if !path.with_extension("in").exists() => orphans.push(path),
                _ => {}
            }
        }
        Ok(Self { cases, orphans })
    }
}

impl Case {
    /// The case's file with this extension.
    pub fn file(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.name))
    }

    /// Runs `binary` on the case and returns all that it did, as a snapshot holds it.
    pub fn run(&self, binary: &Path) -> Result<String> {
        let output = process::run(binary, &self.args()?, &self.file("in"), &self.folder)?;
        Ok(frame::frame(&output.stdout, &output.stderr, output.code))
    }

    /// How `actual` differs from the snapshot, if it does.
    ///
    /// insta reads the snapshot but does not judge it: its assertions obey variables such as
    /// `INSTA_FORCE_PASS`, and report by panicking.
    pub fn mismatch(&self, actual: &str) -> Option<String> {
        if !self.file("snap").exists() {
            return Some(format!("no snapshot\n{}", diff("", actual)));
        }
        match self.expected() {
            Ok(expected) if expected == actual => None,
            Ok(expected) => Some(format!("- snapshot, + actual\n{}", diff(&expected, actual))),
            Err(error) => Some(format!("cannot read the snapshot: {error}")),
        }
    }

    fn expected(&self) -> Result<String> {
        let snapshot =
            Snapshot::from_file(&self.file("snap")).map_err(|error| anyhow!("{error}"))?;
        Ok(format!("{}\n", snapshot.as_text().context("it is not text")?))
    }

    fn args(&self) -> Result<Vec<String>> {
        let text = match fs::read_to_string(self.file("args")) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            text => text.with_context(|| format!("cannot read {}.args", self.name))?,
        };
        shlex::split(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
            .with_context(|| format!("{}.args ends inside a quote or an escape", self.name))
    }
}

/// The paths in `folder`, sorted. One that does not exist has none.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing.with_context(|| format!("cannot list {}", folder.display()))?,
    };
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn diff(expected: &str, actual: &str) -> String {
    let whole = TextDiff::from_lines(expected, actual).unified_diff().to_string();
    let mut lines: Vec<_> = whole.lines().take(MOST_DIFF_LINES).map(str::to_owned).collect();
    match whole.lines().count() - lines.len() {
        0 => {}
        hidden => lines.push(format!("... and {hidden} more lines")),
    }
    lines.join("\n")
}
