//! Reads the command line, and `TIME_LIMIT`.

use super::entry;
use crate::files::checkout;
use crate::harness::maze::{EXIT, START, WALL};
use crate::text::{Result, shown, visible};
use crate::trial::problem::Problem;
use crate::trial::program::{Entry, Limits};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

const HELP: &str = "\
Judges solutions to the maze problem. It is no sandbox: programs run as you.

Usage: JUDGE [OPTIONS] FILE
       JUDGE [OPTIONS] --command TEXT
       JUDGE [OPTIONS] FOLDER
       JUDGE [--no-route TEXT] [--floor CHARACTER] --export FOLDER

  FILE               A source file in C, C++, Rust, Java or Python, or an executable
  --command TEXT     Judge any command, such as 'node mine.js'. No shell runs it
  FOLDER             Judge each source file under it, and print a table
  --export FOLDER    Write the inputs and their answers, as NN-name.in and NN-name.out

Options:
  --time SECONDS     The CPU time for one input (default 1)
  --memory MB        The peak memory (default 32, and none for an executable or a command)
  --no-route TEXT    The answer where there is no route (default -1)
  --floor CHARACTER  The floor in the inputs (default -)
  --reports FOLDER   Where a folder's results.csv goes, with a report on each failure or note
  --save FILE        Where the failing input of one program goes

For Java and Python, 2 s and 64 MB are added to the limits.

Exit code: 0 if all was accepted, 1 if not, 2 if the judging could not be done.
";

pub struct Options {
    pub task: Task,
    pub limits: Limits,
    pub problem: Problem,
    pub save: Option<PathBuf>,
    pub reports: Option<PathBuf>,
}

pub enum Task {
    Help,
    /// A program, and what its report calls it.
    One(String, Entry),
    Folder(PathBuf),
    Export(PathBuf),
}

pub fn help() -> String {
    HELP.replace("JUDGE", own_name())
}

fn own_name() -> &'static str {
    if checkout().is_some() { "cargo judge" } else { "maze-judge" }
}

pub fn parse(args: &[OsString]) -> Result<Options> {
    let seconds = env::var_os("TIME_LIMIT").map(|text| amount("TIME_LIMIT", &text, SECONDS));
    let limits = Limits { seconds: seconds.transpose()?, megabytes: None };
    read(args, limits).map_err(|error| format!("{error}; see '{} --help'", own_name()))
}

const SECONDS: &str = "seconds, such as 2.5";

fn read(args: &[OsString], limits: Limits) -> Result<Options> {
    let here = env::current_dir().map_err(|error| format!("cannot find this folder: {error}"))?;
    let mut options = Options {
        task: Task::Help,
        limits,
        problem: Problem::default(),
        save: None,
        reports: None,
    };
    let (mut paths, mut command, mut is_export, mut has_limits) = (Vec::new(), None, false, false);
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        let text = arg.to_string_lossy();
        let (option, attached) = text.split_once('=').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let mut value = || {
            let value = attached.map(OsStr::new).or_else(|| args.next().map(|next| &**next));
            value.filter(|value| !value.is_empty()).ok_or(format!("{option} needs a value"))
        };
        has_limits |= option == "--time" || option == "--memory";
        match option {
            "--time" => options.limits.seconds = Some(amount(option, value()?, SECONDS)?),
            "--memory" => {
                options.limits.megabytes = Some(amount(option, value()?, "megabytes, such as 64")?)
            }
            "--command" => command = Some(value()?.to_string_lossy().into_owned()),
            "--no-route" => options.problem.no_route = no_route(value()?)?,
            "--floor" => options.problem.floor = floor(value()?)?,
            "--reports" => options.reports = Some(here.join(value()?)),
            "--save" => options.save = Some(here.join(value()?)),
            "--export" => {
                is_export = true;
                paths.extend(attached.map(OsString::from));
            }
            "-h" | "--help" => return Ok(options),
            "--" => paths.extend(args.by_ref().cloned()),
            _ if text.starts_with('-') => return Err(format!("unknown option '{text}'")),
            _ => paths.push(arg.clone()),
        }
    }

    paths.retain(|path| !path.is_empty());
    let full = |path| here.join(path).components().collect::<PathBuf>();
    options.task = match (&paths[..], command) {
        ([], Some(text)) if !is_export => {
            Task::One(visible(text.trim()), entry::command(&text, &here)?)
        }
        (_, Some(_)) => {
            return Err("--command takes one text in quotes, and no file or folder".into());
        }
        ([], None) if is_export => return Err("name the folder to export to".into()),
        ([], None) => return Err("name a program to judge, such as mine.cpp".into()),
        ([_], None) if is_export && has_limits => return Err("--export takes no limits".into()),
        ([path], None) if is_export => Task::Export(full(path)),
        ([path], None) if full(path).is_dir() => Task::Folder(full(path)),
        ([path], None) => Task::One(shown(&full(path)), entry::file(&full(path))?),
        ([_, second, ..], None) => {
            let second = second.to_string_lossy();
            return Err(format!("found a second path, '{second}', expected one file or folder"));
        }
    };
    if options.save.is_some() && !matches!(options.task, Task::One(..)) {
        return Err("--save is for one program".into());
    } else if options.reports.is_some() && !matches!(options.task, Task::Folder(_)) {
        return Err("--reports is for a folder of programs".into());
    }
    Ok(options)
}

fn amount(name: &str, text: &OsStr, unit: &str) -> Result<f64> {
    let text = text.to_string_lossy();
    let number = text.parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.ok_or(format!("{name} is '{text}', expected a number of {unit}"))
}

/// White space at the end of a line is ignored in the output, so no answer may have it.
fn no_route(text: &OsStr) -> Result<String> {
    let line =
        text.to_str().filter(|text| *text == text.trim() && !text.contains(char::is_control));
    let found = visible(&text.to_string_lossy());
    line.map(String::from)
        .ok_or(format!("--no-route is '{found}', expected one line with no blank at either end"))
}

fn floor(text: &OsStr) -> Result<char> {
    match *text.as_encoded_bytes() {
        [byte] if byte.is_ascii_graphic() && ![WALL, START, EXIT].contains(&byte) => {
            Ok(byte as char)
        }
        _ => {
            let found = visible(&text.to_string_lossy());
            Err(format!("--floor is '{found}', expected one visible ASCII character but #, S or E"))
        }
    }
}
