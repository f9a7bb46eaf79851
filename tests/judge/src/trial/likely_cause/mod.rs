//! Finds the likely cause of a failure, from runs of the program. With no evidence, there is none.

mod laboratory;
mod layout;
mod mazes;
mod reading_and_printing;
mod search_ladder;
mod uses_file;
mod wrong_searches;

use super::failure::{Failure, Fault, State};
use super::inputs::Input;
use super::problem::Problem;
use super::program::Program;
use super::verdict::printed_lines;
use crate::process::Ending;
use crate::text::Result;
use laboratory::Laboratory;

const RUNS_ON: &str = "\
On the first input that it fails, it prints every answer, but it does not stop at the end.
Let it end after T mazes. It must not read another maze, or wait for more input such as Enter.";

/// `input` is the one that `failure` was first seen on.
pub fn find(
    program: &Program,
    problem: &Problem,
    input: &Input,
    failure: &Failure,
) -> Result<Option<String>> {
    let does_repeat = failure.state != State::NotRepeated;
    // What a sanitizer finds can make a program stop early or run on, as a missing `return` does.
    let may_trust_output = failure.finding.is_none();
    if does_repeat && may_trust_output && runs_on(program, input, failure) {
        return Ok(Some(RUNS_ON.into()));
    }
    // A program that has answered the sample does use stdin and stdout.
    if input.is_sample {
        if let Some(cause) = uses_file::find_cause(program, input, failure)? {
            return Ok(Some(cause));
        }
    }
    // Such a program may be right in the other experiments by chance.
    if !does_repeat {
        return Ok(None);
    }
    let mut laboratory = Laboratory::new(program, problem);
    let mazes = mazes::for_reading_and_printing(problem);
    if let Some(cause) = reading_and_printing::find_cause(&mut laboratory, &mazes)? {
        return Ok(Some(cause));
    }
    if may_trust_output {
        if let Some(cause) = layout::find_cause(&mut laboratory, &mazes)? {
            return Ok(Some(cause));
        }
    }
    search_ladder::find_cause(&mut laboratory, &failure.mazes)
}

fn runs_on(program: &Program, input: &Input, failure: &Failure) -> bool {
    let run = &failure.first_run;
    let lines: Vec<&str> = printed_lines(&run.stdout).collect();
    let goes_on = match (run.ending, &failure.fault) {
        // A slow program may print its last answer just as it is stopped.
        (_, Fault::Slow(overtime)) => overtime.ending != Ending::Finished,
        (Ending::Waiting | Ending::Flooded, _) => true,
        (Ending::Failed(_), _) => {
            let end_of_input = program.language().and_then(|language| language.end_of_input);
            end_of_input.is_some_and(|words| run.stderr.contains(words))
        }
        _ => false,
    };
    goes_on && layout::begins_with(&lines, input.answers())
}
