//! Examines an input that a program has failed: shrinks it, and checks that the failure repeats.

use super::inputs::Input;
use super::problem::Problem;
use super::program::Program;
use super::shrinker;
use super::verdict::{self, Verdict};
use crate::harness::maze::Maze;
use crate::language::sanitizer;
use crate::process::{Ending, Invocation, Run};
use crate::text::Result;
use std::time::Instant;

/// A smaller input must need this many times the limit, so that it fails on every run.
const CLEARLY_OVER: f64 = 1.25;
/// A program that is out of time is given so many seconds more, to see whether it is only slow.
const OVERTIME: f64 = 5.0;
/// A quick failure is run again so many times, to see whether it repeats.
const REPEATS: usize = 8;

pub struct Failure {
    /// The name of the input that first showed it.
    pub origin: String,
    pub mazes: Vec<Maze>,
    /// The build that failed, and its run on `mazes`.
    pub invocation: Invocation,
    pub run: Run,
    pub fault: Fault,
    pub state: State,
}

pub enum Fault {
    /// The plain build's run earned this verdict.
    Plain(Verdict),
    /// The plain build ran out of CPU time. This is its run with more.
    Slow(Run),
    /// A sanitizer found something.
    Finding,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// The shrinker can take nothing more from the input.
    Smallest,
    /// The shrinker ran out of time.
    Smaller,
    /// On another run of the same input, the failure did not happen.
    NotRepeated,
}

impl Failure {
    pub fn new(input: &Input, invocation: &Invocation, run: Run, fault: Fault) -> Failure {
        let (origin, mazes) = (input.name.clone(), input.mazes.clone());
        Failure { origin, mazes, invocation: invocation.clone(), run, fault, state: State::Smaller }
    }

    pub fn verdict(&self) -> Verdict {
        match self.fault {
            Fault::Plain(verdict) => verdict,
            Fault::Slow(_) => Verdict::TimeLimit,
            Fault::Finding => Verdict::RunTimeError,
        }
    }

    pub fn examine(
        &mut self,
        program: &Program,
        problem: &Problem,
        deadline: Instant,
    ) -> Result<()> {
        let (usual, verdict) = (&self.invocation, self.verdict());
        let fails = |invocation: &Invocation, mazes: &[Maze]| -> Result<Option<Run>> {
            let run = invocation.run(&problem.text(mazes))?;
            let is_same = match self.fault {
                Fault::Finding => sanitizer::finding(&run).is_some(),
                _ => verdict::of(&run, &problem.answers(mazes), program) == verdict,
            };
            Ok(is_same.then_some(run))
        };
        let is_slow = verdict == Verdict::TimeLimit;
        if !is_slow && fails(usual, &self.mazes)?.is_none() {
            self.state = State::NotRepeated;
            return Ok(());
        }

        let seconds = usual.limits.seconds;
        let strict = usual.with_seconds(if is_slow { seconds * CLEARLY_OVER } else { seconds });
        let mut has_failed_again = false;
        let is_smallest = shrinker::shrink(&mut self.mazes, deadline, |mazes| {
            let Ok(Some(run)) = fails(&strict, mazes) else { return false };
            (self.run, has_failed_again) = (run, true);
            true
        });

        let mut repeats = true;
        if self.run.ending == Ending::OutOfTime {
            let longer = usual.with_seconds(seconds + OVERTIME).run(&problem.text(&self.mazes))?;
            repeats = longer.usage.seconds > seconds;
            self.fault = Fault::Slow(longer);
        } else if !(is_slow && has_failed_again) {
            let started = Instant::now();
            for _ in (0..REPEATS).take_while(|_| started.elapsed().as_secs() < 2) {
                repeats &= fails(usual, &self.mazes)?.is_some();
            }
        }
        self.state = match (repeats, is_smallest) {
            (false, _) => State::NotRepeated,
            (true, true) => State::Smallest,
            (true, false) => State::Smaller,
        };
        Ok(())
    }
}
