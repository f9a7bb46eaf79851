//! Draws a maze, with its route as arrows.

use super::route::Move;
use crate::{CLOSED, EXIT, GOAL, Grid, Maze, START, STRIDE, WALL};
use std::env;
use std::io::{self, IsTerminal, Write};

const FLOOR: u8 = b'.';
const ARROWS: [u8; 4] = *b"^>v<";

/// Colour is for a terminal that can show it, and is off if `NO_COLOR` has a value.
pub fn wants_colour() -> bool {
    io::stdout().is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Writes the maze and an empty line. Each cell on the route shows the move that leaves it.
pub fn picture(
    output: &mut impl Write,
    grid: &Grid,
    maze: &Maze,
    moves: &[Move],
    colour: bool,
) -> io::Result<()> {
    let rows = grid.chunks(STRIDE).skip(1).take(maze.height);
    let mut symbols: Vec<u8> = rows.flat_map(|row| &row[..maze.width]).map(symbol).collect();
    let index = |cell: usize| (cell / STRIDE - 1) * maze.width + cell % STRIDE;
    if let Some(start) = maze.start {
        let mut cell = start;
        for &step in moves {
            symbols[index(cell)] = ARROWS[step as usize];
            cell = step.apply(cell);
        }
        symbols[index(start)] = START;
    }
    for row in symbols.chunks(maze.width) {
        if colour {
            write_in_colour(output, row)?;
        } else {
            output.write_all(row)?;
        }
        writeln!(output)?;
    }
    writeln!(output)
}

fn symbol(cell: &u8) -> u8 {
    match *cell {
        CLOSED => WALL,
        GOAL => EXIT,
        _ => FLOOR,
    }
}

fn write_in_colour(output: &mut impl Write, row: &[u8]) -> io::Result<()> {
    for run in row.chunk_by(|&a, &b| style(a) == style(b)) {
        write!(output, "\x1b[{}m{}\x1b[0m", style(run[0]), String::from_utf8_lossy(run))?;
    }
    Ok(())
}

/// The ANSI code that a symbol is shown in.
fn style(symbol: u8) -> &'static str {
    match symbol {
        WALL => "0",            // plain
        FLOOR => "2",           // faint
        START | EXIT => "1;31", // bold red
        _ => "1;32",            // bold green
    }
}
