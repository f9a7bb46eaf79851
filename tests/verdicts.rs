//! Tests the local judge: each kind of wrong program must get its verdict, and a useful report.

pub mod harness;

use harness::compile::test_program;
use harness::inputs::{self, Input};
use harness::maze::{Maze, from_input, to_input};
use harness::report::report;
use harness::verdict::{Failure, Solution, Verdict, first_difference};
use harness::{GENEROUS, shrinker};
use insta::assert_snapshot;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Without the flat cases, so that adding a case changes no snapshot.
static INPUTS: LazyLock<Vec<Input>> = LazyLock::new(inputs::generated);
static WRONG: LazyLock<PathBuf> = LazyLock::new(|| test_program("wrong"));
static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| test_program("unruly"));

fn solution(program: &Path, argument: &str, limit: Duration) -> Solution {
    Solution { words: vec![program.to_string_lossy().into(), argument.into()], limit }
}

fn verdict(program: &Path, argument: &str, limit: Duration) -> Option<Verdict> {
    let failure = solution(program, argument, limit).first_failure(&INPUTS).unwrap();
    failure.map(|failure| failure.verdict)
}

fn shrunk(program: &Path, argument: &str) -> Failure {
    let solution = solution(program, argument, GENEROUS);
    let failure = solution.first_failure(&INPUTS).unwrap().expect("it was accepted");
    solution.shrink(failure, Instant::now() + GENEROUS)
}

/// The report, under names that are the same on every machine.
fn plain_report(failure: &Failure) -> String {
    let solution = Solution { words: vec!["./a.out".into()], limit: Duration::from_secs(1) };
    let text = report(&solution, failure, "target/tmp/failing.in");
    text.replace("exit code:", "exit status:") // Windows' wording
}

fn mazes(input: &str) -> Vec<Maze> {
    from_input(input.as_bytes()).unwrap()
}

#[test]
fn each_classic_bug_gets_its_verdict() {
    for (bug, expected) in [
        ("no-bug", None),
        ("stale-state", Some(Verdict::WrongAnswer)),
        ("sides-swapped", Some(Verdict::WrongAnswer)),
        ("edge-wrap", Some(Verdict::WrongAnswer)),
        ("small-queue", Some(Verdict::WrongAnswer)),
        ("small-infinity", Some(Verdict::WrongAnswer)),
        ("first-found-dfs", Some(Verdict::WrongAnswer)),
        ("small-array", Some(Verdict::RunTimeError)),
    ] {
        assert_eq!(verdict(&WRONG, bug, GENEROUS), expected, "{bug}");
    }
}

/// These never finish, so a short limit gives the same verdict on any machine.
#[test]
fn endless_programs_get_the_time_limit() {
    let limit = Duration::from_millis(500);
    assert_eq!(verdict(&WRONG, "backtracking-dfs", limit), Some(Verdict::TimeLimit));
    let failure = solution(&UNRULY, "hang", limit).first_failure(&INPUTS).unwrap().unwrap();
    assert_snapshot!(plain_report(&failure));
}

#[test]
fn unruly_programs_get_a_verdict() {
    for behaviour in ["silent", "flood", "flood-stderr"] {
        assert_eq!(
            verdict(&UNRULY, behaviour, GENEROUS),
            Some(Verdict::WrongAnswer),
            "{behaviour}"
        );
    }
}

#[test]
fn a_command_that_cannot_start_gets_no_verdict() {
    let missing = solution(Path::new("./no-such-program"), "", GENEROUS);
    assert_eq!(missing.first_failure(&INPUTS).err().unwrap().kind(), std::io::ErrorKind::NotFound);
}

#[test]
#[cfg(target_os = "linux")]
fn a_programs_children_are_stopped_too() {
    let solution = solution(&UNRULY, "leave-a-child", GENEROUS);
    let child = solution.first_failure(&INPUTS).unwrap().unwrap().run.stdout;
    let arguments = format!("/proc/{}/cmdline", child.trim().parse::<u32>().unwrap());
    let deadline = Instant::now() + GENEROUS;
    while std::fs::read(&arguments).is_ok_and(|text| text.ends_with(b"hang\0")) {
        assert!(Instant::now() < deadline, "the child is still running");
        std::thread::yield_now();
    }
}

#[test]
fn only_trailing_whitespace_is_ignored() {
    let mazes = mazes("2  1 2 SE  1 3 S#E");
    for (output, expected) in [
        ("1\n-1\n", None),
        ("1 \t\r\n-1", None),
        ("1\n-1\n\n \n", None),
        (" 1\n-1\n", Some(0)),
        ("1 -1\n", Some(0)),
        ("1\n\n-1\n", Some(1)),
        ("1\n", Some(1)),
        ("1\n-1\n0\n", Some(2)),
    ] {
        assert_eq!(first_difference(&mazes, output), expected, "{output:?}");
    }
}

#[test]
fn report_of_a_wrong_answer() {
    assert_snapshot!(plain_report(&shrunk(&WRONG, "edge-wrap")));
}

#[test]
fn report_of_leftover_state() {
    assert_snapshot!(plain_report(&shrunk(&WRONG, "stale-state")));
}

#[test]
fn report_of_a_crash() {
    assert_snapshot!(plain_report(&shrunk(&UNRULY, "fail")));
}

#[test]
fn the_shrinker_removes_cases_rows_columns_and_walls() {
    let large = mazes("3  1 2 SE  4 5 -#--- -S##E ----- #--#-  2 1 S E");
    let has_a_gap = |mazes: &[Maze]| {
        mazes.iter().any(|maze| !maze.to_string().contains("SE") && maze.width() > 1)
    };
    let (small, minimal) = shrinker::shrink(large.clone(), Instant::now() + GENEROUS, has_a_gap);
    assert_eq!((to_input(&small).as_str(), minimal), ("1\n1 3\nS-E\n", true));
    assert_eq!(shrinker::shrink(large.clone(), Instant::now(), has_a_gap), (large, false));
}

#[test]
fn the_inputs_keep_to_the_statement_and_suit_python() {
    for Input { name, mazes } in INPUTS.iter() {
        assert!(mazes.iter().all(Maze::is_valid), "{name}");
        assert!(mazes.iter().map(Maze::area).sum::<usize>() <= 60_000, "{name}");
    }
}
