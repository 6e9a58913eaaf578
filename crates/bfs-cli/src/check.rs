//! `check`: is this output a right answer?

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::failure::printable;
use crate::session::Session;
use crate::{counted, Failure, Problem, Source};

/// A value read from a reply, or why the reply is wrong.
pub type Verdict<T = ()> = Result<T, String>;

/// A problem that can judge other programs' answers.
pub trait Check: Problem {
    /// Reads one whole answer from `reply`. `best` is a right answer, though maybe not the only one.
    ///
    /// # Errors
    /// The first thing that is wrong, in the problem's own words.
    fn check(
        &self,
        instance: &Self::Instance,
        best: &Self::Answer,
        reply: &mut Reply<'_>,
    ) -> Verdict;
}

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

    /// Makes each of `characters` a token of its own from here on, spaced or not.
    pub fn punctuate(&mut self, characters: &'static str) {
        self.punctuation = characters;
    }

    /// The next token, left unread.
    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// The text that is left.
    pub fn rest(&self) -> &'a str {
        self.rest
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

    /// Reads the one right content of a grid's `row`. Messages count rows and columns from 1.
    ///
    /// # Errors
    /// At the first value that is missing or is another.
    pub fn expect_row(&mut self, row: usize, values: impl IntoIterator<Item: Display>) -> Verdict {
        (1..).zip(values).try_for_each(|(col, value)| {
            self.expect(format_args!("row {row}, column {col}"), value)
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

    /// Reads a number, and then that many [letters](Reply::letters).
    ///
    /// # Errors
    /// Also if there are more or fewer.
    pub fn counted_letters<M: Copy>(
        &mut self,
        alphabet: impl IntoIterator<Item = (char, M)>,
    ) -> Verdict<Vec<M>> {
        let (length, moves) = (self.number("the length")?, self.letters(alphabet)?);
        if moves.len() != length {
            return Err(format!(
                "the length is given as {length}, but the moves number {}",
                moves.len()
            ));
        }
        Ok(moves)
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
        match length.abs_diff(shortest) {
            0 => Ok(()),
            more => {
                Err(format!("a legal path, but {} longer than the shortest", counted(more, unit)))
            }
        }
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

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem's input; - is standard input
    input: PathBuf,
    /// The answer to check; - is standard input
    output: PathBuf,
}

pub(crate) fn run<P: Check>(
    session: &Session<P>,
    args: &Args,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    if args.input == Path::new("-") && args.output == Path::new("-") {
        return Err(Failure::new("only one of INPUT and OUTPUT can be standard input"));
    }
    let instance = session.read(Source::open(&args.input)?)?;
    let output = Source::open(&args.output)?;
    let best = session.solve(&instance)?;
    match judge(&session.problem, &instance, &best, &output.decode().0) {
        Ok(()) => Ok(writeln!(out, "ok")?),
        Err(reason) => {
            writeln!(out, "wrong answer: {reason}")?;
            Err(Failure::WRONG_ANSWER)
        }
    }
}

pub(crate) fn judge<P: Check>(
    problem: &P,
    instance: &P::Instance,
    best: &P::Answer,
    output: &str,
) -> Verdict {
    let mut reply = Reply::new(output);
    problem.check(instance, best, &mut reply)?;
    reply.next().map_or(Ok(()), |extra| {
        Err(format!("the output goes on after the answer, with {}", Reply::quote(extra)))
    })
}
