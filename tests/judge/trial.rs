//! Judges one program: finds the first input that it fails, shrinks it, and checks that it repeats.

use crate::call::Settings;
use crate::harness::maze::{Maze, to_input};
use crate::inputs::{self, Input};
use crate::program::{self, Entry, Program};
use crate::runner::{Ending, Invocation, Run, Usage};
use crate::verdict::{self, Verdict};
use crate::{Result, sanitizer, shrinker};
use std::time::{Duration, Instant};

/// Shrinking ends this long after the start, so that the report comes within a minute.
const PATIENCE: Duration = Duration::from_secs(35);
/// But it always gets this long, even if a raised time limit has used up the rest.
const LEAST_SHRINKING: Duration = Duration::from_secs(4);
/// After this long, a sanitized build that needs a second for one input is given up, with a note.
const SANITIZING: Duration = Duration::from_secs(20);
/// A smaller input must need this many times the limit, so that it fails on every run.
const CLEARLY_OVER: f64 = 1.25;
/// A program that is out of time is given so many seconds more, to see whether it is only slow.
const OVERTIME: f64 = 5.0;
/// A quick failure is run again so many times, to see whether it repeats.
const REPEATS: usize = 8;

pub enum Judgement {
    /// With the compiler's words.
    NotBuilt(String),
    Tried(Box<Trial>),
}

pub struct Trial {
    pub program: Program,
    /// How many an accepted program has answered.
    pub mazes: usize,
    pub inputs: usize,
    /// The most that any one input took.
    pub usage: Usage,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub verdict: Verdict,
    /// The name of the input that first showed it.
    pub origin: String,
    pub mazes: Vec<Maze>,
    /// The program's run on `mazes`.
    pub run: Run,
    /// It is a sanitizer's finding, and `run` is of the sanitized build.
    pub is_finding: bool,
    /// The shrinker can take nothing more from `mazes`.
    pub is_minimal: bool,
    pub repeats: bool,
    /// After a time limit, a run with more time.
    pub overtime: Option<Run>,
}

impl Judgement {
    pub fn is_accepted(&self) -> bool {
        matches!(self, Judgement::Tried(trial) if trial.failure.is_none())
    }

    pub fn failing_input(&self) -> Option<String> {
        let Judgement::Tried(trial) = self else { return None };
        Some(to_input(&trial.failure.as_ref()?.mazes))
    }
}

pub fn judge(
    entry: &Entry,
    settings: &Settings,
    inputs: &[Input],
    shrinking: Duration,
) -> Result<Judgement> {
    let started = Instant::now();
    let program = match program::prepare(entry, settings)? {
        Ok(program) => program,
        Err(complaint) => return Ok(Judgement::NotBuilt(complaint)),
    };
    let mazes = inputs.iter().map(|input| input.mazes.len()).sum();
    let mut trial =
        Trial { program, mazes, inputs: inputs.len(), usage: Usage::default(), failure: None };
    if let Some(mut failure) = trial.first_failure(inputs, started)? {
        let now = Instant::now();
        let deadline = (now + shrinking).min(started + PATIENCE).max(now + LEAST_SHRINKING);
        trial.examine(&mut failure, deadline)?;
        trial.failure = Some(failure);
        trial.program.scratch.is_kept = true; // for the user to run again
    } else {
        trial.try_crlf(inputs)?;
    }
    Ok(Judgement::Tried(Box::new(trial)))
}

impl Trial {
    fn first_failure(&mut self, inputs: &[Input], started: Instant) -> Result<Option<Failure>> {
        for input in inputs {
            let mut run = self.program.plain.run(&input.text)?;
            if run.stderr.contains("Could not find or load main class") {
                return Err(format!("cannot start the program: {}", run.stderr.trim()));
            }
            self.usage = self.usage.max(run.usage);
            let (mut verdict, mut is_finding) = (self.verdict(&run, &input.answers), false);
            // A finding is the likely cause of a wrong answer or a crash, and says where it is.
            if matches!(run.ending, Ending::Finished | Ending::Failed(_))
                && verdict != Some(Verdict::MemoryLimit)
            {
                if let Some(found) = self.sanitize(input, verdict.is_none(), started)? {
                    (run, verdict, is_finding) = (found, Some(Verdict::RunTimeError), true);
                }
            }
            if let Some(verdict) = verdict {
                let (origin, mazes) = (input.name.clone(), input.mazes.clone());
                let (is_minimal, repeats, overtime) = (false, true, None);
                return Ok(Some(Failure {
                    verdict,
                    origin,
                    mazes,
                    run,
                    is_finding,
                    is_minimal,
                    repeats,
                    overtime,
                }));
            }
        }
        Ok(None)
    }

