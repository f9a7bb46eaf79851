//! The local judge serves a class: it grades a folder rightly, and leaves marks to hand back.

use super::helpers::{entries, folder_with, grade, name, names, report};
use crate::common::compile::source;
use crate::common::project;
use crate::common::tools::{PYTHON, has};
use insta::assert_snapshot;
use predicates::str::contains;
use std::fs;
use std::path::{Path, PathBuf};

/// Each folder under this is named for the verdict that its programs must get.
const SOLUTIONS: &str = "tests/programs/solutions";

fn can_build(program: &Path) -> bool {
    match program.extension().unwrap().to_str().unwrap() {
        "c" => has("gcc"),
        "cpp" => has("g++") && cfg!(unix),
        "java" => has("javac"),
        "py" => has(PYTHON),
        _ => true,
    }
}

#[test]
fn each_kept_solution_gets_its_verdict_and_its_own_report() {
    let table = report(&mut grade(&[SOLUTIONS]), 1).replace('\\', "/");
    let columns = |file: &str| {
        let line = table.lines().find(|line| line.contains(&format!("/{file} "))).unwrap();
        line.split("  ").map(str::trim).filter(|column| !column.is_empty()).collect::<Vec<_>>()
    };
    let programs: Vec<PathBuf> =
        entries(&project(SOLUTIONS)).iter().flat_map(|folder| entries(folder)).collect();
    for program in programs.iter().filter(|program| can_build(program)) {
        let verdict = columns(name(program))[1].to_lowercase().replace(' ', "-");
        assert_eq!(verdict, name(program.parent().unwrap()), "{}\n{table}", name(program));
    }
    assert!(table.contains(&format!("\nPrograms: {} (", programs.len())), "{table}");

    let saved = |file: &str| project(columns(file).last().unwrap());
    let text = |file: &str| fs::read_to_string(saved(file)).unwrap();
    // The first line names the input that failed first, and the last has this machine's paths.
    let body = |file| {
        let text = text(file);
        text[text.find("\n\n").unwrap() + 2..text.find("The input is saved").unwrap()].to_string()
    };
    assert_snapshot!(
        ["edge-wrap.rs", "stale-state.rs", "blank-lines.rs"].map(body).join("=====\n")
    );
    assert!(
        fs::read_to_string(saved("byte-stamp.rs").with_extension("in"))
            .unwrap()
            .starts_with("257\n")
    );
    assert!(body("backtracking-dfs.rs").contains(":\n    1\n"));
    assert!(body("backtracking-dfs.rs").contains("try every route"));
    let is_wrong = |program: &&PathBuf| name(program.parent().unwrap()) != "accepted";
    for program in programs.iter().filter(is_wrong).filter(|program| can_build(program)) {
        let cause = match name(program) {
            "blank-lines.rs" => Some("blank lines"),
            "edge-wrap.rs" | "stale-row.rs" => Some("step outside the grid"),
            "first-found-dfs.rs" => Some("not the shortest"),
            "sides-swapped.rs" => Some("H and W"),
            _ => None,
        };
        let report = text(name(program));
        assert_eq!(report.contains("Likely cause:"), cause.is_some(), "{report}");
        assert!(report.contains(cause.unwrap_or_default()), "{report}");
        assert!(report.lines().count() <= 60 && report.len() <= 4000, "{report}");
    }
    for (file, phrase) in [
        ("missing-semicolon.c", "missing-semicolon.c:2:"),
        ("reads-past-the-edge.c", "reads-past-the-edge.c:8:\n    if (g[y][x] == '#' ||"),
        ("no-room-for-nul.cpp", "std::cin >> g[row];"),
    ] {
        assert!(!can_build(Path::new(file)) || text(file).contains(phrase), "{}", text(file));
    }
}

const WRONG: &str = "fn main() { println!(\"0\"); }";

