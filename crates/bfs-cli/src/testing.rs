//! The tests that every problem should pass, for its own test suite to call.
//!
//! Each function takes the problem's flags, such as `"--as poj-2386"`, and panics on a failure.
//! It is a failure too if no input can be generated, for then nothing is tested.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use clap::ValueEnum;
use itertools::Itertools;

use crate::args::{self, Args};
use crate::check::verdict;
use crate::examiner::Examiner;
use crate::program::Attempt;
use crate::session::Session;
use crate::stress::hunt;
use crate::stress::plan::Plan;
use crate::trial::Trial;
use crate::{name_of, Check, Dice, Failure, Generate, Memory, Run, Source, Verdict};

static HOST: Memory = Memory::new(Duration::default);

/// What the command prints for `input`.
///
/// # Errors
/// What it fails with.
pub fn solve<P: Generate>(flags: &str, input: &str) -> Result<String, Failure> {
    let mut out = Vec::new();
    let session = session::<P>(flags);
    session.answer(&session.problem.read(&Source::of(input))?, &mut out)?;
    Ok(String::from_utf8_lossy(&out).into_owned())
}

/// What `check` says of `output`.
///
/// # Errors
/// The reason that it is wrong.
pub fn check<P: Check + Generate>(flags: &str, input: &str, output: &str) -> Verdict {
    let session = session::<P>(flags);
    let key = session.key(&Source::of(input)).expect("the input is good, and no limit is reached");
    (key.verdict)(output)
}

/// The input that `stress` ends with for `program`, a function from input to output.
pub fn stress<P: Check + Generate>(
    flags: &str,
    program: impl Fn(&str) -> String,
) -> Option<String> {
    let session = session::<P>(flags);
    let test = |input: &str| {
        let attempt = Attempt { stdout: program(input), ..Attempt::default() };
        Ok(Trial::of(attempt, Duration::MAX, input, &session.key(&Source::of(input))?))
    };
    let plan = plan(&session, 200);
    let mut trials = plan.inputs(&session).map(|input| test(&input));
    let found = trials.find(|trial| !trial.as_ref().is_ok_and(|trial| trial.fault.is_none()));
    let mut found = found?.expect("our own solver finishes");
    hunt::shrink(&session, &mut found, Duration::MAX, &test).expect("our own solver finishes");
    Some(found.input)
}

