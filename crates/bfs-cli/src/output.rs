//! The one way in which a command writes a file, so that no command can lose a user's work.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::failure::printable;
use crate::Failure;

/// A file that the user asked for, and that is none of the command's inputs.
pub(crate) struct Output<'a> {
    path: &'a Path,
}

impl<'a> Output<'a> {
    /// Refuses a `path` that is one of the `inputs` under any name. `-` is standard input.
    /// Call it before the work, so that the user does not wait for the refusal.
    pub(crate) fn new(
        path: &'a Path,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, Failure> {
        let Some(existing) = identity(path) else { return Ok(Self { path }) };
        for input in inputs {
            let (input, name) = match input.as_ref() {
                dash if dash == Path::new("-") => (Handle::stdin().ok(), "<stdin>".into()),
                input => (identity(input), printable(&input.to_string_lossy())),
            };
            if input.as_ref() == Some(&existing) {
                let reason = format!("will not write over the input {name}; choose another name");
                return Err(Failure::of_file(path, reason));
            }
        }
        Ok(Self { path })
    }

    /// Makes `bytes` the whole of the file. If that fails, the file stays as it was.
    pub(crate) fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        write(self.path, bytes).map_err(|error| Failure::of_file(self.path, error))
    }
}

/// A folder that the user asked for, and that is new or empty.
pub(crate) struct Folder<'a> {
    path: &'a Path,
}

impl<'a> Folder<'a> {
    /// Refuses a `path` that holds anything. Call it before the work.
    pub(crate) fn new(path: &'a Path) -> Result<Self, Failure> {
        match fs::read_dir(path).map(|mut entries| entries.next().is_none()) {
            Ok(false) => Err(Failure::of_file(path, "is not empty; name a new or empty folder")),
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Failure::of_file(path, error))
            }
            _ => Ok(Self { path }),
        }
    }

    /// Writes `files`, each a path within the folder and its text. If that fails, all that was
    /// made is taken away again.
    pub(crate) fn write(&self, files: &[(String, String)]) -> Result<(), Failure> {
        let mut made = Vec::new();
        for (name, text) in files {
            let path = self.path.join(name);
            if let Err(error) = create(&path, text, &mut made) {
                for path in made.iter().rev() {
                    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
                }
                return Err(Failure::of_file(&path, error));
            }
        }
        Ok(())
    }
}

/// Makes a file that must not exist, and the folders above it, and lists them in `made`.
fn create(path: &Path, text: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    for folder in Vec::from_iter(path.ancestors().skip(1)).into_iter().rev() {
        if folder != Path::new("") && !folder.exists() {
            fs::create_dir(folder)?;
            made.push(folder.to_owned());
        }
    }
    let mut file = File::create_new(path)?;
    made.push(path.to_owned());
    file.write_all(text.as_bytes())
}

/// What all the names of a regular file share. A pipe has none here, since opening it could block.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // /dev/stdout may lead to a file that the shell holds open. Replacing that file would lose
    // everything else that is printed.
    match identity(path) {
        file @ Some(_) if file == Handle::stdout().ok() => return io::stdout().write_all(bytes),
        file @ Some(_) if file == Handle::stderr().ok() => return io::stderr().write_all(bytes),
        _ => {}
    }
    let permissions = match fs::metadata(path) {
        // A pipe or a device has no contents to lose.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        // Renaming would replace even a read-only file, so first see that it may be written.
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old.permissions()))?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = behind_links(path);
    let folder = target.parent().unwrap_or(Path::new("."));
    // A rename within one folder happens whole or not at all.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// Where the symbolic links from `path` end, even if nothing is there yet. They cannot form a
/// loop, or `fs::metadata` would have failed.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    fn save(path: &Path, input: &Path) -> Result<(), Failure> {
        Output::new(path, [input])?.write(b"new")
    }

    #[test]
    fn a_folder_is_filled_whole_or_not_at_all() {
        let parent = tempfile::tempdir().unwrap();
        let path = parent.path().join("new/set");
        let files = ["data/1.in", "1.out", "1.out"].map(|name| (name.into(), "text".into()));
        assert!(Folder::new(&path).unwrap().write(&files).is_err());
        assert_eq!(fs::read_dir(&parent).unwrap().count(), 0);
        Folder::new(&path).unwrap().write(&files[..2]).unwrap();
        assert_eq!(fs::read(path.join("data/1.in")).unwrap(), b"text");
        assert!(Folder::new(&path).is_err());
        assert!(Folder::new(&path.join("1.out")).is_err());
    }

    #[test]
    fn an_input_is_refused_under_any_name() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("in"), "old").unwrap();
        fs::hard_link(at("in"), at("hard")).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink("in", at("soft")).unwrap();
        for name in ["in", "./in", "hard"].into_iter().chain(cfg!(unix).then_some("soft")) {
            assert!(save(&at(name), &at("in")).unwrap_err().to_string().contains("write over"));
            assert!(save(&at("in"), &at(name)).is_err());
        }
        assert_eq!(fs::read(at("in")).unwrap(), b"old");
    }

    #[test]
    fn the_old_file_is_never_cut_short_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("out"), "old and long").unwrap();
        fs::hard_link(at("out"), at("witness")).unwrap();
        save(&at("out"), &at("in")).unwrap();
        assert_eq!(fs::read(at("out")).unwrap(), b"new");
        assert_eq!(fs::read(at("witness")).unwrap(), b"old and long");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    #[cfg(unix)]
    fn links_permissions_and_devices_are_kept() {
        use std::os::unix::fs::{symlink, FileTypeExt, PermissionsExt};

        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        symlink("target", at("link")).unwrap();
        save(&at("link"), &at("in")).unwrap();
        fs::set_permissions(at("target"), fs::Permissions::from_mode(0o750)).unwrap();
        save(&at("link"), &at("in")).unwrap();
        assert!(at("link").is_symlink());
        assert_eq!(fs::read(at("target")).unwrap(), b"new");
        assert_eq!(fs::metadata(at("target")).unwrap().permissions().mode() & 0o777, 0o750);

        assert!(std::process::Command::new("mkfifo").arg(at("pipe")).status().unwrap().success());
        let pipe = at("pipe");
        let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
        save(&at("pipe"), &at("in")).unwrap();
        assert!(fs::metadata(at("pipe")).unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), b"new");
    }
}
