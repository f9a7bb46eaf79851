//! Runs a program on small mazes, within the time that all the experiments share.

use crate::common::maze::Maze;
use crate::language::Language;
use crate::process::{Ending, Invocation, Run};
use crate::text::Result;
use crate::trial::problem::Problem;
use crate::trial::program::Program;
use crate::trial::verdict::{is_right, printed_lines};
use std::collections::HashMap;
use std::slice::Chunks;

/// A program that needs more seconds for such small mazes is too slow to try.
const SECONDS_FOR_A_RUN: f64 = 1.0;
/// No run is begun after so many seconds. They are of CPU time, so a busy machine changes nothing.
const SECONDS_IN_ALL: f64 = 3.0;
/// An experiment may send a program into an endless loop. So after the first run, each gets only so
/// many times as long as that one, or else the least seconds.
const TIMES_THE_FIRST: f64 = 5.0;
const LEAST_SECONDS: f64 = 0.2;

/// The answer to one maze: its steps, or `None` for no route.
pub type Steps = Option<usize>;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Right,
    /// It gave a wrong answer, or crashed.
    Wrong,
    /// There was not enough time to tell.
    Unknown,
}

pub struct Laboratory<'a> {
    pub problem: &'a Problem,
    /// The program's, if it is known.
    pub language: Option<&'static Language>,
    invocation: Invocation,
    /// By their input, so that none is made twice.
    runs: HashMap<String, Run>,
}

impl<'a> Laboratory<'a> {
    pub fn new(program: &Program, problem: &'a Problem) -> Laboratory<'a> {
        let invocation = program.built.plain.with_seconds(SECONDS_FOR_A_RUN);
        Laboratory { problem, language: program.language(), invocation, runs: HashMap::new() }
    }

    /// There is none if the run took too long, or if the time for them all is used up.
    pub fn run(&mut self, input: String) -> Result<Option<&Run>> {
        if !self.runs.contains_key(&input) && self.has_time() {
            let run = self.invocation.run(&input)?;
            if self.runs.is_empty() {
                let seconds = TIMES_THE_FIRST * run.usage.seconds;
                self.invocation.limits.seconds = seconds.clamp(LEAST_SECONDS, SECONDS_FOR_A_RUN);
            }
            self.runs.insert(input.clone(), run);
        }
        let is_in_time = |run: &&Run| !matches!(run.ending, Ending::OutOfTime | Ending::Waiting);
        Ok(self.runs.get(&input).filter(is_in_time))
    }

    pub fn outcome(&mut self, mazes: &[Maze]) -> Result<Outcome> {
        let problem = self.problem;
        for mazes in self.inputs(mazes) {
            match self.run(problem.text(mazes))? {
                None => return Ok(Outcome::Unknown),
                Some(run) if !is_right(run, &problem.answers(mazes)) => return Ok(Outcome::Wrong),
                Some(_) => {}
            }
        }
        Ok(Outcome::Right)
    }

    /// What the program answers, if it ends well and prints one answer for each maze.
    pub fn answers(&mut self, mazes: &[Maze]) -> Result<Option<Vec<Steps>>> {
        let problem = self.problem;
        let mut all = Vec::new();
        for mazes in self.inputs(mazes) {
            let run = self.run(problem.text(mazes))?;
            match run.and_then(|run| printed_answers(run, problem)) {
                Some(answers) if answers.len() == mazes.len() => all.extend(answers),
                _ => return Ok(None),
            }
        }
        Ok(Some(all))
    }

    /// Where the statement bounds T, the mazes take several runs.
    fn inputs<'m>(&self, mazes: &'m [Maze]) -> Chunks<'m, Maze> {
        mazes.chunks(self.problem.most_cases.unwrap_or(usize::MAX))
    }

    fn has_time(&self) -> bool {
        let seconds: f64 = self.runs.values().map(|run| run.usage.seconds).sum();
        let has_waited = self.runs.values().any(|run| run.ending == Ending::Waiting);
        seconds < SECONDS_IN_ALL && !has_waited
    }
}

fn printed_answers(run: &Run, problem: &Problem) -> Option<Vec<Steps>> {
    if run.ending != Ending::Finished {
        return None;
    }
    let mut answers = Vec::new();
    for line in printed_lines(&run.stdout) {
        if line == problem.no_route {
            answers.push(None);
        } else {
            answers.push(Some(line.parse().ok()?));
        }
    }
    Some(answers)
}
