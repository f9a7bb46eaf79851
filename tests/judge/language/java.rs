//! Java, which ties a file's name to its classes, and whose memory limit is on its heap.

use super::job::{Built, Job, NotBuilt, PLAIN};
use crate::files::{list, read, save};
use std::path::{Path, PathBuf};

pub const NO_MAIN_CLASS: &str = "Could not find or load main class";
/// What the virtual machine and its stacks may take besides the heap.
const MACHINE_MEGABYTES: f64 = 192.0;
/// A small young generation leaves nearly all of the heap for what the program keeps.
const OPTIONS: &str = "-Xmn8m -Xss128m -XX:+UseSerialGC -DONLINE_JUDGE=true";

/// How a class file describes `main(String[])`.
const MAIN_TYPE: &str = "([Ljava/lang/String;)V";

pub fn build(job: &Job) -> Result<Built, NotBuilt> {
    let mut file = String::from("Main");
    let mut compiled = compile_as(job, &file);
    if let Some(name) = compiled.as_ref().err().and_then(wanted_name) {
        file = name;
        compiled = compile_as(job, &file);
    }
    compiled?;

    let class = main_class(&job.folder.join(PLAIN), &file)?;
    let heap = job.limits.megabytes;
    let java = format!("java -Xmx{heap:.0}m {OPTIONS} -cp {{folder}} {class}");
    let mut built = Built::from(job.command(PLAIN, &java)?);
    built.plain.limits.megabytes += MACHINE_MEGABYTES;
    if class != "Main" || file != "Main" {
        let what = if class == "Main" {
            format!("public class is {file}")
        } else {
            format!("`main` is in {class}")
        };
        built.notes.push(format!("Its {what}. Judges run the class Main, in no package."));
    }
    Ok(built)
}

/// Compiles a copy called `name`, with no byte-order mark, which javac refuses.
fn compile_as(job: &Job, name: &str) -> Result<(), NotBuilt> {
    let copy = job.folder.join(PLAIN).join(format!("{name}.java"));
    save(&copy, job.text.trim_start_matches('\u{FEFF}'))?;
    job.compile(PLAIN, &format!("javac -encoding UTF-8 -d . {name}.java"))
}

/// A file must be named for its public class. In any human language, javac's error has that name.
fn wanted_name(error: &NotBuilt) -> Option<String> {
    let NotBuilt::Refused(errors, _) = error else { return None };
    let lines = errors.lines().filter_map(|line| line.strip_prefix("Main.java:"));
    let mut words =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c)));
    words.find_map(|word| Some(word.split_once(".java")?.0.into()))
}

/// The full name of a class with a `main`: at best Main, and next the one that `file` is named for.
fn main_class(folder: &Path, file: &str) -> Result<String, NotBuilt> {
    let mut classes = list(folder)?;
    classes.retain(|class| class.extension() == Some("class".as_ref()));
    let rank = |class: &PathBuf| {
        let has_main = read(&folder.join(class))
            .is_ok_and(|code| code.contains("\x04main") && code.contains(MAIN_TYPE));
        let is_called = |name: &str| class.file_stem() == Some(name.as_ref());
        (has_main, is_called("Main"), is_called(file))
    };
    let best =
        classes.into_iter().max_by_key(rank).filter(|class| rank(class) > (false, false, false));
    let best = best.ok_or(NotBuilt::Refused("No class has a `main`.".into(), None))?;
    Ok(best.with_extension("").to_string_lossy().replace(['/', '\\'], "."))
}
