//! Makes what the user named ready to run. All that is built goes in a folder under `target/`.

use crate::call::Settings;
use crate::harness::project;
use crate::languages::{Language, PYTHON};
use crate::runner::{Ending, Invocation, Limits, Scratch};
use crate::{Result, cannot, folder, sanitizer, save};
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// The tightest limits that the problem is known to have.
const STATEMENT: Limits = Limits { seconds: 1.0, megabytes: 32.0 };
const ALLOWANCE: Limits = Limits { seconds: 2.0, megabytes: 64.0 };
const COMPILER: Limits = Limits { seconds: 30.0, megabytes: 2048.0 };
/// Where a program with no memory limit is stopped, for the machine's sake.
pub const RUNAWAY_MEGABYTES: f64 = 1024.0;
/// Java's limit is on its heap. The virtual machine and its stacks may take this much besides.
const JVM_MEGABYTES: f64 = 192.0;

pub struct Entry {
    pub name: String,
    pub kind: Kind,
}

pub enum Kind {
    Source(PathBuf, &'static Language),
    Executable(PathBuf),
    /// Runs in the project's root.
    Command(Vec<OsString>),
}

pub struct Program {
    pub plain: Invocation,
    /// The build with sanitizers.
    pub sanitized: Option<Invocation>,
    pub source: Option<(PathBuf, &'static Language)>,
    /// The memory limit as the user knows it, if there is one.
    pub megabytes: Option<f64>,
    pub notes: Vec<String>,
    pub scratch: Scratch,
}

/// The inner error is a compile error, in the compiler's words.
pub fn prepare(entry: &Entry, settings: &Settings) -> Result<std::result::Result<Program, String>> {
    let scratch = Scratch::new("build");
    let seconds = settings.seconds.unwrap_or(STATEMENT.seconds);
    let limits = Limits { seconds, megabytes: settings.megabytes.unwrap_or(RUNAWAY_MEGABYTES) };
    let plain = Invocation { words: Vec::new(), folder: scratch.path.clone(), env: &[], limits };
    let megabytes = settings.megabytes;
    let mut program =
        Program { plain, sanitized: None, source: None, megabytes, notes: Vec::new(), scratch };
    match &entry.kind {
        Kind::Source(path, language) => {
            if let Some(complaint) = program.build(path, language)? {
                return Ok(Err(complaint));
            }
        }
        Kind::Executable(path) => program.plain.words.push(path.into()),
        Kind::Command(words) => {
            (program.plain.words, program.plain.folder) = (words.clone(), project(""));
            let tool = Path::new(&words[0]).file_stem().unwrap_or_default().to_string_lossy();
            let tool = tool.trim_end_matches(char::is_numeric);
            if settings.seconds.is_none() && ["java", "python", "pypy", "py"].contains(&tool) {
                program.plain.limits.seconds += ALLOWANCE.seconds;
            }
        }
    }
    Ok(Ok(program))
}

impl Program {
    /// Returns the compiler's complaint, if it has one.
    fn build(&mut self, path: &Path, language: &'static Language) -> Result<Option<String>> {
        let is_java = language.name == "Java";
        let mut megabytes = self.megabytes.unwrap_or(STATEMENT.megabytes);
        if language.has_allowance {
            self.plain.limits.seconds += ALLOWANCE.seconds;
            megabytes += ALLOWANCE.megabytes;
        }
        self.plain.limits.megabytes = megabytes + if is_java { JVM_MEGABYTES } else { 0.0 };
        (self.megabytes, self.source) = (Some(megabytes), Some((path.into(), language)));

        let folder = self.scratch.path.clone();
        let text = fs::read(path).map_err(cannot("read", path))?;
        let text = String::from_utf8_lossy(&text);
        let source = if is_java { copy_java(path, &text, &folder)? } else { path.into() };
        let [built, checked] =
            ["main", "sanitized"].map(|name| folder.join(name).with_extension(EXE_EXTENSION));
        let compile = |standard: &str, built: &Path, more: &[OsString]| {
            let template = format!("{} {standard} {}", language.build, language.stack_flag());
            let mut words =
                fill(&template, &[("{source}", source.as_ref()), ("{built}", built.as_ref())]);
            words.extend_from_slice(more);
            complaint(Invocation { words, folder: folder.clone(), env: &[], limits: COMPILER })
        };
        let flags = if language.can_sanitize { Some(sanitizer::flags(&text)) } else { None };
        let compile_checked =
            |standard| flags.as_ref().map(|flags| compile(standard, &checked, flags));

        let usual = language.standards[0];
        let (first, mut second) = thread::scope(|scope| {
            let second = scope.spawn(|| compile_checked(usual));
            (compile(usual, &built, &[]), second.join().unwrap())
        });
        if let Some(complaint) = first? {
            let was_stopped = complaint == STOPPED;
            let builds =
                |standard: &&&str| !was_stopped && compile(standard, &built, &[]) == Ok(None);
            let Some(standard) = language.standards[1..].iter().find(builds) else {
                return Ok(Some(complaint));
            };
            self.notes.push(format!("It needs {standard} to build, which your judge may not use."));
            second = compile_checked(standard);
        }
        match second {
            Some(Ok(None)) => self.sanitized = Some(sanitizer::invocation(checked, &self.plain)),
            Some(_) => self.notes.push("The compiler could not build it with sanitizers, so memory errors may have gone unseen.".into()),
            None => {}
        }

        let class = if is_java { main_class(&source, &folder)? } else { Some(String::new()) };
        let Some(class) = class else { return Ok(Some("There is no class called Main.".into())) };
        let built = if is_java { &folder } else { &built };
        let run =
            language.run.replace("{heap}", &format!("{megabytes:.0}")).replace("{class}", &class);
        self.plain.words =
            fill(&run, &[("{source}", source.as_ref()), ("{built}", built.as_ref())]);
        Ok(None)
    }
}

const STOPPED: &str = "The compiler was stopped, for taking too much time or memory.";

fn complaint(compiler: Invocation) -> Result<Option<String>> {
    let run = compiler.run("")?;
    Ok(match run.ending {
        Ending::Finished => None,
        Ending::Failed(_) => Some(run.stdout + &run.stderr),
        _ => Some(STOPPED.into()),
    })
}

fn fill(template: &str, values: &[(&str, &OsStr)]) -> Vec<OsString> {
    let template = template.replace("{python}", PYTHON);
    let value = |word: &str| values.iter().find(|(name, _)| *name == word).map(|&(_, value)| value);
    template.split_whitespace().map(|word| value(word).unwrap_or(word.as_ref()).into()).collect()
}

/// Java wants a file to be named for its public class, and to have no byte-order mark.
fn copy_java(path: &Path, text: &str, folder: &Path) -> Result<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let words: Vec<&str> = text
        .split([' ', '\t', '\r', '\n', '{'])
        .filter(|word| !["", "final"].contains(word))
        .collect();
    let is_named_for_class = words.windows(3).any(|words| words == ["public", "class", &stem]);
    let copy = folder.join(if is_named_for_class { &stem } else { "Main" }).with_extension("java");
    save(&copy, text.trim_start_matches('\u{FEFF}'))?;
    Ok(copy)
}

/// The full name of the class called Main, or else of the one that `source` is named for.
fn main_class(source: &Path, built: &Path) -> Result<Option<String>> {
    let classes = folder::files(built)?;
    let named = |source: &Path| {
        classes.iter().find(|class| class.file_name() == source.with_extension("class").file_name())
    };
    let class = named(Path::new("Main")).or(named(source));
    Ok(class.map(|class| class.with_extension("").to_string_lossy().replace(['/', '\\'], ".")))
}
