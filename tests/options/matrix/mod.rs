//! The tests of `--matrix`, and the calls of the binary that they share.

mod alone;
mod blame;
mod comments;
mod damage;
mod forms;
mod messages;
mod reading;
mod refusals;
mod switched_off;
mod whole;

use crate::common::{MAZE, command};
use forms::{Cells, expected};

/// The answer and stderr, or else an error that names a line.
fn run(text: impl AsRef<[u8]>) -> Result<(String, String), String> {
    let run = command(MAZE).arg("--matrix").write_stdin(text.as_ref()).output().unwrap();
    let stdout = String::from_utf8(run.stdout).unwrap();
    let stderr = String::from_utf8(run.stderr).unwrap();
    if run.status.success() {
        return Ok((stdout, stderr));
    }
    let is_refused =
        run.status.code() == Some(1) && stdout.is_empty() && stderr.starts_with("maze: line ");
    assert!(is_refused, "{}: {stderr}\n{}", run.status, text.as_ref().escape_ascii());
    Err(stderr)
}

fn answer(text: impl AsRef<[u8]>) -> Result<String, String> {
    run(text).map(|(answer, _)| answer)
}

/// `rows` is the same matrix, packed, with a space between its rows.
#[track_caller]
fn assert_read(text: &str, rows: &str) {
    let cells: Cells = rows.split(' ').map(|row| row.chars().map(String::from).collect()).collect();
    assert_eq!(answer(text), Ok(expected(&cells)), "\n{text}");
}

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let result = run(text);
    let start = format!("maze: line {line}: ");
    let fits =
        result.as_ref().is_err_and(|error| error.starts_with(&start) && error.contains(cause));
    assert!(fits, "expected line {line} and '{cause}', got {result:?} for\n{text}");
}