    fn verdict(&self, run: &Run, answers: &[String]) -> Option<Verdict> {
        verdict::of(run, answers, self.program.source.as_ref().map(|&(_, language)| language))
    }

    /// Returns the sanitized build's run, if it has a finding. Any other trouble is only noted.
    fn sanitize(
        &mut self,
        input: &Input,
        was_right: bool,
        started: Instant,
    ) -> Result<Option<Run>> {
        let Some(sanitized) = &self.program.sanitized else { return Ok(None) };
        let run = sanitized.run(&input.text)?;
        let note = match self.verdict(&run, &input.answers) {
            _ if sanitizer::finding(&run).is_some() => return Ok(Some(run)),
            Some(Verdict::WrongAnswer) if was_right => {
                "Its answers change in another build. Is a variable read before it is set?"
            }
            Some(Verdict::WrongAnswer) => return Ok(None),
            None if started.elapsed() < SANITIZING || run.usage.seconds < 1.0 => return Ok(None),
            Some(Verdict::RunTimeError) if !was_right => return Ok(None),
            _ => {
                self.program.sanitized = None;
                "The sanitized build could not finish every input, so memory errors may have gone unseen."
            }
        };
        if !self.program.notes.iter().any(|known| known == note) {
            self.program.notes.push(note.into());
        }
        Ok(None)
    }

    /// The build that showed `failure`.
    pub fn invocation(&self, failure: &Failure) -> &Invocation {
        let sanitized = self.program.sanitized.as_ref().filter(|_| failure.is_finding);
        sanitized.unwrap_or(&self.program.plain)
    }

    fn examine(&self, failure: &mut Failure, deadline: Instant) -> Result<()> {
        let (verdict, is_finding) = (failure.verdict, failure.is_finding);
        let usual = self.invocation(failure);
        let fails = |invocation: &Invocation, mazes: &[Maze]| -> Result<Option<Run>> {
            let run = invocation.run(&to_input(mazes))?;
            let is_same = match is_finding {
                true => sanitizer::finding(&run).is_some(),
                false => self.verdict(&run, &inputs::answers(mazes)) == Some(verdict),
            };
            Ok(is_same.then_some(run))
        };
        let is_slow = verdict == Verdict::TimeLimit;
        if !is_slow && fails(usual, &failure.mazes)?.is_none() {
            failure.repeats = false;
            return Ok(());
        }

        let strict =
            usual.with_seconds(usual.limits.seconds * if is_slow { CLEARLY_OVER } else { 1.0 });
        let (original, mut has_failed_again) = (std::mem::take(&mut failure.mazes), false);
        (failure.mazes, failure.is_minimal) = shrinker::shrink(original, deadline, |mazes| {
            let Ok(Some(run)) = fails(&strict, mazes) else { return false };
            (failure.run, has_failed_again) = (run, true);
            true
        });

        if failure.run.ending == Ending::OutOfTime {
            let longer = usual.with_seconds(usual.limits.seconds + OVERTIME);
            let run = longer.run(&to_input(&failure.mazes))?;
            failure.repeats = run.usage.seconds > usual.limits.seconds;
            failure.overtime = Some(run);
        } else if !(is_slow && has_failed_again) {
            let started = Instant::now();
            for _ in (0..REPEATS).take_while(|_| started.elapsed().as_secs() < 2) {
                failure.repeats &= fails(usual, &failure.mazes)?.is_some();
            }
        }
        Ok(())
    }

    /// Some hosts' data has Windows line ends, though the statement does not say so.
    fn try_crlf(&mut self, inputs: &[Input]) -> Result<()> {
        for input in inputs.iter().step_by(inputs.len().div_ceil(5)) {
            let run = self.program.plain.run(&input.text.replace('\n', "\r\n"))?;
            if self.verdict(&run, &input.answers).is_some() {
                let note = "It fails when lines end in CRLF, as some hosts' data does. Read each row as a word,\nwhich skips any line end.";
                self.program.notes.push(note.into());
                break;
            }
        }
        Ok(())
    }
}
