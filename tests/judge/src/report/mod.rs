//! Explains a judgement to a beginner.

mod blocks;
mod evidence;
pub mod rerun;
mod where_to_look;

use crate::language::first_error;
use crate::language::sanitizer::Kind;
use crate::process::fence::Fencing;
use crate::trial::failure::Failure;
use crate::trial::{Explanation, Judge, Judgement, Trial};
use blocks::block;

const COMPILER_ROWS: usize = 30;
const WARNING_ROWS: usize = 9;

/// The report on the program called `name`.
pub fn write(name: &str, judgement: &Judgement, judge: &Judge) -> String {
    let title = format!("{}: {name}", judgement.verdict().title());
    let notes = judgement.notes().iter().map(|note| format!("Note: {note}"));
    let mut parts = Vec::new();
    match judgement {
        // The notes come first, because they are easier to read.
        Judgement::NotBuilt(refusal) => {
            parts.push(title);
            parts.extend(notes);
            parts.push(block("The compiler says:", &refusal.words, COMPILER_ROWS));
        }
        Judgement::Tried(trial) => {
            match &trial.failure {
                None => parts.push(format!("{title}, {}", accepted(trial, judge))),
                Some(failure) => {
                    parts.push(format!("{title}, on {}.", failure.origin));
                    parts.extend(failed(trial, failure, judge));
                }
            }
            parts.extend(notes);
        }
    }
    parts.extend(on_missing_fence(&judge.workshop.fencing));
    parts.join("\n\n") + "\n"
}

/// Only on Linux does the user expect a fence.
fn on_missing_fence(fencing: &Fencing) -> Option<String> {
    match fencing {
        Fencing::Missing(reason) if cfg!(target_os = "linux") => Some(format!(
            "Warning: It ran with no fence, so it could change your files. The reason: {reason}."
        )),
        _ => None,
    }
}

/// For a row of results.csv: why the program failed, and then its notes.
pub fn in_brief(judgement: &Judgement, judge: &Judge) -> Vec<String> {
    let mut sentences = match judgement {
        Judgement::NotBuilt(refusal) => vec![first_error(&refusal.words)],
        Judgement::Tried(trial) => reason(trial, judge),
    };
    sentences.extend_from_slice(judgement.notes());
    sentences
}

fn reason(trial: &Trial, judge: &Judge) -> Vec<String> {
    let Some(failure) = &trial.failure else { return Vec::new() };
    let mut sentences = Vec::new();
    sentences.extend(trial.explanation.as_ref().map(Explanation::text));
    if !matches!(trial.explanation, Some(Explanation::Cause(_))) {
        sentences.push(evidence::in_brief(&trial.program, failure, &judge.problem));
        sentences.extend(where_to_look::hint(&trial.program, failure, &judge.problem));
    }
    sentences
}

fn accepted(Trial { program, usage, .. }: &Trial, judge: &Judge) -> String {
    let mazes: usize = judge.inputs.iter().map(|input| input.mazes.len()).sum();
    let mut text = format!("on {mazes} mazes in {} inputs", judge.inputs.len());
    if !judge.in_cases.is_empty() {
        text += ", and on the inputs in cases/";
    }
    text += &format!(
        ".\nSlowest time {:.2} s (limit {} s), peak memory {:.1} MB ({}).",
        usage.seconds,
        program.built.plain.limits.seconds,
        usage.megabytes,
        program.memory_limit(),
    );
    match program.sanitizer() {
        Some(Kind::Full) => text + " The sanitizers found nothing.",
        Some(Kind::Traps) => format!("{text}\n{}\nIt found nothing.", evidence::ONLY_TRAPS),
        None => text,
    }
}

fn failed(trial: &Trial, failure: &Failure, judge: &Judge) -> Vec<String> {
    let mut parts = Vec::new();
    parts.extend(trial.explanation.as_ref().map(Explanation::text));
    parts.extend(evidence::paragraphs(&trial.program, failure, &judge.problem));
    if !matches!(trial.explanation, Some(Explanation::Cause(_))) {
        parts.extend(where_to_look::hint(&trial.program, failure, &judge.problem));
    }
    if !trial.warnings.is_empty() {
        parts.push(warnings(trial));
    }
    parts
}

fn warnings(trial: &Trial) -> String {
    let mut text = String::new();
    for warning in &trial.warnings {
        text += &format!("{}\n    {}\n", warning.words, warning.line);
    }
    let heading = "With -Wall, the compiler warns of this. It may or may not be the bug:";
    block(heading, &text, WARNING_ROWS)
}