#[test]
fn a_folder_of_right_programs_is_a_success_and_other_files_are_counted() {
    let right = source("src/main.rs");
    let files = ["ann/main.rs", "bo/main.rs", "bo/notes.txt", "bo/._main.rs"];
    let table = report(grade(&[]).arg(folder_with("class", &files.map(|file| (file, &*right)))), 0);
    assert!(table.contains("Programs: 2 (2 accepted). Other files skipped: 2."), "{table}");
    assert!(table.contains("notes.txt  Skipped") && !table.contains("._main"), "{table}");
}

#[test]
fn notepads_files_are_judged_but_not_an_editors_own_sources_or_old_reports() {
    let files = [
        ("wu.rs.txt", &*source("src/main.rs")),
        ("li/cmake-build-debug/CMakeFiles/3.28/CompilerIdC/CMakeCCompilerId.c", "int main() {}"),
        ("li/tempCodeRunnerFile.py", "print(0)"),
        ("li/CMakeLists.txt", ""),
        ("old-marks/bo.rs.txt", "See me.\nWrong answer: class/bo.rs, on the sample.\n"),
    ];
    let table = report(grade(&[]).arg(folder_with("as-handed-in", &files)), 0);
    assert!(
        table.contains(
            "Programs: 1 (1 accepted). Folders with no program: 2. Other files skipped: 4."
        ),
        "{table}"
    );
}

#[test]
fn a_tools_folder_is_one_line_and_a_student_with_no_program_is_named() {
    let files = [
        ("ann/main.rs", "not Rust"),
        ("ann/venv/pyvenv.cfg", ""),
        ("ann/venv/lib/a.py", ""),
        ("ann/venv/lib/CMakeFiles/b.py", ""),
        ("bo/maze.zip", ""),
        ("di/bin/activate_this.py", ""),
        ("di/main.rs", "not Rust"),
        ("di/pyvenv.cfg", ""),
        ("__MACOSX/ann/._main.rs", ""),
        ("target/out.rs", ""),
        ("target/CACHEDIR.TAG", ""),
        ("target/build/out.rs", ""),
    ];
    let folder = folder_with("projects", &files);
    fs::create_dir(folder.join("cy")).unwrap();
    for _ in 0..2 {
        let table = report(grade(&[".", "--reports", "marks"]).current_dir(&folder), 1);
        assert!(table.contains("Folders with no program: 2. Other files skipped: 7."), "{table}");
        let csv = fs::read_to_string(folder.join("marks/results.csv")).unwrap();
        let rows: Vec<&str> =
            csv.lines().skip(1).map(|row| row.split(",,,").next().unwrap()).collect();
        let expected = [
            "\"__MACOSX\",Skipped",
            "\"ann/main.rs\",Compile error",
            "\"ann/venv/lib\",Skipped",
            "\"ann/venv/pyvenv.cfg\",Skipped",
            "\"bo\",No program",
            "\"bo/maze.zip\",Skipped",
            "\"cy\",No program",
            "\"di/bin\",Skipped",
            "\"di/main.rs\",Compile error",
            "\"di/pyvenv.cfg\",Skipped",
            "\"target\",Skipped",
        ];
        assert_eq!(rows, expected);
    }
}

#[test]
fn no_student_is_overlooked_below_a_venv() {
    let files = [
        ("bob/pyvenv.cfg", ""),
        ("bob/CACHEDIR.TAG", ""),
        ("bob/lib/pip/main.py", ""),
        ("bob/src/main.rs", "not Rust"),
        ("cy/pyvenv.cfg", ""),
        ("cy/bin/activate_this.py", ""),
        ("di/venv/pyvenv.cfg", ""),
        ("di/venv/local/bin/activate_this.py", ""),
    ];
    let table = report(grade(&[]).arg(folder_with("below-venv", &files)), 1);
    assert!(
        table.contains("Programs: 1 (1 compile error). Folders with no program: 2."),
        "{table}"
    );
    assert!(table.contains("main.rs") && !table.contains(".py"), "{table}");
}

