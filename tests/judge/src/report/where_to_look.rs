//! Suggests where to look for a bug whose cause is not known. Each hint needs evidence from the
//! runs, which is mostly the size of the smallest input that fails.

use crate::common::maze::Maze;
use crate::process::Ending;
use crate::trial::failure::{Failure, Fault, State};
use crate::trial::problem::Problem;
use crate::trial::program::Program;
use crate::trial::verdict::{Verdict, printed_lines};

/// The size of the largest maze in an input.
#[derive(PartialEq)]
enum Size {
    /// No search, however wasteful, needs seconds for it.
    Tiny,
    /// To try every route takes too long.
    Small,
    /// Even to queue a cell once for each shortest route takes too long.
    Large,
}

// The size of the input fits more than one bug, so each of these names them all.
const TOO_SLOW_IF_SMALL: &str = "\
Does it try every route, as backtracking does? Or does it never mark a cell as visited?
Use breadth-first search, and visit each cell once.";
const TOO_SLOW_IF_LARGE: &str = "\
Does it visit a cell many times? Backtracking does, as does any depth-first search that goes back
to a cell by a shorter route. So does a search that marks a cell only when it leaves the queue.
If not, look for a slow step, such as to search a list or to copy the grid for each cell.";
const TOO_MUCH_MEMORY_IF_LARGE: &str = "\
Is a cell marked as visited only when it leaves the queue? Then it enters the queue many times.
If not, look for a large array, or for a copy of the route or the grid in each entry of the queue.";

const NOT_REPEATED: &str = "\
Look for a variable that is read before it is set, for random numbers, or for threads.";

const ANOTHER_ORDER: &str = "On this input, it prints the expected lines, but in another order.";

pub fn hint(program: &Program, failure: &Failure, problem: &Problem) -> Option<String> {
    // That says where to look, and it is no guess.
    if failure.finding.is_some() {
        return None;
    }
    if is_only_out_of_order(failure, problem) {
        let mut lines = vec![ANOTHER_ORDER];
        lines.extend(program.language().and_then(|language| language.output_out_of_order));
        return Some(lines.join("\n"));
    }
    on_verdict(failure).map(String::from)
}

/// Whether a wrong answer, which repeats, has just the right lines.
fn is_only_out_of_order(failure: &Failure, problem: &Problem) -> bool {
    if failure.verdict() != Verdict::WrongAnswer || failure.state == State::NotRepeated {
        return false;
    }
    let mut printed: Vec<&str> = printed_lines(&failure.run.stdout).collect();
    let mut answers = problem.answers(&failure.mazes);
    printed.sort();
    answers.sort();
    printed == answers
}

fn on_verdict(failure: &Failure) -> Option<&'static str> {
    if failure.state == State::NotRepeated {
        return if failure.verdict() == Verdict::TimeLimit { None } else { Some(NOT_REPEATED) };
    }
    let size = size(&failure.mazes);
    match (failure.verdict(), &failure.fault) {
        (_, Fault::Slow(overtime)) => Some(on_time(failure, size, overtime.ending)),
        (Verdict::TimeLimit, _) => {
            Some("Look for a sleep, a pause for a key, or threads that wait for each other.")
        }
        (Verdict::MemoryLimit, _) if size == Size::Large => Some(TOO_MUCH_MEMORY_IF_LARGE),
        (Verdict::MemoryLimit, _) => {
            Some("Look for a large array, or for a queue or a recursion that keeps growing.")
        }
        _ => on_leftovers(failure),
    }
}

fn size(mazes: &[Maze]) -> Size {
    match mazes.iter().map(Maze::area).max().unwrap_or(0) {
        ..=16 => Size::Tiny,
        17..100 => Size::Small,
        100.. => Size::Large,
    }
}

/// `ending` is that of the run with more time.
fn on_time(failure: &Failure, size: Size, ending: Ending) -> &'static str {
    match size {
        Size::Tiny if ending != Ending::Finished => {
            "So small a maze should not take so long. Is there an endless loop?"
        }
        _ if needs_many_cases(failure) => {
            "This input needs several mazes to be so slow. Does it clear a large array for each one?"
        }
        Size::Tiny => "So small a maze should not take so long. Does it fill a large array?",
        Size::Small => TOO_SLOW_IF_SMALL,
        Size::Large => TOO_SLOW_IF_LARGE,
    }
}

fn on_leftovers(failure: &Failure) -> Option<&'static str> {
    let has_all_lines = printed_lines(&failure.run.stdout).count() == failure.mazes.len();
    let may_be_layout = failure.verdict() == Verdict::WrongAnswer && !has_all_lines;
    let hint =
        "This failure needs more than one maze. Is something left over from the maze before?";
    (needs_many_cases(failure) && !may_be_layout).then_some(hint)
}

/// Whether the failure goes away when any one case does.
fn needs_many_cases(failure: &Failure) -> bool {
    failure.state == State::Smallest && failure.mazes.len() > 1
}
