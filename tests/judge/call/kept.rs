//! The files that the latest report on a program names. Nothing else outlives the judging.

use crate::files::{Scratch, save, workspace};
use crate::report;
use crate::text::{Result, cannot};
use crate::trial::program::Entry;
use crate::trial::{Judge, Judgement};
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

pub struct Kept {
    pub report: PathBuf,
    /// The failing input, and the build to run it on.
    pub input: PathBuf,
    build: PathBuf,
}

impl Kept {
    /// Removes what an earlier report on `entry` left. The new names have the program's in them for
    /// people, and a hash so that no two programs share one.
    pub fn new(entry: &Entry) -> Result<Kept> {
        let (path, words): (&Path, &[OsString]) = match entry {
            Entry::Source(path, _) | Entry::Executable(path) => (path, &[]),
            Entry::Command(words, folder) => (folder, words),
        };
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((path, words)) as u32;
        let name = words.first().map_or(path, Path::new).file_name().unwrap_or_default();
        let name = name.to_string_lossy().replace(|c: char| !c.is_alphanumeric() && c != '.', "-");
        let folder = workspace("reports")?;
        let [report, input, build] =
            ["txt", "in", "build"].map(|kind| folder.join(format!("{name:.50}-{hash:08x}.{kind}")));
        let _ = (fs::remove_file(&report), fs::remove_file(&input), fs::remove_dir_all(&build));
        Ok(Kept { report, input, build })
    }

    /// Judges `entry`, keeps what is needed to see a failure again, and returns the report.
    pub fn judge(
        &self,
        judge: &Judge,
        name: &str,
        entry: &Entry,
        progress: fn(&str),
    ) -> Result<(Judgement, String)> {
        let scratch = Scratch::new()?;
        let judgement = judge.judge(entry, &scratch, progress)?;
        let mut report = report::write(name, &judgement, judge);
        if let Some(failure) = judgement.failure() {
            save(&self.input, &judge.problem.text(&failure.mazes))?;
            let mut again = failure.invocation.clone();
            let is_built = |word: &&mut OsString| Path::new(word).starts_with(&scratch.0);
            if let Some(word) = again.words.iter_mut().find(is_built) {
                fs::remove_dir_all(&self.build).ok(); // another judge may have been here since
                fs::rename(&again.folder, &self.build).map_err(cannot("write", &self.build))?;
                let file = Path::new(word).strip_prefix(&again.folder).unwrap_or(Path::new(""));
                *word = self.build.join(file).into();
            }
            report += &report::rerun::advice(&again, &self.input);
        }
        Ok((judgement, report))
    }
}
