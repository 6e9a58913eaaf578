//! Somebody's program: built from its source if need be, and run as a judge would run it.

mod attempt;
mod bare;
mod build;
mod confine;
mod family;
mod java;
mod language;
mod process;
mod quota;
mod shell;
mod source_file;
mod sources;
mod toolchain;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

pub(crate) use self::attempt::{Attempt, Ending};
pub(crate) use self::build::without_folder;
use self::build::{Build, OPTIMIZED, SANITIZED};
pub(crate) use self::confine::{launch_if_asked, Confinement};
pub(crate) use self::language::Language;
pub(crate) use self::process::check_interruption;
use self::process::Invocation;
use self::quota::Quota;
pub(crate) use self::shell::shell_words;
pub(crate) use self::source_file::decode;
pub(crate) use self::sources::Sources;
use self::toolchain::Toolchain;
use crate::{Calling, Failure};

/// The CPU time that a compiled program has for one case.
const USUAL_LIMIT: Duration = Duration::from_secs(2);

pub(crate) struct Program {
    words: Vec<OsString>,
    language: Option<Language>,
    /// How this program is called, which may be by its streams whatever the judge allows.
    calling: Calling,
    built: Option<Built>,
}

struct Built {
    sources: Sources,
    folder: TempDir,
    /// If the program is confined, all that it may read.
    readable: Option<Vec<PathBuf>>,
}

/// A program, or else the compiler's complaint.
pub(crate) type Compiled = Result<Program, String>;

impl Program {
    /// The program that `words` start. It runs in the user's own folder, unless it needs the
    /// judge's files, which must not be written there.
    pub(crate) fn command(words: &[OsString], calling: Calling) -> Self {
        let mentions = |name: &str| {
            let files = words.iter().filter(|word| Path::new(word).is_file()).flat_map(fs::read);
            files.map(|bytes| decode(&bytes)).any(|text| text.contains(&format!("{name}.in")))
        };
        let found_from_anywhere = |word: &OsString| match Path::new(word).is_file() {
            true => std::path::absolute(word).map_or(word.clone(), OsString::from),
            false => word.clone(),
        };
        let language = Language::of_command(words);
        let (words, calling) = match calling {
            Calling::Files(name) if mentions(name) => {
                (words.iter().map(found_from_anywhere).collect(), calling)
            }
            _ => (words.to_vec(), Calling::Streams),
        };
        Self { words, language, calling, built: None }
    }

    pub(crate) fn build(
        sources: &Sources,
        calling: Calling,
        confinement: Option<&Confinement>,
    ) -> Result<Compiled, Failure> {
        let prefixes = &Toolchain::of(sources.language())?.prefixes;
        let readable = confinement.map(|confinement| confinement.readable(prefixes));
        let readable = readable.map(|system| [system, sources.folders()].concat());
        let whole = Self::compile(sources.clone(), calling, OPTIMIZED, readable.clone())?;
        let lean = sources.without_strays();
        if whole.is_ok() || lean.helpers.len() == sources.helpers.len() {
            return Ok(whole);
        }
        Ok(Self::compile(lean, calling, OPTIMIZED, readable)?.or(whole))
    }

    /// The same program with the sanitizers built in, if its language and compiler have them.
    pub(crate) fn with_sanitizers(&self) -> Result<Option<Self>, Failure> {
        let Some(built) = self.built.as_ref().filter(|it| it.sources.language().is_c_or_cpp())
        else {
            return Ok(None);
        };
        Ok(Self::compile(built.sources.clone(), self.calling, SANITIZED, built.readable.clone())?
            .ok())
    }

    fn compile(
        sources: Sources,
        calling: Calling,
        flags: &[&str],
        mut readable: Option<Vec<PathBuf>>,
    ) -> Result<Compiled, Failure> {
        let (folder, method) = (scratch()?, sources.method(calling));
        let build = Build { sources: &sources, method, flags, folder: folder.path() };
        let commands = build.commands(Toolchain::of(sources.language())?)?;
        let compiler = Invocation {
            words: &commands.compile,
            folder: Some(folder.path()),
            readable: readable.as_deref(),
            quota: Quota::COMPILER,
            prints_answer: false,
        };
        let compiled = compiler.run("")?;
        let words = match (compiled.ending, commands.run) {
            (Ending::Finished, Some(words)) => words,
            (Ending::Finished, None) => return Ok(Err("no class has a `main`".into())),
            (Ending::Crashed(_), _) => {
                return Ok(Err(without_folder(&compiled.stderr, folder.path())))
            }
            (Ending::Overran(excess), _) => return Ok(Err(format!("the compiler took {excess}"))),
            _ => return Ok(Err("the compiler did not finish".into())),
        };
        build.allow_running();
        readable.iter_mut().for_each(|paths| paths.push(folder.path().into()));
        let is_by_streams = calling.method().is_some() && method.is_none();
        Ok(Ok(Self {
            words,
            language: Some(sources.language()),
            calling: if is_by_streams { Calling::Streams } else { calling },
            built: Some(Built { sources, folder, readable }),
        }))
    }

