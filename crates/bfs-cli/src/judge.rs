//! A preset for one online judge.

use crate::Calling;

/// The name of a problem on an online judge, and the `Rules` that it is set by there.
#[derive(Clone, Copy, Debug)]
pub struct Judge<Rules> {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) rules: Rules,
    pub(crate) calling: Calling,
}

impl<Rules> Judge<Rules> {
    /// The preset that `--as NAME` chooses. The `summary` gives the problem's title there, and
    /// says how it differs.
    pub const fn new(name: &'static str, summary: &'static str, rules: Rules) -> Self {
        Self { name, summary, rules, calling: Calling::Streams }
    }

    /// The same preset, on a judge that has its own way of `calling` a program.
    #[must_use]
    pub const fn called_by(mut self, calling: Calling) -> Self {
        self.calling = calling;
        self
    }
}
