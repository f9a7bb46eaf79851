//! Writes the judge's inputs and answers as the flat pairs that Hydro, HUSTOJ and `oj` take.

use super::screen::say;
use crate::files::{list, make_folder, save};
use crate::text::{Result, shown};
use crate::trial::{inputs, problem::Problem};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The folder must be new, or hold nothing but this same export: `oj` fails on any other file.
pub fn write(folder: &Path, problem: &Problem) -> Result<()> {
    let inputs = inputs::own(problem);
    let digits = inputs.len().to_string().len();
    let mut files = BTreeMap::new();
    for (number, input) in (1..).zip(&inputs) {
        let name = format!("{number:0digits$}-{}", slug(&input.name));
        files.insert(PathBuf::from(format!("{name}.in")), input.text.clone());
        files.insert(PathBuf::from(format!("{name}.out")), input.answers().join("\n") + "\n");
    }

    make_folder(folder)?;
    for name in list(folder)? {
        let path = folder.join(&name);
        if files
            .get(&name)
            .is_none_or(|text| fs::read(&path).ok().as_deref() != Some(text.as_bytes()))
        {
            let other = shown(&path);
            return Err(format!(
                "{other} is no part of this export, so nothing was written; name an empty folder"
            ));
        }
    }
    for (name, text) in &files {
        save(&folder.join(name), text)?;
    }
    say(&format!("Wrote {} inputs and their answers to {}.\n", inputs.len(), shown(folder)))
}

/// `cases/01-sample.in` gives `sample`, and `mazes of 2 cells` gives `mazes-of-2-cells`.
fn slug(name: &str) -> String {
    let case = name.strip_prefix("cases/").and_then(|file| file.strip_suffix(".in"));
    let name = case.map_or(name, |case| case.trim_start_matches(char::is_numeric)).to_lowercase();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
