//! What the page knows of each problem: its command's flags, its programs and its examples.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::{Arg, Command};
use serde_json::{json, Value};

/// Help, and the flags that choose a stream or a second file. The page has neither.
const NOT_FOR_A_PAGE: [&str; 4] = ["help", "json", "stats", "queries"];
/// The example with which the page opens. It is in the format of its lesson.
const OPENING: &str = "testdata/maze/opening.in";

/// The entry for the problem of this `command`, in the workspace at `root`.
pub fn entry(command: &Command, root: &Path) -> Result<Value> {
    let name = command.get_name();
    let read = |path: &str| {
        let text =
            fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"));
        text.map(|text| text.replace("\r\n", "\n"))
    };
    let file = |title: &str, path: &str| -> Result<Value> {
        Ok(json!({ "title": title, "name": path.rsplit('/').next(), "text": read(path)? }))
    };

    let by_hand = format!("crates/{name}/examples/{}_by_hand", name.replace('-', "_"));
    let programs = [
        file("Python", &format!("{by_hand}.py"))?,
        file("C++", &format!("{by_hand}.cpp"))?,
        file("Rust", &format!("{by_hand}.rs"))?,
        file("Rust, on the engine", &format!("crates/{name}/src/search.rs"))?,
    ];
    let (lesson, cases) = (read(&format!("crates/{name}/README.md"))?, format!("testdata/{name}/"));
    let sample = format!("{cases}sample.in");
    let mut paths = Vec::new();
    for word in [OPENING].into_iter().chain(lesson.split([' ', '\n', '`'])).chain([&*sample]) {
        if word.starts_with(&cases) && word.ends_with(".in") && !paths.contains(&word) {
            paths.push(word);
        }
    }
    let examples = paths.iter().map(|path| file(path, path)).collect::<Result<Vec<_>>>()?;

    let mut generator = command.find_subcommand("gen").context("every command has gen")?.clone();
    generator.build();
    Ok(json!({
        "name": name,
        "about": command.get_about().map(ToString::to_string),
        "help": command.get_after_help().map(ToString::to_string),
        "flags": flags(command),
        "generator": flags(&generator),
        "programs": programs,
        "examples": examples,
    }))
}

fn flags(command: &Command) -> Vec<Value> {
    let is_offered =
        |arg: &&Arg| arg.get_long().is_some_and(|name| !NOT_FOR_A_PAGE.contains(&name));
    command.get_arguments().filter(is_offered).map(flag).collect()
}

fn flag(arg: &Arg) -> Value {
    let takes_value = arg.get_action().takes_values();
    let values = arg.get_possible_values().into_iter().filter(|value| !value.is_hide_set());
    let values = values.map(|value| {
        json!({ "name": value.get_name(), "help": value.get_help().map(ToString::to_string) })
    });
    json!({
        "name": arg.get_long(),
        "help": arg.get_help().map(ToString::to_string),
        "takesValue": takes_value,
        "values": Vec::from_iter(values.filter(|_| takes_value)),
    })
}
