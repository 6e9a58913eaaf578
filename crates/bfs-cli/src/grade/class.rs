//! Sorting what the instructor names into students.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::download::{self, is_zip, Item, Place};
use super::names::{without_upload_count, SiteName};
use crate::failure::printable;
use crate::host::terminal::remark;
use crate::program::Language;
use crate::Failure;

pub(super) struct Student {
    /// Where the work lies, or the first part of it.
    pub(super) submission: String,
    pub(super) name: String,
    pub(super) id: Option<String>,
    pub(super) items: Vec<Item>,
}

/// One file or folder at the top of a download, and the items at and below it.
struct HandIn {
    place: PathBuf,
    name: String,
    items: Vec<Item>,
}

pub(super) fn students(paths: &[PathBuf]) -> Result<Vec<Student>, Failure> {
    let mut hand_ins = Vec::new();
    for path in paths {
        match class_at(path, paths)? {
            Some(class) => hand_ins.extend(class.into_iter().filter(HandIn::is_somebodys)),
            None => hand_ins.push(HandIn::at(path)?),
        }
    }
    if hand_ins.is_empty() {
        return Err(Failure::of_file(&paths[0], "expected submissions, found none"));
    }
    Ok(by_student(&hand_ins))
}

/// The things in `path`, if it holds a whole class and not one student's work. It does if a course
/// site has named several students in it, or if it is the only one of `paths`.
fn class_at(path: &Path, paths: &[PathBuf]) -> Result<Option<Vec<HandIn>>, Failure> {
    let is_alone = paths.len() == 1;
    if !path.is_dir() && !is_zip(path) || !is_alone && SiteName::parse(&last_name(path)).is_some() {
        return Ok(None);
    }
    let within = match download::list(path) {
        Ok(items) => hand_ins_among(items, path),
        Err(error) if is_alone => return Err(Failure::of_file(path, error)),
        Err(_) => return Ok(None),
    };
    let ids = within.iter().filter_map(|it| Some(SiteName::parse(&it.name)?.id)).unique().count();
    let is_one_students =
        SiteName::parse(&last_name(path)).is_some() || ids == 0 && is_one_program(&within);
    Ok((ids > 1 || is_alone && !is_one_students).then_some(within))
}

/// The last part of `path`, even if that is `.`.
fn last_name(path: &Path) -> String {
    let whole = std::path::absolute(path).unwrap_or(path.into());
    whole.file_name().unwrap_or("unnamed".as_ref()).to_string_lossy().into()
}

/// Groups `items` by their first name. A folder that merely wraps the whole class is stepped into.
fn hand_ins_among(items: Vec<Item>, place: &Path) -> Vec<HandIn> {
    let sorted = items.into_iter().sorted_by(|a, b| a.path.cmp(&b.path));
    let groups = sorted.chunk_by(|item| item.path[0].clone());
    let hand_in =
        |(name, items)| HandIn { place: place.join(&name), name, items: Vec::from_iter(items) };
    let hand_ins = Vec::from_iter(groups.into_iter().map(hand_in));
    if let [only] = &hand_ins[..] {
        let inner = hand_ins_among(only.below().collect(), &only.place);
        let has_students = inner.iter().any(|it| SiteName::parse(&it.name).is_some())
            || inner.iter().filter(|it| it.is_folder() || is_zip(&it.name)).count() > 1;
        if has_students && SiteName::parse(&only.name).is_none() {
            return inner;
        }
    }
    hand_ins
}

/// Whether these are loose files that belong together, as a header or a `main.py` shows.
fn is_one_program(hand_ins: &[HandIn]) -> bool {
    let is_part = |name: &str| {
        name.starts_with("main.")
            || name == "Main.java"
            || name.ends_with(".h")
            || name.ends_with(".hpp")
    };
    !hand_ins.iter().any(HandIn::is_folder) && hand_ins.iter().any(|it| is_part(&it.name))
}

impl HandIn {
    fn at(path: &Path) -> Result<Self, Failure> {
        let name = last_name(path);
        let items = if path.is_dir() {
            let items = download::list(path).map_err(|error| Failure::of_file(path, error))?;
            let below =
                |item: Item| Item { path: [vec![name.clone()], item.path].concat(), ..item };
            items.into_iter().map(below).collect()
        } else {
            vec![Item { path: vec![name.clone()], place: Place::Disk(path.into()) }]
        };
        Ok(Self { place: path.into(), name, items })
    }

    fn is_folder(&self) -> bool {
        self.items.iter().all(|item| item.path.len() > 1 || !item.is_file())
    }

    fn below(&self) -> impl Iterator<Item = Item> + '_ {
        let items = self.items.iter().filter(|item| item.path.len() > 1);
        items.map(|item| Item { path: item.path[1..].to_vec(), place: item.place.clone() })
    }

    /// False, with a note, for a thing such as an index that lies among the students' work.
    fn is_somebodys(&self) -> bool {
        let is_work =
            self.is_folder() || is_zip(&self.name) || Language::of_file(&self.place).is_some();
        let is_somebodys = is_work || SiteName::parse(&self.name).is_some();
        if !is_somebodys {
            remark(format_args!("note: skipped {}, which is no program", printable(&self.name)));
        }
        is_somebodys
    }

    /// Its items, as the student named them. A file is to be called `name`.
    fn contents(&self, name: &str) -> Vec<Item> {
        let named = |item: &Item| Item { path: vec![name.into()], place: item.place.clone() };
        if self.is_folder() {
            self.below().collect()
        } else {
            self.items.iter().map(named).collect()
        }
    }
}

