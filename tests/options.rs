//! Snapshots of each command-line option, and of each error that the options add.

use crate::harness::pairs::SAMPLE;
use crate::harness::transcript::{transcript, transcripts};
use crate::harness::{MAZE, command};
use insta::assert_snapshot;
use predicates::str::{contains, starts_with};

const MATRIX: &[u8] = include_bytes!("../cases/matrix/01-sample.in");

/// The sample, ties and no route, several ends, missing ends, and an error after an answer.
const MAZES: &[&[u8]] = &[
    SAMPLE,
    b"3\n2 2\nS-\n-E\n2 2\nE-\n-S\n1 4\nS-#E\n",
    b"1\n3 3\nESS\n--E\n#o-\n",
    b"2\n1 2\n-E\n1 2\nS-\nmore",
    b"2\n1 2\nSE\n1 2\nS\n",
];

#[test]
fn path() {
    assert_snapshot!(transcripts(&["--path"], MAZES));
}

#[test]
fn draw() {
    assert_snapshot!(transcripts(&["--draw"], MAZES));
}

#[test]
fn matrix() {
    assert_snapshot!(transcript(&["--matrix"], MATRIX));
}

#[test]
fn matrix_drawn() {
    let inputs = [MATRIX, b"0", b"1", b"01\n10", b"10\n00", b"00\n01"];
    assert_snapshot!(transcripts(&["--draw", "--matrix"], &inputs));
}

#[test]
fn bad_matrices() {
    let (wide, spaced, tall) = ("0".repeat(2001), "0 ".repeat(2001), "0\n".repeat(2001));
    let inputs: &[&[u8]] = &[
        b"\n",
        b"int A[] = {};",
        b"000\r\n\r\n00\r\n000\r\n",
        b"[[0, 0],\n [0,\n  0,\n  0]]",
        b"0,,0\n0,,0\n",
        b"0,0\n,0\n",
        b"'0' '' '0'",
        b"00\n20\n",
        b"0, 0.0\n",
        b"0,10\n",
        b"10,0\n",
        b"x,y\n0,0\n",
        b"0,0\n0,0 // exit\n",
        b"0123456789012345678901234567890123456789",
        b"[0 1; 0 0]",
        b"[[0, 1],\n [0, 0]",
        b"0, 1\n0, 0};",
        b"\xFF\xFE0\0",
        wide.as_bytes(),
        spaced.as_bytes(),
        tall.as_bytes(),
    ];
    assert_snapshot!(transcripts(&["--matrix"], inputs));
}

#[test]
fn files() {
    let runs = [
        transcript(&["cases/01-sample.in"], b""),
        transcript(&["cases/01-sample.in", "--path"], b""),
        transcript(&["--matrix", "--", "cases/matrix/01-sample.in"], b""),
        transcript(&["-"], SAMPLE),
    ];
    assert_snapshot!(runs.join("\n"));
}

#[test]
fn a_missing_file_is_named() {
    // What follows the name is the operating system's wording.
    let run = command(MAZE).args(["--", "--path"]).assert().code(1).stdout("");
    run.stderr(starts_with("maze: cannot open --path: ")).stderr(contains("os error 2"));
}

#[test]
fn wrong_calls() {
    let calls: [&[&str]; 4] =
        [&["--bogus"], &["--path", "--draw"], &["--matrix", "--path"], &["one.in", "two.in"]];
    assert_snapshot!(calls.map(|args| transcript(args, b"")).join("\n"));
}

#[test]
fn help() {
    let help = command(MAZE).arg("--help").assert().success().stderr("").get_output().clone();
    assert_snapshot!(String::from_utf8_lossy(&help.stdout));
    command(MAZE).arg("-h").assert().success().stdout(help.stdout);
}

#[test]
fn the_example_in_the_help_is_right() {
    command(MAZE).arg("--path").write_stdin("1\n2 3\nS#E\n---\n").assert().stdout("4 DRRU\n");
}

#[test]
fn version() {
    for flag in ["--version", "-V"] {
        let expected = concat!("maze ", env!("CARGO_PKG_VERSION"), "\n");
        command(MAZE).arg(flag).assert().success().stdout(expected);
    }
}

#[test]
#[ignore = "needs util-linux's script for a terminal; CI runs it"]
fn colour_on_a_terminal_unless_refused() {
    let on_terminal = |term, no_color| {
        let mut script = command("script");
        script.args(["-qec", "\"$MAZE\" --draw cases/01-sample.in", "/dev/null"]);
        script.env("MAZE", MAZE).env("TERM", term).env("NO_COLOR", no_color).assert().success()
    };
    on_terminal("xterm", "").stdout(contains("\x1b[1;31mS\x1b[0m\x1b[1;32mv\x1b[0m"));
    for (term, no_color) in [("xterm", "1"), ("dumb", "")] {
        on_terminal(term, no_color)
            .stdout("9\r\nSv###\r\n.>v..\r\n##v..\r\nE#v..\r\n^<<##\r\n\r\n");
    }
}
