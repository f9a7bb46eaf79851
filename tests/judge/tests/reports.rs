//! A report is short, and puts evidence before guesses. Its row in results.csv gives the reason.

use super::helpers::{
    BEGINNER, CPP, ROOM, assert_says, built_judge, call_judge, edit, edited, folder_with, grade,
    report, text_of,
};
use super::machine::has_real_gcc;
use crate::common::tools::has;
use std::fs;

#[test]
fn a_large_failing_input_is_given_by_its_size_and_saved_whole() {
    if has("gcc") {
        let edits = [("return steps[row][column]", "return steps[row][column] + (height > 90)")];
        let program = edit(BEGINNER, "tall.c", &edits);
        let saved = program.with_extension("in");
        let report = report(call_judge(&["--save"]).arg(&saved).arg(program), 1);
        assert_says(&report, "Wrong answer", &["It is one maze of 91 x 1.", "too large to draw"]);
        assert!(report.lines().count() <= 30, "{report}");
        assert_eq!(fs::read_to_string(saved).unwrap().lines().count(), 93);
    }
}

#[test]
fn a_finding_takes_the_place_of_a_guess_whatever_the_verdict() {
    if has("g++") && cfg!(unix) {
        // Only the optimised build reaches the loop, just as it does after a missing `return`.
        let fault = "int greet() {}\n\
                     int main() {\n#ifndef __OPTIMIZE__\ngreet();\n#endif\n\
                     for (std::queue<int> all; all.size() < 1 << 30;) all.push(0);";
        let report = edited(CPP, "no-return.cpp", &[ROOM, ("int main() {", fault)], 1);
        assert_says(&report, "Memory limit exceeded", &["without returning a value", "greet() {}"]);
        assert!(!report.contains("Look for"), "{report}");
    }
}

#[test]
fn a_hint_names_each_bug_that_fits_the_evidence() {
    if has("gcc") {
        let slow = "for (volatile unsigned spin = 0; height * width >= 100;) spin++;\nint answer";
        let program = edit(BEGINNER, "slow-if-large.c", &[("int answer", slow)]);
        let report = report(call_judge(&["--time=0.1"]).arg(program), 1);
        assert_says(&report, "Time limit exceeded", &["Backtracking", "when it leaves the queue"]);
    }
}

