//! Java insists on the names of its files, and must be told at which class to start.

use itertools::Itertools;

use super::language::Language;
use super::source_file::SourceFile;
use crate::Failure;

/// The words before the name of a class, in the wide sense.
const DECLARATIONS: [&str; 4] = ["class", "enum", "interface", "record"];

#[derive(Default)]
struct Outline {
    public: Option<String>,
    /// The classes that have a `main`. A nested one is spelled `Outer$Inner`.
    with_main: Vec<String>,
}

fn outline(file: &SourceFile) -> Outline {
    let mut outline = Outline::default();
    // For each open brace, the class that it opens, if it opens one.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for (token, next) in file.tokens.iter().map(String::as_str).tuple_windows() {
        match token {
            "{" => open.push(declared.take()),
            "}" => drop(open.pop()),
            ";" => declared = None,
            "public" if open.is_empty() => is_public = true,
            "void" if next == "main" => outline.with_main.push(open.iter().flatten().join("$")),
            _ if DECLARATIONS.contains(&token) && next.starts_with(char::is_alphabetic) => {
                declared = Some(next);
                if std::mem::take(&mut is_public) {
                    outline.public = Some(next.into());
                }
            }
            _ => {}
        }
    }
    outline.with_main.dedup();
    outline
}

/// Whether `file` is Java, and has a class `Main` that can be started.
pub(super) fn is_main(file: &SourceFile) -> bool {
    file.language == Language::Java && outline(file).with_main.iter().any(|class| class == "Main")
}

/// The name under which the compiler takes `file`: that of its public class.
pub(super) fn file_name(file: &SourceFile) -> String {
    outline(file).public.unwrap_or_else(|| file.stem()) + ".java"
}

/// The class that a judge would start: `Main`, the public one, the file's namesake or the only one.
pub(super) fn entry_class(file: &SourceFile) -> Result<Option<String>, Failure> {
    let Outline { public, with_main } = outline(file);
    let mut usual = [Some("Main".into()), public, Some(file.stem())].into_iter().flatten();
    let class = match (usual.find(|class| with_main.contains(class)), &with_main[..]) {
        (Some(class), _) => class,
        (None, []) => return Ok(None),
        // Since Java 25, a `main` needs no class around it.
        (None, [only]) if only.is_empty() => file.stem(),
        (None, [only]) => only.clone(),
        (None, several) => {
            let names = several.join(", ");
            return Err(Failure::new(format!("cannot tell which class to start: {names}")));
        }
    };
    Ok(Some(package(file).map_or(class.clone(), |package| format!("{package}.{class}"))))
}

pub(super) fn package(file: &SourceFile) -> Option<String> {
    let (first, rest) = file.tokens.split_first()?;
    (first == "package").then(|| rest.iter().take_while(|token| *token != ";").join(""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helpers_main_does_not_win() {
        let entry = |text: &str| {
            let text = text.replace("MAIN", "public static void main(String[] a) { A.class.f(); }");
            entry_class(&SourceFile::new("hw.java".into(), Language::Java, text)).ok().flatten()
        };
        assert_eq!(entry("class A { MAIN } class Main { MAIN }").unwrap(), "Main");
        assert_eq!(entry("class A { MAIN } public final class Z { MAIN }").unwrap(), "Z");
        assert_eq!(entry("package a.b; class A { MAIN } class hw { MAIN }").unwrap(), "a.b.hw");
        assert_eq!(entry("public class A { static class B { MAIN } }").unwrap(), "A$B");
        assert_eq!(entry("class A { MAIN } class B { MAIN }"), None);
    }
}
