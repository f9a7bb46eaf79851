//! The verdict on one run.

use crate::languages::Language;
use crate::runner::{Ending, Run};

/// Every verdict on a run but "accepted".
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RunTimeError,
}

pub fn of(run: &Run, answers: &[String], language: Option<&Language>) -> Option<Verdict> {
    match run.ending {
        Ending::Finished if first_difference(answers, &run.stdout).is_none() => None,
        Ending::Finished | Ending::Failed(_)
            if language.is_some_and(|language| run.stderr.contains(language.out_of_memory)) =>
        {
            Some(Verdict::MemoryLimit)
        }
        Ending::Finished | Ending::Flooded => Some(Verdict::WrongAnswer),
        Ending::Failed(_) => Some(Verdict::RunTimeError),
        Ending::OutOfTime | Ending::Waiting => Some(Verdict::TimeLimit),
        Ending::OutOfMemory => Some(Verdict::MemoryLimit),
    }
}

/// The index of the first line of `output` that is wrong, missing or extra.
pub fn first_difference(answers: &[String], output: &str) -> Option<usize> {
    let mut lines = printed_lines(output);
    let wrong = answers.iter().position(|answer| lines.next() != Some(answer));
    wrong.or(lines.next().map(|_| answers.len()))
}

/// Like a judge, ignores ASCII white space at the end of each line and of the whole.
pub fn printed_lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}
