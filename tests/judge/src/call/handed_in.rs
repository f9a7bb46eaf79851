//! What a class has handed in: which files under the judged folder are programs, and which are not.

use super::earlier::folders_of;
use super::reports_folder::is_report;
use crate::files::{is_hidden, list, path_within};
use crate::language::{self, Language};
use crate::text::{Result, cannot};
use std::fs;
use std::path::{Path, PathBuf};

/// CMake makes the first, and a Mac adds the second to a zip.
const NAMES_OF_TOOLS: [&str; 2] = ["CMakeFiles", "__MACOSX"];
/// Cargo and many other tools mark a cache with this file.
const MARK_OF_CACHE: &str = "CACHEDIR.TAG";
/// Conda keeps this folder in each of its environments.
const MARK_OF_CONDA: &str = "conda-meta";
const MARK_OF_VENV: &str = "pyvenv.cfg";
/// A venv has these folders beside its mark. All else there may be a student's.
const PARTS_OF_VENV: [&str; 12] = [
    "bin",
    "etc",
    "include",
    "lib",
    "lib64",
    "local",
    "man",
    "share",
    "site-packages",
    "Include",
    "Lib",
    "Scripts",
];
const A_TOOLS: Kind = Kind::Skipped("a tool's own files");

pub struct HandedIn {
    /// One for each line of the table, in order. The folder for reports has none.
    pub items: Vec<Item>,
    /// How many files were left out, such as `.git`, or the `._main.cpp` that macOS adds to a zip.
    pub hidden: usize,
}

pub struct Item {
    /// From the judged folder.
    pub path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    Program(&'static Language),
    /// With what it is instead.
    Skipped(&'static str),
    /// A folder at the top, which may be a student's.
    NoProgram,
}

impl HandedIn {
    pub fn find(folder: &Path, reports: Option<&Path>) -> Result<HandedIn> {
        let mut paths = list(folder)?;
        let reports = reports.and_then(|reports| path_within(folder, reports));
        if let Some(reports) = &reports {
            if reports.as_os_str().is_empty() {
                let error = "the reports need a folder of their own, which may be inside this one";
                return Err(error.into());
            }
            paths.retain(|path| !path.starts_with(reports));
        }
        let mut items: Vec<Item> = paths.iter().filter_map(|path| item_for(folder, path)).collect();
        let hidden = paths.len() - items.len();

        for path in folders_at_top(folder)? {
            let holds_reports = reports.as_ref().is_some_and(|reports| reports.starts_with(&path));
            if !holds_reports && !is_accounted_for(&path, &items) {
                let kind =
                    if is_tool_folder(&folder.join(&path)) { A_TOOLS } else { Kind::NoProgram };
                items.push(Item { path, kind });
            }
        }
        items.sort_by(|one, other| one.path.as_os_str().cmp(other.path.as_os_str()));
        items.dedup_by(|one, other| one.path == other.path);
        Ok(HandedIn { items, hidden })
    }

    pub fn programs(&self) -> Vec<PathBuf> {
        let programs = self.items.iter().filter(|item| matches!(item.kind, Kind::Program(_)));
        programs.map(|item| item.path.clone()).collect()
    }
}

/// The files in a tool's own folder have the same item, which is the outermost such folder. There is
/// no item whose path is hidden.
fn item_for(folder: &Path, file: &Path) -> Option<Item> {
    let outermost = folders_of(file).into_iter().rfind(|inner| is_tool_folder(&folder.join(inner)));
    match outermost {
        Some(inner) if !is_hidden(inner) => Some(Item { path: inner.into(), kind: A_TOOLS }),
        None if !is_hidden(file) => {
            Some(Item { path: file.into(), kind: kind_of(&folder.join(file)) })
        }
        _ => None,
    }
}

fn is_tool_folder(folder: &Path) -> bool {
    let has_name = NAMES_OF_TOOLS.iter().any(|name| folder.ends_with(name));
    let is_conda_environment = folder.join(MARK_OF_CONDA).is_dir();
    has_name || is_conda_environment || is_cache(folder) || is_part_of_venv(folder)
}

/// Some tools mark a venv as a cache too, though it may hold a student's files.
fn is_cache(folder: &Path) -> bool {
    folder.join(MARK_OF_CACHE).is_file() && !folder.join(MARK_OF_VENV).is_file()
}

fn is_part_of_venv(folder: &Path) -> bool {
    let has_name = PARTS_OF_VENV.iter().any(|name| folder.ends_with(name));
    has_name && folder.with_file_name(MARK_OF_VENV).is_file()
}

fn kind_of(file: &Path) -> Kind {
    // VS Code runs a selection from such a file.
    let is_an_editors = file.file_stem() == Some("tempCodeRunnerFile".as_ref());
    match language::of(file) {
        _ if file.is_dir() => Kind::Skipped("a link to a folder, or an unreadable one"),
        None => Kind::Skipped("not a source file"),
        Some(_) if is_an_editors => Kind::Skipped("made by an editor"),
        Some(_) if is_report(file) => Kind::Skipped("a report of the judge's"),
        Some(language) => Kind::Program(language),
    }
}

fn folders_at_top(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(cannot("read", folder))?.flatten();
    let names = entries.map(|entry| PathBuf::from(entry.file_name()));
    Ok(names.filter(|name| folder.join(name).is_dir() && !is_hidden(name)).collect())
}

/// Whether the table has a line for the folder `top` itself, or for a program under it.
fn is_accounted_for(top: &Path, items: &[Item]) -> bool {
    let mut under = items.iter().filter(|item| item.path.starts_with(top));
    under.any(|item| item.path == top || matches!(item.kind, Kind::Program(_)))
}
