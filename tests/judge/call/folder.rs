//! Grades every source file under a folder, and saves a report of each failure or note.

use super::kept::Kept;
use super::marks::Marks;
use super::row::{Outcome, Row, columns};
use super::screen::{progress, say};
use crate::files::{list, save};
use crate::language::{self, Language};
use crate::process::system;
use crate::text::{Result, shown};
use crate::trial::program::Entry;
use crate::trial::verdict::Verdict;
use crate::trial::{Judge, Judgement};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

/// Programs slow each other down, even in CPU time, if too many run at once.
const MOST_AT_ONCE: usize = 4;

struct Class<'a> {
    folder: &'a Path,
    judge: &'a Judge,
    marks: Option<Marks>,
}

/// Returns whether every program was accepted.
pub fn grade(folder: &Path, reports: Option<&Path>, judge: &Judge) -> Result<bool> {
    let (files, hidden) = handed_in(folder, reports)?;
    let programs = files.iter().filter(|file| language::of(file).is_some()).count();
    if programs == 0 {
        return Err(format!("{} holds no programs in C, C++, Rust, Java or Python", shown(folder)));
    }
    let marks = reports.map(|reports| Marks::start(reports, &files)).transpose()?;
    let outcomes = Class { folder, judge, marks }.print_table(&files, programs)?;

    let mut totals = BTreeMap::new();
    for outcome in outcomes.iter().filter(|&&outcome| outcome != Outcome::Skipped) {
        *totals.entry(outcome.title().to_lowercase()).or_insert(0) += 1;
    }
    let totals: Vec<_> = totals.iter().map(|(title, count)| format!("{count} {title}")).collect();
    let (totals, skipped) = (totals.join(", "), files.len() - programs + hidden);
    let unlisted =
        if hidden > 0 { format!(" Hidden, and so not listed: {hidden}.") } else { String::new() };
    say(&format!(
        "\nPrograms: {programs} ({totals}). Other files skipped: {skipped}.{unlisted}\n"
    ))?;
    system::SHORTFALL.map_or(Ok(()), |note| say(&format!("Note: {note}\n")))?;
    Ok(outcomes
        .iter()
        .all(|outcome| matches!(outcome, Outcome::Judged(Verdict::Accepted) | Outcome::Skipped)))
}

/// The files under `folder` that are not reports, and a count of those left out as hidden. Hidden
/// files are the likes of `.git`, and the `._main.cpp` that macOS adds to an archive.
fn handed_in(folder: &Path, reports: Option<&Path>) -> Result<(Vec<PathBuf>, usize)> {
    let mut files = list(folder)?;
    if let (Ok(folder), Some(Ok(reports))) =
        (folder.canonicalize(), reports.map(Path::canonicalize))
    {
        if folder == reports {
            return Err(
                "the reports need a folder of their own, which may be inside this one".into()
            );
        } else if let Ok(inside) = reports.strip_prefix(folder) {
            files.retain(|file| !file.starts_with(inside));
        }
    }
    let count = files.len();
    files.retain(|file| !file.iter().any(|part| part.as_encoded_bytes().starts_with(b".")));
    let hidden = count - files.len();
    Ok((files, hidden))
}

impl Class<'_> {
    /// Judges several programs at once, and prints each row as soon as those before it are done.
    fn print_table(&self, files: &[PathBuf], programs: usize) -> Result<Vec<Outcome>> {
        let names = files.iter().map(|file| columns(&shown(&self.folder.join(file))));
        let (width, waiting) = (names.max().unwrap_or(0), Mutex::new(files.iter().enumerate()));
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE) {
                let (sender, next) = (sender.clone(), || waiting.lock().unwrap().next());
                scope.spawn(move || {
                    while let Some((index, file)) = next() {
                        if sender.send((index, self.row(file))).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);

            let (mut outcomes, mut early, mut done) = (Vec::new(), BTreeMap::new(), 0);
            progress(&format!("0 of {programs} programs done"));
            for (index, row) in finished {
                done += usize::from(row.outcome != Outcome::Skipped);
                early.insert(index, row);
                while let Some(row) = early.remove(&outcomes.len()) {
                    self.marks.as_ref().map_or(Ok(()), |marks| marks.add(&row))?;
                    say(&row.line(self.folder, width))?;
                    outcomes.push(row.outcome);
                }
                progress(&format!("{done} of {programs} programs done"));
            }
            Ok(outcomes)
        })
    }

    fn row(&self, file: &Path) -> Row {
        let Some(language) = language::of(file) else {
            let is_folder = self.folder.join(file).is_dir();
            let reason = if is_folder {
                "a link to a folder, or an unreadable one"
            } else {
                "not a source file"
            };
            return Row::without_verdict(file, Outcome::Skipped, reason.into());
        };
        self.grade_one(file, language)
            .unwrap_or_else(|error| Row::without_verdict(file, Outcome::NotJudged, error))
    }

    fn grade_one(&self, file: &Path, language: &'static Language) -> Result<Row> {
        let path = self.folder.join(file);
        if !path.is_file() {
            return Err("it is a broken link, or not an ordinary file".into());
        }
        let (name, entry) = (shown(&path), Entry::Source(path, language));
        let mut kept = Kept::new(&entry)?;
        // If a file of the teacher's is in the way, the table names the usual place instead.
        let paths = self.marks.as_ref().map(|marks| marks.paths(file));
        if let Some(paths) = paths.filter(|paths| paths.iter().all(|path| !path.exists())) {
            [kept.report, kept.input] = paths;
        }
        let (judgement, text) = kept.judge(self.judge, &name, &entry, |_| ())?;

        let (verdict, notes, mut report) = (judgement.verdict(), judgement.notes().to_vec(), None);
        if verdict != Verdict::Accepted || !notes.is_empty() {
            save(&kept.report, &text)?;
            report = Some(kept.report);
        }
        let usage = match judgement {
            Judgement::Tried(trial) => Some(trial.usage),
            Judgement::NotBuilt(..) => None,
        };
        Ok(Row { file: file.into(), outcome: Outcome::Judged(verdict), usage, notes, report })
    }
}
