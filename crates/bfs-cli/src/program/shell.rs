//! A command as the user would type it again.

use std::ffi::OsString;

use crate::failure::printable;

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
