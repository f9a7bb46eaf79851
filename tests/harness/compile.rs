//! Builds one Rust file as a judge does: alone in a folder, with bare rustc.

use super::{project, scratch};
use std::env::{self, consts::EXE_EXTENSION};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The judge's compiler: `JUDGE_RUSTC`, or else `rustc`.
pub fn rustc() -> Command {
    Command::new(env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
}

/// The text of a file in the project.
pub fn source(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

/// Compiles `source` in the scratch folder `name`, and returns the program. A warning is a failure.
pub fn compile(name: &str, source: &str, flags: &[&str]) -> PathBuf {
    let folder = scratch(name);
    let (file, program) =
        (folder.join("main.rs"), folder.join("main").with_extension(EXE_EXTENSION));
    fs::write(&file, source).unwrap();
    let run = rustc().args(flags).arg(file).arg("-o").arg(&program).output().expect("no rustc");
    let messages = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.success() && messages.is_empty(), "{name}, with {flags:?}:\n{messages}");
    program
}
