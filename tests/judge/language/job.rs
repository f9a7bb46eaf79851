//! What every language is given to build, and what it gives back.

use crate::files::make_folder;
use crate::process::{Ending, Invocation, Usage};
use crate::text::Result;
use std::env::consts::EXE_EXTENSION;
use std::path::Path;

const COMPILER_LIMITS: Usage = Usage { seconds: 30.0, megabytes: 2048.0 };
/// The folder of the build whose time and memory count.
pub const PLAIN: &str = "plain";

pub struct Job<'a> {
    pub source: &'a Path,
    pub text: &'a str,
    /// Each build gets a folder of its own in this one.
    pub folder: &'a Path,
    pub limits: Usage,
}

pub struct Built {
    pub plain: Invocation,
    pub sanitized: Option<Invocation>,
    pub notes: Vec<String>,
}

impl From<Invocation> for Built {
    fn from(plain: Invocation) -> Built {
        Built { plain, sanitized: None, notes: Vec::new() }
    }
}

pub enum NotBuilt {
    /// With the compiler's words.
    Refused(String),
    /// The compiler took too much time or memory.
    Stopped,
    /// For a reason that is not the program's fault.
    Error(String),
}

impl From<String> for NotBuilt {
    fn from(message: String) -> NotBuilt {
        NotBuilt::Error(message)
    }
}

impl Job<'_> {
    /// Splits `template` at spaces, and only then fills in the paths, so each stays one word. The
    /// command runs in `{folder}`, which is called `build`, and `{built}` is an executable there.
    pub fn command(&self, build: &str, template: &str) -> Result<Invocation> {
        let folder = make_folder(&self.folder.join(build))?;
        let words = template.split_whitespace().map(|word| match word {
            "{source}" => self.source.into(),
            "{folder}" => folder.clone().into(),
            "{built}" => folder.join("main").with_extension(EXE_EXTENSION).into(),
            _ => word.into(),
        });
        Ok(Invocation::new(words.collect(), folder.clone(), self.limits))
    }

    pub fn compile(&self, build: &str, template: &str) -> Result<(), NotBuilt> {
        let run =
            Invocation { limits: COMPILER_LIMITS, ..self.command(build, template)? }.run("")?;
        match run.ending {
            Ending::Finished => Ok(()),
            Ending::Failed(_) => Err(NotBuilt::Refused(run.stdout + &run.stderr)),
            _ => Err(NotBuilt::Stopped),
        }
    }

    /// Judges differ in their standard, so this tries `template` with each of `flags` in turn. It
    /// returns the index of the first that builds, or else the errors from the first of all.
    pub fn first_standard(
        &self,
        build: &str,
        template: &str,
        flags: &[&str],
    ) -> Result<usize, NotBuilt> {
        let compile = |index: usize| self.compile(build, &format!("{template} {}", flags[index]));
        match compile(0) {
            Err(errors @ NotBuilt::Refused(_)) => {
                (1..flags.len()).find(|&index| compile(index).is_ok()).ok_or(errors)
            }
            first => first.map(|()| 0),
        }
    }
}
