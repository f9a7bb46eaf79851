//! The binary answers every pair under `cases/`. A new pair there is a new test.

pub mod harness;

use harness::oracles::{answer, by_relaxation};
use harness::{MAZE, cases};

#[test]
fn judge_format() {
    cases::check_all(MAZE);
}

#[test]
#[cfg(feature = "cli")]
fn matrices() {
    cases::check(MAZE, &["--matrix"], "cases/matrix", cases::Outcome::Quiet);
}

#[test]
fn any_correct_solution_passes_the_flat_cases() {
    for case in cases::load("cases") {
        let right: String = case.mazes().iter().map(|m| answer(by_relaxation(m)) + "\n").collect();
        assert_eq!(case.output, right, "the .out of {}", case.name);
    }
}
