//! Copying one student's files into a folder where they are alone.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use super::download::{is_zip, list_zip, Item};
use crate::program::Language;
use crate::Failure;

const MOST_FILES: usize = 1000;
const MOST_BYTES: u64 = 64 << 20;
/// A larger file is taken for a report or a video, and left out, unless it is a source or a zip.
const MOST_OTHER_BYTES: u64 = 1 << 20;
const MOST_ZIPS_WITHIN_ZIPS: usize = 3;

/// Writes `items` into `folder`, with each zip opened, and returns the files.
pub(super) fn unpack(items: &[Item], folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut unpacker = Unpacker { files: Vec::new(), count: 0, bytes: 0 };
    unpacker.unpack(items, folder, 0).map_err(Failure::new)?;
    Ok(unpacker.files)
}

struct Unpacker {
    files: Vec<PathBuf>,
    /// How many files and bytes have been read, whether they were kept or not.
    count: usize,
    bytes: u64,
}

impl Unpacker {
    fn unpack(&mut self, items: &[Item], folder: &Path, depth: usize) -> io::Result<()> {
        items.iter().filter(|item| item.is_file()).try_for_each(|item| {
            let unpacked =
                self.unpack_one(item, &folder.join(PathBuf::from_iter(&item.path)), depth);
            unpacked.map_err(|error| io::Error::other(format!("{}: {error}", item.name())))
        })
    }

    fn unpack_one(&mut self, item: &Item, path: &Path, depth: usize) -> io::Result<()> {
        let is_needed = is_zip(path) || Language::of_file(path).is_some();
        let most = if is_needed { MOST_BYTES } else { MOST_OTHER_BYTES };
        let bytes = item.read(most + 1)?;
        self.count += 1;
        self.bytes += bytes.len() as u64;
        if self.count > MOST_FILES || self.bytes > MOST_BYTES {
            let size = MOST_BYTES >> 20;
            return Err(io::Error::other(format!(
                "a submission may have {MOST_FILES} files and {size} MiB"
            )));
        }
        if is_zip(path) && depth == MOST_ZIPS_WITHIN_ZIPS {
            return Err(io::Error::other("too many zips lie within each other"));
        }
        if is_zip(path) {
            return self.unpack(&list_zip(Box::new(Cursor::new(bytes)))?, path, depth + 1);
        }
        if bytes.len() as u64 <= most {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            File::create_new(path)?.write_all(&bytes)?;
            self.files.push(path.to_owned());
        }
        Ok(())
    }
}
