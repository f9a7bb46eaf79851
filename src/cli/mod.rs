//! What the cargo build adds to the submission: routes, pictures and the 0/1 matrix.

mod draw;
mod matrix;
mod options;
mod route;

use crate::{Grid, NO_ROUTE, Queue, Reader, bad_input, complain, solve};
use options::{Call, Mode};
use std::fs::File;
use std::io::{self, Read, Write};

/// Stands in for [`solve`], and does what the command line asks for.
pub fn run(
    stdin: &mut dyn Read,
    output: &mut impl Write,
    grid: &mut Grid,
    queue: &mut Queue,
) -> io::Result<()> {
    let (mode, file) = match options::parse(std::env::args_os().skip(1)) {
        Ok(Call::Solve { mode, file }) => (mode, file),
        Ok(Call::Help) => return output.write_all(options::HELP.as_bytes()),
        Ok(Call::Version) => return writeln!(output, "maze {}", env!("CARGO_PKG_VERSION")),
        Err(mistake) => {
            complain(&format!("{mistake}; see 'maze --help'"));
            std::process::exit(2);
        }
    };
    let input: &mut dyn Read = match file {
        Some(path) => &mut File::open(&path)
            .map_err(|error| bad_input(format!("cannot open {}: {error}", path.display())))?,
        None => stdin,
    };
    match mode {
        Mode::Steps => solve(input, output, grid, queue),
        Mode::Path => solve_with_routes(input, output, grid, queue, false),
        Mode::Draw => solve_with_routes(input, output, grid, queue, true),
        Mode::Matrix { draw } => solve_matrix(input, output, grid, queue, draw),
    }
}

/// Answers every maze in the judge's format, with its route either spelled out or drawn.
fn solve_with_routes(
    input: &mut dyn Read,
    output: &mut impl Write,
    grid: &mut Grid,
    queue: &mut Queue,
    draw: bool,
) -> io::Result<()> {
    let colour = draw::wants_colour();
    let mut reader = Reader::new(input);
    for _ in 0..reader.case_count()? {
        let maze = reader.maze(grid)?;
        let route = route::find(grid, queue, &maze);
        match &route {
            None => writeln!(output, "{NO_ROUTE}")?,
            Some(moves) if draw => writeln!(output, "{}", moves.len())?,
            Some(moves) => writeln!(output, "{} {}", moves.len(), route::spell(moves))?,
        }
        if draw {
            draw::picture(output, grid, &maze, &route.unwrap_or_default(), colour)?;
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
    draw: bool,
) -> io::Result<()> {
    let maze = matrix::read(&mut Reader::new(input), grid)?;
    let route = route::find(grid, queue, &maze);
    match &route {
        None => writeln!(output, "Can't reach the destination!")?,
        Some(moves) => {
            writeln!(output, "Shortest path length: {}", moves.len() + 1)?;
            writeln!(output, "The Path: {}", route::spell(moves))?;
        }
    }
    if draw {
        draw::picture(output, grid, &maze, &route.unwrap_or_default(), draw::wants_colour())?;
    }
    Ok(())
}