fn by_student(hand_ins: &[HandIn]) -> Vec<Student> {
    // Canvas never gives two files one number, but `hw_1_2_ann.c` and `hw_1_2_bob.c` seem to.
    let number = |name: &SiteName<'_>| Some((name.id.to_owned(), name.upload?));
    let uses = hand_ins.iter().filter_map(|it| number(&SiteName::parse(&it.name)?)).counts();
    let is_real = |name: &SiteName<'_>| number(name).is_none_or(|number| uses[&number] == 1);

    let (mut students, mut rows) = (Vec::new(), HashMap::new());
    for hand_in in hand_ins {
        let submission = hand_in.place.to_string_lossy().into_owned();
        let Some(file) = SiteName::parse(&hand_in.name).filter(is_real) else {
            let stem = Path::new(&hand_in.name).file_stem().filter(|_| !hand_in.is_folder());
            let name = stem.map_or(hand_in.name.clone(), |stem| stem.to_string_lossy().into());
            students.push(Student {
                submission,
                name,
                id: None,
                items: hand_in.contents(&hand_in.name),
            });
            continue;
        };
        // Files from two folders are never joined, so nobody can add one to a classmate's work.
        let owner = (hand_in.place.parent(), file.student.clone(), file.id);
        let (_, own) = rows.entry(owner).or_insert_with(|| {
            let (name, id) = (file.student.clone(), Some(file.id.into()));
            students.push(Student { submission, name, id, items: Vec::new() });
            (students.len() - 1, Vec::new())
        });
        own.push((hand_in, file));
    }
    for (row, own) in rows.into_values() {
        let files = Vec::from_iter(own.iter().map(|(_, file)| file));
        let kept =
            own.iter().filter_map(|(hand_in, file)| Some((hand_in, own_name(file, &files)?)));
        for (hand_in, name) in kept {
            if students[row].items.is_empty() {
                students[row].submission = hand_in.place.to_string_lossy().into_owned();
            }
            students[row].items.extend(hand_in.contents(&name));
        }
    }
    students
}

/// What the student called `file`, which is one of their `own`. None if a later upload replaces it.
fn own_name(file: &SiteName<'_>, own: &[&SiteName<'_>]) -> Option<String> {
    // No name that comes from a student may lead out of their folder.
    let name = match file.file.trim_start_matches('.') {
        "" => "unnamed",
        name => name,
    };
    let original = |name: &str| without_upload_count(name).unwrap_or(name.into());
    let versions =
        Vec::from_iter(own.iter().filter(|other| original(other.file) == original(file.file)));
    // `part-1.c` and `part-2.c`, with no `part.c`, may be two programs.
    let are_versions =
        versions.len() == 1 || versions.iter().any(|other| other.file == original(other.file));
    if file.upload.is_none() || !are_versions {
        return Some(name.into());
    }
    versions.iter().all(|other| other.upload <= file.upload).then(|| original(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each student's name and files, in a folder with `files` of which `paths` are named.
    fn sorted(files: &str, paths: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        for path in files.split(' ').map(|name| folder.path().join(name)) {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "").unwrap();
        }
        let paths = Vec::from_iter(paths.split(' ').map(|name| folder.path().join(name)));
        let describe = |Student { name, items, .. }| {
            let files = items.iter().filter(|item| item.is_file()).map(|item| item.path.join("/"));
            format!("{name}: {}", files.sorted().join(" "))
        };
        students(&paths).unwrap().into_iter().map(describe).join("; ")
    }

    #[test]
    fn a_row_is_a_student_however_the_class_is_named() {
        let files = "hw/ann/main.c hw/ann/a.h hw/bob/src/b.py hw/index.html";
        for paths in [".", "hw", "hw/ann hw/bob"] {
            assert_eq!(sorted(files, paths), "ann: a.h main.c; bob: src/b.py");
        }
        assert_eq!(sorted(files, "hw/ann"), "ann: a.h main.c");
        let files = "ann_1_7_a.c ann_1_9_a-1.c ann_LATE_1_8_a.h bob_2_5_p-1.c bob_2_6_p-2.c";
        for paths in [".", files] {
            assert_eq!(sorted(files, paths), "ann: a.c a.h; bob: p-1.c p-2.c");
        }
    }

    #[test]
    fn the_submission_is_the_upload_that_is_marked() {
        let paths = ["ann_1_7_a.c", "ann_1_9_a-1.c"].map(PathBuf::from);
        assert_eq!(students(&paths).unwrap()[0].submission, "ann_1_9_a-1.c");
    }

    #[test]
    fn names_that_only_look_like_a_sites_join_nobody() {
        assert_eq!(sorted("h_1_2_a.c h_1_2_b.c", "."), "h_1_2_a: h_1_2_a.c; h_1_2_b: h_1_2_b.c");
        let files = "ann_1_7_a.c bob/ann_1_8_b.c";
        assert_eq!(sorted(files, "ann_1_7_a.c bob"), "ann: a.c; bob: ann_1_8_b.c");
    }
}
