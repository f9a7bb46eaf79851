//! Explains a failure to a beginner.

use super::maze::{LIMIT, Maze, to_input};
use super::oracles::{answer, by_relaxation};
use super::runner::Ending;
use super::verdict::{Failure, Solution, Verdict, first_difference, printed_lines};

/// How many lines to show of an input (two of the largest mazes), and of an output.
const INPUT_LINES: usize = 2 * LIMIT + 3;
const OUTPUT_LINES: usize = 12;

/// The report on `failure`, whose input is saved as the file `saved`.
pub fn report(solution: &Solution, failure: &Failure, saved: &str) -> String {
    let mut parts = match failure.verdict {
        Verdict::WrongAnswer => wrong_result("Wrong answer", failure),
        Verdict::RunTimeError => wrong_result("Run-time error", failure),
        Verdict::TimeLimit => too_slow(solution, failure),
    };
    let rerun = format!("{} < {saved}", solution.words.join(" "));
    parts.push(block("The input is saved. To run it again:", &rerun, 1));
    parts.join("\n\n") + "\n"
}

fn too_slow(solution: &Solution, failure: &Failure) -> Vec<String> {
    let seconds = solution.limit.as_secs_f64();
    vec![
        format!("Time limit exceeded on {}.", failure.origin),
        block(
            &format!("After {seconds} s, your program was still running on:"),
            &to_input(&failure.mazes),
            OUTPUT_LINES,
        ),
        "Look for an endless loop, or a search that visits a cell many times, as backtracking\n\
         does. To allow more seconds, set TIME_LIMIT."
            .into(),
    ]
}

fn wrong_result(title: &str, failure: &Failure) -> Vec<String> {
    let Failure { origin, mazes, run, minimal, .. } = failure;
    let heading = match minimal {
        true => "Shrunk as far as it goes, the input is:",
        false => "Shrunk as far as time allowed, the input is:",
    };
    let expected: Vec<String> = mazes.iter().map(|maze| answer(by_relaxation(maze))).collect();
    let mut parts = vec![
        format!("{title} on {origin}."),
        block(heading, &to_input(mazes), INPUT_LINES),
        block("Expected output:", &expected.join("\n"), OUTPUT_LINES),
        block("Your output:", &run.stdout, OUTPUT_LINES),
    ];
    match run.ending {
        Ending::Exited(status) if !status.success() => {
            parts.push(format!("Your program ended with {status}. A judge wants exit status 0."));
        }
        Ending::Flooded => parts.push("Your program was stopped for printing too much.".into()),
        _ => {}
    }
    if !run.stderr.trim().is_empty() {
        parts.push(block(
            "Your program's stderr:",
            run.stderr.trim_start_matches('\n'),
            OUTPUT_LINES,
        ));
    }
    match first_difference(mazes, &run.stdout) {
        Some(index) if index < mazes.len() => {
            parts.push(wrong_case(index, &mazes[index], printed_lines(&run.stdout).nth(index)));
        }
        Some(_) => parts.push("There are lines after the last answer. Print one per case.".into()),
        None => {}
    }
    if *minimal && mazes.len() > 1 {
        parts.push("The bug needs more than one case. Is something left over between them?".into());
    }
    parts
}

fn wrong_case(index: usize, maze: &Maze, printed: Option<&str>) -> String {
    let route = by_relaxation(maze);
    let picture = maze.drawn(route.as_deref().unwrap_or(""));
    let why = if route.is_some() { "A shortest route:" } else { "There is no route:" };
    let printed = printed.map_or("nothing".into(), |line| format!("\"{}\"", visible(line)));
    let heading = format!("Case {}: expected {}, got {printed}. {why}", index + 1, answer(route));
    block(&heading, &picture, LIMIT)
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

/// Cuts an endless line short, and spells out what a terminal would hide or obey.
fn visible(line: &str) -> String {
    let mut text = String::new();
    for (count, c) in line.chars().enumerate() {
        match c {
            _ if count == 4 * LIMIT => return text + "...",
            '"' | '\'' | '\\' | '\t' => text.push(c),
            _ => text.extend(c.escape_debug()),
        }
    }
    text
}
