//! How the binary treats its streams: left open, closed early, unwritable or unreadable. From a
//! file, the result does not depend on where a buffer ends.

use crate::common::compile::source;
use crate::common::pairs::SAMPLE;
use crate::common::{GENEROUS, MAZE, scratch};
use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::thread;

fn start(stdin: impl Into<Stdio>, stdout: impl Into<Stdio>) -> Child {
    Command::new(MAZE).stdin(stdin).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

/// Types `input` and, like a terminal, leaves stdin open until the program has ended.
fn type_into(mut child: Child, input: &[u8]) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input).unwrap();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    receiver.recv_timeout(GENEROUS).expect("it is waiting for more input")
}

#[test]
fn does_not_wait_for_the_end_of_the_input() {
    for input in [SAMPLE, b"1\r1 10\rS--------E\r"] {
        let run = type_into(start(Stdio::piped(), Stdio::piped()), input);
        assert_eq!((run.status.code(), run.stdout), (Some(0), b"9\n".to_vec()));
    }
}

/// The pipe is as full as it can be before the program starts, and then stays open.
#[test]
#[cfg(target_os = "linux")]
fn does_not_wait_for_a_pipe_that_was_full() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "sleep 0.1; exec \"$0\"", MAZE]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let input = [&vec![b' '; 65_536 - SAMPLE.len()], SAMPLE].concat();
    assert_eq!(type_into(shell.spawn().unwrap(), &input).stdout, b"9\n");
}

/// The solution's `BUFFER_SIZE`, which it writes as a product.
fn buffer_size() -> usize {
    let solution = source("src/main.rs");
    let (_, rest) = solution.split_once("const BUFFER_SIZE: usize = ").unwrap();
    let (product, _) = rest.split_once(';').unwrap();
    product.split(" * ").map(|factor| factor.parse::<usize>().expect(product)).product()
}

/// Blanks before an input move each of its bytes, in turn, to each place where a buffer may end.
#[test]
fn a_file_gives_the_same_result_wherever_a_buffer_ends() {
    let file = scratch("streams").join("slid.in");
    let buffer = buffer_size();
    for (input, code, answers, message) in [
        ("1\n2 3\nS#E\n-#-\n---\n", 1, "", "line 5, case 1: found row 3"),
        ("2\r\n1 3\r\nS#E\r\n\r\n- - -\r\n1 2\r\nSE", 1, "", "line 5, case 1: found row 2"),
        ("1\n1 2\nSE\n----\n", 0, "1\n", "line 4: ignoring the rest"),
        ("0\n\n1 2\n", 1, "", "line 3: found '1', expected nothing more"),
    ] {
        for blanks in buffer - input.len()..=buffer {
            fs::write(&file, " ".repeat(blanks) + input).unwrap();
            let run = start(File::open(&file).unwrap(), Stdio::piped());
            let run = run.wait_with_output().unwrap();
            let stderr = String::from_utf8_lossy(&run.stderr);
            assert!(stderr.contains(message), "{input:?} after {blanks} blanks: {stderr}");
            assert_eq!((run.status.code(), run.stdout), (Some(code), answers.into()));
        }
    }
}

#[test]
fn a_closed_stdout_is_a_quiet_stop() {
    let mut child = start(Stdio::piped(), Stdio::piped());
    drop(child.stdout.take());
    let run = type_into(child, SAMPLE);
    assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_closed_stderr_loses_no_answer() {
    let mut child = start(Stdio::piped(), Stdio::piped());
    drop(child.stderr.take());
    let run = type_into(child, b"2\n1 1\nS\n1 2\nSE\n");
    assert_eq!((run.status.code(), run.stdout), (Some(0), b"-1\n1\n".to_vec()));
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;

    #[test]
    fn an_unwritable_stdout_is_an_error() {
        let run = type_into(start(Stdio::piped(), File::create("/dev/full").unwrap()), SAMPLE);
        assert_eq!(run.status.code(), Some(1));
        let message = "maze: cannot write the output: No space left on device (os error 28)\n";
        assert_eq!(String::from_utf8_lossy(&run.stderr), message);
    }

    #[test]
    fn an_unreadable_stdin_is_an_error() {
        let run = start(File::open(".").unwrap(), Stdio::piped()).wait_with_output().unwrap();
        assert_eq!(run.status.code(), Some(1));
        let message = "maze: cannot read the input: Is a directory (os error 21)\n";
        assert_eq!(String::from_utf8_lossy(&run.stderr), message);
    }
}
