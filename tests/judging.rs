//! The local judge gives one program its true verdict and a true report, through the calls that
//! users type. `grading.rs` runs it on the kept solutions.

use crate::harness::calls::{assert_says, awkward_folder, cargo, edited, has, report};
use crate::harness::compile::test_program;
use crate::harness::{MAZE, project};
use assert_cmd::Command;
use insta::assert_snapshot;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

/// An edit after which a Rust program needs more stack than a shell usually gives.
const DEEP_STACK: (&str, &str) =
    ("fn main() {", "fn main() {\n    std::hint::black_box(&mut [1_u8; 12 << 20]);");

static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| test_program("unruly.rs"));

fn solution(text: &str) -> Command {
    let mut call = cargo(&["test", "--quiet", "--test", "judge"]);
    call.env("SOLUTION", text);
    call
}

/// The report on an unruly program. It may use any time, unless it is one that never ends.
fn unruly(behaviour: &str, seconds: &str) -> String {
    let mut call = solution(&format!("{} {behaviour}", UNRULY.display()));
    report(call.env("TIME_LIMIT", seconds), 1)
}

#[test]
fn wrong_calls_get_an_error_and_no_verdict() {
    let calls: [&[&str]; 17] = [
        &[],
        &["--bogus", "src/main.rs"],
        &["--time", "src/main.rs"],
        &["src/main.rs", "--memory=0"],
        &["one.c", "two.c"],
        &["cases/01-sample.in"],
        &["cases"],
        &["--command"],
        &["--command", "node", "mine.js"],
        &["--floor", "S", "src/main.rs"],
        &["--floor=..", "src/main.rs"],
        &["--no-route", "no ", "src/main.rs"],
        &["--save", "failing.in", "src"],
        &["--reports", "marks", "src/main.rs"],
        &["--reports", "src", "src"],
        &["--export"],
        &["--export", "data", "--time", "2"],
    ];
    let error = |call: &mut Command| {
        let run = call.assert().code(2).stdout("");
        let stderr = String::from_utf8_lossy(&run.get_output().stderr).replace('\\', "/");
        stderr.lines().find(|line| line.starts_with("judge: ")).unwrap().to_string()
    };
    let mut errors = calls.map(|args| error(cargo(&["judge"]).args(args))).to_vec();
    errors.extend([" ", "no-such-program"].map(|text| error(&mut solution(text))));
    errors.push(error(solution("src/main.rs").env("TIME_LIMIT", "soon")));
    assert_snapshot!(errors.join("\n"));
    for call in [cargo(&["judge", "lost.py"]), solution("lost.py"), solution("python3 lost.py")] {
        assert!(error(&mut { call }).starts_with("judge: cannot open lost.py: "));
    }
}

#[test]
fn with_no_solution_it_says_whose_program_it_judged() {
    let call = ["test", "--quiet", "--test", "judge"];
    assert_says(
        &report(cargo(&call).env("SOLUTON", "./a.out"), 0),
        "Accepted: this project's own",
        &[],
    );
    cargo(&call).arg("some_other_test").assert().success().stdout("");
}

#[test]
#[ignore = "slow"]
fn paths_may_be_relative_and_hold_spaces() {
    let folder = awkward_folder("paths");
    fs::copy(project("src/main.rs"), folder.join("my maze.rs")).unwrap();
    let executable = folder.join("my maze").with_extension(std::env::consts::EXE_EXTENSION);
    fs::copy(MAZE, &executable).unwrap();

    let mut call = cargo(&["judge", "--time", "30", "--memory=100", "my maze.rs"]);
    call.current_dir(&folder);
    assert_says(
        &report(&mut call, 0),
        "Accepted: ",
        &["my maze.rs", " mazes", "limit 30 s", "limit 100 MB"],
    );
    for text in [format!("{} -", executable.display()), format!("\"{}\" -", executable.display())] {
        assert_says(
            &report(solution(&text).env("TIME_LIMIT", "25"), 0),
            "Accepted: ",
            &["limit 25 s"],
        );
    }
}

#[test]
#[ignore = "slow"]
fn memory_is_a_verdict_for_an_executable_only_if_a_limit_is_given() {
    let program = test_program("solutions/memory-limit-exceeded/large-table.rs");
    let limited = report(cargo(&["judge", "--time=60", "--memory=300"]).arg(program), 1);
    assert_says(&limited, "Memory limit exceeded", &["limit 300 MB"]);
    // Even so, the machine is kept safe.
    assert_says(&unruly("allocate", "60"), "Memory limit exceeded", &["no limit was given"]);
}

#[test]
#[ignore = "slow"]
fn a_loop_and_a_wait_are_told_apart() {
    let one_maze = "input is:\n    1\n    1 2\n";
    assert_says(&unruly("spin", "0.1"), "Time limit exceeded", &[one_maze, "endless loop"]);
    assert_says(
        &unruly("sleep", "0.1"),
        "Time limit exceeded",
        &[one_maze, "was waiting", "0.3 s"],
    );
}

#[test]
#[ignore = "slow"]
fn unruly_programs_get_a_verdict() {
    assert_says(&unruly("silent", "60"), "Wrong answer", &["got nothing"]);
    assert_says(&unruly("flood", "60"), "Wrong answer", &["printing too much"]);
    assert_says(&unruly("flood-stderr", "0.1"), "Time limit exceeded", &[]);
    let ends = ["line 1\n", "more lines", "line 100\n", "failing.in"];
    assert_says(&unruly("fail", "60"), "Run-time error", &ends);
}

