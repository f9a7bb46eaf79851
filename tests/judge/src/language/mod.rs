//! How each language is built and run, after HUSTOJ, Hydro, DOMjudge and DMOJ. What is special
//! to building one language is in its own file.

pub mod at_host;
mod built;
pub mod c;
mod code;
pub mod java;
mod java_names;
mod job;
mod python;
mod rust;
pub mod sanitizer;
mod standards;
mod tool;

use crate::process::fence::Fencing;
use crate::process::{Ending, Limits, Run};
use crate::text::{Result, cannot, listed, visible};
pub use built::{Built, ONE_FILE};
pub use code::Code;
use code::Syntax;
pub use job::{Job, NotBuilt, first_error};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use tool::Tool;

/// What every build of one call shares.
pub struct Workshop {
    pub fencing: Fencing,
    /// Each tool is the one that the user's shell would run in this folder.
    pub tools_from: PathBuf,
}

pub struct Language {
    pub name: &'static str,
    extensions: &'static [&'static str],
    /// The programs that run it, by which a command is known to be in this language.
    runners: &'static [&'static str],
    syntax: Syntax,
    find_tool: fn(&Path) -> Result<Tool>,
    tool: OnceLock<Result<Tool>>,
    copy_prefix: &'static str,
    build: fn(&Job) -> Result<Built, NotBuilt>,
    /// A program that any working compiler builds.
    least_program: &'static str,
    /// What it gets on top of the limits.
    pub allowance: Limits,
    pub limited_memory: Memory,
    /// What its run-time prints when it is refused memory.
    pub out_of_memory: &'static str,
    /// What its run-time prints when a program reads past the end of the input.
    pub end_of_input: Option<&'static str>,
    /// Whether what the compiler or the run-time said shows that a second source file is missing.
    pub lacks_file: fn(&Job, &str) -> bool,
    /// What to check if a search never leaves its row, where the language has a trap that does that.
    pub stays_in_row: Option<&'static str>,
    /// What to check if the right answers come in another order.
    pub output_out_of_order: Option<&'static str>,
}

impl Language {
    /// The job of building `source` in the empty `folder`.
    pub fn job(
        &'static self,
        source: &Path,
        folder: &Path,
        limits: Limits,
        workshop: &Workshop,
    ) -> Result<Job> {
        let bytes = fs::read(source).map_err(cannot("read", source))?;
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let code = Code::new(&text, &self.syntax);
        let tool = self.tool.get_or_init(|| (self.find_tool)(&workshop.tools_from)).as_ref()?;
        let fence = workshop.fencing.fence(&[&tool.needs[..], &[folder.into()]].concat());
        let (source, folder) = (source.into(), folder.into());
        let copy_prefix = self.copy_prefix;
        Ok(Job { source, bytes, text, code, copy_prefix, folder, limits, tool, fence })
    }

    /// A refusal counts only if the compiler can build some other program.
    pub fn build(&self, job: &Job) -> Result<Built, NotBuilt> {
        let result = (self.build)(job);
        if let Err(NotBuilt::Refused(_)) = result {
            let least = job.for_text("least", self.least_program, &self.syntax);
            if let Err(NotBuilt::Refused(words)) = (self.build)(&least) {
                return Err(NotBuilt::Error(self.cannot_build_anything(job, &words)));
            }
        }
        result
    }

    fn cannot_build_anything(&self, job: &Job, words: &str) -> String {
        let (name, error) = (self.name, first_error(words));
        let fault = format!("the tool for {name} fails even on an empty program: {error}");
        if job.fence.is_some() { format!("{fault}\n{MAY_BE_THE_FENCE}") } else { fault }
    }
}

const MAY_BE_THE_FENCE: &str =
    "It may not work inside the fence. To judge with no fence, add --trust.";

/// There is only one of each language.
impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The languages that a row of a table is for.
pub enum Languages {
    /// Even one that is not known, as for a command.
    All,
    Only(&'static [&'static Language]),
}

impl Languages {
    pub fn include(&self, language: Option<&Language>) -> bool {
        match self {
            Languages::All => true,
            Languages::Only(some) => some.iter().any(|&one| Some(one) == language),
        }
    }
}

/// What a limit on memory counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    InUse,
    Heap,
}

