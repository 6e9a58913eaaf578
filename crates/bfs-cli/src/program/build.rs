//! From a source file to a command, by the user's own compiler. Nothing is written beside the source.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use super::process::Runner;
use super::Ending;
use crate::Failure;

const COMPILE_LIMIT: Duration = Duration::from_secs(60);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const PYTHON_CHECK: &str =
    "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    C,
    Cpp,
    Python,
    Java,
    Rust,
}

type Words = Vec<OsString>;

fn words<'a>(fixed: &[&str], paths: impl IntoIterator<Item = &'a Path>) -> Words {
    fixed.iter().map(OsString::from).chain(paths.into_iter().map(OsString::from)).collect()
}

impl Language {
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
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

    /// How many times the usual time limit its programs get.
    pub(super) fn slowness(self) -> u32 {
        match self {
            Self::C | Self::Cpp | Self::Rust => 1,
            Self::Java => 2,
            Self::Python => 4,
        }
    }

    /// Builds `source` in `folder`. The result is the command that runs it, or the compiler's complaint.
    pub(super) fn build(
        self,
        source: &Path,
        folder: &Path,
        runner: &Runner,
    ) -> Result<Result<Words, String>, Failure> {
        let binary = folder.join("program").with_extension(env::consts::EXE_EXTENSION);
        let compile = match self {
            Self::C | Self::Cpp => self.c_compiler(&["-O2"], source, &binary),
            Self::Rust => words(
                &["rustc", "-O", "--edition=2021", "--crate-name=program", "-o"],
                [&*binary, source],
            ),
            Self::Python => words(&[PYTHON, "-c", PYTHON_CHECK], [source]),
            Self::Java => {
                let copy =
                    java_copy(source, folder).map_err(|error| Failure::of_file(source, error))?;
                words(&["javac", "-encoding", "UTF-8", &copy], [])
            }
        };
        let compiled = runner.run(&compile, Some(folder), "", COMPILE_LIMIT, 1 << 20)?;
        if compiled.ending != Ending::Finished {
            return Ok(Err(compiled.stdout + &compiled.stderr));
        }
        Ok(match self {
            Self::C | Self::Cpp | Self::Rust => Ok(vec![binary.into()]),
            Self::Python => Ok(words(&[PYTHON, "-B"], [source])),
            Self::Java => main_class(folder)
                .map(|class| {
                    words(
                        &["java", "-Xss256m", "-Xmx2g", "-XX:+UseSerialGC", "-cp", ".", &class],
                        [],
                    )
                })
                .ok_or("no class has a `main`".into()),
        })
    }

    /// The command that runs a build with sanitizers, if this language and its compiler have them.
    pub(super) fn build_with_sanitizers(
        self,
        source: &Path,
        folder: &Path,
        runner: &Runner,
    ) -> Option<Words> {
        matches!(self, Self::C | Self::Cpp).then_some(())?;
        let binary = folder.join("checked").with_extension(env::consts::EXE_EXTENSION);
        let flags = [
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ];
        let compiled = runner.run(
            &self.c_compiler(&flags, source, &binary),
            Some(folder),
            "",
            COMPILE_LIMIT,
            1 << 20,
        );
        (compiled.ok()?.ending == Ending::Finished).then(|| vec![binary.into()])
    }

    fn c_compiler(self, flags: &[&str], source: &Path, binary: &Path) -> Words {
        let (variable, usual, language) = match self {
            Self::C => ("CC", "gcc", "-xc"),
            _ => ("CXX", "g++ -std=gnu++17", "-xc++"),
        };
        let compiler =
            env::var(variable).ok().filter(|name| !name.trim().is_empty()).unwrap_or(usual.into());
        let compiler = Vec::from_iter(compiler.split_whitespace());
        // Judges define this, and programs use it to leave their `freopen` out.
        let start = words(
            &[&compiler, flags, &["-DONLINE_JUDGE", language, "-o"]].concat(),
            [binary, source],
        );
        [start, words(&["-lm"], [])].concat()
    }
}

/// Copies `source` into `folder` without its package, and gives it the name of its public class,
/// on which Java insists. That name is the result.
fn java_copy(source: &Path, folder: &Path) -> std::io::Result<String> {
    let text =
        String::from_utf8_lossy(&fs::read(source)?).trim_start_matches('\u{feff}').to_owned();
    let without_package = |line| match str::trim_start(line).strip_prefix("package ") {
        Some(rest) => rest.split_once(';').map_or("", |(_, code)| code),
        None => line,
    };
    let lines = Vec::from_iter(text.lines().map(without_package));
    let public_class = lines.iter().find_map(|line| {
        let rest = line.trim_start().strip_prefix("public ")?.trim_start();
        let rest = rest.trim_start_matches("final ").strip_prefix("class ")?.trim_start();
        rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()
    });
    let name = format!("{}.java", public_class.unwrap_or("Main"));
    fs::write(folder.join(&name), lines.join("\n")).map(|()| name)
}

/// The class in `folder` that names a method `main`. A class file keeps each name after its length.
fn main_class(folder: &Path) -> Option<String> {
    let has_main = |path: &Path| {
        fs::read(path).is_ok_and(|bytes| bytes.windows(6).any(|name| name == b"\0\x04main"))
    };
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let classes = paths.filter(|path| path.extension() == Some("class".as_ref()) && has_main(path));
    classes.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).min()
}
