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

/// A folder or a zip is a whole class if a course site named the things in it, or if it is the
/// only one of `paths`. Any other path is one student's.
pub(super) fn students(paths: &[PathBuf]) -> Result<Vec<Student>, Failure> {
    let mut hand_ins = Vec::new();
    for path in paths {
        let name = path.canonicalize().ok().filter(|_| path.file_name().is_none());
        let name = name.as_deref().unwrap_or(path).file_name().unwrap_or(path.as_os_str());
        let name = name.to_string_lossy().into_owned();
        let inside = match (path.is_dir() || is_zip(path)).then(|| download::list(path)) {
            Some(Err(error)) if paths.len() == 1 || path.is_dir() => {
                return Err(Failure::of_file(path, error))
            }
            listed => listed.and_then(Result::ok),
        };
        let within = inside.clone().map(|items| hand_ins_among(items, path)).unwrap_or_default();
        let is_from_site = within.iter().any(|it| SiteName::parse(&it.name).is_some());
        let is_class =
            is_from_site || paths.len() == 1 && inside.is_some() && !is_one_program(&within);
        if is_class && SiteName::parse(&name).is_none_or(|_| is_from_site) {
            hand_ins.extend(within.into_iter().filter(HandIn::is_somebodys));
            continue;
        }
        let below = |item: Item| Item { path: [vec![name.clone()], item.path].concat(), ..item };
        let items = match inside.filter(|_| path.is_dir()) {
            Some(items) => items.into_iter().map(below).collect(),
            None => vec![Item { path: vec![name.clone()], place: Place::Disk(path.clone()) }],
        };
        hand_ins.push(HandIn { place: path.clone(), name, items });
    }
    if hand_ins.is_empty() {
        return Err(Failure::of_file(&paths[0], "expected submissions, found none"));
    }
    Ok(by_student(&hand_ins))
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
    let parsed = Vec::from_iter(hand_ins.iter().map(|it| SiteName::parse(&it.name)));
    // Canvas never gives two files one number, but `hw_1_2_ann.c` and `hw_1_2_bob.c` seem to.
    let uploads = parsed.iter().flatten().filter_map(|name| Some((name.id, name.upload?))).counts();
    let is_real =
        |name: &SiteName<'_>| name.upload.is_none_or(|upload| uploads[&(name.id, upload)] == 1);
    let parsed =
        Vec::from_iter(parsed.iter().map(|name| name.as_ref().filter(|name| is_real(name))));

    let (mut students, mut rows) = (Vec::<Student>::new(), HashMap::new());
    for (hand_in, &site_name) in hand_ins.iter().zip(&parsed) {
        let submission = hand_in.place.to_string_lossy().into_owned();
        let Some(site_name @ SiteName { student, id, .. }) = site_name else {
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
        let row = *rows.entry((student, id)).or_insert_with(|| {
            let (name, id) = (student.clone(), Some(id.to_string()));
            students.push(Student { submission, name, id, items: Vec::new() });
            students.len() - 1
        });
        let own =
            parsed.iter().flatten().filter(|other| (&other.student, &other.id) == (student, id));
        if let Some(name) = own_name(site_name, &Vec::from_iter(own.copied())) {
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
