//! Writing files and folders so that each appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::Failure;

/// A folder that the user asked for, and that is new or empty.
pub(crate) struct Draft<'a> {
    path: &'a Path,
}

impl<'a> Draft<'a> {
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

    /// Writes `files`, each a path within the folder and its contents. They go into a draft
    /// first, so that a failure leaves none of them behind.
    pub(crate) fn write(&self, files: &[(String, impl AsRef<[u8]>)]) -> Result<(), Failure> {
        self.fill(files).map_err(|error| Failure::of_file(self.path, error))
    }

    fn fill(&self, files: &[(String, impl AsRef<[u8]>)]) -> io::Result<()> {
        finish_despite_interrupts()?;
        let path = std::path::absolute(self.path)?;
        let nearest = path.ancestors().find(|folder| folder.exists()).unwrap_or(&path);
        let scratch = tempfile::tempdir_in(nearest)?;
        // The scratch folder is private to us, but one made inside it has the usual permissions.
        let draft = scratch.path().join("draft");
        fs::create_dir(&draft)?;
        for (name, contents) in files {
            let file = draft.join(name);
            fs::create_dir_all(file.parent().unwrap_or(&draft))?;
            File::create_new(file)?.write_all(contents.as_ref())?;
        }
        if nearest != path {
            fs::create_dir_all(path.parent().unwrap_or(nearest))?;
            return fs::rename(draft, &path);
        }
        // An empty folder is filled and not replaced, since a shell may be standing in it.
        fs::read_dir(draft)?.try_for_each(|entry| {
            let entry = entry?;
            fs::rename(entry.path(), path.join(entry.file_name()))
        })
    }
}

/// Writing is a command's last and brief step. To stop in the middle would leave a draft behind.
fn finish_despite_interrupts() -> io::Result<()> {
    #[cfg(unix)]
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP]) {
        signal_hook::flag::register(signal, std::sync::Arc::default())?;
    }
    Ok(())
}

/// Whether `output` is `input` under any name. An `input` of `-` is standard input.
pub(super) fn is_same_file(output: &Path, input: &Path) -> bool {
    let input = if input == Path::new("-") { Handle::stdin().ok() } else { identity(input) };
    input.is_some() && input == identity(output)
}

/// What all the names of a regular file share. A pipe has none here, since opening it could block.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Makes `bytes` the whole of the file at `path`. If that fails, the file stays as it was.
pub(super) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
    finish_despite_interrupts()?;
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

    #[test]
    fn a_folder_is_filled_whole_or_not_at_all() {
        let parent = tempfile::tempdir().unwrap();
        let path = parent.path().join("new/set");
        let files = ["data/1.in", "1.out", "1.out"].map(|name| (name.into(), "text"));
        assert!(Draft::new(&path).unwrap().write(&files).is_err());
        assert_eq!(fs::read_dir(&parent).unwrap().count(), 0);
        Draft::new(&path).unwrap().write(&files[..2]).unwrap();
        assert_eq!(fs::read(path.join("data/1.in")).unwrap(), b"text");
        assert!(Draft::new(&path).is_err());
        assert!(Draft::new(&path.join("1.out")).is_err());

        let empty = tempfile::tempdir().unwrap();
        assert!(Draft::new(empty.path()).unwrap().write(&files).is_err());
        Draft::new(empty.path()).unwrap().write(&files[..2]).unwrap();
        assert_eq!(fs::read_dir(&empty).unwrap().count(), 2);
    }

    #[test]
    fn an_input_is_known_under_any_name() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("in"), "old").unwrap();
        fs::hard_link(at("in"), at("hard")).unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink("in", at("soft")).unwrap();
        for name in ["in", "./in", "hard"].into_iter().chain(cfg!(unix).then_some("soft")) {
            assert!(is_same_file(&at(name), &at("in")) && is_same_file(&at("in"), &at(name)));
        }
        fs::write(at("copy"), "old").unwrap();
        assert!(!is_same_file(&at("copy"), &at("in")) && !is_same_file(&at("new"), &at("none")));
    }

    #[test]
    fn the_old_file_is_never_cut_short_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("out"), "old and long").unwrap();
        fs::hard_link(at("out"), at("witness")).unwrap();
        write_file(&at("out"), b"new").unwrap();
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
        write_file(&at("link"), b"new").unwrap();
        fs::set_permissions(at("target"), fs::Permissions::from_mode(0o750)).unwrap();
        write_file(&at("link"), b"new").unwrap();
        assert!(at("link").is_symlink());
        assert_eq!(fs::read(at("target")).unwrap(), b"new");
        assert_eq!(fs::metadata(at("target")).unwrap().permissions().mode() & 0o777, 0o750);

        assert!(std::process::Command::new("mkfifo").arg(at("pipe")).status().unwrap().success());
        let pipe = at("pipe");
        let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
        write_file(&at("pipe"), b"new").unwrap();
        assert!(fs::metadata(at("pipe")).unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), b"new");
    }
}
