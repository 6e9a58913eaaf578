//! What a judge puts around a bare class: its imports, and a driver that calls its method.
//!
//! The driver writes the answer to a file, so the class may print whatever it likes.

use super::java;
use super::language::Language;
use super::source_file::{snake_case, SourceFile};
use crate::{Method, Parameter};

/// The file that every driver writes.
pub(super) const ANSWER: &str = "answer.out";
pub(super) const CPP_PRELUDE: &str = include_str!("drivers/prelude.hpp");
pub(super) const JAVA_PAIR: &str = include_str!("drivers/Pair.java");

pub(super) fn driver(language: Language, method: Method) -> String {
    let [in_cpp, in_java] = match method.parameter {
        Parameter::Numbers => ["std::vector<int>", "int[]"],
        Parameter::RowsOfNumbers => ["std::vector<std::vector<int>>", "int[][]"],
        Parameter::RowsOfCharacters => ["std::vector<std::vector<char>>", "char[][]"],
    };
    let fill = |text: &str, ty| text.replace("METHOD", method.name).replace("PARAMETER", ty);
    match language {
        Language::C | Language::Cpp => fill(include_str!("drivers/driver.cpp"), in_cpp),
        Language::Java => fill(include_str!("drivers/JudgeDriver.java"), in_java),
        Language::Python => fill(include_str!("drivers/driver.py"), ""),
        Language::Rust => {
            include_str!("drivers/driver.rs").replace("METHOD", &snake_case(method.name))
        }
    }
}

/// `file` with its imports and without its package. Every line keeps its number.
pub(super) fn java_class(file: &SourceFile) -> String {
    let imports = "import java.io.*; import java.math.*; import java.util.*; \
        import java.util.function.*; import java.util.stream.*; ";
    let package = java::package(file).map(|name| format!("package {name};"));
    let text = package.map_or(file.text.clone(), |line| file.text.replacen(&line, "", 1));
    imports.to_owned() + &text.replace("import javafx.util.Pair;", "")
}

pub(super) fn rust_program(file: &SourceFile, method: Method) -> String {
    let class = if file.says("struct Solution") { "" } else { "\npub struct Solution;" };
    [&file.text, class, &driver(Language::Rust, method)].concat()
}
