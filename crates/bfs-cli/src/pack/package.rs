//! What a problem gives to `pack` besides its tests: a statement and a little C++.

use std::fmt::Debug;

const PRELUDE: &str = include_str!("prelude.hpp");

/// A problem's statement and programs, under one choice of options.
///
/// Each program is one file of C++11: a shared `Reader`, the settings, the code that reads an
/// input, and then the program's own part.
#[derive(Clone, Debug)]
pub struct Package {
    pub(super) title: &'static str,
    /// The task, the input and the output.
    pub(super) statement: [String; 3],
    settings: String,
    input: &'static str,
    solution: &'static str,
    checker: Option<&'static str>,
}

impl Package {
    /// A package whose `statement` has three parts: the task, the input and the output. They are
    /// plain text, with literal text between backticks.
    ///
    /// `input` defines `Input read_input(Reader&)`, which refuses what the statement rules out.
    /// `solution` defines `void solve(const Input&)`, which prints an answer.
    pub fn new(
        title: &'static str,
        statement: [String; 3],
        input: &'static str,
        solution: &'static str,
    ) -> Self {
        Self { title, statement, settings: String::new(), input, solution, checker: None }
    }

    /// Adds a constant for the C++ to use: a whole number, a `bool`, or a string of ASCII.
    #[must_use]
    pub fn setting(mut self, name: &str, value: impl Debug) -> Self {
        let value = format!("{value:?}");
        let cpp_type = if value.starts_with('"') { "string" } else { "auto" };
        self.settings += &format!("const {cpp_type} {name} = {value};\n");
        self
    }

    /// Adds a checker, for a problem with several right answers.
    ///
    /// `checker` defines `vector<int> measure(const Input&, Reader&)`, which reads an answer and
    /// refuses an illegal one. A legal answer is right if it measures the same as the judge's.
    #[must_use]
    pub fn checker(self, checker: &'static str) -> Self {
        Self { checker: Some(checker), ..self }
    }

    pub(super) fn solution_source(&self) -> String {
        self.program(&[self.solution, include_str!("solution.cpp")])
    }

    pub(super) fn validator_source(&self) -> String {
        self.program(&[include_str!("validator.cpp")])
    }

    /// The checker, if there is one, with the `main` that suits the judge.
    pub(super) fn checker_source(&self, main: &str) -> Option<String> {
        Some(self.program(&[self.checker?, include_str!("verdict.hpp"), main]))
    }

    fn program(&self, own_parts: &[&str]) -> String {
        // Git may check these files out with CRLF, which must not change a package's bytes.
        [&[PRELUDE, &self.settings, self.input], own_parts].concat().join("\n").replace('\r', "")
    }
}
