//! Explains a judgement to a beginner.

use crate::harness::maze::{LIMIT, Maze, to_input};
use crate::harness::oracles::by_relaxation;
use crate::harness::scratch;
use crate::program::Program;
use crate::runner::Ending;
use crate::trial::{Failure, Judgement, Trial};
use crate::verdict::{Verdict, first_difference, printed_lines};
use crate::{hints, inputs, meter, sanitizer, shell};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

/// How many lines to show of an input (two of the largest mazes), an output, and a compiler's words.
const INPUT_LINES: usize = 2 * LIMIT + 3;
const OUTPUT_LINES: usize = 12;
const COMPILER_LINES: usize = 40;

/// Where to save a file about the program at `full`. The name has `short` in it for people, and a
/// hash so that no two programs share it.
pub fn path(full: &Path, short: &Path, extension: &str) -> PathBuf {
    let is_plain = |c: char| c.is_alphanumeric() || ".-+".contains(c);
    let short = short.to_string_lossy().replace(|c| !is_plain(c), "_");
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(full) as u32;
    scratch("reports").join(format!("{short:.50}-{hash:08x}.{extension}"))
}

pub fn title(judgement: &Judgement) -> &'static str {
    let Judgement::Tried(trial) = judgement else { return "Compile error" };
    match trial.failure.as_ref().map(|failure| failure.verdict) {
        None => "Accepted",
        Some(Verdict::WrongAnswer) => "Wrong answer",
        Some(Verdict::TimeLimit) => "Time limit exceeded",
        Some(Verdict::MemoryLimit) => "Memory limit exceeded",
        Some(Verdict::RunTimeError) => "Run-time error",
    }
}

/// The report on the program called `name`. Its failing input, if any, is in the file `saved`.
pub fn write(name: &str, judgement: &Judgement, saved: &Path) -> String {
    let title = format!("{}: {name}", title(judgement));
    let trial = match judgement {
        Judgement::NotBuilt(words) => {
            return format!("{title}\n\n{}\n", block("The compiler says:", words, COMPILER_LINES));
        }
        Judgement::Tried(trial) => trial,
    };
    let mut parts = match &trial.failure {
        None => vec![format!("{title}, {}", accepted(trial))],
        Some(failure) => {
            [vec![format!("{title}, on {}.", failure.origin)], failed(trial, failure)].concat()
        }
    };
    let notes = trial.program.notes.iter().map(String::as_str).chain(meter::SHORTFALL);
    parts.extend(notes.map(|note| format!("Note: {note}")));
    if let Some(failure) = &trial.failure {
        let rerun = shell::command(trial.invocation(failure), saved);
        parts.push(format!("The input is saved. To run it again:\n    {rerun}"));
    }
    parts.join("\n\n") + "\n"
}

fn accepted(Trial { program, mazes, inputs, usage, .. }: &Trial) -> String {
    let sanitized = if program.sanitized.is_some() { " The sanitizers found nothing." } else { "" };
    format!(
        "on {mazes} mazes in {inputs} inputs.\n\
         Slowest time {:.2} s (limit {} s), peak memory {:.1} MB ({}).{sanitized}",
        usage.seconds,
        program.plain.limits.seconds,
        usage.megabytes,
        memory_limit(program)
    )
}

fn memory_limit(program: &Program) -> String {
    match program.megabytes {
        Some(limit) if limit < program.plain.limits.megabytes => {
            format!("limit {limit} MB of heap")
        }
        Some(limit) => format!("limit {limit} MB"),
        None => "no limit was given".into(),
    }
}

fn failed(Trial { program, .. }: &Trial, failure: &Failure) -> Vec<String> {
    let Failure { mazes, run, .. } = failure;
    let answers = inputs::answers(mazes);
    let heading = match (failure.repeats, failure.is_minimal) {
        (false, _) => "The input is:",
        (true, true) => "Shrunk as far as it goes, the input is:",
        (true, false) => "Shrunk as far as time allowed, the input is:",
    };
    let most = if mazes.len() > 2 { 2 * OUTPUT_LINES } else { INPUT_LINES };
    let mut parts = vec![block(heading, &to_input(mazes), most)];
    match failure.verdict {
        Verdict::TimeLimit => {
            let limit = program.plain.limits.seconds;
            parts.push(format!("The limit is {limit} s of CPU time."));
            parts.push(hints::time(failure, limit, &answers));
            return parts;
        }
        Verdict::MemoryLimit => {
            let what = match run.ending {
                Ending::OutOfMemory => format!("It had reached {:.0} MB", run.usage.megabytes),
                _ => "It asked for more memory than it could have".into(),
            };
            parts.push(format!(
                "{what} ({}).\nLook for a large array, or a queue or a recursion that keeps growing.",
                memory_limit(program)
            ));
        }
        _ if failure.is_finding => parts.extend(finding(program, failure)),
        _ => parts.extend(wrong_output(failure, &answers)),
    }
    if !failure.is_finding && !run.stderr.trim().is_empty() {
        parts.push(block("Your program's stderr:", &both_ends(&run.stderr), OUTPUT_LINES + 1));
    }
    parts.extend(hints::leftover(failure).map(String::from));
    parts.extend((!failure.repeats).then(|| hints::NOT_REPEATED.into()));
    parts
}

