//! A folder or a zip, as a list of the things in it. Links are left out, as they could lead anywhere.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::ZipArchive;

use super::names::is_clutter;
use crate::program::decode;

/// No class has more files than this, nor any student deeper folders.
const MOST_ITEMS: usize = 100_000;
const MOST_DEPTH: usize = 32;

type Archive = Rc<RefCell<ZipArchive<Box<dyn ZipBytes>>>>;

pub(super) trait ZipBytes: Read + Seek {}
impl<T: Read + Seek> ZipBytes for T {}

#[derive(Clone)]
pub(super) struct Item {
    /// The names of its folders, and then its own. None is empty, `..` or holds a separator.
    pub(super) path: Vec<String>,
    pub(super) place: Place,
}

#[derive(Clone)]
pub(super) enum Place {
    /// A folder is listed too, so that a student who handed in nothing is not lost.
    Folder,
    Disk(PathBuf),
    Zip(Archive, usize),
}

pub(super) fn is_zip(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// The things in the folder or the zip at `path`.
pub(super) fn list(path: &Path) -> io::Result<Vec<Item>> {
    if !path.is_dir() {
        return list_zip(Box::new(io::BufReader::new(File::open(path)?)));
    }
    let mut items = Vec::new();
    list_folder(path, &[], &mut items)?;
    Ok(items)
}

fn list_folder(folder: &Path, above: &[String], items: &mut Vec<Item>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, kind) = (decode(entry.file_name().as_encoded_bytes()), entry.file_type()?);
        if is_clutter(&name) || above.len() == MOST_DEPTH {
            continue;
        }
        let path = [above, &[name]].concat();
        if kind.is_dir() {
            list_folder(&entry.path(), &path, items)?;
            items.push(Item { path, place: Place::Folder });
        } else if kind.is_file() {
            items.push(Item { path, place: Place::Disk(entry.path()) });
        }
        check_count(items.len())?;
    }
    Ok(())
}

pub(super) fn list_zip(bytes: Box<dyn ZipBytes>) -> io::Result<Vec<Item>> {
    let archive = Rc::new(RefCell::new(ZipArchive::new(bytes)?));
    let (mut zip, mut items) = (archive.borrow_mut(), Vec::new());
    check_count(zip.len())?;
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        // On Windows, a colon would name a drive.
        let name = decode(entry.name_raw()).replace(':', "_");
        let names = name.split(['/', '\\']).filter(|name| !["", "."].contains(name));
        let path = Vec::from_iter(names.map(String::from));
        // `..` is clutter too, so no entry leaves its folder.
        let is_kept =
            (1..=MOST_DEPTH).contains(&path.len()) && !path.iter().any(|name| is_clutter(name));
        if is_kept && !entry.is_symlink() {
            let place =
                if entry.is_dir() { Place::Folder } else { Place::Zip(Rc::clone(&archive), index) };
            items.push(Item { path, place });
        }
    }
    Ok(items)
}

fn check_count(items: usize) -> io::Result<()> {
    match items {
        0..=MOST_ITEMS => Ok(()),
        _ => Err(io::Error::other(format!("holds more than {MOST_ITEMS} files"))),
    }
}

impl Item {
    pub(super) fn is_file(&self) -> bool {
        !matches!(self.place, Place::Folder)
    }

    pub(super) fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// Its first `most` bytes. The size that a zip states is not trusted.
    pub(super) fn read(&self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &self.place {
            Place::Folder => 0,
            Place::Disk(path) => File::open(path)?.take(most).read_to_end(&mut bytes)?,
            Place::Zip(zip, index) => {
                zip.borrow_mut().by_index(*index)?.take(most).read_to_end(&mut bytes)?
            }
        };
        Ok(bytes)
    }
}
