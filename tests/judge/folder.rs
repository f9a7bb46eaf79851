//! Grades every source file under a folder, and saves a report of each failure.

use crate::call::Settings;
use crate::inputs::{self, Input};
use crate::program::{Entry, Kind};
use crate::trial::{self, Judgement};
use crate::{Result, cannot, languages, meter, report, save, say, shell};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::Duration;
use std::{fs, thread};

/// Less than for one program, so that a class takes minutes.
const SHRINKING: Duration = Duration::from_secs(8);
/// Programs slow each other down, even in CPU time, if too many run at once.
const MOST_AT_ONCE: usize = 4;
const NOT_JUDGED: &str = "Not judged";

/// Returns whether every program was accepted.
pub fn grade(folder: &Path, settings: &Settings) -> Result<bool> {
    let files = files(folder)?;
    // Hidden files are the likes of `.git`, and the `._main.cpp` that macOS adds to an archive.
    let is_hidden = |file: &Path| file.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let entry = |file: &PathBuf| {
        let path = folder.join(file);
        let language = languages::of(file).filter(|_| !is_hidden(file) && path.is_file())?;
        Some((
            file.clone(),
            Entry { name: shell::shown(&path), kind: Kind::Source(path, language) },
        ))
    };
    let entries: Vec<_> = files.iter().filter_map(entry).collect();
    let Some(width) = entries.iter().map(|(_, entry)| entry.name.chars().count()).max() else {
        return Err(format!(
            "{} holds no programs in C, C++, Rust, Java or Python",
            shell::shown(folder)
        ));
    };

    let (inputs, waiting) = (inputs::all(), Mutex::new(entries.iter()));
    let (sender, finished) = mpsc::channel();
    let mut totals = BTreeMap::new();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE) {
            let (sender, inputs, next) =
                (sender.clone(), &inputs, || waiting.lock().unwrap().next());
            scope.spawn(move || {
                while let Some((file, entry)) = next() {
                    let result = grade_one(folder, file, entry, settings, inputs);
                    if sender.send((entry, result)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        finished.into_iter().try_for_each(|(entry, result)| {
            let (title, details) = result.unwrap_or_else(|error| (NOT_JUDGED, error));
            *totals.entry(title).or_insert(0) += 1;
            say(&format!("{:width$}  {title:21}  {details}\n", entry.name))
        })
    })?;

    let counts: Vec<_> =
        totals.iter().map(|(title, count)| format!("{count} {}", title.to_lowercase())).collect();
    let (judged, skipped) = (entries.len(), files.len() - entries.len());
    say(&format!(
        "\nPrograms: {judged} ({}). Other files skipped: {skipped}.\n",
        counts.join(", ")
    ))?;
    meter::SHORTFALL.map_or(Ok(()), |note| say(&format!("Note: {note}\n")))?;
    Ok(totals.get("Accepted") == Some(&judged))
}

/// Returns the verdict, and the rest of the program's line.
fn grade_one(
    folder: &Path,
    file: &Path,
    entry: &Entry,
    settings: &Settings,
    inputs: &[Input],
) -> Result<(&'static str, String)> {
    let [text, input] =
        ["txt", "in"].map(|extension| report::path(&folder.join(file), file, extension));
    for outdated in [&text, &input] {
        fs::remove_file(outdated).ok();
    }
    let judgement = trial::judge(entry, settings, inputs, SHRINKING)?;
    let (mut details, has_notes) = match &judgement {
        Judgement::Tried(trial) => {
            let figures = format!("{:5.2} s {:6.1} MB", trial.usage.seconds, trial.usage.megabytes);
            (figures, !trial.program.notes.is_empty())
        }
        Judgement::NotBuilt(_) => (format!("{:>7} {:>9}", "-", "-"), false),
    };
    if let Some(failing) = judgement.failing_input() {
        save(&input, &failing)?;
    }
    if has_notes || !judgement.is_accepted() {
        save(&text, &report::write(&entry.name, &judgement, &input))?;
        details += &format!("  {}", shell::shown(&text));
    }
    Ok((report::title(&judgement), details))
}

/// The paths, from `folder`, of all the files under it, in order. Links to folders are not followed.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read", folder))? {
        let entry = entry.map_err(cannot("read", folder))?;
        let name = PathBuf::from(entry.file_name());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            found.extend(files(&entry.path())?.iter().map(|file| name.join(file)));
        } else {
            found.push(name);
        }
    }
    found.sort();
    Ok(found)
}
