//! A small process between the judge and the program, which watches it and reports what it used.
//!
//! A child's peak memory starts at its parent's, so the judge cannot be the parent. The launcher is
//! the judge's own executable, freshly started. It stops the program even if the judge is killed.

use super::run::{Ending, Invocation, Usage};
use super::system::{self, Process};
use crate::text::Result;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

pub const FLAG: &str = "--launch";

/// A program that waits is stopped at so many times its time limit, as Hydro does. Where the system
/// tells, time spent queueing for a busy processor does not count.
pub const CLOCK_FACTOR: f64 = 3.0;
/// No machine is so busy that a right program needs more than this.
const BUSIEST_FACTOR: f64 = 60.0;
/// More bytes than this are a flood on stdout. Of stderr, which judges ignore, the end is kept.
const MOST_OUTPUT: u64 = 4 << 20;
const SAMPLE_EVERY: Duration = Duration::from_millis(5);

/// The judge's side: runs `invocation` on the files in the folder `streams`.
pub fn launch(invocation: &Invocation, streams: &Path) -> Result<(Ending, Usage)> {
    let Invocation { words, folder, env, limits, address_space } = invocation;
    let answer = || {
        let mut command = Command::new(env::current_exe()?);
        command
            .arg(FLAG)
            .args([limits.seconds, limits.megabytes, *address_space].map(|n| n.to_string()));
        command.arg(streams).args(words).current_dir(folder).envs(env.iter().copied());
        let mut launcher =
            system::apart(&mut command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let _lifeline = launcher.stdin.take();
        launcher.wait_with_output()
    };
    let answer = answer().map_err(|error| format!("cannot start the launcher: {error}"))?;
    decode(&answer.stdout).filter(|_| answer.status.success()).ok_or_else(|| {
        let reason = String::from_utf8_lossy(&answer.stdout);
        format!("cannot start {}: {reason}", words[0].to_string_lossy())
    })
}

/// The launcher's side. It prints the ending and the usage, or else fails and prints why.
pub fn main(args: &[OsString]) -> ExitCode {
    let number = |index: usize| args[index].to_string_lossy().parse().expect("a limit");
    let limits = Usage { seconds: number(0), megabytes: number(1) };
    let (answer, code) = match watch(&args[4..], args[3].as_ref(), limits, number(2)) {
        Ok((ending, used)) => (encode(ending, used), ExitCode::SUCCESS),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            ("it is missing, or not on the PATH".into(), ExitCode::FAILURE)
        }
        Err(error) => (error.to_string().into(), ExitCode::FAILURE),
    };
    let mut stdout = io::stdout();
    stdout.write_all(&answer).and_then(|()| stdout.flush()).map_or(ExitCode::FAILURE, |()| code)
}

/// The answer is four numbers: the two of the usage, the kind of ending, and an exit status.
fn encode(ending: Ending, used: Usage) -> Vec<u8> {
    let (kind, status) = match ending {
        Ending::Finished => (0, 0),
        Ending::Failed(status) => (1, system::to_number(status)),
        Ending::OutOfTime => (2, 0),
        Ending::Waiting => (3, 0),
        Ending::OutOfMemory => (4, 0),
        Ending::Flooded => (5, 0),
    };
    [used.seconds, used.megabytes, kind.into(), status.into()].map(f64::to_ne_bytes).concat()
}

fn decode(answer: &[u8]) -> Option<(Ending, Usage)> {
    let mut numbers = answer.chunks(8).flat_map(|bytes| bytes.try_into().map(f64::from_ne_bytes));
    let usage = Usage { seconds: numbers.next()?, megabytes: numbers.next()? };
    let ending = match numbers.next()? as u8 {
        0 => Ending::Finished,
        1 => Ending::Failed(system::from_number(numbers.next()? as i32)),
        2 => Ending::OutOfTime,
        3 => Ending::Waiting,
        4 => Ending::OutOfMemory,
        _ => Ending::Flooded,
    };
    Some((ending, usage))
}

fn watch(
    words: &[OsString],
    streams: &Path,
    limits: Usage,
    address_space: f64,
) -> io::Result<(Ending, Usage)> {
    let stdout = File::create(streams.join("stdout"))?;
    let stderr = File::create(streams.join("stderr"))?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(File::open(streams.join("stdin"))?).stdout(stdout.try_clone()?);
    command.stderr(File::options().append(true).open(streams.join("stderr"))?);
    command.env("RUST_BACKTRACE", "0"); // to print one takes over 30 MB

    // The judge never writes to the launcher, so this returns only if the judge has gone.
    let lifeline = thread::spawn(|| io::stdin().read(&mut [0]));
    let mut process = Process::start(&mut command, address_space)?;
    let breach = |used: Usage| match stdout.metadata() {
        _ if used.megabytes > limits.megabytes => Some(Ending::OutOfMemory),
        Ok(file) if file.len() > MOST_OUTPUT => Some(Ending::Flooded),
        _ if used.seconds > limits.seconds => Some(Ending::OutOfTime),
        _ => None,
    };
    let (started, mut sampled) = (Instant::now(), Instant::now());
    let (mut used, mut idle, mut is_stopped) = (Usage::default(), 0.0, false);
    loop {
        if let Some((status, last)) = process.try_finish()? {
            used = used.max(last);
            let ending = match status.success() {
                true => Ending::Finished,
                false if is_stopped => Ending::Waiting,
                false => Ending::Failed(status),
            };
            return Ok((breach(used).unwrap_or(ending), used));
        }
        if sampled.elapsed() >= SAMPLE_EVERY {
            let (now, is_running) = process.sample();
            used = used.max(now);
            idle += if is_running == Some(true) { 0.0 } else { sampled.elapsed().as_secs_f64() };
            sampled = Instant::now();
            let clock = if is_running.is_some() { idle + used.seconds } else { idle };
            is_stopped |= breach(used).is_some()
                || clock > CLOCK_FACTOR * limits.seconds
                || started.elapsed().as_secs_f64() > BUSIEST_FACTOR * limits.seconds.max(1.0)
                || lifeline.is_finished();
            if is_stopped {
                process.stop();
            } else if stderr.metadata()?.len() > 8 * MOST_OUTPUT {
                stderr.set_len(0)?;
            }
        }
        thread::sleep((started.elapsed() / 4).min(SAMPLE_EVERY));
    }
}
