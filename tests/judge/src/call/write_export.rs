//! Writes the judge's own inputs and their answers as flat pairs, and says what a host must know.

use super::screen::say;
use crate::files::{list, make_folder, save};
use crate::language;
use crate::package::USUAL_LIMITS;
use crate::package::data::Data;
use crate::package::hosts::HUSTOJ_TIME;
use crate::process::Limits;
use crate::text::{Result, shown};
use crate::trial::problem::Problem;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The folder must be new, or hold nothing but this same export: `oj` fails on any other file.
pub fn write(folder: &Path, problem: &Problem) -> Result<()> {
    let data = Data::new(problem);
    let mut files = BTreeMap::new();
    for pair in &data.pairs {
        let name = format!("{}-{}", pair.number, slug(&pair.name));
        files.insert(PathBuf::from(format!("{name}.in")), &pair.input);
        files.insert(PathBuf::from(format!("{name}.out")), &pair.output);
    }

    for name in list(&make_folder(folder)?)? {
        let path = folder.join(&name);
        let is_same = |text: &&String| fs::read(&path).is_ok_and(|old| old == text.as_bytes());
        if !files.get(&name).is_some_and(is_same) {
            let other = shown(&path);
            return Err(format!(
                "{other} is no part of this export, so nothing was written.\n\
                 An export of another release, or with other options, needs a folder of its own."
            ));
        }
    }
    for (name, text) in &files {
        save(&folder.join(name), text)?;
    }
    say(&format!("Wrote {} inputs and their answers to {}.\n", data.pairs.len(), shown(folder)))?;
    say(&advice(&data))
}

/// `the sample` gives `sample`, and `mazes of up to 6 cells` gives `mazes-of-up-to-6-cells`.
fn slug(name: &str) -> String {
    name.trim_start_matches("the ").to_lowercase().replace(' ', "-")
}

fn advice(data: &Data) -> String {
    let most_cases = data.most_cases;
    let Problem { floor, no_route, least_side, most_side, limits, .. } = &data.problem;
    let Limits { seconds, megabytes } = limits;
    let slow_languages = language::slow_names();
    let more_memory = USUAL_LIMITS.megabytes;
    format!(
        "
In the statement: T is at most {most_cases}, and H and W are from {least_side} to {most_side}.
The floor is '{floor}', and the answer with no route is '{no_route}'.
The limits: {seconds} s and {megabytes} MB for each input. To allow {slow_languages}, give {more_memory} MB.

These files are for `oj test -d` and for HUSTOJ.
{HUSTOJ_TIME}
For Hydro, use --package NAME.xml instead, and import that one file.
Keep the time limit at 1 s there. With more, Hydro by default refuses every Java program.
"
    )
}
