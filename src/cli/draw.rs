//! Draws a search: as a picture with its route in arrows, or as a table of steps.

use super::colour::{self, BOLD_GREEN, BOLD_RED, BOLD_WHITE_ON_RED, FAINT, PLAIN};
use super::options::View;
use super::route::{Search, parent};
use crate::{CLOSED, EXIT, GOAL, Maze, START, STRIDE, WALL};
use std::io::{self, Write};

const FLOOR: u8 = b'.';
const ARROWS: [u8; 4] = *b"^>v<";

/// Writes what `view` puts below the answer.
pub fn show(output: &mut impl Write, search: &Search, view: View, colour: bool) -> io::Result<()> {
    match view {
        View::Path => return Ok(()),
        View::Draw => picture(output, search, colour)?,
        View::Distances => table(output, search, colour)?,
    }
    writeln!(output)
}

/// Each cell between the route's ends shows the move that leaves it.
fn picture(output: &mut impl Write, search: &Search, colour: bool) -> io::Result<()> {
    let maze = search.maze;
    let mut symbols = Vec::with_capacity(maze.height * maze.width);
    for row in 1..=maze.height {
        symbols.extend(search.grid[row * STRIDE + 1..][..maze.width].iter().map(symbol));
    }
    for (place, &name) in search.trail().into_iter().zip(search.route.iter().flatten()) {
        symbols[index(maze, place)] = ARROWS[usize::from(name)];
    }
    for &exit in &search.exits {
        symbols[index(maze, exit)] = EXIT;
    }
    if let Some(start) = maze.start {
        symbols[index(maze, start)] = START;
    }

    let style = |symbol| match symbol {
        START | EXIT => BOLD_RED,
        WALL => PLAIN,
        FLOOR => FAINT,
        _ => BOLD_GREEN,
    };
    for row in symbols.chunks(maze.width) {
        if colour {
            colour::write(output, row.iter().map(|&symbol| (symbol as char, style(symbol))))?;
        } else {
            output.write_all(row)?;
        }
        writeln!(output)?;
    }
    Ok(())
}

/// Each cell that was reached shows its steps from the start.
fn table(output: &mut impl Write, search: &Search, colour: bool) -> io::Result<()> {
    let Search { grid, maze, reached, .. } = *search;
    let mut table = vec![None; maze.height * maze.width];
    let mut farthest = 0;
    for place in reached.iter().map(|&place| place as usize) {
        if Some(place) != maze.start {
            farthest = table[index(maze, parent(grid, place))].unwrap_or(0) + 1;
        }
        table[index(maze, place)] = Some(farthest);
    }

    let (trail, digits) = (search.trail(), farthest.to_string().len());
    for row in 1..=maze.height {
        let cells = (1..=maze.width).map(|column| {
            let place = row * STRIDE + column;
            let width = if column == 1 { digits } else { digits + 1 };
            match table[index(maze, place)] {
                Some(steps) if trail.get(steps as usize) == Some(&place) => {
                    (format!("{steps:width$}"), BOLD_WHITE_ON_RED)
                }
                Some(steps) => (format!("{steps:width$}"), colour::shade(steps, farthest)),
                None if grid[place] == CLOSED => (format!("{:>width$}", WALL as char), PLAIN),
                None => (format!("{:>width$}", FLOOR as char), FAINT),
            }
        });
        if colour {
            colour::write(output, cells)?;
        } else {
            output.write_all(cells.map(|(text, _)| text).collect::<String>().as_bytes())?;
        }
        writeln!(output)?;
    }
    Ok(())
}

fn symbol(cell: &u8) -> u8 {
    match *cell {
        CLOSED => WALL,
        GOAL => EXIT,
        _ => FLOOR,
    }
}

/// Where a place in the bordered grid comes in the maze's reading order.
fn index(maze: &Maze, place: usize) -> usize {
    (place / STRIDE - 1) * maze.width + place % STRIDE - 1
}
