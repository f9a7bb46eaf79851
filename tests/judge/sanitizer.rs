//! The second build of a C or C++ program, under the address and undefined-behaviour sanitizers.

use crate::harness::project;
use crate::program::RUNAWAY_MEGABYTES;
use crate::runner::{Ending, Invocation, Limits, Run};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// With no optimiser, no faulty read is dropped. The assertions check `[]` on vectors and strings.
/// Without `-no-pie`, older sanitizers crash at random on newer kernels.
const FLAGS: &str =
    "-O0 -g -no-pie -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

const OPTIONS: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:allocator_may_return_null=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// This build needs more stack and heap than the real one, so to run out is no finding.
const OUT_OF_ROOM: [&str; 3] = ["stack-overflow", "out of memory", "requested allocation size"];

/// What to add to the usual flags, for a program whose source is `text`.
pub fn flags(text: &str) -> Vec<OsString> {
    let mut flags: Vec<OsString> = FLAGS.split(' ').map(OsString::from).collect();
    // Only where the program has these headers anyway, since their names might clash with its own.
    let has_streams = text.contains("<iostream>") || text.contains("<bits/stdc++.h>");
    if has_streams && !text.contains("_GLIBCXX_DEBUG") {
        flags.extend(["-include".into(), project("tests/judge/checked_cin.hpp").into()]);
    }
    flags
}

/// Its limits only guard the machine: to pass them is no fault.
pub fn invocation(built: PathBuf, plain: &Invocation) -> Invocation {
    let megabytes = RUNAWAY_MEGABYTES + plain.limits.megabytes;
    let limits = Limits { seconds: 10.0 * plain.limits.seconds.max(1.0), megabytes };
    Invocation { words: vec![built.into()], folder: plain.folder.clone(), env: OPTIONS, limits }
}

/// What a sanitizer found, in its own words.
pub fn finding(run: &Run) -> Option<&str> {
    let Ending::Failed(_) = run.ending else { return None };
    let from = |mark| run.stderr.lines().find_map(|line| Some(&line[line.find(mark)?..]));
    let after = |mark| from(mark)?.strip_prefix(mark);
    after(": runtime error: ").or_else(|| {
        match after("ERROR: AddressSanitizer: ")?.split(" on ").next()? {
            // Any other abort is the program's own, and its stderr says more.
            "ABRT" => from("Assertion "),
            kind => Some(kind).filter(|kind| !OUT_OF_ROOM.iter().any(|room| kind.contains(room))),
        }
    })
}

/// The number of the first line of `source` that the sanitizer's report points to.
pub fn line_number(run: &Run, source: &Path) -> Option<usize> {
    let mark = format!("{}:", source.file_name()?.to_string_lossy());
    let mut places = run.stderr.split(&mark).skip(1);
    places.find_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}
