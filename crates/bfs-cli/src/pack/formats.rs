//! The files of each format, as their paths in the folder and their contents.

use std::path::Path;

use itertools::Itertools;

use super::test_set::SAMPLE;
use super::Package;

/// A test with a right answer.
pub(super) struct Solved {
    pub(super) name: String,
    pub(super) input: String,
    pub(super) answer: String,
}

const ONE_ANSWER: &str = "\
Each test has one right answer, so the judge can compare tokens and needs no checker.
";

const PAIRS_CHECKER: &str = "\
A test may have several right answers, so the judge must use `checker.cpp`. It is C++11 and needs
no other file. It follows the calling convention of testlib, without using that library:

    checker INPUT OUTPUT ANSWER

It exits with 0 for a right OUTPUT, 1 for a wrong one, and 3 if ANSWER is no answer to INPUT, and
gives the reason on standard error. A judge that passes ANSWER before OUTPUT and takes any exit code but
0 as a wrong answer gets the right verdicts too. Judges differ, so submit one right and one wrong
program before the students do.
";

const KATTIS_CHECKER: &str = "\
A test may have several right answers, so the package has an output validator. It follows the
calling convention of Kattis:

    checker INPUT ANSWER FEEDBACK_DIR < OUTPUT

It exits with 42 for a right OUTPUT and 43 for a wrong one, and gives the reason in
`FEEDBACK_DIR/judgemessage.txt`. Any other exit code means that ANSWER is no answer to INPUT.
";

/// How to use the tests with no judge. `command` is the problem's name, with any `--as`.
pub(super) fn marking(command: &str) -> String {
    format!(
        "To mark programs without a judge, run this here, with any other flags that `pack` was given:\n\n    \
         {command} grade --tests . SOURCE...\n"
    )
}

pub(super) fn pairs(package: &Package, marking: &str, tests: Vec<Solved>) -> Vec<(String, String)> {
    let checker = package.checker_source(include_str!("checker_pairs.cpp"));
    let judging = if checker.is_some() { PAIRS_CHECKER } else { ONE_ANSWER };
    let names =
        (1..).zip(&tests).map(|(number, test)| format!("{number}. {}\n", test.name)).join("");
    let (title, [task, input, output]) = (package.title, &package.statement);
    let readme = format!(
        "# {title}\n\n{task}\n\n## Input\n\n{input}\n\n## Output\n\n{output}\n\n\
         ## Judging\n\n{judging}\n{marking}\n## Tests, by kind and size\n\n{names}"
    );
    let mut files = vec![("README.md".into(), readme)];
    files.extend(checker.map(|source| ("checker.cpp".into(), source)));
    for (number, test) in (1..).zip(tests) {
        files.push((format!("{number}.in"), test.input));
        files.push((format!("{number}.out"), test.answer));
    }
    files
}

pub(super) fn kattis(
    package: &Package,
    marking: &str,
    tests: Vec<Solved>,
) -> Vec<(String, String)> {
    let checker = package.checker_source(include_str!("checker_kattis.cpp"));
    let (judging, validation) = match checker {
        Some(_) => (KATTIS_CHECKER, "validation: custom"),
        None => (ONE_ANSWER, "validator_flags: case_sensitive"),
    };
    let title = package.title;
    let readme = format!(
        "# {title}\n\nThis is a Kattis problem package in the legacy format. Add your `author` and \
         `license` to\n`problem.yaml`, and test the package with `verifyproblem` from problemtools.\
         \n\n{judging}\n{marking}"
    );
    // The largest answers come near the usual limit of 8 MiB.
    let config = format!("name: {title}\n{validation}\nlimits:\n  output: 32\n");
    let [task, input, output] = package.statement.each_ref().map(|text| latex(text));
    let statement = format!(
        "\\problemname{{{title}}}\n\n{task}\n\n\
         \\section*{{Input}}\n\n{input}\n\n\\section*{{Output}}\n\n{output}\n"
    );
    let mut files = vec![
        ("README.md".into(), readme),
        ("problem.yaml".into(), config),
        ("problem_statement/problem.en.tex".into(), statement),
        ("input_validators/validator.cpp".into(), package.validator_source()),
        ("submissions/accepted/solution.cpp".into(), package.solution_source()),
    ];
    files.extend(checker.map(|source| ("output_validators/checker/checker.cpp".into(), source)));
    for (number, Solved { name, input, answer }) in (1..).zip(tests) {
        let group = if name == SAMPLE { "sample" } else { "secret" };
        files.push((format!("data/{group}/{number:03}-{name}.in"), input));
        files.push((format!("data/{group}/{number:03}-{name}.ans"), answer));
    }
    files
}

/// Whether Kattis can take the name of `dir` as the problem's short name.
pub(super) fn is_short_name(dir: &Path) -> bool {
    let dir = dir.canonicalize().unwrap_or_default();
    let name = dir.file_name().unwrap_or_default().to_string_lossy();
    name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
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
    parts
        .map(
            |(part, is_literal)| {
                if is_literal {
                    format!("\\texttt{{{part}}}")
                } else {
                    part.into()
                }
            },
        )
        .collect()
}
