//! The pages of a test set: the students' statement, and the instructor's notes.

use itertools::Itertools;

use super::test_set::Solved;
use super::Package;

/// The limits that the statement gives, and that a judge is told where its format has a place.
pub(super) const SECONDS: u32 = 2;
pub(super) const MEBIBYTES: u32 = 512;

const ONE_ANSWER: &str = "\
Each test has one right answer, so the judge can compare words and needs no checker.
";

const SEVERAL_ANSWERS: &str = "\
A test may have several right answers, so the judge must use `checker.cpp`. It is C++11, needs no
other file, and can be called in the way of testlib or in that of Kattis:

| Call | Right | Wrong | ANSWER does not fit INPUT | The reason is |
|---|---|---|---|---|
| `checker INPUT OUTPUT ANSWER` | 0 | 1 | 3 | On standard error |
| `checker INPUT ANSWER FEEDBACK_DIR < OUTPUT` | 42 | 43 | 1 | In `judgemessage.txt` there |

A judge that passes ANSWER before OUTPUT and takes any exit code but 0 as a wrong answer gets the
right verdicts too. Judges differ, so submit one right and one wrong program before the students do.
";

/// The statement as Markdown, which also reads well as plain text.
pub(super) fn statement(package: &Package, tests: &[Solved]) -> String {
    let (title, [task, input, output]) = (package.title, &package.statement);
    let block = |text: &str| text.lines().map(|line| format!("    {line}\n")).join("");
    let samples = (1..).zip(tests.iter().filter(|test| test.is_sample())).map(|(number, test)| {
        let (input, output) = (block(&test.input), block(&test.answer));
        format!("\n## Sample input {number}\n\n{input}\n## Sample output {number}\n\n{output}")
    });
    format!(
        "# {title}\n\n{task}\n\n## Input\n\n{input}\n\n## Output\n\n{output}\n\n## Limits\n\n{}\n{}",
        limits(),
        samples.format("")
    )
}

/// The statement as LaTeX. Kattis adds the samples by itself.
pub(super) fn latex_statement(package: &Package) -> String {
    let [task, input, output] = package.statement.each_ref().map(|text| latex(text));
    format!(
        "\\problemname{{{}}}\n\n{task}\n\n\\section*{{Input}}\n\n{input}\n\n\
         \\section*{{Output}}\n\n{output}\n\n\\section*{{Limits}}\n\n{}\n",
        latex(package.title),
        limits()
    )
}

fn limits() -> String {
    format!("A program may use {SECONDS} seconds and {MEBIBYTES} MiB of memory on each test. A judge may give Java and Python more time.")
}

/// The instructor's notes. `importing` says how a judge takes the folder, and `grade` is the
/// command that marks programs without one.
pub(super) fn notes(package: &Package, tests: &[Solved], importing: &str, grade: &str) -> String {
    let judging = if package.checker_source().is_some() { SEVERAL_ANSWERS } else { ONE_ANSWER };
    let names = (1..).zip(tests).map(|(number, test)| format!("{number}. {}\n", test.name));
    format!(
        "# {}: notes for the instructor\n\n\
         Give the students `problem.md`, and keep this page to yourself. The statement's time limit\n\
         suits C++ and Rust; `grade` gives Java twice as long, and Python four times.\n\n\
         ## On a judge\n\n{importing}\n{judging}\n\
         ## Without a judge\n\n\
         Run this here, with any other flags of the problem that `pack` was given:\n\n    {grade}\n\n\
         ## Tests, by kind and size\n\n{}",
        package.title,
        names.format("")
    )
}

/// Plain `text` as LaTeX, with what is between backticks in a typewriter font.
fn latex(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' | '\\' | '^' | '~' | '"' => {
            format!("\\symbol{{{}}}", u32::from(c))
        }
        _ => c.to_string(),
    });
    let escaped: String = escaped.collect();
    let parts = escaped.split('`').zip([false, true].into_iter().cycle());
    let typeset = |(part, is_literal): (&str, bool)| match is_literal {
        true => format!("\\texttt{{{part}}}"),
        false => part.into(),
    };
    parts.map(typeset).collect()
}