#[test]
fn a_failure_that_does_not_repeat_is_called_that() {
    let mark = awkward_folder("once").join("mark");
    let report = unruly(&format!("fail-once \"{}\"", mark.display()), "60");
    assert_says(&report, "Wrong answer", &["does not repeat"]);
    assert!(!report.contains("left over"), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_programs_children_are_stopped_too() {
    let file = awkward_folder("children").join("child");
    unruly(&format!("leave-a-child \"{}\"", file.display()), "60");
    let arguments = format!("/proc/{}/cmdline", fs::read_to_string(file).unwrap());
    let started = std::time::Instant::now();
    while fs::read(&arguments).is_ok_and(|text| text.ends_with(b"sleep\0")) {
        assert!(started.elapsed() < crate::harness::GENEROUS, "the child is still running");
        std::thread::yield_now();
    }
}

#[test]
fn only_trailing_white_space_is_ignored() {
    let judge = |name, line, code| edited("accepted/textbook.rs", name, &[("\"{}\"", line)], code);
    assert_says(&judge("trailing.rs", r#""{} \t\r""#, 0), "Accepted", &[]);
    assert_says(&judge("leading.rs", r#"" {}""#, 1), "Wrong answer", &["blanks before them"]);
}

#[test]
#[ignore = "slow"]
fn the_stack_is_as_large_as_judges_give() {
    let report = edited("accepted/textbook.rs", "deep.rs", &[DEEP_STACK], 0);
    assert_says(&report, "Accepted", &[]);
}

#[test]
fn a_leak_is_no_fault_and_crlf_gets_a_note() {
    if has("gcc") {
        let edits = [
            ("#include <string.h>", "#include <string.h>\n#include <stdlib.h>"),
            ("memset(grid", "*(volatile char *)malloc(9) = getchar(); memset(grid"),
            (
                "scanf(\"%s\", grid[row] + 1) == 1",
                "fgets(grid[row] + 1, width + 1, stdin) && getchar()",
            ),
        ];
        assert_says(&edited("accepted/bfs.c", "leak.c", &edits, 0), "Accepted", &["CRLF"]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_slow_program_is_not_said_to_loop() {
    if has("gcc") {
        let edits = [
            ("#include <string.h>", "#include <string.h>\n#include <time.h>"),
            ("int cases,", "while (clock() < 1.1 * CLOCKS_PER_SEC) {}\n    int cases,"),
        ];
        let report = edited("accepted/bfs.c", "slow.c", &edits, 1);
        assert_says(&report, "Time limit exceeded", &["only slow"]);
        assert!(!report.contains("endless"), "{report}");
    }
}

#[test]
#[cfg(unix)]
fn the_line_to_rerun_works_in_the_shell() {
    let program = awkward_folder("rerun").join("say no");
    std::os::unix::fs::symlink("/bin/echo", &program).unwrap();
    let report = report(cargo(&["judge"]).arg(program), 1);
    let line = report.lines().last().unwrap();
    assert!(contains("say no'").and(contains(" < ")).eval(line), "{line}");
    let mut shell = crate::harness::command("sh");
    shell.args(["-c", line]).current_dir(project("")).assert().success().stdout("\n");
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn the_line_to_rerun_has_the_judges_stack_and_only_its_files_are_kept() {
    use crate::harness::calls::edit;
    let file = edit("accepted/textbook.rs", "kept.rs", &[DEEP_STACK, ("\"{}\"", "\"{}!\"")]);
    let kept = || {
        let all = fs::read_dir(crate::harness::scratch("reports")).unwrap().flatten();
        all.filter(|file| file.file_name().to_string_lossy().starts_with("kept.rs-")).count()
    };
    for _ in 0..2 {
        let report = report(cargo(&["judge"]).arg(&file), 1);
        let mut shell = crate::harness::command("sh");
        shell.args(["-c", report.lines().last().unwrap()]).current_dir(project(""));
        shell.assert().success().stdout("1!\n");
        assert_eq!(kept(), 2, "the input and the build");
    }
    fs::write(&file, "no longer a program").unwrap();
    report(cargo(&["judge"]).arg(&file), 1);
    assert_eq!(kept(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_how_far_it_has_come() {
    if has("script") {
        let mut script = crate::harness::calls::on_terminal("\"$CARGO\" judge --command 'echo 0'");
        let screen = report(&mut script, 1);
        let steps =
            ["\rBuilding", "\rRunning input 1 of ", "\rShrinking", " \rWrong answer: echo 0"];
        assert_says(&screen, "", &steps);
    }
}

/// The program alone, away from cargo, is what `cargo install` leaves.
#[test]
fn installed_it_needs_no_checkout() {
    cargo(&["judge", "--help"]).assert().success();
    let folder = awkward_folder("installed");
    let name = format!("maze-judge{}", std::env::consts::EXE_SUFFIX);
    fs::hard_link(PathBuf::from(MAZE).with_file_name("examples").join(&name), folder.join(&name))
        .unwrap();
    let judge = |program: &str, code| {
        let mut call = crate::harness::command(folder.join(&name));
        call.current_dir(&folder).envs(["TMPDIR", "TMP"].map(|name| (name, &folder)));
        report(call.args(["--time=60", "--command", program]), code)
    };
    assert_says(&judge(MAZE, 0), "Accepted", &[" mazes in 30 inputs.\n"]);
    let wrong = judge(&format!("{MAZE} --path"), 1);
    assert!(wrong.lines().last().unwrap().contains("maze-judge-"), "{wrong}");
}

#[test]
fn help() {
    cargo(&["judge", "--help"])
        .assert()
        .success()
        .stdout(starts_with("Judges").and(contains("no sandbox")));
}