#[test]
fn a_conda_environment_is_a_tools_own_folder() {
    let files = [
        ("ann/env/conda-meta/history", ""),
        ("ann/env/lib/python3.11/os.py", ""),
        ("ann/env/ssl/misc/tool.py", ""),
        ("ann/main.rs", "not Rust"),
        ("bo/env/conda-meta/history", ""),
        ("bo/env/bin/tool.py", ""),
    ];
    let table = report(grade(&[]).arg(folder_with("conda", &files)), 1);
    let counts =
        "Programs: 1 (1 compile error). Folders with no program: 1. Other files skipped: 2.";
    assert!(table.contains(counts) && !table.contains(".py"), "{table}");
}

#[test]
fn the_judged_folder_may_itself_hold_a_venv() {
    let files = [
        ("pyvenv.cfg", ""),
        ("bin/activate_this.py", ""),
        ("Lib/site-packages/pip/main.py", ""),
        ("main.rs", "not Rust"),
        ("ann/bin/main.rs", "not Rust"),
    ];
    let table = report(grade(&[]).arg(folder_with("venv-at-top", &files)), 1);
    assert!(table.contains("Programs: 2 ") && !table.contains(".py"), "{table}");
    assert!(table.contains("Other files skipped: 3."), "{table}");
}

/// These are 张三 and 李四 in GBK. The release that showed them alike wrote the earlier report.
#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf_8_are_told_apart() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let folder = folder_with("gbk-names", &[("marks/results.csv", "")]);
    let file = |name: &[u8]| folder.join(OsStr::from_bytes(name));
    fs::write(file(b"\xD5\xC5\xC8\xFD.rs"), "").unwrap();
    fs::write(file(b"\xC0\xEE\xCB\xC4.rs"), "").unwrap();
    fs::write(file(b"marks/\xCD\xF5.rs.txt"), "Compile error: \u{FFFD}\u{FFFD}.rs\n").unwrap();

    let table = report(grade(&[".", "--reports", "marks"]).current_dir(&folder), 1);
    let csv = fs::read_to_string(folder.join("marks/results.csv")).unwrap();
    for name in [r"\xD5\xC5\xC8\xFD.rs", r"\xC0\xEE\xCB\xC4.rs"] {
        assert!(table.contains(name) && csv.contains(&format!("\"{name}\",")), "{table}{csv}");
    }
    assert!(file(b"marks/.earlier/1/\xCD\xF5.rs.txt").exists());
}

