//! `tests/cases.rs` stops at the first case that does not finish, and asks about an endless loop.
//! It does not ask that of a crash.

use crate::common::compile::{replaced, source};
use crate::common::{project, scratch};
use assert_cmd::Command;
use std::fs;
use std::path::Path;
use std::time::Duration;

const QUESTION: &str = "the program did not finish in time. Is there an endless loop?";

/// Leaves in the folder `copy` only what `cargo test --test cases` needs.
fn copy_project(copy: &Path) {
    fs::remove_dir_all(copy).unwrap();
    fs::create_dir(copy).unwrap();
    for path in ["Cargo.toml", "Cargo.lock", "src", "tests", "cases"] {
        copy_all(&project(path), &copy.join(path));
    }
}

fn copy_all(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let name = entry.unwrap().file_name();
        copy_all(&from.join(&name), &to.join(&name));
    }
}

/// What the test of the cases prints in the `copy`, with `code` in place of one line of the search.
fn failure_with(copy: &Path, code: &str) -> String {
    let solution = replaced(source("src/main.rs"), &[("head += 1;", code)]);
    fs::write(copy.join("src/main.rs"), solution).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--test", "cases", "--target-dir", "target"]);
    let run = cargo.current_dir(copy).timeout(Duration::from_secs(900)).assert().code(101);
    String::from_utf8_lossy(&run.get_output().stdout).into_owned()
}

#[test]
#[ignore = "slow"]
fn a_loop_is_named_and_a_crash_is_not_called_one() {
    let copy = scratch("endless-loop");
    copy_project(&copy);
    // More than a pipe and the program's buffer hold, so the loop begins with input still unread.
    let count = 100_000;
    fs::write(copy.join("cases/00-many.in"), format!("{count}\n{}", "1 3\nS-E\n".repeat(count)))
        .unwrap();
    fs::write(copy.join("cases/00-many.out"), "2\n".repeat(count)).unwrap();

    let looping = failure_with(&copy, "");
    for case in ["00-many", "01-sample"] {
        assert!(looping.contains(&format!("{case}: {QUESTION}")), "{looping}");
    }
    // One is from the sample's snapshot test, and one from the first pair.
    assert_eq!(looping.matches(QUESTION).count(), 2, "{looping}");

    let crashing = failure_with(&copy, "head += 1; if tail > 3 { std::process::exit(1); }");
    assert!(crashing.contains("00-many ... ok"), "{crashing}");
    assert!(crashing.contains("01-sample: expected exit code 0"), "{crashing}");
    assert!(!crashing.contains(QUESTION), "{crashing}");
}
