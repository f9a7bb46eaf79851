//! The edits that `src/main.rs` invites are safe. Changing its constants, and nothing else, solves
//! a sibling problem or does not compile.

use crate::common::command;
use crate::common::compile::{compile, refusal, rustc, source};
use crate::common::generators::mixed;
use crate::common::maze::{EXIT, Maze, START, WALL, to_input};
use crate::common::project;
use crate::common::rng::Rng;
use predicates::str::contains;
use std::path::PathBuf;
use std::process::Command;

type Moves = [(isize, isize)];
const FOUR: &Moves = &[(-1, 0), (0, 1), (1, 0), (0, -1)];
const EIGHT: &Moves = &[(-1, 0), (0, 1), (1, 0), (0, -1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The submission, with each constant's type and value replaced.
fn edited(edits: &[(&str, &str)]) -> String {
    let mut text = source("src/main.rs");
    for (name, definition) in edits {
        let start = text.find(&format!("const {name}:")).unwrap();
        let end = start + text[start..].find('\n').unwrap();
        text.replace_range(start..end, &format!("const {name}: {definition};"));
    }
    text
}

fn sibling(name: &str, edits: &[(&str, &str)]) -> PathBuf {
    compile(&format!("sibling-{name}"), &edited(edits), &[])
}

fn definition(moves: &Moves) -> String {
    format!("[(isize, isize); {}] = {moves:?}", moves.len())
}

/// An oracle for any moves: lowers each cell's steps from its neighbours' until nothing changes.
fn steps(maze: &Maze, moves: &Moves) -> Option<usize> {
    let mut best = vec![vec![None; maze.width()]; maze.height()];
    let start = maze.find(START);
    let exit = maze.find(EXIT);
    best[start.0][start.1] = Some(0);
    loop {
        let before = best.clone();
        for (r, c) in maze.cells().filter(|&cell| maze[cell] != WALL) {
            for &(down, right) in moves {
                let row = best.get(r.wrapping_add_signed(-down));
                if let Some(&Some(from)) =
                    row.and_then(|row| row.get(c.wrapping_add_signed(-right)))
                {
                    best[r][c] = Some(best[r][c].unwrap_or(usize::MAX).min(from + 1));
                }
            }
        }
        if best == before {
            return best[exit.0][exit.1];
        }
    }
}

fn answers(mazes: &[Maze], moves: &Moves, no_route: &str) -> String {
    let line = |maze| steps(maze, moves).map_or(no_route.into(), |steps| steps.to_string()) + "\n";
    mazes.iter().map(line).collect()
}

#[test]
fn other_moves() {
    let mazes = mixed(&mut Rng(1), 20, 30);
    let diagonal = &EIGHT[4..];
    for (name, moves) in [("eight", EIGHT), ("right-and-down", &FOUR[1..3]), ("diagonal", diagonal)]
    {
        let mut program = command(sibling(name, &[("MOVES", &definition(moves))]));
        let run = program.write_stdin(to_input(&mazes)).assert();
        run.success().stderr("").stdout(answers(&mazes, moves, "-1"));
    }
}

#[test]
fn other_marks_and_another_answer_for_no_route() {
    let edits = [
        ("WALL", "u8 = b'E'"),
        ("FLOOR", "&[u8] = b\"#\""),
        ("START", "u8 = b's'"),
        ("EXIT", "u8 = b'S'"),
        ("NO_ROUTE", "&str = \"oop!\""),
    ];
    let mazes = mixed(&mut Rng(2), 20, 30);
    let input =
        to_input(&mazes).replace('S', "s").replace('E', "S").replace('#', "E").replace('-', "#");
    let run = command(sibling("marks", &edits)).write_stdin(input).assert();
    run.success().stderr("").stdout(answers(&mazes, FOUR, "oop!"));
}

/// Then the line `10 1` holds only cells, and yet is no row.
#[test]
fn digits_as_wall_and_floor() {
    let program = sibling("digits", &[("WALL", "u8 = b'1'"), ("FLOOR", "&[u8] = b\"0\"")]);
    let input = format!("2\n2 3\nS1E\n000\n10 1\nS\n{}E\n", "0\n".repeat(8));
    command(program).write_stdin(input).assert().success().stderr("").stdout("4\n9\n");
}

#[test]
fn one_maze_with_no_count() {
    let program = sibling("one-maze", &[("HAS_CASE_COUNT", "bool = false")]);
    for maze in mixed(&mut Rng(3), 20, 3).chunks(1) {
        let run = command(&program).write_stdin(&to_input(maze)[2..]).assert();
        run.success().stderr("").stdout(answers(maze, FOUR, "-1"));
    }
}

#[test]
fn a_smaller_limit() {
    let program = sibling("small", &[("MAX_SIDE", "usize = 12"), ("MOVES", &definition(EIGHT))]);
    let mazes = mixed(&mut Rng(4), 12, 30);
    let run = command(&program).write_stdin(to_input(&mazes)).assert();
    run.success().stdout(answers(&mazes, EIGHT, "-1"));
    command(&program).write_stdin("1 13 1").assert().code(1).stderr(contains("from 1 to 12"));
}

/// A twentieth more on each side is a tenth more memory, which still fits.
#[test]
#[cfg(target_os = "linux")]
fn memory_follows_the_limit_smoothly() {
    let mut shell = command("sh");
    shell
        .args(["-c", "ulimit -v 32768; exec \"$0\""])
        .arg(sibling("large", &[("MAX_SIDE", "usize = 2100")]));
    shell.write_stdin(format!("1 1 2100 S{}E", "-".repeat(2098))).assert().stdout("2099\n");
}

#[test]
fn a_move_past_the_touching_cells_does_not_compile() {
    for moves in [[(1, 2), (2, 1)], [(0, 1), (-2, 0)], [(0, -2), (1, 0)]] {
        let errors = refusal(rustc(), "long-move", &edited(&[("MOVES", &definition(&moves))]));
        assert!(errors.contains("MOVES must go to touching cells"), "{errors}");
    }
}

#[test]
fn the_options_refuse_to_build_with_other_moves() {
    let cli = format!("#[path = {:?}] mod cli;", project("src/cli/mod.rs"));
    let another_order: &Moves = &[(-1, 0), (1, 0), (0, -1), (0, 1)];
    for moves in [EIGHT, another_order] {
        let text = edited(&[("MOVES", &definition(moves))]).replace("mod cli;", &cli);
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--cfg=feature=\"cli\""]);
        let errors = refusal(rustc, "sibling-options", &text);
        assert!(errors.contains("know only the moves U, R, D and L, in that order"), "{errors}");
    }
}
