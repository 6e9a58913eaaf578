//! The languages that can be built here.

use std::ffi::{OsStr, OsString};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

impl Language {
    pub(crate) const EXPECTED: &str = "expected a .cpp, .c, .py, .java or .rs file";

    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "py" => Self::Python,
            "java" => Self::Java,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language that a command shows, as `python3 maze.py` and `./maze.py` do.
    pub(super) fn of_command(words: &[OsString]) -> Option<Self> {
        match Path::new(&words[0]).file_stem().and_then(OsStr::to_str)? {
            "java" => Some(Self::Java),
            name if name.starts_with("python") || name.starts_with("pypy") => Some(Self::Python),
            _ => words.iter().find_map(|word| Self::of_file(word.as_ref())),
        }
    }

    pub(super) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// How many times the usual time limit its programs get.
    pub(super) fn slowness(self) -> u32 {
        match self {
            Self::C | Self::Cpp | Self::Rust => 1,
            Self::Java => 2,
            Self::Python => 4,
        }
    }

    /// The name and text of a program that prints `ok` wherever the toolchain works.
    pub(super) fn probe(self) -> (&'static str, &'static str) {
        match self {
            Self::C => ("ok.c", "#include <stdio.h>\nint main(void) { puts(\"ok\"); }"),
            Self::Cpp => ("ok.cpp", "#include <iostream>\nint main() { std::cout << \"ok\"; }"),
            Self::Python => ("ok.py", "import collections, heapq; print('ok')"),
            Self::Java => (
                "Ok.java",
                "class Ok { public static void main(String[] a) { System.out.print(\"ok\"); } }",
            ),
            Self::Rust => ("ok.rs", "fn main() { print!(\"ok\"); }"),
        }
    }
}
