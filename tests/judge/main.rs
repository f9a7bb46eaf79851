//! The local judge: `cargo judge FILE`. It has its own `main`, so that its report is all it prints.
//!
//! A [`call`] names a [`program`], which is built by its row in [`languages`]. The [`trial`] gives
//! it the [`inputs`] through the [`runner`], until a run gets a [`verdict`]. The [`shrinker`] cuts
//! that input down, and the [`report`] explains it.

#[path = "../harness/mod.rs"]
#[expect(dead_code, reason = "tests/all.rs checks the harness, of which this uses a part")]
mod harness;

mod call;
mod export;
mod folder;
mod hints;
mod inputs;
mod languages;
mod launcher;
#[cfg_attr(unix, path = "meter/unix.rs")]
#[cfg_attr(windows, path = "meter/windows.rs")]
mod meter;
mod program;
mod report;
mod runner;
mod sanitizer;
mod shell;
mod shrinker;
mod trial;
mod verdict;

use call::{Call, Settings};
use program::Entry;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

/// How long one program's failure is shrunk for.
const SHRINKING: Duration = Duration::from_secs(20);

/// An error is a message for the user. It is never a verdict on the program.
type Result<T> = std::result::Result<T, String>;

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    if args.first().is_some_and(|first| first == launcher::FLAG) {
        return launcher::main(&args[1..]);
    }
    let all_accepted = call::parse(&args).and_then(|call| match call {
        Call::Print(text) => say(text).map(|()| true),
        Call::Judge { entry, settings, saved } => judge_one(&entry, &settings, &saved),
        Call::Grade { folder, settings } => folder::grade(&folder, &settings),
        Call::Export { folder } => export::write(&folder).map(|()| true),
    });
    match all_accepted {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(message) => {
            eprintln!("judge: {message}");
            ExitCode::from(2)
        }
    }
}

fn judge_one(entry: &Entry, settings: &Settings, saved: &Path) -> Result<bool> {
    let judgement = trial::judge(entry, settings, &inputs::all(), SHRINKING)?;
    if let Some(input) = judgement.failing_input() {
        save(saved, &input)?;
    }
    say(&report::write(&entry.name, &judgement, saved))?;
    Ok(judgement.is_accepted())
}

fn say(text: &str) -> Result<()> {
    io::stdout().write_all(text.as_bytes()).map_err(|error| format!("cannot print: {error}"))
}

/// Writes a file, and any folders that it needs.
fn save(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, text)).map_err(cannot("write", path))
}

/// Words the failure of a step such as "read" on `path`.
fn cannot(step: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {step} {}: {error}", shell::shown(path))
}
