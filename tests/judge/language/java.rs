//! Java, which ties a file's name to its classes, and whose memory limit is on its heap.

use super::job::{Built, Job, NotBuilt, PLAIN};
use crate::files::{list, save};
use std::path::Path;

pub const NO_MAIN_CLASS: &str = "Could not find or load main class";
/// What the virtual machine and its stacks may take besides the heap.
const MACHINE_MEGABYTES: f64 = 192.0;
/// A small young generation leaves nearly all of the heap for what the program keeps.
const OPTIONS: &str = "-Xmn8m -Xss128m -XX:+UseSerialGC -DONLINE_JUDGE=true";

pub fn build(job: &Job) -> Result<Built, NotBuilt> {
    let stem = job.source.file_stem().unwrap_or_default().to_string_lossy();
    let words: Vec<&str> = job
        .text
        .split([' ', '\t', '\r', '\n', '{'])
        .filter(|word| !["", "final"].contains(word))
        .collect();
    let is_named_for_class = words.windows(3).any(|words| words == ["public", "class", &stem]);
    let name = if is_named_for_class { &stem } else { "Main" };
    compile_as(job, name)?;

    let classes = list(&job.folder.join(PLAIN))?;
    let named = |name: &str| {
        classes.iter().find(|class| class.ends_with(Path::new(name).with_extension("class")))
    };
    let class = named("Main")
        .or(named(name))
        .ok_or(NotBuilt::Refused("There is no class called Main.".into()))?;
    let class = class.with_extension("").to_string_lossy().replace(['/', '\\'], ".");

    let heap = job.limits.megabytes;
    let mut plain =
        job.command(PLAIN, &format!("java -Xmx{heap:.0}m {OPTIONS} -cp {{folder}} {class}"))?;
    plain.limits.megabytes += MACHINE_MEGABYTES;
    Ok(plain.into())
}

/// Compiles a copy called `name`, with no byte-order mark, which javac refuses.
fn compile_as(job: &Job, name: &str) -> Result<(), NotBuilt> {
    let copy = job.folder.join(PLAIN).join(format!("{name}.java"));
    save(&copy, job.text.trim_start_matches('\u{FEFF}'))?;
    job.compile(PLAIN, &format!("javac -encoding UTF-8 -d . {name}.java"))
}
