//! Someone who types a matrix or a bare maze at a terminal is told how to end it. No one else is.

use crate::common::GENEROUS;
use crate::common::tools::{has, on_terminal, script_for};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

const ADVICE: &str = "maze: after the last row, press Ctrl-D on a new line to end the input";
const CTRL_D: &[u8] = b"\x04";

/// Types `text`, and presses Ctrl-D only once it is told to. Returns the lines shown after that.
fn lines_after_advice(option: &str, text: &str) -> Vec<String> {
    let mut script = script_for(&format!("\"$MAZE\" {option}"));
    let mut script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keyboard = script.stdin.take().unwrap();
    let screen = BufReader::new(script.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || screen.lines().try_for_each(|line| sender.send(line.unwrap())));

    keyboard.write_all(text.as_bytes()).unwrap();
    while !lines.recv_timeout(GENEROUS).expect("there was no advice").contains(ADVICE) {}
    keyboard.write_all(CTRL_D).unwrap();
    assert!(script.wait().unwrap().success());
    lines.iter().collect()
}

#[test]
fn the_advice_comes_once_and_before_the_input_ends() {
    if !has("script") {
        return;
    }
    for (option, text, answer) in [
        ("--matrix", "[[0,1],[0,0]]\n", "The Path: DR"),
        ("--matrix -", "01\n00\n", "The Path: DR"),
        ("--path", "S#E\n---\n", "4 DRRU"),
        ("--draw", "S#E\n---\n", "4"),
    ] {
        let lines = lines_after_advice(option, text);
        assert!(lines.iter().any(|line| line == answer), "{lines:?}");
        assert!(!lines.iter().any(|line| line.contains(ADVICE)), "{lines:?}");
    }
}

#[test]
fn there_is_none_where_nothing_waits_for_the_keys() {
    if !has("script") {
        return;
    }
    for (line, typed, result) in [
        ("\"$MAZE\" --matrix cases/matrix/01-sample.in", "", "The Path: "),
        ("\"$MAZE\" --matrix < cases/matrix/01-sample.in", "", "The Path: "),
        ("echo S-E | \"$MAZE\" --path", "", "2 RR"),
        ("\"$MAZE\" --path", "1\n1 3\nS-E\n", "2 RR"),
        ("\"$MAZE\" --path", "1 3\nS-E\n", "2 RR"),
        // The program has ended by then, so Ctrl-D would close the user's shell.
        ("\"$MAZE\" --path", "help\n", "line 1: found 'h'"),
    ] {
        let screen = on_terminal(line).write_stdin(typed).output().unwrap().stdout;
        let screen = String::from_utf8_lossy(&screen);
        assert!(screen.contains(result) && !screen.contains("Ctrl"), "{line}\n{screen}");
    }
}
