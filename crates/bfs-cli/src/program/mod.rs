//! Somebody's program: built from its source if need be, and run as a judge would run it.

mod build;
mod family;
mod process;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use self::build::Language;
use self::process::Runner;
use crate::failure::printable;
use crate::Failure;

/// The CPU time that a compiled program has for one case.
const USUAL_LIMIT: Duration = Duration::from_secs(2);

pub(crate) struct Program {
    words: Vec<OsString>,
    language: Option<Language>,
    /// For a program that was built here: its source, and the folder that it is built and run in.
    built: Option<(PathBuf, TempDir)>,
    runner: Runner,
}

/// What a program did with one input.
#[derive(Default)]
pub(crate) struct Attempt {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) cpu_time: Duration,
    pub(crate) ending: Ending,
}

#[derive(Default, PartialEq)]
pub(crate) enum Ending {
    #[default]
    Finished,
    /// With this exit code or signal.
    Crashed(String),
    TimedOut,
    Flooded,
}

/// How a build with sanitizers fared.
pub(crate) enum Sanitized {
    Clean,
    /// The cause, the file and the line.
    Fault(String),
}

impl Program {
    /// The program that `words` start, in the user's own folder.
    pub(crate) fn command(words: &[OsString]) -> Result<Self, Failure> {
        let language = Language::of_command(words);
        Ok(Self { words: words.to_vec(), language, built: None, runner: Runner::new()? })
    }

    /// The program whose source is at `path`, or else the compiler's complaint.
    pub(crate) fn build(path: &Path) -> Result<Result<Self, String>, Failure> {
        let language = Language::of_file(path).ok_or_else(|| {
            let expected = "expected a .cpp, .c, .py, .java or .rs file; a command goes after `--`";
            Failure::of_file(path, expected)
        })?;
        let source = path.metadata().and_then(|_| std::path::absolute(path));
        let source = source.map_err(|error| Failure::of_file(path, error))?;
        let (folder, runner) = (TempDir::new().map_err(Failure::new)?, Runner::new()?);
        Ok(language.build(&source, folder.path(), &runner)?.map(|words| Self {
            words,
            language: Some(language),
            built: Some((source, folder)),
            runner,
        }))
    }

    /// The CPU time for one case, with the allowance that judges make for slower languages.
    pub(crate) fn usual_limit(&self) -> Duration {
        USUAL_LIMIT * self.language.map_or(1, Language::slowness)
    }

    /// Runs it on `input`. It is stopped after `cpu_limit`, or after `most_bytes` of output.
    pub(crate) fn run(
        &self,
        input: &str,
        cpu_limit: Duration,
        most_bytes: usize,
    ) -> Result<Attempt, Failure> {
        let folder = self.built.as_ref().map(|(_, folder)| folder.path());
        self.runner.run(&self.words, folder, input, cpu_limit, most_bytes)
    }

    /// The files that make up the program, which nothing may write over.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        let mut program = self.words[0].clone();
        program.push(env::consts::EXE_SUFFIX);
        let folders = env::var_os("PATH").unwrap_or_default();
        let on_path = env::split_paths(&folders).map(|folder| folder.join(&program));
        // A word may be a whole line for a shell, as in `sh -c "python3 maze.py"`.
        let texts = self.words.iter().filter_map(|word| word.to_str());
        let within = texts.flat_map(|text| text.split([' ', '\n', ';', '"', '\'']));
        let named = self.words.iter().chain([&program]).map(PathBuf::from);
        let source = self.built.iter().map(|(source, _)| source.clone());
        named.chain(within.map(PathBuf::from)).chain(on_path).chain(source).collect()
    }

    /// For C and C++, what the sanitizers say of a run on `input`.
    pub(crate) fn sanitize(&self, input: &str) -> Option<Sanitized> {
        let (source, folder) = self.built.as_ref()?;
        let words = self.language?.build_with_sanitizers(source, folder.path(), &self.runner)?;
        let attempt = self.runner.run_sanitized(&words, folder.path(), input).ok()?;
        let first_with = |text: &str| attempt.stderr.lines().find(|line| line.contains(text));
        let signs = ["runtime error", "Assertion", "ERROR: AddressSanitizer"];
        let Some(cause) = signs.into_iter().find_map(first_with) else {
            return Some(Sanitized::Clean);
        };
        let place = first_with(&format!("{}:", source.file_name()?.to_string_lossy()));
        let lines = [cause].into_iter().chain(place.filter(|&place| place != cause));
        Some(Sanitized::Fault(lines.map(|line| line.trim().to_owned() + "\n").collect()))
    }

    /// A likely cause of a first `attempt` that failed, which is not in the program's search.
    pub(crate) fn hint(&self, attempt: &Attempt) -> Option<&'static str> {
        let text = self.built.as_ref().and_then(|(source, _)| std::fs::read(source).ok());
        let reopens = text.is_some_and(|text| String::from_utf8_lossy(&text).contains("freopen"));
        match attempt.ending {
            _ if !attempt.stdout.trim().is_empty() => None,
            _ if reopens => Some("the program printed nothing, and its source has a `freopen`; if that is in use, remove it"),
            Ending::Finished => Some("the program printed nothing; does it use files, as with a leftover `freopen`?"),
            _ => None,
        }
    }
}

/// `words` as they must be typed into this platform's shell: PowerShell on Windows, and else `sh`.
pub(crate) fn shell_words(words: impl Iterator<Item = OsString>) -> String {
    let quoted = words.map(|word| shell_word(&word.to_string_lossy(), Shell::OWN));
    let line = printable(&Vec::from_iter(quoted).join(" "));
    // PowerShell takes a line that starts with a quote for a string, unless it is told to run it.
    let call = if Shell::OWN == Shell::PowerShell && line.starts_with('\'') { "& " } else { "" };
    format!("{call}{line}")
}

#[derive(Clone, Copy, PartialEq)]
enum Shell {
    Posix,
    PowerShell,
}

impl Shell {
    const OWN: Self = if cfg!(windows) { Self::PowerShell } else { Self::Posix };
}

fn shell_word(word: &str, shell: Shell) -> String {
    let (plain, quote) = match shell {
        Shell::Posix => ("-_./,:+@", r"'\''"),
        Shell::PowerShell => (r"-_./:\", "''"),
    };
    if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || plain.contains(c)) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', quote))
    }
}

#[cfg(test)]
mod tests {
    use super::{shell_word, Shell};

    #[test]
    fn each_shell_gets_its_own_quotes() {
        let words = ["it's $x", r"C:\bin\a.exe", "0,1"];
        assert_eq!(
            words.map(|word| shell_word(word, Shell::Posix)),
            [r"'it'\''s $x'", r"'C:\bin\a.exe'", "0,1"]
        );
        assert_eq!(
            words.map(|word| shell_word(word, Shell::PowerShell)),
            ["'it''s $x'", r"C:\bin\a.exe", "'0,1'"]
        );
    }
}
