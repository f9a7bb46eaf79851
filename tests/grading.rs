//! The local judge serves a class: it grades the kept solutions rightly, and exports strong data.

use crate::harness::calls::{awkward_folder, cargo, has, report};
use crate::harness::compile::test_program;
use crate::harness::maze::{Maze, WALL};
use crate::harness::{MAZE, command, pairs, project};
use insta::assert_snapshot;
use predicates::str::contains;
use std::fs;
use std::path::{Path, PathBuf};

/// Each folder under this is named for the verdict that its programs must get.
const SOLUTIONS: &str = "tests/programs/solutions";

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn can_build(program: &Path) -> bool {
    match program.extension().unwrap().to_str().unwrap() {
        "c" => has("gcc"),
        "cpp" => has("g++") && cfg!(unix),
        "java" => has("javac"),
        "py" => has("python3"),
        _ => true,
    }
}

#[test]
#[ignore = "slow"]
fn each_kept_solution_gets_its_verdict_and_its_own_report() {
    let table = report(&mut cargo(&["judge", SOLUTIONS]), 1).replace('\\', "/");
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

    let saved = |file| project(columns(file).last().unwrap());
    let text = |file| fs::read_to_string(saved(file)).unwrap();
    // The first line names the input that failed first, and the last has this machine's paths.
    let body = |file| {
        let text = text(file);
        text[text.find("Shrunk").unwrap()..text.find("The input is saved").unwrap()].to_string()
    };
    assert_snapshot!(
        ["edge-wrap.rs", "stale-state.rs", "blank-lines.rs"].map(body).join("=====\n")
    );
    assert!(
        fs::read_to_string(saved("byte-stamp.rs").with_extension("in"))
            .unwrap()
            .starts_with("257\n")
    );
    assert!(body("backtracking-dfs.rs").contains("input is:\n    1\n"));
    assert!(!body("backtracking-dfs.rs").contains("endless"));
    for (file, phrase) in [
        ("missing-semicolon.c", "missing-semicolon.c:2:"),
        ("reads-past-the-edge.c", "reads-past-the-edge.c:8:\n    if (g[y][x] == '#' ||"),
        ("no-room-for-nul.cpp", "std::cin >> g[row];"),
    ] {
        assert!(!can_build(Path::new(file)) || text(file).contains(phrase), "{}", text(file));
    }
}

#[test]
fn a_folder_of_right_programs_is_a_success_and_other_files_are_counted() {
    let folder = awkward_folder("class");
    for file in ["ann/main.rs", "bo/main.rs", "bo/notes.txt", "bo/._main.rs"] {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::copy(project("src/main.rs"), folder.join(file)).unwrap();
    }
    let table = report(cargo(&["judge"]).arg(folder), 0);
    assert!(table.contains("Programs: 2 (2 accepted). Other files skipped: 2."), "{table}");
}

#[test]
#[ignore = "slow"]
fn the_export_passes_a_right_solution_and_fails_each_wrong_answer() {
    let folder = awkward_folder("export");
    cargo(&["judge", "--export"]).arg(&folder).assert().success();
    let data = pairs::load(folder.to_str().unwrap());
    assert_eq!(entries(&folder).len(), 2 * data.len());
    for pair in &data {
        // `mazes` checks the statement's limits. The floor to search suits Python.
        let floor = |maze: &Maze| maze.area() - maze.all(WALL).len();
        assert!(pair.mazes().iter().map(floor).sum::<usize>() <= 110_000, "{}", pair.name);
    }
    let passes = |program: &Path| {
        let output = |input: &[u8]| command(program).write_stdin(input).output().unwrap().stdout;
        data.iter().all(|pair| output(&pair.input) == pair.output.as_bytes())
    };
    assert!(passes(Path::new(MAZE)));
    for program in entries(&project(SOLUTIONS).join("wrong-answer")) {
        assert!(!passes(&test_program(program.to_str().unwrap())), "{}", name(&program));
    }
}

#[test]
fn the_export_is_the_same_every_time_and_overwrites_nothing_else() {
    let folder = awkward_folder("again").join("data");
    let export = || cargo(&["judge", "--export"]).arg(&folder).assert();
    export().success();
    // Only a folder that holds the very same files is taken again.
    export().success();
    let changed = entries(&folder).remove(0);
    fs::write(&changed, "mine").unwrap();
    export().code(2).stderr(contains(name(&changed)));
    assert_eq!(fs::read_to_string(changed).unwrap(), "mine");
}
