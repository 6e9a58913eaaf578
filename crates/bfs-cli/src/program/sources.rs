//! The files of one program, and the one among them at which it starts.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::java;
use super::language::Language;
use super::source_file::SourceFile;
use crate::{Calling, Failure, Method};

/// Each source is compared with every other, so there must not be too many.
const MOST_SOURCES: usize = 100;
const MOST_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Clone)]
pub(crate) struct Sources {
    pub(super) entry: SourceFile,
    /// The other files that the compiler must be given.
    pub(super) helpers: Vec<SourceFile>,
    /// Every file that belongs to the program, headers and data included.
    pub(super) files: Vec<PathBuf>,
}

impl Sources {
    /// The program at `path`. It is built where it lies, so it finds its headers and modules.
    pub(crate) fn file(path: &Path) -> Result<Self, Failure> {
        let entry = SourceFile::open(path)?;
        Ok(Self { files: vec![entry.path.clone()], entry, helpers: Vec::new() })
    }

    /// The one program that is among `files`. It is an error if there is none, or a choice.
    pub(crate) fn among(files: &[PathBuf], calling: Calling) -> Result<Self, Failure> {
        let paths = Vec::from_iter(files.iter().filter(|path| Language::of_file(path).is_some()));
        let bytes: u64 = paths.iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
        if paths.len() > MOST_SOURCES || bytes > MOST_SOURCE_BYTES {
            let size = MOST_SOURCE_BYTES >> 20;
            return Err(Failure::new(format!(
                "expected at most {MOST_SOURCES} sources, with {size} MiB together"
            )));
        }
        let mut all: Vec<_> = paths.into_iter().map(|path| SourceFile::open(path)).try_collect()?;
        // Students hand in a file and also a zip that holds it.
        let mut seen = HashSet::new();
        all.retain(|file| seen.insert((file.name(), file.text.clone())));

        let entry = entry(&all, calling)?.clone();
        let included = HashSet::<&Path>::from_iter(all.iter().flat_map(SourceFile::includes));
        let is_helper = |file: &&SourceFile| match entry.language {
            Language::C | Language::Cpp => {
                let is_included = included.contains(Path::new(&file.name()));
                file.language.is_c_or_cpp() && !file.has_main() && !is_included
            }
            Language::Java => file.language == Language::Java,
            Language::Python | Language::Rust => false,
        };
        let helpers = all.iter().filter(|file| file.path != entry.path).filter(is_helper);
        Ok(Self { helpers: helpers.cloned().collect(), entry, files: files.to_vec() })
    }

    pub(crate) fn language(&self) -> Language {
        self.entry.language
    }

    /// The folders that hold its files.
    pub(super) fn folders(&self) -> Vec<PathBuf> {
        self.files.iter().filter_map(|file| file.parent()).unique().map(Path::to_owned).collect()
    }

    /// The same program without the helpers that it never names, such as drafts and unit tests.
    pub(super) fn without_strays(&self) -> Self {
        let (mut used, mut unused) = (vec![self.entry.clone()], self.helpers.clone());
        let mut next = 0;
        while let Some(user) = used.get(next).cloned() {
            used.extend(unused.extract_if(.., |helper| user.uses(helper)));
            next += 1;
        }
        Self { helpers: used.split_off(1), ..self.clone() }
    }

    /// Whether the program is written to be called in this way, and not by its streams.
    pub(crate) fn rely_on(&self, calling: Calling) -> bool {
        match calling {
            Calling::Streams => false,
            Calling::Files(name) => self.entry.text.contains(name),
            Calling::Method(method) => self.entry.is_bare(method.name),
        }
    }

    /// The method to call, if the program is a bare class.
    pub(super) fn method(&self, calling: Calling) -> Option<Method> {
        calling.method().filter(|method| self.entry.is_bare(method.name))
    }
}

fn entry(all: &[SourceFile], calling: Calling) -> Result<&SourceFile, Failure> {
    let is_bare = |file: &SourceFile| calling.method().is_some_and(|it| file.is_bare(it.name));
    let takes_input = |file: &SourceFile| {
        is_bare(file)
            || file.reads_input()
            || all.iter().any(|it| file.uses(it) && it.reads_input())
    };
    let is_library = |file: &SourceFile| {
        let also_runs = is_bare(file) || file.has_main() && file.reads_input();
        !also_runs && all.iter().any(|other| other.uses(file))
    };
    let is_test = |file: &SourceFile| {
        let stem = file.stem().to_lowercase();
        stem.starts_with("test") || stem.ends_with("_test") || file.stem().ends_with("Test")
    };

    let mut left = Vec::from_iter(all);
    prefer(&mut left, |file| file.language == Language::Python || file.has_main() || is_bare(file));
    prefer(&mut left, takes_input);
    prefer(&mut left, |file| !is_library(file));
    prefer(&mut left, |file| !is_test(file));
    if left.iter().map(|file| file.language).all_equal() {
        prefer(&mut left, |file| file.stem().eq_ignore_ascii_case("main") || java::is_main(file));
    }
    match left[..] {
        [] => Err(Failure::new(Language::EXPECTED)),
        _ if left.iter().map(|file| &file.text).all_equal() => Ok(left[0]),
        _ => {
            let names = left.iter().map(|file| file.name()).join(", ");
            Err(Failure::new(format!("cannot tell which of these is the program: {names}")))
        }
    }
}

/// Keeps the `files` that `suit`, unless none does.
fn prefer(files: &mut Vec<&SourceFile>, suit: impl Fn(&SourceFile) -> bool) {
    if files.iter().any(|file| suit(file)) {
        files.retain(|file| suit(file));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(files: &[(&str, &str)]) -> Option<String> {
        let file = |&(name, text): &(&str, &str)| {
            SourceFile::new(name.into(), Language::of_file(name.as_ref()).unwrap(), text.into())
        };
        entry(&Vec::from_iter(files.iter().map(file)), Calling::Streams).ok().map(SourceFile::name)
    }

    #[test]
    fn the_first_file_is_the_program() {
        let java = "class Lake { void main() { new Grid(System.in); } }";
        for files in [
            [("a.cpp", "int main() { cin; }"), ("grid.cpp", "int f() { cin; }")],
            [("a.cpp", "int main() { cin; }"), ("gen.py", "print(1)")],
            [("a.py", "import grid"), ("grid.py", "def f(): input()")],
            [("a.py", "if __name__: input()"), ("test_a.py", "import a")],
            [("main.py", "input()"), ("draft.py", "input(1)")],
            [("Lake.java", java), ("Grid.java", "class Grid { void main() {} }")],
            [("a.rs", "mod grid; fn main() {}"), ("grid.rs", "fn f() { stdin() }")],
        ] {
            assert_eq!(chosen(&files).unwrap(), files[0].0);
            assert_eq!(chosen(&[files[1], files[0]]).unwrap(), files[0].0);
        }
    }

    #[test]
    fn two_programs_are_not_chosen_between() {
        assert_eq!(chosen(&[("a.py", "input()"), ("b.py", "input(1)")]), None);
        assert_eq!(chosen(&[("main.c", "int main() { scanf; }"), ("b.py", "input()")]), None);
        assert_eq!(chosen(&[("a.py", "if __name__: input()"), ("timer.py", "import a")]), None);
    }
}