const NO_ALLOWANCE: Limits = Limits { seconds: 0.0, megabytes: 0.0 };
/// What HUSTOJ gives to a language that runs on a virtual machine.
pub const SLOW_ALLOWANCE: Limits = Limits { seconds: 2.0, megabytes: 64.0 };

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    runners: &[],
    syntax: code::LIKE_C,
    find_tool: |folder| c::find_tool("gcc", folder),
    tool: OnceLock::new(),
    copy_prefix: "",
    build: c::build_c,
    least_program: "#include <stdio.h>\nint main(void) {}",
    allowance: NO_ALLOWANCE,
    limited_memory: Memory::InUse,
    out_of_memory: "std::bad_alloc",
    end_of_input: None,
    lacks_file: c::lacks_file,
    stays_in_row: None,
    output_out_of_order: None,
};

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    runners: &[],
    syntax: code::LIKE_C,
    find_tool: |folder| c::find_tool("g++", folder),
    tool: OnceLock::new(),
    copy_prefix: "",
    build: c::build_cpp,
    least_program: "#include <cstdio>\nint main() {}",
    allowance: NO_ALLOWANCE,
    limited_memory: Memory::InUse,
    out_of_memory: "std::bad_alloc",
    end_of_input: None,
    lacks_file: c::lacks_file,
    stays_in_row: None,
    output_out_of_order: Some(c::MIXED_OUTPUT),
};

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    runners: &[],
    syntax: code::LIKE_C,
    find_tool: rust::find_tool,
    tool: OnceLock::new(),
    copy_prefix: "",
    build: rust::build,
    least_program: "fn main() {}",
    allowance: NO_ALLOWANCE,
    limited_memory: Memory::InUse,
    out_of_memory: "memory allocation of",
    end_of_input: None,
    lacks_file: rust::lacks_file,
    stays_in_row: None,
    output_out_of_order: None,
};

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    runners: &["java"],
    syntax: code::LIKE_C,
    find_tool: java::find_tool,
    tool: OnceLock::new(),
    copy_prefix: "",
    build: java::build,
    least_program: "class Main {}",
    allowance: SLOW_ALLOWANCE,
    limited_memory: Memory::Heap,
    out_of_memory: "java.lang.OutOfMemoryError",
    end_of_input: Some("java.util.NoSuchElementException"),
    lacks_file: java::lacks_file,
    stays_in_row: None,
    output_out_of_order: None,
};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    runners: &["python", "pypy", "py"],
    syntax: code::LIKE_PYTHON,
    find_tool: python::find_tool,
    tool: OnceLock::new(),
    copy_prefix: python::COPY_PREFIX,
    build: python::build,
    least_program: "pass",
    allowance: SLOW_ALLOWANCE,
    limited_memory: Memory::InUse,
    out_of_memory: "MemoryError",
    end_of_input: Some("EOFError"),
    lacks_file: python::lacks_file,
    stays_in_row: Some(python::SHARED_ROWS),
    output_out_of_order: None,
};

static LANGUAGES: [&Language; 5] = [&C, &CPP, &RUST, &JAVA, &PYTHON];

/// Notepad saves `a.c` as `a.c.txt`. The exact case comes first, because `.C` is C++.
pub fn of(path: &Path) -> Option<&'static Language> {
    let is_text = path.extension()?.eq_ignore_ascii_case("txt");
    let name = if is_text { Path::new(path.file_stem()?) } else { path };
    let extension = name.extension()?.to_str()?;
    let find =
        |extension| LANGUAGES.into_iter().find(|known| known.extensions.contains(&extension));
    find(extension).or(find(&extension.to_lowercase()))
}

/// The language that a program such as `/usr/bin/python3.12` runs.
pub fn run_by(program: &Path) -> Option<&'static Language> {
    let name = program.file_stem()?.to_str()?.trim_end_matches(char::is_numeric);
    LANGUAGES.into_iter().find(|known| known.runners.contains(&name))
}

/// Every language, as in "C, Rust or Java".
pub fn names() -> String {
    listed(LANGUAGES.iter().map(|language| language.name), "or")
}

/// The languages that get an allowance, as in "Java and Python".
pub fn slow_names() -> String {
    let slow = LANGUAGES.iter().filter(|language| language.allowance.seconds > 0.0);
    listed(slow.map(|language| language.name), "and")
}

pub fn unknown_extension() -> String {
    let known: Vec<_> = LANGUAGES.iter().map(|known| format!(".{}", known.extensions[0])).collect();
    format!("its extension is none of {}", known.join(", "))
}

/// An error if the system or a language's run-time never got as far as the program.
pub fn check_started(run: &Run) -> Result<()> {
    const NO_LIBRARY: &str = "error while loading shared libraries";
    let says = |words| matches!(run.ending, Ending::Failed(_)) && run.stderr.contains(words);
    let error = || format!("cannot start the program: {}", visible(run.stderr.trim()));
    if says(java::NO_MAIN_CLASS) || says(python::STORE_STUB) {
        return Err(error());
    }
    if says(NO_LIBRARY) {
        return Err(format!("{}\n{MAY_BE_THE_FENCE}", error()));
    }
    Ok(())
}
