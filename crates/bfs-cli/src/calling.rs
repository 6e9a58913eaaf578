//! How a judge hands a program its input and takes its answer.

/// How a judge hands a program its input and takes its answer. A program that uses the standard
/// streams is always accepted too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Calling {
    /// By standard input and output.
    #[default]
    Streams,
    /// By the files `NAME.in` and `NAME.out`, for this name.
    Files(&'static str),
    /// By calling a method of the class `Solution`. The input and the answer are JSON.
    Method(Method),
}

/// A method with one parameter, which returns a number or an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    /// Its name in C++, Python and Java, such as `twoSum`.
    pub(crate) name: &'static str,
    /// What it takes.
    pub(crate) parameter: Parameter,
}

/// The type of a [`Method`]'s parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// `[0,1]`.
    Numbers,
    /// `[[0,1],[1,0]]`.
    RowsOfNumbers,
    /// `[["0","1"],["1","0"]]`.
    RowsOfCharacters,
}

impl Calling {
    /// By calling the [`Method`] with this `name` and `parameter`.
    pub const fn solution(name: &'static str, parameter: Parameter) -> Self {
        Self::Method(Method { name, parameter })
    }

    pub(crate) fn method(self) -> Option<Method> {
        match self {
            Self::Method(method) => Some(method),
            _ => None,
        }
    }
}
