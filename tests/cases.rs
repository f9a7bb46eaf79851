//! The first test to read and to run: `cargo test --test cases`.
//!
//! It gives the program each `NAME.in` under `cases/`, and expects the `NAME.out` beside it. So a
//! new pair of files is a new test. This file needs no other, and you may copy it for another
//! problem: change `PROGRAM`, the sample, and the rules for the subfolders at its end.

use assert_cmd::assert::OutputAssertExt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// The binary that cargo built.
const PROGRAM: &str = env!("CARGO_BIN_EXE_maze");
/// A case takes a few milliseconds, so even a slow, busy machine stays far below this.
const TIME_LIMIT: Duration = Duration::from_secs(20);
const NOT_FINISHED: &str = "the program did not finish in time. Is there an endless loop?";

/// A snapshot is a saved copy of an output. This one is `snapshots/cases__sample.snap`.
#[test]
fn sample() {
    let file = Path::new("cases/01-sample.in");
    let Some(run) = run_program(file, &[]) else { panic!("cases/01-sample: {NOT_FINISHED}") };
    let run = run.assert().success().stderr("");
    let input = fs::read_to_string(file).unwrap();
    let output = String::from_utf8_lossy(&run.get_output().stdout);
    insta::assert_snapshot!(format!("Input:\n{input}\nOutput:\n{output}"));
}

#[test]
fn every_pair() {
    let mut inputs = files_under(Path::new("cases"));
    inputs.retain(|file| file.extension() == Some("in".as_ref()));
    assert!(!inputs.is_empty(), "there are no cases");

    let mut lines = String::from("\n");
    let mut failures = Vec::new();
    for input in inputs {
        let name = input.with_extension("").display().to_string();
        let rule = Rule::of(&input);
        if !rule.args.is_empty() && !cfg!(feature = "cli") {
            lines += &format!("{name} ... skipped, as this build has no options\n");
            continue;
        }
        let Some(run) = run_program(&input, rule.args) else {
            lines += &format!("{name} ... FAILED, and the later cases were not run\n");
            failures.push(format!("{name}: {NOT_FINISHED}"));
            break;
        };
        match check(&input, &rule, &run) {
            Ok(()) => lines += &format!("{name} ... ok\n"),
            Err(difference) => {
                lines += &format!("{name} ... FAILED\n");
                failures.push(format!("{name}: {difference}"));
            }
        }
    }
    // Unlike `print!`, this is shown even if the test passes.
    io::stdout().write_all(lines.as_bytes()).unwrap();
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

/// Or else a case would be passed over without a word, as `16-a.in.txt` from Notepad would.
#[test]
fn every_file_is_part_of_a_pair() {
    let mut strays = files_under(Path::new("cases"));
    strays.retain(|file| !is_part_of_pair(file));
    assert!(
        strays.is_empty(),
        "a case is NAME.in and NAME.out, but these have no pair: {strays:#?}"
    );
}

fn is_part_of_pair(file: &Path) -> bool {
    let has_known_ending = ["in", "out", "err"].iter().any(|end| file == file.with_extension(end));
    has_known_ending && file.with_extension("in").is_file() && file.with_extension("out").is_file()
}

/// The files in `folder` by name, and then those in its subfolders. Hidden ones are left out.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
    paths.sort_by_key(|path| (path.is_dir(), path.clone()));

    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// Runs the program on the file `input`. Returns `None` if it had to be stopped at the time limit.
fn run_program(input: &Path, args: &[&str]) -> Option<Output> {
    let mut program = Command::new(PROGRAM)
        .args(args)
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let stdout = read_in_background(program.stdout.take().unwrap());
    let stderr = read_in_background(program.stderr.take().unwrap());

    let started = Instant::now();
    while program.try_wait().unwrap().is_none() {
        if started.elapsed() > TIME_LIMIT {
            program.kill().unwrap();
            program.wait().unwrap();
            return None;
        }
        thread::sleep(Duration::from_millis(1));
    }
    let status = program.wait().unwrap();
    Some(Output { status, stdout: stdout.join().unwrap(), stderr: stderr.join().unwrap() })
}

/// A pipe holds only a little, so it must be read while the program runs.
fn read_in_background(mut pipe: impl Read + Send + 'static) -> thread::JoinHandle<Vec<u8>> {
    // An endless loop that prints must not fill the memory, so the rest is thrown away.
    const MOST_BYTES: u64 = 100_000_000;
    thread::spawn(move || {
        let mut bytes = Vec::new();
        pipe.by_ref().take(MOST_BYTES).read_to_end(&mut bytes).unwrap();
        io::copy(&mut pipe, &mut io::sink()).unwrap();
        bytes
    })
}

/// The error says how the `run` on the file `input` differs from the right one.
fn check(input: &Path, rule: &Rule, run: &Output) -> Result<(), String> {
    let stdout = String::from_utf8_lossy(&run.stdout);
    let stderr = String::from_utf8_lossy(&run.stderr);

    if run.status.code() != Some(rule.exit_code) {
        let (expected, status) = (rule.exit_code, run.status);
        return Err(format!("expected exit code {expected}, got {status} and {stderr:?}"));
    }
    compare(&input.with_extension("out"), &stdout)?;
    if !(rule.allows_stderr)(&stderr) {
        return Err(format!("stderr is {stderr:?}, which is wrong for a case in this folder"));
    }
    // A `NAME.err` fixes the exact text on stderr.
    if input.with_extension("err").exists() {
        compare(&input.with_extension("err"), &stderr)?;
    }
    Ok(())
}

/// Names the first line where `printed` differs from the file, which may have any line ends.
fn compare(file: &Path, printed: &str) -> Result<(), String> {
    let name = file.display();
    let text = fs::read_to_string(file).map_err(|error| format!("cannot read {name}: {error}"))?;
    let expected: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
    let printed: Vec<&str> = printed.split_inclusive('\n').collect();
    for index in 0..expected.len().max(printed.len()) {
        let expected = expected.get(index).map_or("", String::as_str);
        let printed = printed.get(index).copied().unwrap_or("");
        if printed != expected {
            let line = index + 1;
            return Err(format!("line {line} of {name} is {expected:?}, but got {printed:?}"));
        }
    }
    Ok(())
}

/// How the cases in one folder are run, and what they get besides their `.out`.
struct Rule {
    args: &'static [&'static str],
    exit_code: i32,
    allows_stderr: fn(&str) -> bool,
}

impl Rule {
    fn of(input: &Path) -> Rule {
        let quiet = Rule { args: &[], exit_code: 0, allows_stderr: str::is_empty };
        if input.starts_with("cases/warned") {
            Rule { allows_stderr: is_one_warning, ..quiet }
        } else if input.starts_with("cases/invalid") {
            Rule { exit_code: 1, allows_stderr: is_one_error, ..quiet }
        } else if input.starts_with("cases/matrix") {
            Rule { args: &["--matrix"], allows_stderr: has_only_matrix_notes, ..quiet }
        } else {
            quiet
        }
    }
}

fn is_one_warning(stderr: &str) -> bool {
    stderr.starts_with("maze: warning: ") && stderr.lines().count() == 1
}

fn is_one_error(stderr: &str) -> bool {
    stderr.starts_with("maze: line ") && stderr.lines().count() == 1
}

/// These are the note of what was read, and the warning of a walled corner.
fn has_only_matrix_notes(stderr: &str) -> bool {
    stderr.lines().all(|line| line.starts_with("maze: read line") || line.contains("1 is wall"))
}
