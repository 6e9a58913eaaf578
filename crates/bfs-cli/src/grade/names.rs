//! The names that course sites give to the things in a download.

/// A name from Moodle or Canvas, taken apart.
#[derive(Debug, PartialEq)]
pub(super) struct SiteName<'a> {
    pub(super) student: String,
    pub(super) id: &'a str,
    /// Canvas's number for the file. A later upload has a greater one.
    pub(super) upload: Option<u64>,
    /// The student's own name for it. This is empty for Moodle's folder.
    pub(super) file: &'a str,
}

impl<'a> SiteName<'a> {
    pub(super) fn parse(name: &'a str) -> Option<Self> {
        Self::of_moodle(name).or_else(|| Self::of_canvas(name))
    }

    /// `Full Name_ID_assignsubmission_file`, and then perhaps `_` and the file.
    fn of_moodle(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let (student, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        let file = rest.split_once('_').map_or("", |(_, file)| file);
        Some(Self { student: student.into(), id, upload: None, file })
    }

    /// `lastfirst_ID_FILEID_FILE`, perhaps with `LATE_` before the ID.
    fn of_canvas(name: &'a str) -> Option<Self> {
        name.match_indices('_').find_map(|(at, _)| {
            let (id, rest) = name[at + 1..].split_once('_')?;
            let (upload, file) = rest.split_once('_')?;
            let student = name[..at].trim_end_matches("_LATE").into();
            (is_number(id) && is_number(upload)).then(|| Self {
                student,
                id,
                upload: upload.parse().ok(),
                file,
            })
        })
    }
}

/// `main.cpp` for `main-1.cpp`, which is what Canvas calls its second upload.
pub(super) fn without_upload_count(file: &str) -> Option<String> {
    let (stem, extension) = file.rsplit_once('.')?;
    let (stem, count) = stem.rsplit_once('-')?;
    is_number(count).then(|| format!("{stem}.{extension}"))
}

/// Whether `name` is one of the things that systems and editors leave among a student's files.
pub(super) fn is_clutter(name: &str) -> bool {
    let generated = [
        "__MACOSX",
        "__pycache__",
        "CMakeFiles",
        "node_modules",
        "site-packages",
        "target",
        "venv",
    ];
    name.starts_with('.') || generated.contains(&name)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::SiteName;

    #[test]
    fn each_sites_names_are_taken_apart() {
        for (name, student, id, file) in [
            ("Ann Lee_12_assignsubmission_file", "Ann Lee", "12", ""),
            ("李_雷_7_assignsubmission_file_", "李_雷", "7", ""),
            ("Ann Lee_12_assignsubmission_file_hw_1_2_a.py", "Ann Lee", "12", "hw_1_2_a.py"),
            ("leeann_12_345_my_maze.cpp", "leeann", "12", "my_maze.cpp"),
            ("de_leeann_LATE_12_345_1_2_a.c", "de_leeann", "12", "1_2_a.c"),
        ] {
            let parsed = SiteName::parse(name).unwrap();
            assert_eq!((&*parsed.student, parsed.id, parsed.file), (student, id, file));
        }
        assert_eq!(SiteName::parse("ann_2_final.py"), None);
    }
}
