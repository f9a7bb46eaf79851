//! Turns the command line into a [`Call`].

use std::ffi::OsString;
use std::path::PathBuf;

pub const HELP: &str = r"Finds the shortest route through a maze.

Usage: maze [--path | --draw] [FILE]
       maze --matrix [--draw] [FILE]

The input is FILE, or stdin if FILE is - or left out. It holds a number T, then
T mazes. Each is 'H W', then H rows of W cells: S start, E exit, # wall and
- floor. Each answer is the fewest steps from S to E, or -1 with no route.

Options:
  --path         Also spell the route, in the moves U, R, D and L
  --draw         Also draw the route; in colour on a terminal, unless NO_COLOR
  --matrix       Read one matrix of 0 (floor) and 1 (wall) instead, and go from
                 its top-left corner to its bottom-right
  -h, --help     Print this help
  -V, --version  Print the version

Example:
  $ printf '1\n2 3\nS#E\n---\n' | maze --path
  4 DRRU

Exit code: 0 if answered, 1 if the input or output failed, 2 for a wrong call.
";

pub enum Call {
    /// With no `file`, the input is stdin.
    Solve {
        mode: Mode,
        file: Option<PathBuf>,
    },
    Help,
    Version,
}

pub enum Mode {
    Steps,
    Path,
    Draw,
    Matrix { draw: bool },
}

/// Reads the arguments after the program's name, or says what is wrong with them.
pub fn parse(mut args: impl Iterator<Item = OsString>) -> Result<Call, String> {
    let (mut path, mut draw, mut matrix) = (false, false, false);
    let mut files = Vec::new();
    while let Some(arg) = args.next() {
        match &*arg.to_string_lossy() {
            "--path" => path = true,
            "--draw" => draw = true,
            "--matrix" => matrix = true,
            "-h" | "--help" => return Ok(Call::Help),
            "-V" | "--version" => return Ok(Call::Version),
            "--" => files.extend(&mut args),
            text if text.starts_with('-') && text != "-" => {
                return Err(format!("unknown option '{text}'"));
            }
            _ => files.push(arg),
        }
    }
    let mode = match (matrix, path, draw) {
        (true, true, _) => return Err("--matrix always spells its route, so drop --path".into()),
        (true, false, _) => Mode::Matrix { draw },
        (false, true, true) => return Err("give --path or --draw, not both".into()),
        (false, true, false) => Mode::Path,
        (false, false, true) => Mode::Draw,
        (false, false, false) => Mode::Steps,
    };
    if let Some(second) = files.get(1) {
        return Err(format!("found a second file, '{}', expected one", second.to_string_lossy()));
    }
    Ok(Call::Solve { mode, file: files.pop().filter(|file| file != "-").map(PathBuf::from) })
}
