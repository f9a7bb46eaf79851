//! Makes what the user named ready to run.

use crate::files::{Scratch, read};
use crate::language::{self, Built, Job, Language, NotBuilt};
use crate::process::{Invocation, RUNAWAY_MEGABYTES, Usage};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The tightest limits that the problem is known to have.
pub const STATEMENT: Usage = Usage { seconds: 1.0, megabytes: 32.0 };

/// The limits that the user gave.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
}

/// Every path in it is absolute.
pub enum Entry {
    Source(PathBuf, &'static Language),
    Executable(PathBuf),
    /// Its words, and the folder that it runs in.
    Command(Vec<OsString>, PathBuf),
}

pub struct Program {
    pub built: Built,
    pub source: Option<(PathBuf, &'static Language)>,
    /// The memory limit as the user knows it, if there is one.
    pub megabytes: Option<f64>,
}

pub fn prepare(entry: &Entry, given: Limits, scratch: &Scratch) -> Result<Program, NotBuilt> {
    let seconds = given.seconds.unwrap_or(STATEMENT.seconds);
    let mut limits = Usage { seconds, megabytes: given.megabytes.unwrap_or(RUNAWAY_MEGABYTES) };
    let (words, folder) = match entry {
        Entry::Source(source, language) => {
            let megabytes =
                given.megabytes.unwrap_or(STATEMENT.megabytes) + language.allowance.megabytes;
            let limits = Usage { seconds: seconds + language.allowance.seconds, megabytes };
            let job = Job { source, text: &read(source)?, folder: &scratch.0, limits };
            let source = Some((source.clone(), *language));
            return Ok(Program {
                built: (language.build)(&job)?,
                source,
                megabytes: Some(megabytes),
            });
        }
        Entry::Executable(path) => (vec![path.into()], scratch.0.clone()),
        Entry::Command(words, folder) => {
            let language =
                language::run_by(Path::new(&words[0])).filter(|_| given.seconds.is_none());
            limits.seconds += language.map_or(0.0, |language| language.allowance.seconds);
            (words.clone(), folder.clone())
        }
    };
    let built = Invocation::new(words, folder, limits).into();
    Ok(Program { built, source: None, megabytes: given.megabytes })
}
