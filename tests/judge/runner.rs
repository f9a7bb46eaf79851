//! Runs a program on one input, within limits, and leaves nothing of it running.

use crate::harness::scratch;
use crate::{Result, cannot, launcher, save};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, process};

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of CPU time. A program that waits is stopped at [`launcher::CLOCK_FACTOR`] times as much.
    pub seconds: f64,
    pub megabytes: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Of CPU time.
    pub seconds: f64,
    /// The peak in use.
    pub megabytes: f64,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        let seconds = self.seconds.max(other.seconds);
        Usage { seconds, megabytes: self.megabytes.max(other.megabytes) }
    }
}

#[derive(Clone)]
pub struct Invocation {
    /// The program and its arguments. No shell sees them.
    pub words: Vec<OsString>,
    pub folder: PathBuf,
    pub env: &'static [(&'static str, &'static str)],
    pub limits: Limits,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Debug, PartialEq)]
pub enum Ending {
    Finished,
    /// With its exit status or signal, in words.
    Failed(String),
    OutOfTime,
    /// Stopped by the clock, within its CPU time.
    Waiting,
    OutOfMemory,
    /// Stopped for printing too much.
    Flooded,
}

impl Invocation {
    /// Its streams are files, so it cannot block the judge by leaving one unread or open.
    pub fn run(&self, input: &str) -> Result<Run> {
        let streams = Scratch::new("run");
        save(&streams.path.join("stdin"), input)?;
        let (ending, usage) = launcher::launch(self, &streams.path)?;
        let read = |name| {
            let path = streams.path.join(name);
            let bytes = fs::read(&path).map_err(cannot("read", &path));
            bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        Ok(Run { ending, usage, stdout: read("stdout")?, stderr: read("stderr")? })
    }

    pub fn with_seconds(&self, seconds: f64) -> Invocation {
        Invocation { limits: Limits { seconds, ..self.limits }, ..self.clone() }
    }
}

/// A folder that no other judge shares. It is removed when dropped, unless it `is_kept`.
pub struct Scratch {
    pub path: PathBuf,
    pub is_kept: bool,
}

impl Scratch {
    pub fn new(purpose: &str) -> Scratch {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        loop {
            let count = COUNT.fetch_add(1, Ordering::Relaxed);
            let path = scratch("judge").join(format!("{purpose}-{}-{count}", process::id()));
            // An earlier judge with the same process id may have kept one.
            if !path.exists() {
                fs::create_dir(&path).ok(); // the first use reports a failure
                return Scratch { path, is_kept: false };
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if !self.is_kept {
            fs::remove_dir_all(&self.path).ok(); // on Windows, a child may still hold a file
        }
    }
}
