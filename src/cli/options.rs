//! Turns the command line into a [`Call`].

use super::placing::{Placing, Point};
use std::ffi::OsString;
use std::path::PathBuf;

pub const HELP: &str = "Finds the shortest route through a maze.

Usage: maze [--path | --draw | --distances] [FILE]
       maze --matrix [--draw | --distances] [MATRIX OPTIONS] [FILE]

The input is FILE, or stdin if FILE is - or left out. It holds a number T, then
T mazes. Each is 'H W', then H rows of W cells: S start, E exit, # wall and
- floor. Each answer is the fewest steps from S to E, or -1 with no route.
--path, --draw and --distances also take one maze with no T. It may also leave
out 'H W', and be only its rows. If you type such rows or a matrix, end the
input with Ctrl-D on a new line (Ctrl-Z and Enter on Windows).

Options:
  --path         Also spell the route, in the moves U, R, D and L
  --draw         Also draw the route
  --distances    Also show the steps from S to every cell that it can reach
  --matrix       Read one matrix of 0 (floor) and 1 (wall) instead, and go from
                 its top-left corner to its bottom-right
  -h, --help     Print this help
  -V, --version  Print the version

Matrix options:
  --wall 0           0 is wall and 1 is floor, in place of --wall 1
  --from ROW,COLUMN  Start there. Rows and columns are counted from 0
  --to ROW,COLUMN    End there

On a terminal, --draw and --distances are in colour, unless NO_COLOR is set.

Example:
  $ echo 'S#E
          ---' | maze --path
  4 DRRU

Exit code: 0 if answered, 1 if the input or output failed, 2 for a wrong call.
";

pub enum Call {
    Solve(Task),
    Help,
    Version,
}

pub struct Task {
    /// There is none unless the input is a 0/1 matrix.
    pub matrix: Option<Placing>,
    pub view: Option<View>,
    /// With none, the input is stdin.
    pub file: Option<PathBuf>,
}

/// What to show besides the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Path,
    Draw,
    Distances,
}

/// What the command line holds, before it is checked as a whole.
#[derive(Default)]
struct Given {
    is_matrix: bool,
    placing: Placing,
    views: Vec<View>,
    files: Vec<OsString>,
}

/// Reads the arguments after the program's name, or says what is wrong with them.
pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Call, String> {
    let mut given = Given::default();
    while let Some(arg) = args.next() {
        match &*arg.to_string_lossy() {
            "--path" => given.views.push(View::Path),
            "--draw" => given.views.push(View::Draw),
            "--distances" => given.views.push(View::Distances),
            "--matrix" => given.is_matrix = true,
            "-h" | "--help" => return Ok(Call::Help),
            "-V" | "--version" => return Ok(Call::Version),
            "--" => given.files.extend(&mut args),
            text if text.starts_with('-') && text != "-" => given.take_option(text, &mut args)?,
            _ => given.files.push(arg),
        }
    }
    given.into_task().map(Call::Solve)
}

impl Given {
    /// An option's value follows an `=` in `text`, or else is the next of `args`.
    fn take_option(
        &mut self,
        text: &str,
        args: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), String> {
        let option = text.split('=').next().unwrap_or(text);
        let mut value = || match text.split_once('=') {
            Some((_, value)) => Ok(value.to_string()),
            None => match args.next() {
                Some(next) => Ok(next.to_string_lossy().into_owned()),
                None => Err(format!("{option} needs a value")),
            },
        };
        match option {
            "--wall" => self.placing.wall = Some(wall(&value()?)?),
            "--from" => self.placing.from = Some(point(option, &value()?)?),
            "--to" => self.placing.to = Some(point(option, &value()?)?),
            _ => return Err(format!("unknown option '{text}'")),
        }
        Ok(())
    }

    fn into_task(mut self) -> Result<Task, String> {
        if self.is_matrix {
            self.views.retain(|&view| view != View::Path); // a matrix's route is always spelled
        } else if self.placing != Placing::default() {
            return Err("--wall, --from and --to need --matrix".into());
        }
        self.views.dedup();
        if self.views.len() > 1 {
            return Err("give only one of --path, --draw and --distances".into());
        }
        if let Some(second) = self.files.get(1) {
            let second = second.to_string_lossy();
            return Err(format!("found a second file, '{second}', expected one"));
        }
        Ok(Task {
            matrix: self.is_matrix.then_some(self.placing),
            view: self.views.pop(),
            file: self.files.pop().filter(|file| file != "-").map(PathBuf::from),
        })
    }
}

fn wall(value: &str) -> Result<bool, String> {
    match value {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(format!("--wall is '{value}', expected 0 or 1")),
    }
}

fn point(option: &str, value: &str) -> Result<Point, String> {
    let numbers: Vec<_> = value.split(',').map(|number| number.trim().parse()).collect();
    match numbers[..] {
        [Ok(row), Ok(column)] => Ok(Point { row, column }),
        _ => Err(format!("{option} is '{value}', expected ROW,COLUMN, such as 1,1")),
    }
}
