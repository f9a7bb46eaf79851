//! C and C++, which are built twice: as a judge does, and with sanitizers.

use super::job::{Built, Job, NotBuilt, PLAIN};
use super::sanitizer;
use std::thread;

/// Windows fixes the size of a program's stack when it is linked.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,268435456" } else { "" };

pub fn build_c(job: &Job) -> Result<Built, NotBuilt> {
    build(job, "gcc -x c", &["", "-std=gnu99"])
}

pub fn build_cpp(job: &Job) -> Result<Built, NotBuilt> {
    build(job, "g++ -x c++", &["", "-std=gnu++11", "-std=gnu++20"]) // C++11 still has `gets`
}

fn build(job: &Job, compiler: &str, standards: &[&str]) -> Result<Built, NotBuilt> {
    let call = format!("{compiler} -O2 -DONLINE_JUDGE {{source}} -o {{built}} -lm {STACK}");
    let (standard, mut sanitized) = thread::scope(|scope| {
        let sanitized = scope.spawn(|| sanitizer::build(job, &call));
        (job.first_standard(PLAIN, &call, standards), sanitized.join().unwrap())
    });
    let (standard, mut built) = (standards[standard?], Built::from(job.command(PLAIN, "{built}")?));
    if !standard.is_empty() {
        built.notes.push(format!("It needs {standard} to build, which your judge may not use."));
        sanitized = sanitizer::build(job, &format!("{call} {standard}"));
    }
    built.sanitized = sanitized.ok();
    if built.sanitized.is_none() {
        built.notes.push(sanitizer::NOT_BUILT.into());
    }
    Ok(built)
}
