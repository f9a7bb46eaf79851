//! C and C++, which are built twice: as a judge does, and with sanitizers.

use super::job::{Built, Job, NotBuilt, PLAIN, Standard};
use super::sanitizer;
use std::thread;

/// Windows fixes the size of a program's stack when it is linked.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,268435456" } else { "" };
/// The address space that shared libraries take here, and not at HUSTOJ, which links statically.
const LIBRARY_MEGABYTES: f64 = 4.0;

/// GCC 14 makes errors of some old C, such as a call to a function that was never declared.
const C: [Standard; 4] = [
    ("", "GCC's defaults"),
    ("-std=gnu99", "C99"),
    ("-fpermissive", "-fpermissive, as it is old C"),
    ("-std=gnu99 -fpermissive", "C99 and -fpermissive, as it is old C"),
];
const CPP: [Standard; 5] = [
    ("-std=gnu++14", "C++14"),
    ("-std=gnu++17", "C++17"),
    ("-std=gnu++2a", "C++20"),
    ("-std=gnu++2b", "C++23"),
    ("-std=gnu++11", "C++11"), // which still has `gets`
];

pub fn build_c(job: &Job) -> Result<Built, NotBuilt> {
    build(job, "gcc -x c", &C)
}

pub fn build_cpp(job: &Job) -> Result<Built, NotBuilt> {
    build(job, "g++ -x c++", &CPP).map_err(|error| match error {
        NotBuilt::Refused(words, _) if words.contains("'bits/stdc++.h' file not found") => {
            NotBuilt::Error(NO_BITS.into())
        }
        NotBuilt::Refused(words, _) if has_void_main(job.text) => {
            NotBuilt::Refused(words, Some("C++ has no `void main`. Write `int main`.".into()))
        }
        other => other,
    })
}

const NO_BITS: &str = "this compiler, like Apple's, has no bits/stdc++.h, though most judges have it; \
                       include <iostream>, <queue> and the others by name, or install GCC";

fn has_void_main(text: &str) -> bool {
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || c == '(')
        .filter(|word| !word.is_empty())
        .collect();
    words.windows(2).any(|words| words == ["void", "main"])
}

/// The program is built as the compiler does by default, and only failing that in another standard.
fn build(job: &Job, compiler: &str, standards: &[Standard]) -> Result<Built, NotBuilt> {
    let call = format!("{compiler} -O2 -DONLINE_JUDGE {{source}} -o {{built}} -lm {STACK}");
    let check = format!("{compiler} -fsyntax-only -DONLINE_JUDGE {{source}}");
    let both = |call: &str| {
        thread::scope(|scope| {
            let sanitized = scope.spawn(|| sanitizer::build(job, call).ok());
            job.compile(PLAIN, call).map(|()| sanitized.join().unwrap())
        })
    };
    let (by_default, needed) = thread::scope(|scope| {
        let needed = scope.spawn(|| job.first_standard(&check, standards));
        (both(&call), needed.join().unwrap())
    });
    let sanitized = match (by_default, &needed) {
        (Err(errors @ NotBuilt::Refused(..)), Ok((flag, _))) if !flag.is_empty() => {
            both(&format!("{call} {flag}")).map_err(|_| errors)?
        }
        (by_default, _) => by_default?,
    };

    let mut notes = Vec::from_iter(needed.ok().and_then(|(_, note)| note));
    if sanitized.is_none() {
        notes.push(sanitizer::NOT_BUILT.into());
    }
    let plain = job.command(PLAIN, "{built}")?;
    let cramped = plain.with_address_space(job.limits.megabytes + LIBRARY_MEGABYTES);
    Ok(Built { plain, sanitized, cramped, notes })
}
