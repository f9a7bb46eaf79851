//! Starts, measures and stops a process on Unix.

use super::run::Usage;
use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};

/// What the report must say that this system cannot do.
pub const SHORTFALL: Option<&str> = if cfg!(target_os = "linux") {
    None
} else {
    Some(
        "On this system a program is measured without the programs that it leaves running, and a very busy machine can be taken for a program that waits.",
    )
};

/// C's `rlim_t`. On musl it has 64 bits even where a `long` has 32.
#[cfg(any(target_env = "gnu", target_os = "android"))]
type Amount = std::ffi::c_ulong;
#[cfg(not(any(target_env = "gnu", target_os = "android")))]
type Amount = u64;

/// As HUSTOJ gives, where the system allows so much.
const STACK: Amount = 256 << 20;

const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const LINUX_RLIMIT_AS: c_int = 9;
const SIGKILL: c_int = 9;
const WNOHANG: c_int = 1;

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_and_system: [Timeval; 2],
    /// In bytes on macOS, and in KB elsewhere.
    peak: c_long,
    /// With the room that musl reserves.
    others: [c_long; 29],
}

// These take plain numbers, or references to structures laid out as the C library has them.
unsafe extern "C" {
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, soft_and_hard: &mut [Amount; 2]) -> c_int;
    safe fn setrlimit(resource: c_int, soft_and_hard: &[Amount; 2]) -> c_int;
}

/// Gives `command` a process group of its own, out of the reach of Ctrl-C.
pub fn apart(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// The stack that programs get.
pub fn stack_kilobytes() -> Option<Amount> {
    Some(stack_limits()[0] >> 10)
}

fn stack_limits() -> [Amount; 2] {
    let mut limits = [0; 2];
    getrlimit(RLIMIT_STACK, &mut limits);
    [STACK.min(limits[1]), limits[1]]
}

pub fn to_number(status: ExitStatus) -> i32 {
    status.into_raw()
}

pub fn from_number(status: i32) -> ExitStatus {
    ExitStatus::from_raw(status)
}

/// The leader of a process group, all of which is stopped when this is dropped.
pub struct Process(c_int);

impl Process {
    /// Changes the caller's own limits too, since a child inherits them.
    pub fn start(command: &mut Command, address_space: f64) -> io::Result<Process> {
        setrlimit(RLIMIT_STACK, &stack_limits());
        setrlimit(RLIMIT_CORE, &[0; 2]);
        if address_space.is_finite() {
            let limit = move || {
                setrlimit(LINUX_RLIMIT_AS, &[(address_space * f64::from(1 << 20)) as Amount; 2]);
                Ok(())
            };
            // SAFETY: between fork and exec, this makes one system call and allocates nothing.
            unsafe { command.pre_exec(limit) };
        }
        Ok(Process(apart(command).spawn()?.id() as c_int))
    }

    pub fn try_finish(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let (mut status, mut usage) = (0, Rusage::default());
        match wait4(self.0, &mut status, WNOHANG, &mut usage) {
            0 => return Ok(None),
            ..0 => return Err(io::Error::last_os_error()),
            _ => {}
        }
        let times = usage.user_and_system.iter();
        let seconds = times.map(|time| time.seconds as f64 + time.microseconds as f64 / 1e6).sum();
        let per_megabyte = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
        let megabytes = usage.peak as f64 / f64::from(per_megabyte);
        Ok(Some((ExitStatus::from_raw(status), Usage { seconds, megabytes })))
    }

    /// What it has used so far, and whether it is running or queueing for a processor, if known.
    pub fn sample(&self) -> (Usage, Option<bool>) {
        sample(self.0)
    }

    pub fn stop(&mut self) {
        kill(-self.0, SIGKILL);
        kill(self.0, SIGKILL); // in case it has left its group
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(-self.0, SIGKILL);
    }
}

/// Sums the time of a process and its descendants, and takes the memory of the largest.
#[cfg(not(target_os = "macos"))]
fn sample(pid: c_int) -> (Usage, Option<bool>) {
    use std::fs;
    const TICKS_PER_SECOND: f64 = 100.0;
    let read = |path: String| {
        fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).unwrap_or_default()
    };
    // The fields of `stat` that follow the program's name, which may hold anything.
    let fields = |stat: &str| {
        stat.rsplit(')')
            .next()
            .unwrap_or("")
            .split_whitespace()
            .map(String::from)
            .collect::<Vec<_>>()
    };

    let (mut used, mut is_running, mut pids) = (Usage::default(), None, vec![pid.to_string()]);
    while let Some(pid) = pids.pop() {
        let times = fields(&read(format!("/proc/{pid}/stat"))).into_iter().skip(11).take(4);
        used.seconds +=
            times.flat_map(|ticks| ticks.parse::<f64>()).sum::<f64>() / TICKS_PER_SECOND;
        let status = read(format!("/proc/{pid}/status"));
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        used.megabytes =
            used.megabytes.max(peak.and_then(|kb| kb.parse().ok()).unwrap_or(0.0) / 1024.0);
        for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
            let file = |name| read(format!("{}/{name}", thread.path().display()));
            let is_ready =
                fields(&file("stat")).first().is_some_and(|state| state == "R" || state == "D");
            *is_running.get_or_insert(false) |= is_ready;
            pids.extend(file("children").split_whitespace().map(String::from));
        }
    }
    (used, is_running)
}

/// Only the memory. The time is known at the end, and until then the clock is the limit.
#[cfg(target_os = "macos")]
fn sample(pid: c_int) -> (Usage, Option<bool>) {
    unsafe extern "C" {
        fn proc_pid_rusage(pid: c_int, version: c_int, info: &mut [u64; 12]) -> c_int;
    }
    const RESIDENT_BYTES: usize = 8;
    let mut info = [0; 12];
    // SAFETY: version 0 of the structure is twelve 64-bit words.
    unsafe { proc_pid_rusage(pid, 0, &mut info) };
    (Usage { seconds: 0.0, megabytes: info[RESIDENT_BYTES] as f64 / f64::from(1 << 20) }, None)
}
