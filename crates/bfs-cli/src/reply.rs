//! Reading another program's answer, and saying what is wrong with it.

use std::fmt::Display;

use bfs_core::Pos;
use itertools::Itertools;

use crate::counted;
use crate::failure::printable;

/// A value read from a reply, or why the reply is wrong.
pub type Verdict<T = ()> = Result<T, String>;

/// A program's output as tokens, so that the blank space between them never matters.
///
/// Where a method takes `what`, that names the token in the error.
#[derive(Clone, Debug)]
pub struct Reply<'a> {
    rest: &'a str,
    punctuation: &'static str,
}

impl<'a> Reply<'a> {
    /// A reply that is `text`.
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, punctuation: "" }
    }

    /// The verdict of `check` on `text`, of which it must leave nothing unread.
    pub(crate) fn whole(text: &'a str, check: impl FnOnce(&mut Self) -> Verdict) -> Verdict {
        let mut reply = Self::new(text);
        check(&mut reply)?;
        reply.next().map_or(Ok(()), |extra| {
            Err(format!("the output goes on after the answer, with {}", Self::quote(extra)))
        })
    }

    /// Makes each of `characters` a token of its own from here on, spaced or not.
    pub fn punctuate(&mut self, characters: &'static str) {
        self.punctuation = characters;
    }

    /// The next token, left unread.
    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// The next token.
    ///
    /// # Errors
    /// If the output has ended.
    pub fn token(&mut self, what: impl Display) -> Verdict<&'a str> {
        self.next().ok_or_else(|| format!("the output ends where {what} should be"))
    }

    /// The next token, as a whole number.
    ///
    /// # Errors
    /// If it is missing or is something else.
    pub fn number(&mut self, what: impl Display) -> Verdict<usize> {
        let token = self.token(&what)?;
        token
            .parse()
            .map_err(|_| format!("{what} is {}, should be a whole number", Self::quote(token)))
    }

    /// Reads the one token that is right here.
    ///
    /// # Errors
    /// If it is missing or is another.
    pub fn expect(&mut self, what: impl Display, right: impl Display) -> Verdict {
        let (token, right) = (self.token(&what)?, right.to_string());
        if token == right {
            return Ok(());
        }
        Err(format!("{what} is {}, should be {}", Self::quote(token), Self::quote(&right)))
    }

    /// Reads the words of the one `right` output.
    ///
    /// # Errors
    /// At the first word that is missing or is another.
    pub fn words(&mut self, right: &str) -> Verdict {
        if let Ok(only) = right.split_whitespace().exactly_one() {
            return self.expect("the answer", only);
        }
        (1..).zip(right.lines()).try_for_each(|(line, words)| {
            (1..).zip(words.split_whitespace()).try_for_each(|(number, word)| {
                self.expect(format_args!("word {number} of line {line}"), word)
            })
        })
    }

    /// Reads the characters of `marks`, which are [punctuation](Reply::punctuate), one by one.
    ///
    /// # Errors
    /// At the first that is missing.
    pub fn marks(&mut self, marks: &str) -> Verdict {
        marks.chars().try_for_each(|mark| self.expect("the punctuation", mark))
    }

    /// Checks the answers to `cases` in turn. If there are several, an error says which `noun` it is.
    ///
    /// # Errors
    /// The first error of `check`.
    pub fn each_case<Case>(
        &mut self,
        noun: &str,
        cases: impl ExactSizeIterator<Item = Case>,
        mut check: impl FnMut(&mut Self, Case) -> Verdict,
    ) -> Verdict {
        let several = cases.len() > 1;
        (1..).zip(cases).try_for_each(|(number, case)| {
            check(self, case).map_err(|reason| {
                if several {
                    format!("{noun} {number}: {reason}")
                } else {
                    reason
                }
            })
        })
    }

    /// Splits off a string of moves. The `only` answer has all that is left, so its letters may be
    /// spaced. One of several has the next token, or none unless `has_moves`.
    #[must_use]
    pub fn take_answer(&mut self, only: bool, has_moves: bool) -> Self {
        Self::new(match (only, has_moves) {
            (true, _) => std::mem::take(&mut self.rest),
            (false, true) => self.next().unwrap_or(""),
            (false, false) => "",
        })
    }

    /// Reads all that is left as moves of one letter each, spaced or not.
    ///
    /// # Errors
    /// At a character that is not in `alphabet`.
    pub fn letters<M: Copy>(
        &mut self,
        alphabet: impl IntoIterator<Item = (char, M)>,
    ) -> Verdict<Vec<M>> {
        let alphabet = Vec::from_iter(alphabet);
        let read = |(number, letter): (usize, char)| {
            alphabet.iter().find(|known| known.0 == letter).map(|known| known.1).ok_or_else(|| {
                let letters = alphabet.iter().map(|known| known.0).join(" ");
                format!(
                    "move {number} is {}, should be one of {letters}",
                    Self::quote(&letter.to_string())
                )
            })
        };
        (1..).zip(self.flat_map(str::chars)).map(read).collect()
    }

    /// Holds the number of `moves` against the length that the reply `stated`.
    ///
    /// # Errors
    /// If they differ.
    pub fn has_length(moves: usize, stated: usize) -> Verdict {
        if moves == stated {
            return Ok(());
        }
        Err(format!("the length is given as {stated}, but the moves number {moves}"))
    }

    /// A place in a printed grid as a reader counts it, from 1: "row 3, column 5".
    pub fn cell_name(pos: Pos) -> String {
        format!("row {}, column {}", pos.row + 1, pos.col + 1)
    }

    /// Reads `words`, the way to say that there is no answer, if and only if there is `none`.
    ///
    /// # Errors
    /// If the reply says so wrongly, or fails to.
    pub fn none_if(&mut self, none: bool, words: &str) -> Verdict {
        let mut after = self.clone();
        let says_none = words.split(' ').all(|word| after.next() == Some(word));
        match (none, says_none) {
            (true, true) => *self = after,
            (true, false) => {
                return Err(format!("there is no solution, so the answer should be {words}"))
            }
            (false, true) => return Err(format!("the answer is {words}, but there is a solution")),
            (false, false) => {}
        }
        Ok(())
    }

    /// Holds the `length` of a legal path against the `shortest`, in `unit`s such as "step".
    ///
    /// # Errors
    /// If they differ.
    pub fn is_shortest(length: usize, shortest: usize, unit: &str) -> Verdict {
        let how = match length.checked_sub(shortest) {
            Some(0) => return Ok(()),
            Some(more) => format!("{} longer than the shortest", counted(more, unit)),
            None => {
                "shorter than ours: if you have added a move, choose an --algo that searches".into()
            }
        };
        Err(format!("a legal path, but {how}"))
    }

    /// A token as a message shows it: short, harmless, and in quotes unless it is a number.
    pub fn quote(token: &str) -> String {
        if token.parse::<i64>().is_ok() && token.len() < 24 {
            return token.to_owned();
        }
        let end = token.char_indices().nth(40).map_or(token.len(), |(at, _)| at);
        format!("`{}{}`", printable(&token[..end]), if end < token.len() { "…" } else { "" })
    }
}

impl<'a> Iterator for Reply<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.trim_start();
        let end = text
            .find(|c: char| c.is_whitespace() || self.punctuation.contains(c))
            .unwrap_or(text.len());
        let token;
        (token, self.rest) = text.split_at(end.max(text.chars().next()?.len_utf8()));
        Some(token)
    }
}
