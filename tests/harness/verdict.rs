//! Judges a program: finds the first input that it fails, and shrinks that input.

use super::inputs::Input;
use super::maze::{Maze, to_input};
use super::oracles::{answer, by_relaxation};
use super::runner::{self, Ending, Run};
use super::shrinker;
use std::io;
use std::time::{Duration, Instant};

pub struct Solution {
    /// The program and its arguments.
    pub words: Vec<String>,
    /// The time that it has for one input.
    pub limit: Duration,
}

/// Every verdict but "accepted", which is the absence of a [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    TimeLimit,
    RunTimeError,
}

pub struct Failure {
    pub verdict: Verdict,
    /// The name of the input that first showed it.
    pub origin: String,
    pub mazes: Vec<Maze>,
    /// The program's run on `mazes`.
    pub run: Run,
    /// The shrinker can take nothing more from `mazes`.
    pub minimal: bool,
}

impl Solution {
    /// An error means that the program could not be run at all.
    pub fn first_failure(&self, inputs: &[Input]) -> io::Result<Option<Failure>> {
        for Input { name, mazes } in inputs {
            let run = runner::run(&self.words, &to_input(mazes), self.limit)?;
            if let Some(verdict) = verdict(mazes, &run) {
                let (origin, mazes) = (name.clone(), mazes.clone());
                return Ok(Some(Failure { verdict, origin, mazes, run, minimal: false }));
            }
        }
        Ok(None)
    }

    /// Looks until `deadline` for a smaller input with the same verdict. A time limit is left as
    /// it is: a smaller input would only show where this machine happens to cross the limit.
    pub fn shrink(&self, mut failure: Failure, deadline: Instant) -> Failure {
        if failure.verdict != Verdict::TimeLimit {
            (failure.mazes, failure.minimal) = shrinker::shrink(failure.mazes, deadline, |mazes| {
                let limit = self.limit.min(deadline.saturating_duration_since(Instant::now()));
                match runner::run(&self.words, &to_input(mazes), limit) {
                    Ok(run) if verdict(mazes, &run) == Some(failure.verdict) => failure.run = run,
                    _ => return false,
                }
                true
            });
        }
        failure
    }
}

fn verdict(mazes: &[Maze], run: &Run) -> Option<Verdict> {
    match run.ending {
        Ending::TimedOut => Some(Verdict::TimeLimit),
        Ending::Flooded => Some(Verdict::WrongAnswer),
        Ending::Exited(status) if !status.success() => Some(Verdict::RunTimeError),
        Ending::Exited(_) => first_difference(mazes, &run.stdout).map(|_| Verdict::WrongAnswer),
    }
}

/// The index of the first line of `output` that is wrong, missing or extra.
pub fn first_difference(mazes: &[Maze], output: &str) -> Option<usize> {
    let mut lines = printed_lines(output);
    let wrong = mazes.iter().position(|maze| lines.next() != Some(&answer(by_relaxation(maze))));
    wrong.or(lines.next().map(|_| mazes.len()))
}

/// Like a judge, ignores whitespace at the end of each line and of the whole.
pub fn printed_lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_end().lines().map(str::trim_end)
}
