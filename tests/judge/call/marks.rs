//! The folder that `--reports` names: results.csv, and the reports to hand back. Of what is there
//! already, only the judge's own earlier files are ever changed.

use super::row::{self, CSV_HEADER, Row};
use crate::files::{make_folder, read};
use crate::text::{Result, cannot, shown};
use crate::trial::verdict::Verdict;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Component, Path, PathBuf};

pub struct Marks {
    folder: PathBuf,
    table: File,
}

impl Marks {
    /// Starts a new results.csv. Removes the reports on the files of the last one, and on `files`.
    pub fn start(folder: &Path, files: &[PathBuf]) -> Result<Marks> {
        let path = make_folder(folder)?.join("results.csv");
        let earlier = if path.exists() { read(&path)? } else { String::new() };
        if !earlier.is_empty()
            && !earlier.trim_start_matches('\u{FEFF}').starts_with("file,verdict,")
        {
            return Err(format!(
                "{} is not the judge's; move it, or name another folder",
                shown(&path)
            ));
        }
        let mut table = File::create(&path).map_err(cannot("write", &path))?;
        table.write_all(CSV_HEADER.as_bytes()).map_err(cannot("write", &path))?;

        let marks = Marks { folder: folder.into(), table };
        for file in row::files_in(&earlier).chain(files.iter().cloned()) {
            marks.remove_report(&file)?;
        }
        Ok(marks)
    }

    /// Where the report on `file` goes, and its input.
    pub fn paths(&self, file: &Path) -> [PathBuf; 2] {
        [".txt", ".in"].map(|extension| {
            let mut path = self.folder.join(file).into_os_string();
            path.push(extension);
            path.into()
        })
    }

    pub fn add(&self, row: &Row) -> Result<()> {
        let path = self.folder.join("results.csv");
        (&self.table).write_all(row.csv().as_bytes()).map_err(cannot("write", &path))
    }

    /// A report is known by its first word, which is a verdict.
    fn remove_report(&self, file: &Path) -> Result<()> {
        let [report, input] = self.paths(file);
        let is_report = |text: String| {
            Verdict::ALL.iter().any(|verdict| text.starts_with(&format!("{}: ", verdict.title())))
        };
        let is_inside = file.components().all(|part| matches!(part, Component::Normal(_)));
        if is_inside && read(&report).is_ok_and(is_report) {
            fs::remove_file(&report).map_err(cannot("remove", &report))?;
            fs::remove_file(input).ok(); // a compile error has none
            // Each folder goes too, if that has left it empty.
            let mut folders = report.ancestors().skip(1).take(file.iter().count() - 1);
            folders.try_for_each(fs::remove_dir).ok();
        }
        Ok(())
    }
}
