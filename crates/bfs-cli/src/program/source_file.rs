//! What a glance at a source file shows: whether it has a `main`, reads input, or uses another file.

use std::fs;
use std::path::{Path, PathBuf};

use super::language::Language;
use crate::Failure;

#[derive(Clone)]
pub(super) struct SourceFile {
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) text: String,
    /// Its words, marks and quoted literals, without its comments.
    pub(super) tokens: Vec<String>,
}

/// Text from a student's machine, which is in UTF-8 or, from a Chinese Windows, in GBK.
pub(crate) fn decode(bytes: &[u8]) -> String {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text.into_owned(),
        _ => encoding_rs::GBK.decode(bytes).0.into_owned(),
    }
}

impl SourceFile {
    pub(super) fn open(path: &Path) -> Result<Self, Failure> {
        let language =
            Language::of_file(path).ok_or_else(|| Failure::of_file(path, Language::EXPECTED))?;
        let read = || Ok::<_, std::io::Error>((std::path::absolute(path)?, fs::read(path)?));
        let (path, bytes) = read().map_err(|error| Failure::of_file(path, error))?;
        Ok(Self::new(path, language, decode(&bytes)))
    }

    pub(super) fn new(path: PathBuf, language: Language, text: String) -> Self {
        Self { path, language, tokens: tokens(&text, language), text }
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub(super) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// Whether the code holds the tokens of `phrase`, which has spaces between them.
    pub(super) fn says(&self, phrase: &str) -> bool {
        let phrase = Vec::from_iter(phrase.split(' '));
        self.tokens.windows(phrase.len()).any(|tokens| tokens == phrase)
    }

    pub(super) fn has_main(&self) -> bool {
        match self.language {
            Language::C | Language::Cpp => self.says("main ("),
            Language::Python => self.says("__name__"),
            Language::Java => self.says("void main ("),
            Language::Rust => self.says("fn main ("),
        }
    }

    pub(super) fn reads_input(&self) -> bool {
        let signs: &[&str] = match self.language {
            Language::C | Language::Cpp => &["cin", "stdin", "scanf", "getchar", "gets", "read"],
            Language::Python => &["input (", "stdin", "open ("],
            Language::Java => &["System . in", "FileDescriptor . in"],
            Language::Rust => &["stdin"],
        };
        signs.iter().any(|sign| self.says(sign))
    }

    /// Whether this is a class with the `method` that a judge calls, and no program of its own.
    pub(super) fn is_bare(&self, method: &str) -> bool {
        let stands_alone = match self.language {
            // What it does under `if __name__ == "__main__"` may be a mere trial of the class.
            Language::Python => self.reads_input(),
            _ => self.has_main(),
        };
        let name = if self.language == Language::Rust { &snake_case(method) } else { method };
        !stands_alone && self.says("Solution") && self.says(name)
    }

    /// The names of the files in its `#include "..."` lines.
    pub(super) fn includes(&self) -> impl Iterator<Item = &Path> {
        let lines = self.tokens.windows(2).filter(|pair| pair[0] == "include");
        lines.filter_map(|pair| Path::new(pair[1].trim_matches('"')).file_name().map(Path::new))
    }

    /// Whether it imports `other`, includes it or its header, or names its class or module.
    pub(super) fn uses(&self, other: &Self) -> bool {
        let stem = other.stem();
        let before = |words: &[&str]| words.iter().any(|word| self.says(&format!("{word} {stem}")));
        self.path != other.path
            && match (self.language, other.language) {
                (Language::C | Language::Cpp, Language::C | Language::Cpp) => {
                    self.includes().any(|name| name.file_stem() == other.path.file_stem())
                }
                (Language::Python, Language::Python) => {
                    before(&["import", "from"]) || self.says(&format!(". {stem} import"))
                }
                (Language::Java, Language::Java) => {
                    self.says(&stem) && !self.says(&format!("class {stem}"))
                }
                (Language::Rust, Language::Rust) => before(&["mod"]),
                _ => false,
            }
    }
}

/// `numIslands` as Rust spells it.
pub(super) fn snake_case(name: &str) -> String {
    name.chars()
        .map(|c| if c.is_uppercase() { format!("_{}", c.to_lowercase()) } else { c.into() })
        .collect()
}

fn tokens(mut rest: &str, language: Language) -> Vec<String> {
    let is_python = language == Language::Python;
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let through = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        // In Rust, an apostrophe may also begin a lifetime.
        let is_character = || rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'');
        let (length, is_code) = match first {
            _ if rest.starts_with(if is_python { "#" } else { "//" }) => (through(0, "\n"), false),
            _ if rest.starts_with("/*") && !is_python => (through(2, "*/"), false),
            _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                (through(3, &rest[..3]), true)
            }
            '"' => (literal_length(rest, first), true),
            '\'' if is_python || is_character() => (literal_length(rest, first), true),
            _ if is_in_word(first) => (rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()), true),
            _ => (first.len_utf8(), !first.is_whitespace()),
        };
        tokens.extend(is_code.then(|| rest[..length].to_owned()));
        rest = &rest[length..];
    }
    tokens
}

/// The length of the literal that `text` begins with. One that is left open ends with its line.
fn literal_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if !is_escaped && (c == quote || c == '\n') {
            return at + 1;
        }
        is_escaped = !is_escaped && c == '\\';
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_what_is_in_them() {
        for (language, text, has_main) in [
            (Language::Cpp, "// int main() {}\n/* main() */ auto s = \"\\\" main(\";", false),
            (Language::Cpp, "char c = '\"'; int n = 1'000; int main () {}", true),
            (Language::Rust, "fn f<'a>(s: &'a str) {} fn main() {}", true),
            (Language::Python, "'''\n__name__\n''' # __name__", false),
            (Language::Python, "n = 7 // 2; print(__name__)", true),
            (Language::Java, "/* 没有结束 void main(", false),
        ] {
            let file = SourceFile::new("a".into(), language, text.into());
            assert_eq!(file.has_main(), has_main, "{text}");
        }
    }
}
