//! Where the user's own compilers and interpreters are installed.
//!
//! What is on the `PATH` may be a stand-in from rustup or pyenv, which reads settings in the home
//! folder. A confined program cannot, so each tool is asked where it really is.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use super::language::Language;
use crate::Failure;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub(super) struct Toolchain {
    /// The compiler or the interpreter, and any flags that the user gave with it.
    pub(super) command: Vec<OsString>,
    /// The folders that it was installed into, which have a `bin` and a `lib`.
    pub(super) prefixes: Vec<PathBuf>,
}

impl Toolchain {
    pub(super) fn of(language: Language) -> Result<&'static Self, Failure> {
        static FOUND: [OnceLock<Result<Toolchain, Failure>>; 5] = [const { OnceLock::new() }; 5];
        FOUND[language as usize].get_or_init(|| Self::find(language)).as_ref().map_err(Clone::clone)
    }

    fn find(language: Language) -> Result<Self, Failure> {
        match language {
            Language::C => Ok(Self::named_by("CC", "gcc")),
            Language::Cpp => Ok(Self::named_by("CXX", "g++ -std=gnu++17")),
            Language::Python => {
                let script =
                    "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
                let (paths, _) = ask(PYTHON, &["-X", "utf8", "-c", script])?;
                let mut paths = paths.lines().map(PathBuf::from);
                let command = vec![paths.next().unwrap_or(PYTHON.into()).into()];
                Ok(Self { command, prefixes: paths.collect() })
            }
            Language::Java => {
                let (_, settings) = ask("javac", &["-J-XshowSettings:properties", "-version"])?;
                let home =
                    settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
                let home = home.ok_or_else(|| Failure::new("`javac` does not say where it is"))?;
                // Java 8 names a folder within its installation.
                Ok(Self::under(home.trim_end_matches("jre"), "javac"))
            }
            Language::Rust => {
                Ok(Self::under(ask("rustc", &["--print", "sysroot"])?.0.trim(), "rustc"))
            }
        }
    }

    fn under(prefix: &str, name: &str) -> Self {
        let command = vec![Path::new(prefix).join("bin").join(name).into()];
        Self { command, prefixes: vec![prefix.into()] }
    }

    fn named_by(variable: &str, usual: &str) -> Self {
        let line = env::var(variable).ok().filter(|line| !line.trim().is_empty());
        let command =
            Vec::from_iter(line.as_deref().unwrap_or(usual).split_whitespace().map(OsString::from));
        let file = on_path(&command[0]).and_then(|file| file.canonicalize().ok());
        let prefix = file.and_then(|file| file.ancestors().nth(2).map(Path::to_owned));
        Self { command, prefixes: Vec::from_iter(prefix) }
    }
}

/// The file that the system would start for `name`.
pub(super) fn on_path(name: &OsStr) -> Option<PathBuf> {
    let mut name = name.to_owned();
    name.push(env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&name))
        .find(|file| file.is_file())
}

/// What `tool` prints on its two streams.
fn ask(tool: &str, arguments: &[&str]) -> Result<(String, String), Failure> {
    let output = Command::new(tool).args(arguments).stdin(Stdio::null()).output();
    let output = output.map_err(|error| Failure::new(format!("cannot run `{tool}`: {error}")))?;
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if !output.status.success() {
        return Err(Failure::new(format!("`{tool}` does not work: {}", err.trim())));
    }
    Ok((out, err))
}