fn finding(program: &Program, failure: &Failure) -> Option<String> {
    let (source, _) = program.source.as_ref()?;
    let found = format!("A sanitizer found: {}", visible(sanitizer::finding(&failure.run)?));
    let Some(number) = sanitizer::line_number(&failure.run, source) else { return Some(found) };
    let text = fs::read(source).unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    let line = text.lines().nth(number.saturating_sub(1)).unwrap_or("").trim();
    Some(block(&format!("{found}\nIt is at {}:{number}:", shell::shown(source)), line, 1))
}

fn wrong_output(Failure { mazes, run, .. }: &Failure, answers: &[String]) -> Vec<String> {
    let mut parts = vec![
        block("Expected output:", &answers.join("\n"), OUTPUT_LINES),
        block("Your output:", &run.stdout, OUTPUT_LINES),
    ];
    let layout = hints::layout(answers, &run.stdout).filter(|_| run.ending == Ending::Finished);
    match &run.ending {
        Ending::Failed(status) => {
            parts.push(format!("Your program ended with {status}. A judge wants exit status 0."));
        }
        Ending::Flooded => parts.push("Your program was stopped for printing too much.".into()),
        _ => {}
    }
    if let Some(layout) = layout {
        parts.push(layout.into());
    } else if let Some(case) =
        first_difference(answers, &run.stdout).filter(|&case| case < mazes.len())
    {
        let printed = printed_lines(&run.stdout).nth(case);
        let printed = printed.map_or("nothing".into(), |line| format!("\"{}\"", visible(line)));
        let heading = format!("Case {}: expected {}, got {printed}.", case + 1, answers[case]);
        parts.push(solution(&heading, &mazes[case]));
    }
    parts
}

fn solution(heading: &str, maze: &Maze) -> String {
    let route = by_relaxation(maze);
    let why = if route.is_some() { "A shortest route:" } else { "There is no route:" };
    block(&format!("{heading} {why}"), &maze.drawn(route.as_deref().unwrap_or("")), LIMIT)
}

/// Drops the middle of a long stderr. Java puts the cause at its start, and Python at its end.
fn both_ends(stderr: &str) -> String {
    let mut lines: Vec<String> =
        stderr.trim_start_matches('\n').trim_end().lines().map(String::from).collect();
    if lines.len() > OUTPUT_LINES + 1 {
        let middle = OUTPUT_LINES / 3..lines.len() - OUTPUT_LINES * 2 / 3;
        lines.splice(middle.clone(), [format!("({} more lines)", middle.len())]);
    }
    lines.join("\n")
}

/// A heading, and below it the first lines of `text`, indented.
fn block(heading: &str, text: &str, most: usize) -> String {
    let mut lines: Vec<String> = printed_lines(text).take(most).map(visible).collect();
    match printed_lines(text).count() {
        0 => lines.push("(nothing)".into()),
        all if all > most => lines.push(format!("({} more lines)", all - most)),
        _ => {}
    }
    format!("{heading}\n    {}", lines.join("\n    "))
}

/// Drops the middle of a long line, and spells out what a terminal would hide or obey.
pub fn visible(line: &str) -> String {
    const LONGEST: usize = 2 * LIMIT;
    let (mut text, length) = (String::new(), line.chars().count());
    for (count, c) in line.chars().enumerate() {
        match c {
            _ if count == LONGEST && length > 2 * LONGEST => text += "...",
            _ if count >= LONGEST && count + LONGEST < length => {}
            '"' | '\'' | '\\' | '\t' => text.push(c),
            _ => text.extend(c.escape_debug()),
        }
    }
    text
}
