//! Grades every source file under a folder, and saves a report of each failure.

use super::kept::Kept;
use super::screen::say;
use crate::files::{list, save};
use crate::language;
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
const NOT_JUDGED: &str = "Not judged";

/// Returns whether every program was accepted.
pub fn grade(folder: &Path, judge: &Judge) -> Result<bool> {
    let files = list(folder)?;
    // Hidden files are the likes of `.git`, and the `._main.cpp` that macOS adds to an archive.
    let is_hidden = |file: &Path| file.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let entry = |file: &PathBuf| {
        let path = folder.join(file);
        let language = language::of(file).filter(|_| !is_hidden(file) && path.is_file())?;
        Some((shown(&path), Entry::Source(path, language)))
    };
    let entries: Vec<_> = files.iter().filter_map(entry).collect();
    let Some(width) = entries.iter().map(|(name, _)| name.chars().count()).max() else {
        return Err(format!("{} holds no programs in C, C++, Rust, Java or Python", shown(folder)));
    };

    let (waiting, mut accepted) = (Mutex::new(entries.iter()), 0);
    let (sender, finished) = mpsc::channel();
    let mut totals = BTreeMap::new();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE) {
            let (sender, next) = (sender.clone(), || waiting.lock().unwrap().next());
            scope.spawn(move || {
                while let Some((name, entry)) = next() {
                    let result = grade_one(name, entry, judge);
                    if sender.send((name, result)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        finished.into_iter().try_for_each(|(name, result)| {
            accepted += usize::from(matches!(result, Ok((Verdict::Accepted, _))));
            let result = result.map(|(verdict, details)| (verdict.title(), details));
            let (title, details) = result.unwrap_or_else(|error| (NOT_JUDGED, error));
            *totals.entry(title).or_insert(0) += 1;
            say(&format!("{:width$}  {title:21}  {details}\n", name))
        })
    })?;

    let counts: Vec<_> =
        totals.iter().map(|(title, count)| format!("{count} {}", title.to_lowercase())).collect();
    let (judged, skipped) = (entries.len(), files.len() - entries.len());
    say(&format!(
        "\nPrograms: {judged} ({}). Other files skipped: {skipped}.\n",
        counts.join(", ")
    ))?;
    system::SHORTFALL.map_or(Ok(()), |note| say(&format!("Note: {note}\n")))?;
    Ok(accepted == judged)
}

/// Returns the verdict, and the rest of the program's line.
fn grade_one(name: &str, entry: &Entry, judge: &Judge) -> Result<(Verdict, String)> {
    let kept = Kept::new(entry)?;
    let (judgement, report) = kept.judge(judge, name, entry, |_| ())?;
    let mut details = match &judgement {
        Judgement::Tried(trial) => {
            format!("{:5.2} s {:6.1} MB", trial.usage.seconds, trial.usage.megabytes)
        }
        Judgement::NotBuilt(..) => format!("{:>7} {:>9}", "-", "-"),
    };
    if judgement.verdict() != Verdict::Accepted || !judgement.notes().is_empty() {
        save(&kept.report, &report)?;
        details += &format!("  {}", shown(&kept.report));
    }
    Ok((judgement.verdict(), details))
}
