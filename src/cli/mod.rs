//! What the cargo build adds to the submission: routes, pictures, distances and the 0/1 matrix.

mod bare;
mod colour;
mod draw;
mod matrix;
mod one_case;
mod options;
mod placing;
mod route;
mod source;
mod suggest_matrix;

use crate::{Grid, Maze, NO_ROUTE, Queue, Reader, bad_input, complain, solve};
use options::{Call, Task, View};
use placing::Placing;
use route::Search;
use source::Source;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

/// Stands in for [`solve`], and does what the command line asks for.
pub fn run(
    stdin: &mut dyn Read,
    output: &mut impl Write,
    grid: &mut Grid,
    queue: &mut Queue,
) -> io::Result<()> {
    let Task { matrix, view, file } = match options::parse(std::env::args_os().skip(1)) {
        Ok(Call::Solve(task)) => task,
        Ok(Call::Help) => return output.write_all(options::HELP.as_bytes()),
        Ok(Call::Version) => return writeln!(output, "maze {}", env!("CARGO_PKG_VERSION")),
        Err(mistake) => {
            complain(&format!("{mistake}; see 'maze --help'"));
            std::process::exit(2);
        }
    };
    let is_typed = file.is_none() && io::stdin().is_terminal();
    let source = if is_typed { Source::Terminal } else { Source::FileOrPipe };
    let input: &mut dyn Read = match file {
        Some(path) => &mut File::open(&path)
            .map_err(|error| bad_input(format!("cannot open {}: {error}", path.display())))?,
        None => stdin,
    };
    if let Some(placing) = matrix {
        source.say_how_to_end();
        return solve_matrix(input, output, grid, queue, view.unwrap_or(View::Path), &placing);
    }
    suggest_matrix::while_solving(input, |input| match view {
        None => solve(input, output, grid, queue),
        Some(view) => solve_with_view(input, output, grid, queue, view, source),
    })
}

/// Answers every maze in the judge's format, or one maze with no T, and shows its search.
fn solve_with_view(
    input: &mut dyn Read,
    output: &mut impl Write,
    grid: &mut Grid,
    queue: &mut Queue,
    view: View,
    source: Source,
) -> io::Result<()> {
    let colour = colour::is_wanted();
    let mut answer = |maze: &Maze, grid: &mut Grid| {
        let search = Search::run(grid, queue, maze, view);
        match (&search.route, view) {
            (None, _) => writeln!(output, "{NO_ROUTE}")?,
            (Some(moves), View::Path) => {
                writeln!(output, "{} {}", moves.len(), route::spell(moves))?;
            }
            (Some(moves), _) => writeln!(output, "{}", moves.len())?,
        }
        draw::show(output, &search, view, colour)
    };
    let mut reader = Reader::new(input);
    let count = reader.read_case_count();
    if count.is_err() && bare::may_begin_with(&reader.text) {
        return answer(&bare::read(&mut reader, grid, source)?, grid);
    }
    let count = count?;
    if let Some(maze) = one_case::read(&mut reader, grid, count)? {
        answer(&maze, grid)?;
    } else {
        for _ in 0..count {
            answer(&reader.read_maze(grid)?, grid)?;
        }
    }
    reader.finish()
}

/// Answers one 0/1 matrix. That problem counts a route's cells, not its steps.
fn solve_matrix(
    input: &mut dyn Read,
    output: &mut impl Write,
    grid: &mut Grid,
    queue: &mut Queue,
    view: View,
    placing: &Placing,
) -> io::Result<()> {
    let matrix = matrix::read(input)?;
    if let Some(note) = &matrix.note {
        complain(note);
    }
    let maze = placing::place(&matrix, placing, grid)?;
    let search = Search::run(grid, queue, &maze, view);
    match &search.route {
        None => writeln!(output, "Can't reach the destination!")?,
        Some(moves) => {
            writeln!(output, "Shortest path length: {}", moves.len() + 1)?;
            writeln!(output, "The Path: {}", route::spell(moves))?;
        }
    }
    draw::show(output, &search, view, colour::is_wanted())
}
