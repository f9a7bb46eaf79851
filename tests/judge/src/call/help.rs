//! The text of `--help`.

use crate::files::checkout;
use crate::language::{self, SLOW_ALLOWANCE};
use crate::process::Limits;

/// What the user types to call the judge.
pub fn own_name() -> &'static str {
    if checkout().is_some() { "cargo judge" } else { "maze-judge" }
}

pub fn text() -> String {
    let judge = own_name();
    let languages = language::names();
    let slow_languages = language::slow_names();
    let Limits { seconds, megabytes } = SLOW_ALLOWANCE;
    format!(
        "\
Judges solutions to the maze problem. Where Linux has Landlock, a fence keeps a source file's
program from writing over your files, but before Linux 6.2 an executable or a command can still
empty them. On Windows, on macOS and on Linux with no Landlock, your program runs with no fence,
so there, judge only code that you trust. The project's tests/judge/README.md says more.

Usage: {judge} [OPTIONS] FILE
       {judge} [OPTIONS] --command TEXT
       {judge} [OPTIONS] FOLDER
       {judge} [OPTIONS] --package FILE
       {judge} [OPTIONS] --export FOLDER

  FILE               A source file in {languages}, or an executable
  --command TEXT     Judge any command, such as 'node mine.js'. No shell runs it
  FOLDER             Judge each source file under it, and print a table
  --package FILE     Write the whole problem for a host to import: NAME.xml for HUSTOJ, Hydro
                     and QingdaoU, or NAME.zip for DOMjudge and Hydro 5
  --export FOLDER    Write the inputs and their answers, as NN-name.in and NN-name.out

Options:
  --time SECONDS     The CPU time for one input (default 1)
  --memory MB        The peak memory (default 32, 256 in a package, and none for an
                     executable or a command)
  --twin             The twin problem (一本通 1256, AcWing 1101): the floor is '.', no route is
                     'oop!', T is at most 10, sides are from 2 to 200, and memory is 64 MB
  --no-route TEXT    The answer where there is no route (default -1)
  --floor CHARACTER  The floor in the inputs (default -)
  --reports FOLDER   Where a folder's results.csv goes, with a report on each failure or note
  --save FILE        Where the failing input of one program goes
  --trust            Run programs with no fence. Where there is none, a FOLDER needs this

For {slow_languages}, {seconds} s and {megabytes} MB are added to the limits when a program is judged.

Exit code: 0 if all was accepted, 1 if not, 2 if the judging could not be done.
"
    )
}
