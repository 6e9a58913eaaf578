//! What a confined program may read.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::{chain, Itertools};

const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
/// The parts of an installation. The rest of its folder may be anything, even the user's home.
const PARTS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
/// How the names in `/etc` begin that belong to the toolchains.
const SETTINGS: [&str; 6] = ["ld.so.", "ld-musl", "java", "python", "pypy", "crypto-policies"];
const OTHERS: [&str; 10] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/nix/store",
    "/proc/cpuinfo",
    "/proc/meminfo",
    // The launcher opens this, so it means the program alone.
    "/proc/self",
    "/sys/devices/system/cpu",
    "/usr/share/java",
    "/usr/share/zoneinfo",
];

/// What no program may read, even if it lies among the system's files.
pub(crate) struct Confinement {
    private: Vec<PathBuf>,
}

impl Confinement {
    /// Besides `paths`, this hides the user's folders, and this binary, which knows every answer.
    pub(crate) fn hiding(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let own =
            chain!(env::current_dir(), env::current_exe(), env::home_dir(), [env::temp_dir()]);
        Self { private: chain!(paths, own).flat_map(fs::canonicalize).collect() }
    }

    /// The system's toolchains, and the one that is installed under `prefixes`.
    pub(crate) fn readable(&self, prefixes: &[PathBuf]) -> Vec<PathBuf> {
        let prefixes = chain!(SYSTEM_PREFIXES.map(Path::new), prefixes.iter().map(Path::new));
        // A compiler may keep its libraries in a folder that is named after the machine.
        let is_part = |name: &str| PARTS.contains(&name) || name.starts_with(env::consts::ARCH);
        let parts = prefixes.flat_map(|prefix| within(prefix, is_part));
        let settings =
            within("/etc".as_ref(), |name| SETTINGS.iter().any(|it| name.starts_with(it)));
        let roots = chain!(parts, settings).flat_map(fs::canonicalize).unique();
        chain!(roots, OTHERS.map(PathBuf::from)).flat_map(|root| self.public_parts(root)).collect()
    }

    /// Landlock can only allow a whole tree. To leave out a branch is to allow all those beside it.
    fn public_parts(&self, tree: PathBuf) -> Vec<PathBuf> {
        if self.private.contains(&tree) {
            Vec::new()
        } else if self.private.iter().any(|path| path.starts_with(&tree)) {
            let branches = within(&tree, |_| true).into_iter().filter(|path| !path.is_symlink());
            branches.flat_map(|branch| self.public_parts(branch)).collect()
        } else {
            vec![tree]
        }
    }
}

fn within(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_that_lie_within_a_toolchain_are_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let prefix = folder.path().canonicalize().unwrap();
        for name in ["bin", "lib/std", "lib/course/tests", "letters"] {
            fs::create_dir_all(prefix.join(name)).unwrap();
        }
        let mut readable = Confinement::hiding([prefix.join("lib/course/tests")])
            .readable(std::slice::from_ref(&prefix));
        readable.retain(|path| path.starts_with(&prefix));
        readable.sort();
        assert_eq!(readable, ["bin", "lib/std"].map(|name| prefix.join(name)));
    }
}
