//! The binary answers every pair under `cases/`. A new pair there is a new test.

pub mod harness;

use harness::{MAZE, cases};

#[test]
fn judge_format() {
    cases::check_all(MAZE);
}
