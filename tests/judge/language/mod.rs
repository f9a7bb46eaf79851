//! How each language is built and run, after HUSTOJ, Hydro, DOMjudge and DMOJ. A language's special
//! cases are in its own file, and no layer above asks which language it has.

mod c;
mod java;
mod job;
mod python;
mod rust;
pub mod sanitizer;

use crate::process::{Run, Usage};
use crate::text::Result;
pub use job::{Built, Job, NotBuilt};
use std::path::Path;

pub struct Language {
    extensions: &'static [&'static str],
    /// The programs that run it, by which a command is known to be in this language.
    runners: &'static [&'static str],
    pub build: fn(&Job) -> Result<Built, NotBuilt>,
    /// What it gets on top of the limits.
    pub allowance: Usage,
    /// What its run-time prints when it is refused memory.
    pub out_of_memory: &'static str,
}

const C: Language = Language {
    extensions: &["c"],
    runners: &[],
    build: c::build_c,
    allowance: Usage { seconds: 0.0, megabytes: 0.0 },
    out_of_memory: "std::bad_alloc",
};

const JAVA: Language = Language {
    extensions: &["java"],
    runners: &["java"],
    build: java::build,
    allowance: Usage { seconds: 2.0, megabytes: 64.0 }, // as HUSTOJ gives
    out_of_memory: "java.lang.OutOfMemoryError",
};

static LANGUAGES: [Language; 5] = [
    C,
    Language { extensions: &["cpp", "cc", "cxx", "c++", "C"], build: c::build_cpp, ..C },
    Language {
        extensions: &["rs"],
        build: rust::build,
        out_of_memory: "memory allocation of",
        ..C
    },
    JAVA,
    Language {
        extensions: &["py"],
        runners: &["python", "pypy", "py"],
        build: python::build,
        out_of_memory: "MemoryError",
        ..JAVA
    },
];

pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?;
    let find = |extension| LANGUAGES.iter().find(|known| known.extensions.contains(&extension));
    find(extension).or(find(&extension.to_lowercase()))
}

/// The language that a program such as `/usr/bin/python3.12` runs.
pub fn run_by(program: &Path) -> Option<&'static Language> {
    let name = program.file_stem()?.to_str()?.trim_end_matches(char::is_numeric);
    LANGUAGES.iter().find(|known| known.runners.contains(&name))
}

pub fn unknown_extension() -> String {
    let known: Vec<_> = LANGUAGES.iter().map(|known| format!(".{}", known.extensions[0])).collect();
    format!("its extension is none of {}", known.join(", "))
}

/// An error if a language's run-time never got as far as the program.
pub fn check_started(run: &Run) -> Result<()> {
    if [java::NO_MAIN_CLASS, python::STORE_STUB].iter().any(|words| run.stderr.contains(words)) {
        return Err(format!("cannot start the program: {}", run.stderr.trim()));
    }
    Ok(())
}
