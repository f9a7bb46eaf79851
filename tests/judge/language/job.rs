//! What every language is given to build, and what it gives back.

use crate::files::make_folder;
use crate::process::{Ending, Invocation, Usage};
use crate::text::{Result, visible};
use std::env::consts::EXE_EXTENSION;
use std::path::Path;

const COMPILER_LIMITS: Usage = Usage { seconds: 30.0, megabytes: 2048.0 };
/// The folder of the build whose time and memory count.
pub const PLAIN: &str = "plain";

/// A compiler's flags, and what they are called.
pub type Standard = (&'static str, &'static str);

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
    /// The plain build, with its memory limit on the address space, as HUSTOJ has it.
    pub cramped: Option<Invocation>,
    pub notes: Vec<String>,
}

impl From<Invocation> for Built {
    fn from(plain: Invocation) -> Built {
        Built { plain, sanitized: None, cramped: None, notes: Vec::new() }
    }
}

pub enum NotBuilt {
    /// With the compiler's words, and perhaps a note on them.
    Refused(String, Option<String>),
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
        let compiler = Invocation { limits: COMPILER_LIMITS, ..self.command(build, template)? };
        let run = compiler.run("")?;
        match run.ending {
            Ending::Finished => Ok(()),
            Ending::Failed(_) if !works(&compiler)? => {
                let (tool, said) = (compiler.words[0].to_string_lossy(), run.stdout + &run.stderr);
                Err(format!(
                    "{tool} does not work here; is it installed? It says: {}",
                    visible(said.trim())
                )
                .into())
            }
            Ending::Failed(_) => Err(NotBuilt::Refused(run.stdout + &run.stderr, None)),
            _ => Err(NotBuilt::Stopped),
        }
    }

    /// Judges differ in their standard, so this tries `template` with each in turn. It returns the
    /// flags that build, with a note unless they are the first, or else the errors from the first.
    pub fn first_standard(
        &self,
        template: &str,
        standards: &[Standard],
    ) -> Result<(&'static str, Option<String>), NotBuilt> {
        let compile = |flags| self.compile(PLAIN, &format!("{template} {flags}"));
        let (usual_flags, usual) = standards[0];
        match compile(usual_flags) {
            Err(errors @ NotBuilt::Refused(..)) => {
                let (flags, name) = standards[1..]
                    .iter()
                    .find(|(flags, _)| compile(flags).is_ok())
                    .ok_or(errors)?;
                let note = format!("It needs {name}. A judge that uses {usual} will not build it.");
                Ok((flags, Some(note)))
            }
            first => first.map(|()| (usual_flags, None)),
        }
    }
}

/// Windows has a stub called python, and macOS one for each compiler, that fails on any program.
/// That must not be taken for a compile error.
fn works(compiler: &Invocation) -> Result<bool> {
    // Java 8 knows only the second.
    for flag in ["--version", "-version"] {
        let words = vec![compiler.words[0].clone(), flag.into()];
        if (Invocation { words, ..compiler.clone() }).run("")?.ending == Ending::Finished {
            return Ok(true);
        }
    }
    Ok(false)
}
