//! The local judge: `SOLUTION='./a.out' cargo test --test judge`. With no `SOLUTION` it judges
//! this project's binary. It has its own `main`, so that the report is all that it prints.

pub mod harness;

use harness::verdict::Solution;
use harness::{GENEROUS, MAZE, inputs, maze, project, report, scratch};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

/// Shrinking stops this long after the start, so that the report comes within 30 s.
const PATIENCE: Duration = Duration::from_secs(22);
/// But it always gets this long, even if a raised time limit has used up the rest.
const LEAST_SHRINKING: Duration = Duration::from_secs(4);

fn main() -> ExitCode {
    // Test runners ask what is here before they run it.
    if env::args().any(|arg| arg == "--list") {
        if !env::args().any(|arg| arg == "--ignored") {
            println!("judge: test");
        }
        return ExitCode::SUCCESS;
    }
    let outcome = solution().and_then(|solution| judge(&solution));
    let (Ok(text) | Err(text)) = &outcome;
    println!("\n{}\n", text.trim_end());
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Reads `SOLUTION` and `TIME_LIMIT`.
fn solution() -> Result<Solution, String> {
    let setting = |name| env::var_os(name).map(|value| value.to_string_lossy().into_owned());
    let (words, default_limit): (Vec<String>, _) = match setting("SOLUTION") {
        Some(text) => (text.split_whitespace().map(String::from).collect(), Duration::from_secs(1)),
        None => (vec![MAZE.into()], GENEROUS),
    };
    if words.is_empty() {
        return Err("SOLUTION is empty. Give a command, such as SOLUTION='./a.out'.".into());
    }
    let limit = match setting("TIME_LIMIT") {
        Some(text) => (text.parse().ok())
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
            .filter(|limit| !limit.is_zero())
            .ok_or(format!("TIME_LIMIT is '{text}'. Give a number of seconds, such as 2.5."))?,
        None => default_limit,
    };
    Ok(Solution { words, limit })
}

fn judge(solution: &Solution) -> Result<String, String> {
    let started = Instant::now();
    let inputs = inputs::all();
    let outcome = solution.first_failure(&inputs).map_err(|error| {
        let (program, folder) = (&solution.words[0], project(""));
        format!(
            "Cannot start '{program}': {error}.\n\
             SOLUTION is a command, such as './a.out' or 'python3 mine.py'. It is split at\n\
             spaces and run with no shell, in {}",
            folder.display()
        )
    })?;
    let Some(failure) = outcome else {
        let mazes: usize = inputs.iter().map(|input| input.mazes.len()).sum();
        return Ok(format!("Accepted: {mazes} mazes in {} inputs.", inputs.len()));
    };
    let deadline = (started + PATIENCE).max(Instant::now() + LEAST_SHRINKING);
    let failure = solution.shrink(failure, deadline);

    let path = scratch("").join("failing.in");
    fs::write(&path, maze::to_input(&failure.mazes)).expect("cannot save the failing input");
    let saved = path.strip_prefix(project("")).unwrap_or(&path);
    Err(report::report(solution, &failure, &saved.to_string_lossy()))
}
