//! Rust, in the first edition that takes the program.

use super::job::{Built, Job, NotBuilt, PLAIN};

const EDITIONS: [&str; 3] = ["--edition=2021", "--edition=2024", "--edition=2015"];

/// Windows fixes the size of a program's stack when it is linked.
const STACK: &str = match (cfg!(windows), cfg!(target_env = "msvc")) {
    (false, _) => "",
    (true, true) => "-Clink-arg=/STACK:268435456",
    (true, false) => "-Clink-arg=-Wl,--stack,268435456",
};

pub fn build(job: &Job) -> Result<Built, NotBuilt> {
    let rustc = format!("rustc -O --crate-name main {{source}} -o {{built}} {STACK}");
    let edition = job.first_standard(PLAIN, &rustc, &EDITIONS)?;
    let mut built = Built::from(job.command(PLAIN, "{built}")?);
    if edition > 0 {
        let flag = EDITIONS[edition];
        built.notes.push(format!("It needs {flag} to build, which your judge may not use."));
    }
    Ok(built)
}
