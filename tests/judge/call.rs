//! Turns the command line, `SOLUTION` and `TIME_LIMIT` into a [`Call`].

use crate::harness::{GENEROUS, MAZE, project, scratch};
use crate::program::{Entry, Kind};
use crate::{Result, cannot, languages, report, shell};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

const HELP: &str = "\
Judges solutions to the maze problem. It is no sandbox: programs run as you.

Usage: cargo judge [--time SECONDS] [--memory MB] FILE
       cargo judge [--time SECONDS] [--memory MB] FOLDER
       cargo judge --export FOLDER

  FILE             A source file in C, C++, Rust, Java or Python, or an executable
  FOLDER           Judge each source file under it, and save a report of each failure
  --time SECONDS   The CPU time for one input (default 1)
  --memory MB      The peak memory (default 32, and none for an executable)
  --export FOLDER  Write the inputs and their answers, as NN-name.in and NN-name.out

Java and Python get 2 s and 64 MB more.

Exit code: 0 if all was accepted, 1 if not, 2 if the judging could not be done.
";

/// Scripts that a command may name, besides those in the table of languages.
const SCRIPTS: [&str; 8] = ["go", "jar", "js", "lua", "php", "pl", "rb", "sh"];

pub enum Call {
    Print(&'static str),
    /// `saved` is where a failing input goes.
    Judge {
        entry: Entry,
        settings: Settings,
        saved: PathBuf,
    },
    Grade {
        folder: PathBuf,
        settings: Settings,
    },
    Export {
        folder: PathBuf,
    },
}

/// The limits that the user gave.
#[derive(Default)]
pub struct Settings {
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
}

pub fn parse(args: &[OsString]) -> Result<Call> {
    let mut settings = Settings::default();
    if let Some(text) = env::var_os("TIME_LIMIT") {
        settings.seconds = Some(amount("TIME_LIMIT", &text, "seconds, such as 2.5")?);
    }
    match args.split_first() {
        Some((first, rest)) if first == "--called" => {
            by_user(rest, settings).map_err(|error| format!("{error}; see 'cargo judge --help'"))
        }
        _ => by_test_runner(args, settings),
    }
}

fn by_user(args: &[OsString], mut settings: Settings) -> Result<Call> {
    let (mut paths, mut is_export, mut has_limits) = (Vec::new(), false, false);
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        let (option, attached) = text.split_once('=').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let mut value = || attached.map(OsStr::new).or_else(|| args.next().map(|next| &**next));
        let mut limit = |unit| amount(option, value().unwrap_or_default(), unit).map(Some);
        has_limits |= option == "--time" || option == "--memory";
        match option {
            "--time" => settings.seconds = limit("seconds, such as 2.5")?,
            "--memory" => settings.megabytes = limit("megabytes, such as 64")?,
            "--export" => {
                is_export = true;
                paths.extend(attached.map(OsString::from));
            }
            "-h" | "--help" => return Ok(Call::Print(HELP)),
            "--" => paths.extend(args.by_ref().cloned()),
            _ if text.starts_with('-') => return Err(format!("unknown option '{text}'")),
            _ => paths.push(arg.clone()),
        }
    }
    let path = match &paths[..] {
        [path] if !path.is_empty() => shell::FOLDER.join(path),
        [_, second, ..] => {
            let second = second.to_string_lossy();
            return Err(format!("found a second path, '{second}', expected one file or folder"));
        }
        _ if is_export => return Err("name the folder to export to".into()),
        _ => return Err("name a program to judge, such as mine.cpp".into()),
    };
    if is_export && has_limits {
        Err("--export takes no limits".into())
    } else if is_export {
        Ok(Call::Export { folder: path })
    } else if path.is_dir() {
        Ok(Call::Grade { folder: path, settings })
    } else {
        let saved = report::path(&path, path.file_name().unwrap_or_default().as_ref(), "in");
        Ok(Call::Judge { entry: file(path)?, settings, saved })
    }
}

/// Under `cargo test`, the arguments are filters and flags meant for all the tests.
fn by_test_runner(args: &[OsString], mut settings: Settings) -> Result<Call> {
    let has = |flag: &str| args.iter().any(|arg| arg == flag);
    let mut filters =
        args.iter().filter_map(|arg| arg.to_str()).filter(|arg| !arg.starts_with('-'));
    let entry = match env::var_os("SOLUTION") {
        _ if has("--list") => {
            return Ok(Call::Print(if has("--ignored") { "" } else { "judge: test\n" }));
        }
        Some(text) => solution(&text.to_string_lossy())?,
        None if filters.next().is_some_and(|filter| !"judge".contains(filter)) => {
            return Ok(Call::Print(""));
        }
        None => {
            settings.seconds.get_or_insert(GENEROUS.as_secs_f64());
            let name = "this project's own solver (SOLUTION is not set)".into();
            Entry { name, kind: Kind::Executable(MAZE.into()) }
        }
    };
    Ok(Call::Judge { entry, settings, saved: scratch("").join("failing.in") })
}

fn amount(name: &str, text: &OsStr, unit: &str) -> Result<f64> {
    let text = text.to_string_lossy();
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.ok_or(format!("{name} is '{text}', expected a number of {unit}"))
}

fn file(path: PathBuf) -> Result<Entry> {
    let name = shell::shown(&path);
    fs::File::open(&path).map_err(cannot("open", &path))?;
    match languages::of(&path) {
        Some(language) => Ok(Entry { name, kind: Kind::Source(path, language) }),
        None if is_executable(&path) => Ok(Entry { name, kind: Kind::Executable(path) }),
        None => Err(format!("{name} is not executable, and {}", languages::unknown_extension())),
    }
}

/// `SOLUTION` is a source file or a command. Its paths are from the project's root.
fn solution(text: &str) -> Result<Entry> {
    let mut words = split(text);
    if let [word] = &words[..] {
        let path = project(word);
        let names_its_interpreter = || fs::read(&path).is_ok_and(|text| text.starts_with(b"#!"));
        if languages::of(&path).is_some() && !(is_executable(&path) && names_its_interpreter()) {
            return file(path);
        }
    }
    let Some(first) = words.first_mut() else {
        return Err("SOLUTION is empty, expected a file or a command, such as mine.cpp".into());
    };
    if project(first).is_file() {
        *first = project(first).to_string_lossy().into_owned();
    }
    for path in words.iter().filter(|word| !word.starts_with('-')).map(|word| project(word)) {
        let is_script = SCRIPTS.iter().any(|script| path.extension() == Some(script.as_ref()));
        if is_script || languages::of(&path).is_some() {
            fs::metadata(&path).map_err(cannot("open", &path))?;
        }
    }
    let words = words.into_iter().map(OsString::from).collect();
    Ok(Entry { name: report::visible(text.trim()), kind: Kind::Command(words) })
}

/// Splits a command at blanks, except within a word in quotes or the name of a file that exists.
fn split(command: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), command.trim());
    while !rest.is_empty() {
        let quoted =
            ['"', '\''].iter().find_map(|&quote| rest.strip_prefix(quote)?.split_once(quote));
        let ends = || rest.match_indices(char::is_whitespace).map(|(at, _)| at).chain([rest.len()]);
        let end = ends().rfind(|&end| project(&rest[..end]).is_file()).or(ends().next());
        let (word, after) = quoted.unwrap_or(rest.split_at(end.unwrap_or(0)));
        words.push(word.to_string());
        rest = after.trim_start();
    }
    words
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path
        .metadata()
        .is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
    #[cfg(windows)]
    return path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"));
}
