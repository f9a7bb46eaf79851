//! Tools that only some machines have.

use super::{GENEROUS, MAZE, project};
use assert_cmd::Command;
use std::io::{self, Write};
use std::{env, process};

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Whether `tool` is installed. If not, says that a test is skipped, or fails under `NEVER_SKIP`.
pub fn has(tool: &str) -> bool {
    let run = process::Command::new(tool).arg("--version").output();
    is_there(tool, run.is_ok_and(|run| run.status.success()))
}

/// Returns `is_found`. If it is false, says that a test is skipped, or fails under `NEVER_SKIP`.
pub fn is_there(tool: &str, is_found: bool) -> bool {
    if !is_found {
        assert!(env::var_os("NEVER_SKIP").is_none(), "{tool} is missing");
        // Unlike `eprintln!`, this is shown even though the test passes.
        io::stderr().write_all(format!("skipped a test that needs {tool}\n").as_bytes()).unwrap();
    }
    is_found
}

/// Runs the shell's `line` on a terminal, which needs `script`. `$MAZE` is set.
pub fn on_terminal(line: &str) -> Command {
    let mut script = Command::from_std(script_for(line));
    script.timeout(GENEROUS);
    script
}

/// The same call, for a test that types while the `line` runs.
pub fn script_for(line: &str) -> process::Command {
    let mut script = process::Command::new("script");
    script.args(["-qec", line, "/dev/null"]).env("MAZE", MAZE);
    script.current_dir(project(""));
    script
}