#[test]
fn the_table_and_the_spreadsheet_agree_and_a_second_run_deletes_nothing() {
    let right = source("src/main.rs");
    let folder = folder_with(
        "marks",
        &[
            ("=1+1.rs", WRONG),
            ("@home.zip", ""),
            ("li, wei.rs", "not Rust"),
            ("marks/example.rs", WRONG),
            ("marks/li, wei.rs.note", "See me"),
            ("张三/main.rs", &right),
            ("李四/main.rs", WRONG),
        ],
    );
    let marks = folder.join("marks");
    let check = |expected: &[(&str, &str)]| {
        let table = report(grade(&["--reports", "marks", "."]).current_dir(&folder), 1);
        let csv = fs::read_to_string(marks.join("results.csv")).unwrap();
        let rows = csv.strip_prefix("\u{FEFF}file,verdict,seconds,megabytes,notes\r\n").unwrap();
        assert_eq!(rows.lines().count(), expected.len(), "{csv}");
        let lines = table.lines().skip_while(|line| !line.contains("  "));
        for ((line, row), (cell, verdict)) in lines.zip(rows.lines()).zip(expected) {
            assert!(row.starts_with(&format!("\"{cell}\",{verdict},")), "{csv}");
            let rest = line.replace('\\', "/").replacen(cell.trim_start_matches('\''), "", 1);
            assert!(rest.trim_start().starts_with(verdict), "{table}");
        }
        table
    };
    let saved = |file: &str| fs::read_to_string(marks.join(file)).unwrap_or_default();
    let mut rows = vec![
        ("'=1+1.rs", "Wrong answer"),
        ("'@home.zip", "Skipped"),
        ("li, wei.rs", "Compile error"),
        ("张三/main.rs", "Accepted"),
        ("李四/main.rs", "Wrong answer"),
    ];
    check(&rows);
    assert!(saved("李四/main.rs.txt").starts_with("Wrong answer: "));
    assert!(saved("li, wei.rs.txt").starts_with("Compile error: "));
    assert!(saved("=1+1.rs.in").starts_with("1\n1 2\n"));

    for report in ["=1+1.rs.txt", "li, wei.rs.txt"] {
        let elsewhere = env!("CARGO_TARGET_TMPDIR");
        let text = saved(report).replace(folder.to_str().unwrap(), "");
        assert!(!text.contains(elsewhere) && !text.contains("../"), "{text}");
    }

    // The teacher types into two files, and a spreadsheet saves one of them in its own way.
    let comment = format!("See me.\n{}", saved("=1+1.rs.txt"));
    fs::write(marks.join("=1+1.rs.txt"), &comment).unwrap();
    fs::write(marks.join("results.csv"), "mark;file\n9;=1+1.rs\n").unwrap();
    // One program is mended, and another is withdrawn.
    fs::write(folder.join("李四/main.rs"), &right).unwrap();
    fs::remove_file(folder.join("=1+1.rs")).unwrap();
    rows[4].1 = "Accepted";
    let table = check(&rows[1..]).replace('\\', "/");
    assert!(table.starts_with("The earlier table and reports were moved to marks/.earlier/1.\n"));

    let left = [".earlier", "example.rs", "li, wei.rs.note", "li, wei.rs.txt", "results.csv"];
    assert_eq!(names(&marks), left);
    let moved = ["=1+1.rs.in", "=1+1.rs.txt", "li, wei.rs.txt", "results.csv", "李四"];
    assert_eq!(names(&marks.join(".earlier/1")), moved);
    assert_eq!(saved(".earlier/1/=1+1.rs.txt"), comment);
    assert_eq!(saved(".earlier/1/results.csv"), "mark;file\n9;=1+1.rs\n");
}

#[test]
fn whatever_is_in_the_way_is_moved_but_not_what_students_handed_in() {
    let files = [
        ("class/ann/a.rs", "not Rust"),
        ("class/bo.rs.txt", "saved by Notepad"),
        ("last-week/cy.rs.txt", "saved by Notepad"),
        ("ann", "a file where a folder must be"),
        (".earlier/1/results.csv", "from the run before"),
    ];
    let folder = folder_with("in-the-way", &files);
    report(grade(&["class", "--reports", "."]).current_dir(&folder), 1);
    assert_eq!(names(&folder.join("ann")), ["a.rs.txt"]);
    assert_eq!(names(&folder.join("class")), ["ann", "bo.rs.txt"]);
    assert_eq!(names(&folder.join("last-week")), ["cy.rs.txt"]);
    assert_eq!(names(&folder.join(".earlier/1")), ["results.csv"]);
    assert_eq!(names(&folder.join(".earlier/2")), ["ann"]);
}

#[test]
fn a_reports_folder_that_cannot_be_made_is_an_error_before_any_judging() {
    let folder = folder_with("unusable", &[("a.rs", WRONG), ("file", "")]);
    let run = grade(&[".", "--reports", "file/marks"]).current_dir(&folder).assert();
    run.code(2).stdout("").stderr(contains("cannot make the folder"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_counts_the_programs_and_one_that_cannot_be_judged_costs_no_other_its_row() {
    if has("script") {
        let folder = folder_with("counted", &[("b.rs", WRONG)]);
        std::os::unix::fs::symlink("lost", folder.join("a.rs")).unwrap();
        let mut script = super::helpers::judge_on_terminal(". --trust");
        let screen = report(script.current_dir(folder), 1);
        for part in ["a.rs  Not judged", "1 of 2 programs done", "b.rs  Wrong answer"] {
            assert!(screen.contains(part), "{screen}");
        }
    }
}