/// Small inputs of every kind, each followed by the first few that it may be shrunk to.
pub fn small_inputs<P: Check + Generate>(flags: &str) -> Vec<String> {
    let examiner: &dyn Examiner = &session::<P>(flags);
    let mut inputs = Vec::new();
    for (kind, size, seed) in itertools::iproduct!(examiner.kinds(), [1, 2, 3, 6], 0..6) {
        let Some(input) = examiner.roll(kind, size, Dice::new(seed)) else { continue };
        let mut family = vec![input.clone()];
        examiner.each_smaller(&input, &mut |smaller| {
            family.push(smaller);
            if family.len() > 12 {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        inputs.extend(family.into_iter().filter(|input| examiner.is_fair(input)));
    }
    assert!(!inputs.is_empty(), "no input was generated with {flags:?}");
    inputs
}

/// The inputs at the judge's limits, by the name of their kind.
pub fn full_size_inputs<P: Check + Generate>(flags: &str) -> BTreeMap<&'static str, String> {
    let examiner: &dyn Examiner = &session::<P>(flags);
    let inputs = BTreeMap::from_iter(examiner.full_size_inputs(1));
    assert!(!inputs.is_empty(), "no input was generated with {flags:?}");
    inputs
}

/// Under every `--as` and every `--print`: each algorithm gives the same answer to generated
/// inputs, `check` accepts it, and `check` rejects it with its first or last token changed.
///
/// An algorithm that may [miss the shortest](crate::Problem::finds_shortest) must instead give an
/// answer that is legal and no shorter, and must not be the default.
pub fn assert_consistent<P: Check + Generate>(flags: &str) {
    let prints =
        P::Print::value_variants().iter().map(|print| format!("--print {}", name_of(print)));
    for choice in judges::<P>().chain(prints) {
        let session = session::<P>(&format!("{flags} {choice}"));
        let problem = &session.problem;
        for text in inputs(&session, &plan(&session, 18)) {
            let instance = problem.read(&Source::of(&*text)).expect("a fair input can be read");
            let best = session.solve_quietly(&instance).expect("no limit");
            assert!(problem.finds_shortest(problem.default_algo(&instance)), "{choice}:\n{text}");
            for &algo in P::Algo::value_variants() {
                let context = format!("{choice} --algo {}, on:\n{text}", name_of(&algo));
                let run = Run::new(&HOST, problem.stand_in(&instance, algo), None);
                let answer = problem.solve(&instance, &run).expect(&context);
                let (found, least) = (problem.summary(&answer), problem.summary(&best));
                let reference = if problem.finds_shortest(algo) {
                    assert_eq!(found, least, "{context}");
                    &best
                } else {
                    match (length_in(&found), length_in(&least)) {
                        (Some(found), Some(least)) => assert!(found >= least, "{context}"),
                        _ => assert_eq!(found, least, "{context}"),
                    }
                    // Held against its own length, a path can fail only by being illegal.
                    &answer
                };
                let output = problem.printed(&instance, &answer);
                let judge = |output: &str| verdict(problem, &instance, reference, output);
                assert_eq!(
                    judge(&output.replace(' ', " \t").replace('\n', " \r\n")),
                    Ok(()),
                    "{context}"
                );
                assert!(judge(&format!("9{output}")).is_err(), "{context}");
                assert!(judge(&format!("{}9", output.trim_end())).is_err(), "{context}");
            }
        }
    }
}

/// The first number in `summary`. One that says "no route" has none.
fn length_in(summary: &str) -> Option<f64> {
    summary.split(' ').find_map(|word| word.parse().ok())
}

/// Generated inputs read the same however they are saved, and in each of the problem's own
/// `spellings` of them.
pub fn assert_reads_every_spelling<P: Check + Generate>(
    flags: &str,
    spellings: impl Fn(&str) -> Vec<String>,
) where
    P::Instance: PartialEq,
{
    let session = session::<P>(flags);
    for text in inputs(&session, &plan(&session, 60)) {
        let instance = session.problem.read(&Source::of(&*text)).expect("a fair input can be read");
        for spelling in spellings(&text).into_iter().chain([text]) {
            for bytes in savings(&spelling) {
                let read = session.problem.read(&Source::of(bytes.as_slice()));
                let shown = String::from_utf8_lossy(&bytes);
                assert!(
                    read.as_ref() == Ok(&instance),
                    "{shown:?} reads differently: {:?}",
                    read.err()
                );
            }
        }
    }
}

/// The ways to write a table of one-word values: with each separator, as each sort of array, with
/// numbers as floats, and with what surrounds a paste.
pub fn table_spellings(rows: &[Vec<String>]) -> Vec<String> {
    let table = |quote: &str, between_values, between_rows| {
        rows.iter()
            .map(|row| {
                row.iter().map(|value| format!("{quote}{value}{quote}")).join(between_values)
            })
            .join(between_rows)
    };
    let floats = |spell: fn(u8) -> String, between_rows| {
        let value = |value: &String| match value.parse::<u8>() {
            Ok(number) if number.to_string() == *value => spell(number),
            _ => value.clone(),
        };
        rows.iter().map(|row| row.iter().map(value).join(" ")).join(between_rows)
    };
    vec![
        table("", " ", "\n"),
        table("", ",", ",,\n,,\n"),
        table("", "; ", "\n"),
        table("\"", ",", "\n"),
        format!("[[{}]]", table("", ",", "],[")),
        format!("input = [\n[{}]\n]", table("\"", ", ", "],\n[")),
        format!("\"[[{}]]\"", table("'", ",", "], [")),
        format!(
            "int input[{}][{}] = {{\n{},\n}};",
            rows.len(),
            rows[0].len(),
            table("", ", ", ",\n")
        ),
        table("", "，", "\n"),
        format!("[{}]", table("", ", ", "]\n[")),
        format!("(({},),)", table("'", ", ", ",), (")),
        format!("array([[{}]], dtype='<U1')", table("'", ", ", "],\n       [")),
        format!("int[][] input = new int[][]{{{{{}}}}};", table("", ",", "},{")),
        format!("[[{}]]", floats(|number| format!("{number}."), "]\n [")),
        floats(|number| format!("{number:.18e}").replace('e', "e+0"), "\n"),
        format!("```text\n{}\n```", table("", " ", "\n")),
        format!("sep=;\n{}", table("", ";", "\n")),
        format!("Input: input = [[{}]]\nOutput: 1\nExplanation: 1 2", table("", ",", "],[")),
        format!("输入样例：\n{}\n输出样例：\n1", table("", " ", "\n")),
    ]
}

/// The ways to write the grid in `text`, which has a header: spaced or not, with the header or
/// without, under a title, as booleans, and every one of the [`table_spellings`].
pub fn grid_spellings(text: &str) -> Vec<String> {
    let (header, lines) = text.split_once('\n').expect("a header and rows");
    let rows = lines
        .lines()
        .map(|line| line.replace(' ', "").chars().map(String::from).collect_vec())
        .collect_vec();
    let unspaced = rows.iter().map(|row| row.concat()).join("\n");
    let sheet = format!(
        "{},\n{}",
        header.replace(' ', ","),
        rows.iter().map(|row| row.join(",")).join("\n")
    );
    let mut spellings = table_spellings(&rows);
    spellings.push(format!("My grid\n{text}"));
    if rows.iter().flatten().all(|cell| cell == "0" || cell == "1") {
        let bits = rows.iter().map(|row| row.join(", ")).join("], [");
        spellings.push(format!("[[{}]]", bits.replace('0', "False").replace('1', "True")));
    }
    spellings.extend([format!("{header}\n{unspaced}"), sheet, unspaced]);
    // Without its header, this one grid is another's header and rows.
    spellings.retain(|_| !(rows.len() == 2 && rows[0] == ["1"]));
    spellings
}

/// Under every `--as`, damaged inputs are each read or refused, and none causes a panic. Those
/// that are read are also solved, up to a small limit. They are made from generated inputs and
/// from `samples`; the variable `DAMAGE_ROUNDS` asks for more than the usual 2000.
pub fn assert_survives_damage<P: Check + Generate>(samples: &[&str]) {
    const PIECES: &str =
        "0|1|2|9|16|268435456|99999999999999999999|-| |\n|\r|,|;|\"|'|[|]|{|}|=|x|S|#|\
        ->|，|池|\u{feff}|\u{3000}|\0|(|)|.|.0|e+01|...|True|array(|new int[]|```\n|sep=;\n|Input:|\
        \nOutput:|输入：|# |My title\n";
    let pieces = PIECES.split('|').collect_vec();
    let rounds =
        std::env::var("DAMAGE_ROUNDS").map_or(2000, |rounds| rounds.parse().expect("a number"));
    let mut dice = Dice::new(rounds);
    for judge in judges::<P>() {
        let session = session::<P>(&format!("{judge} --max-states 300"));
        let plan = Plan { seed: 1, cases: 20, size: 5, time: Duration::MAX };
        let generated = inputs(&session, &plan).into_iter();
        let texts = generated.chain(samples.iter().map(|&sample| sample.to_owned())).collect_vec();
        for _ in 0..rounds {
            let mut bytes = texts[dice.between(0, texts.len() - 1)].clone().into_bytes();
            for _ in 0..dice.between(1, 4) {
                let start = dice.between(0, bytes.len());
                let end = (start + dice.pick(&[0, 0, 1, 1, 3, 1000])).min(bytes.len());
                let arbitrary =
                    (0..dice.between(0, 3)).map(|_| dice.between(0, 255) as u8).collect_vec();
                let piece =
                    if dice.chance(70) { dice.pick(&pieces).as_bytes() } else { &arbitrary };
                bytes.splice(start..end, piece.iter().copied());
            }
            let read = session.problem.read(&Source::of(bytes));
            if let Err(failure) = read.and_then(|read| session.answer(&read, &mut std::io::sink()))
            {
                let message = failure.to_string();
                assert!(matches!(failure.code(), 2 | 3) && message.len() < 1000, "{message}");
                assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
            }
        }
    }
}

fn session<P: Generate>(flags: &str) -> Session<'static, P> {
    let words = Vec::from_iter(flags.split_whitespace().map(Into::into));
    let args = Args::parse(args::grammar::<P>(), &words).expect("the flags are good");
    Session::new(&HOST, args.shared, &args.matches).expect("the flags agree")
}

fn plan(examiner: &dyn Examiner, cases: usize) -> Plan {
    Plan {
        seed: 1,
        cases,
        size: examiner.size(None, 0).expect("the usual size is allowed"),
        time: Duration::MAX,
    }
}

/// The inputs of `plan`. There must be some, since a loop over none would pass any test.
fn inputs(examiner: &dyn Examiner, plan: &Plan) -> Vec<String> {
    let inputs = plan.inputs(examiner).collect_vec();
    assert!(
        !inputs.is_empty(),
        "no case was generated: with these flags and --as {}, `read` or `keeps_promises` refuses \
         every input that the kinds make",
        examiner.flags().judge.as_deref().unwrap_or("left out")
    );
    inputs
}

fn judges<P: Generate>() -> impl Iterator<Item = String> {
    [String::new()].into_iter().chain(P::JUDGES.iter().map(|judge| format!("--as {}", judge.name)))
}

/// `text` as editors, web pages and shells save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| windows.encode_utf16().flat_map(bytes).collect());
    let respaced = ["\t", "  ", "\u{a0}", "\u{3000}"].map(|blank| text.replace(' ', blank));
    let relined =
        ["\r", "\n\n", " \n "].map(|line_break| format!("\n{}", text.replace('\n', line_break)));
    let texts = [text.trim_end().to_owned(), windows].into_iter().chain(respaced).chain(relined);
    texts.map(String::into_bytes).chain(utf16).collect()
}

/// The file named `output` that `show` writes with these `flags`, even if its search gives up.
///
/// # Panics
/// If it writes none.
pub fn shown(app: &crate::App, flags: &str, input: &str, output: &str) -> String {
    let host = crate::Memory::new(std::time::Duration::default);
    host.insert("-", input);
    let words = Vec::from_iter(["show", "-o", output].into_iter().chain(flags.split_whitespace()));
    app.run(&words, &host, &mut Vec::new());
    let bytes = crate::Host::read(&host, output.as_ref());
    String::from_utf8_lossy(&bytes.unwrap_or_else(|_| panic!("{}", host.remarks()))).into_owned()
}
