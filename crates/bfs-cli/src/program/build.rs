//! The commands that compile a program and run it. Nothing is written beside its source.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::chain;

use super::language::Language;
use super::sources::Sources;
use super::toolchain::Toolchain;
use super::{bare, java};
use crate::{Failure, Method};

pub(super) const OPTIMIZED: &[&str] = &["-O2"];
pub(super) const SANITIZED: &[&str] =
    &["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
const PYTHON_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// A list of words, from strings and paths alike.
macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

pub(super) struct Build<'a> {
    pub(super) sources: &'a Sources,
    /// The method to call, if the program is a bare class.
    pub(super) method: Option<Method>,
    /// For C and C++.
    pub(super) flags: &'a [&'a str],
    /// Where the results go.
    pub(super) folder: &'a Path,
}

pub(super) struct Commands {
    pub(super) compile: Vec<OsString>,
    /// None if there is no `main` to start at.
    pub(super) run: Option<Vec<OsString>>,
}

impl Build<'_> {
    pub(super) fn commands(&self, toolchain: &Toolchain) -> Result<Commands, Failure> {
        let (tool, source) = (Path::new(&toolchain.command[0]), &self.sources.entry.path);
        let (arguments, run) = match self.sources.language() {
            Language::C | Language::Cpp => (self.c_arguments()?, Some(words![self.binary()])),
            Language::Rust => (self.rust_arguments()?, Some(words![self.binary()])),
            Language::Python => {
                let driver = self.driver("driver.py")?.map(OsString::from);
                let run = chain!(words![tool, "-B"], driver, words![source]);
                (words!["-I", "-c", PYTHON_CHECK, source], Some(run.collect()))
            }
            Language::Java => {
                let class = match self.method {
                    Some(_) => Some("JudgeDriver".into()),
                    None => java::entry_class(&self.sources.entry)?,
                };
                let java = tool.with_file_name("java");
                let limits = words!["-Xss256m", "-Xmx2g", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
                let start = |class| words!["-Djava.io.tmpdir=.", "-cp", self.folder, class];
                let run = class.map(|class| [words![java], limits, start(class)].concat());
                (self.java_arguments()?, run)
            }
        };
        Ok(Commands { compile: [toolchain.command.clone(), arguments].concat(), run })
    }

    /// A confined linker may not mark its result as a program, so that is done for it.
    pub(super) fn allow_running(&self) {
        #[cfg(unix)]
        let _ =
            fs::set_permissions(self.binary(), std::os::unix::fs::PermissionsExt::from_mode(0o700));
    }

    fn binary(&self) -> PathBuf {
        self.folder.join("program").with_extension(env::consts::EXE_EXTENSION)
    }

    fn c_arguments(&self) -> Result<Vec<OsString>, Failure> {
        let Sources { entry, helpers, .. } = self.sources;
        let language = if entry.language == Language::C { "-xc" } else { "-xc++" };
        let units = match self.driver("driver.cpp")? {
            Some(driver) => {
                let prelude = self.write("prelude.hpp", bare::CPP_PRELUDE)?;
                words!["-include", prelude, "-include", &entry.path, driver]
            }
            None => chain!([entry], helpers).map(|file| file.path.clone().into()).collect(),
        };
        let all = chain!(
            self.flags.iter().map(OsString::from),
            // Judges define this, and programs use it to leave their `freopen` out.
            words!["-DONLINE_JUDGE", language, "-o", self.binary()],
            self.sources.folders().into_iter().flat_map(|folder| words!["-iquote", folder]),
            units,
            words!["-lm"]
        );
        Ok(all.collect())
    }

    fn rust_arguments(&self) -> Result<Vec<OsString>, Failure> {
        let entry = &self.sources.entry;
        let source = match self.method {
            Some(method) => self.write(&entry.name(), &bare::rust_program(entry, method))?,
            None => entry.path.clone(),
        };
        Ok(words!["-O", "--edition=2021", "--crate-name=program", "-o", self.binary(), source])
    }

    /// The compiler is given copies, which are in UTF-8 and have the names that it wants.
    fn java_arguments(&self) -> Result<Vec<OsString>, Failure> {
        let files = Vec::from_iter(chain!([&self.sources.entry], &self.sources.helpers));
        let mut copies = Vec::from_iter(self.driver("JudgeDriver.java")?);
        let has_pair = files.iter().any(|file| file.says("class Pair") || file.says("record Pair"));
        if self.method.is_some() && !has_pair {
            copies.push(self.write("Pair.java", bare::JAVA_PAIR)?);
        }
        for (number, file) in files.into_iter().enumerate() {
            let text = if self.method.is_some() { &bare::java_class(file) } else { &file.text };
            copies.push(self.write(&format!("{number}/{}", java::file_name(file)), text)?);
        }
        let flags = words!["-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-proc:none", "-d", "."];
        Ok(chain!(flags, copies.into_iter().map(OsString::from)).collect())
    }

    fn driver(&self, name: &str) -> Result<Option<PathBuf>, Failure> {
        let text = self.method.map(|method| bare::driver(self.sources.language(), method));
        text.map(|text| self.write(name, &text)).transpose()
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Failure> {
        let path = self.folder.join(name);
        let made = fs::create_dir_all(path.parent().unwrap_or(self.folder));
        made.and_then(|()| fs::write(&path, text))
            .map_err(|error| Failure::of_file(&path, error))?;
        Ok(path)
    }
}

/// `text` without the name of a temporary `folder`, which means nothing to a reader.
pub(crate) fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&*folder.join("").to_string_lossy(), "")
}