    /// Fails if even a trivial program in `language` cannot be built and run here.
    pub(crate) fn prove(
        language: Language,
        confinement: Option<&Confinement>,
    ) -> Result<(), Failure> {
        let ((name, text), folder) = (language.probe(), scratch()?);
        let path = folder.path().join(name);
        fs::write(&path, text).map_err(|error| Failure::of_file(&path, error))?;
        let words = match Self::build(&Sources::file(&path)?, Calling::Streams, confinement)? {
            Ok(program) => match program.run("", Quota::COMPILER.cpu_time, 1 << 20)? {
                attempt if attempt.stdout.trim() == "ok" => return Ok(()),
                attempt => attempt.stderr + &attempt.stdout,
            },
            Err(complaint) => complaint,
        };
        Err(Failure::new(format!("even a trivial {name} fails on this machine: {}", words.trim())))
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
        let needs_folder = self.built.is_some() || self.calling != Calling::Streams;
        let folder = needs_folder.then(scratch).transpose()?;
        let folder = folder.as_ref().map(TempDir::path);
        let answer = match (self.calling, folder) {
            (Calling::Files(name), Some(folder)) => {
                let path = folder.join(format!("{name}.in"));
                fs::write(&path, input).map_err(|error| Failure::of_file(&path, error))?;
                Some(path.with_extension("out"))
            }
            (Calling::Method(_), Some(folder)) => Some(folder.join(bare::ANSWER)),
            _ => None,
        };
        let invocation = Invocation {
            words: &self.words,
            folder,
            readable: self.built.as_ref().and_then(|built| built.readable.as_deref()),
            quota: Quota::new(cpu_limit, most_bytes),
            prints_answer: self.calling.method().is_none(),
        };
        let mut attempt = invocation.run(input)?;
        if let Some(text) = answer.and_then(|path| process::written(&path, invocation.quota.output))
        {
            attempt.stdout = text;
        }
        if let Some(built) = &self.built {
            attempt.stderr = without_folder(&attempt.stderr, built.folder.path());
        }
        Ok(attempt)
    }

    /// What the sanitizers found in `attempt`, and the line of this program at which they did.
    pub(crate) fn sanitizer_report(&self, attempt: &Attempt) -> Option<String> {
        let finding = attempt.sanitizer_finding()?;
        let names =
            self.built.iter().flat_map(|built| &built.sources.files).flat_map(|it| it.file_name());
        let places = Vec::from_iter(names.map(|name| format!("{}:", name.to_string_lossy())));
        let place = attempt.stderr.lines().find(|line| places.iter().any(|it| line.contains(it)));
        let lines = [finding].into_iter().chain(place.filter(|&place| place != finding));
        Some(lines.map(|line| line.trim().to_owned() + "\n").collect())
    }

    /// A likely cause of a first `attempt` that failed, which is not in the program's search.
    pub(crate) fn hint(&self, attempt: &Attempt) -> Option<&'static str> {
        let says = |word| self.built.as_ref().is_some_and(|built| built.sources.entry.says(word));
        match attempt.ending {
            _ if !attempt.stdout.trim().is_empty() || self.calling != Calling::Streams => None,
            _ if says("freopen") => Some("the program printed nothing, and its source has a `freopen`; if that is in use, remove it"),
            Ending::Finished if says("class Solution") => Some("the program printed nothing; is its class ever called, and is its method named as the judge names it?"),
            Ending::Finished => Some("the program printed nothing; does it write its answer to a file?"),
            _ => None,
        }
    }
}

/// Fails, with the reason, if this system cannot confine a program.
pub(crate) fn check_confinement() -> Result<(), Failure> {
    confine::obstacle().map_or(Ok(()), |reason| Err(Failure::new(reason)))?;
    // Only a trial shows whether a container or a security policy forbids one of the steps.
    let (folder, readable) = (scratch()?, Confinement::hiding([]).readable(&[]));
    let invocation = Invocation {
        words: &["/bin/sh", "-c", ":"].map(OsString::from),
        folder: Some(folder.path()),
        readable: Some(&readable),
        quota: Quota::COMPILER,
        prints_answer: false,
    };
    let mishap = invocation.run("")?.mishap(invocation.quota.cpu_time);
    mishap.map_or(Ok(()), |(_, mishap)| Err(Failure::new(format!("a confined shell {mishap}"))))
}

/// A new folder, which is removed when it is dropped.
pub(crate) fn scratch() -> Result<TempDir, Failure> {
    TempDir::new().map_err(|error| Failure::new(format!("cannot make a temporary folder: {error}")))
}