#[test]
fn right_answers_in_another_order_are_not_taken_for_a_leftover() {
    if !has("gcc") || !has("g++") {
        return;
    }
    let print = "std::cout << search(height, width) << '\\n';";
    let mixed = r#"int steps = search(height, width);
                   if (steps < 0) puts("-1"); else std::cout << steps << std::endl;"#;
    let edits = [
        ROOM,
        ("#include <queue>", "#include <cstdio>\n#include <queue>"),
        ("int main() {", "int main() {\nstd::ios::sync_with_stdio(false);"),
        (print, mixed),
    ];
    let report = edited(CPP, "mixed.cpp", &edits, 1);
    assert_says(&report, "Wrong answer", &["in another order", "sync_with_stdio(false)"]);
    assert!(!report.contains("left over"), "{report}");

    let edits = [
        ("int cases = 1;", "int cases = 1, held_back = 0;"),
        (
            r#"printf("%d\n", answer);"#,
            r#"if (answer < 0) held_back++; else printf("%d\n", answer);"#,
        ),
        ("return 0;", r#"while (held_back--) puts("-1"); return 0;"#),
    ];
    let report = edited(BEGINNER, "held-back.c", &edits, 1);
    assert_says(&report, "Wrong answer", &["in another order"]);
    assert!(!report.contains("left over") && !report.contains("cout"), "{report}");

    let never_emptied = ("    std::queue<std::tuple", "    static std::queue<std::tuple");
    let report = edited(CPP, "leftover.cpp", &[ROOM, never_emptied], 1);
    assert_says(&report, "Wrong answer", &["left over"]);
    assert!(!report.contains("another order"), "{report}");
}

#[test]
fn each_failure_has_its_reason_in_the_spreadsheet() {
    if !has("gcc") || !has("g++") || !cfg!(unix) {
        return;
    }
    let lucky = edit(CPP, "a-lucky.cpp", &[]);
    let folder = lucky.parent().unwrap();
    let programs = [
        (
            "b.c",
            ("return -1", "return 0"),
            "\"Likely cause: On small mazes, it prints something else",
        ),
        ("c.c", ("] + 1;", "] + 2;"), "\"Case 1: expected 1, got \"\"2\"\".\""),
        ("d.c", ("return 0;", "fputs(\"Oh.\", stderr); return 3;"), "exit status 0. Oh.\""),
        ("e.c", ("head++;", "head++"), "e.c:21:15: error: expected"),
        ("f.c", ("head = 0, tail = 1;", "tail = 1; static int head;"), "left over"),
    ];
    for (name, change, _) in programs {
        fs::rename(edit(BEGINNER, name, &[change]), folder.join(name)).unwrap();
    }
    report(grade(&[".", "--reports", "marks"]).current_dir(folder), 1);

    let saved = |file| fs::read_to_string(folder.join("marks").join(file)).unwrap();
    let table = saved("results.csv");
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_says(rows[0], "\"a-lucky.cpp\",Run-time error", &["may well accept", "cin >> g[row]"]);
    for (row, (name, _, reason)) in rows[1..].iter().zip(programs) {
        assert_says(row, &format!("\"{name}\""), &[reason]);
    }
    let lucky = saved("a-lucky.cpp.txt");
    let order = ["may well accept", "A sanitizer found", "failing input"];
    assert!(order.map(|words| lucky.find(words).unwrap()).is_sorted(), "{lucky}");
}

#[test]
fn with_no_cause_the_compilers_warnings_are_shown() {
    if has_real_gcc() {
        let slip = ("if (maze[row][column] == 'E')", "if (maze[row][column] = 'E')");
        let report = edited(BEGINNER, "slip.c", &[slip], 1);
        assert_says(&report, "Wrong answer", &["slip.c:22:13: warning: ", "assignment", slip.1]);

        let no_address = ("&height, &width", "height, width");
        let report = edited(BEGINNER, "address.c", &[no_address], 1);
        assert_says(&report, "Run-time error", &["A sanitizer found", "expects argument of type"]);

        // Every maze has an S, so the compiler's guess that these may be unset is wrong.
        let unset = ("start_row = 0, start_column = 0;", "start_row, start_column;");
        let report = edited(BEGINNER, "guess.c", &[unset, ("] + 1;", "] + 2;")], 1);
        assert!(!report.contains("uninitialized"), "{report}");

        let unused = ("head++;", "head++; int unused;");
        let report = edited(BEGINNER, "has-cause.c", &[unused, ("move < 4", "move < 3")], 1);
        assert!(report.contains("Likely cause") && !report.contains("warning"), "{report}");
    }
}

#[test]
#[cfg(unix)]
fn a_line_of_control_bytes_is_cut_after_it_is_escaped() {
    let report = report(&mut call_judge(&["--command", "head -c 1000 /dev/zero"]), 1);
    assert_says(&report, "Wrong answer", &[r"\0\0\0"]);
    assert!(report.lines().all(|line| line.len() < 500), "{report}");
}

/// The judge is held still for longer than it shrinks for, as on a very busy machine.
#[test]
#[cfg(target_os = "linux")]
fn a_busy_machine_does_not_cut_the_shrinking_short() {
    if !has("gcc") {
        return;
    }
    let failed = folder_with("busy", &[]).join("failed");
    let wrong =
        format!(r#"if (height * width == 12) {{ fopen({failed:?}, "w"); puts("0"); }} printf("#);
    let program = edit(BEGINNER, "busy.c", &[("printf(", &wrong)]);
    let script = "\"$0\" . --trust --reports marks & until [ -f \"$1\" ]; do sleep 0.01; done
                  sleep 0.05; kill -STOP $!; sleep 10; kill -CONT $!; wait $!";
    let mut shell = crate::common::command("sh");
    shell.args(["-c", script]).arg(built_judge()).arg(failed);
    report(shell.current_dir(program.parent().unwrap()), 1);
    let report = text_of(program.with_file_name("marks/busy.c.txt"));
    assert!(report.contains("that was found:\n    1\n"), "{report}");
}
