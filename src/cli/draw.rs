//! Draws a search: as a picture with its route in arrows, or as a table of steps.

use super::colour::{self, BOLD_GREEN, BOLD_RED, BOLD_WHITE_ON_RED, FAINT, PLAIN};
use super::options::View;
use super::route::Search;
use crate::{CLOSED, EXIT, GOAL, Maze, START, STRIDE, WALL};
use std::io::{self, Write};

const FLOOR: char = '.';
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// Writes what `view` puts below the answer.
pub fn show(output: &mut impl Write, search: &Search, view: View, colour: bool) -> io::Result<()> {
    match view {
        View::Path => Ok(()),
        View::Draw => picture(output, search, colour),
        View::Distances => table(output, search, colour),
    }
}

/// Each cell between the route's ends shows the move that leaves it.
fn picture(output: &mut impl Write, search: &Search, colour: bool) -> io::Result<()> {
    let trail = search.trail();
    let arrow = |place| {
        let steps = search.steps(place)? as usize;
        let name = *search.route.as_ref()?.get(steps)?;
        (trail[steps] == place).then_some(ARROWS[usize::from(name)])
    };
    write_cells(output, search.maze, "", colour, |place| match search.grid[place] {
        _ if Some(place) == search.maze.start => (START as char, BOLD_RED),
        GOAL => (EXIT as char, BOLD_RED),
        CLOSED => (WALL as char, PLAIN),
        _ => arrow(place).map_or((FLOOR, FAINT), |arrow| (arrow, BOLD_GREEN)),
    })
}

/// Each cell that was reached shows its steps from the start.
fn table(output: &mut impl Write, search: &Search, colour: bool) -> io::Result<()> {
    let (trail, width) = (search.trail(), search.farthest.to_string().len());
    write_cells(output, search.maze, " ", colour, |place| match search.steps(place) {
        Some(steps) if trail.get(steps as usize) == Some(&place) => {
            (format!("{steps:width$}"), BOLD_WHITE_ON_RED)
        }
        Some(steps) => (format!("{steps:width$}"), colour::shade(steps, search.farthest)),
        None if search.grid[place] == CLOSED => (format!("{:>width$}", WALL as char), PLAIN),
        None => (format!("{FLOOR:>width$}"), FAINT),
    })
}

/// Writes the maze's rows and an empty line. `look` gives the text and the style of each place.
fn write_cells<Text>(
    output: &mut impl Write,
    maze: &Maze,
    gap: &str,
    colour: bool,
    look: impl Fn(usize) -> (Text, &'static str),
) -> io::Result<()>
where
    String: Extend<Text>,
{
    let reset = if colour { "\x1b[0m" } else { "" };
    for row in 1..=maze.height {
        let (mut line, mut current) = (String::new(), None);
        for column in 1..=maze.width {
            let (text, style) = look(row * STRIDE + column);
            if colour && current != Some(style) {
                line += &format!("{}\x1b[{style}m", current.map_or("", |_| reset));
                current = Some(style);
            }
            line += if column > 1 { gap } else { "" };
            line.extend([text]);
        }
        writeln!(output, "{line}{reset}")?;
    }
    writeln!(output)
}
