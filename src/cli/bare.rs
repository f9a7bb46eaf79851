//! Reads a bare maze: rows with no T and no `H W`, up to the end of the input.

use crate::{EXIT, Grid, MAX_SIDE, Maze, Reader, START, WALL, complain, is_visible};
use std::io::{self, Read};

/// After a bad row, so many more bytes are searched for an S and an E.
const LOOK_AHEAD: u64 = 16 << 20;

/// Whether an input whose first word is `word` may be a bare maze.
pub fn may_begin_with(word: &[u8]) -> bool {
    let is_number = String::from_utf8_lossy(word).parse::<i128>().is_ok();
    !word.is_empty() && !is_number
}

/// `reader` has just read the first word. Text with no S or no E is not a bare maze at all, so its
/// fault is that this word is not a number.
pub fn read(reader: &mut Reader, grid: &mut Grid) -> io::Result<Maze> {
    let (start, exit) = (START as char, EXIT as char);
    let not_a_maze =
        reader.word_error(&format!("the number of cases, or a maze that has {start} and {exit}"));

    let (mut maze, mut is_used) = (Maze::default(), [false; 256]);
    let rows = read_rows(reader, grid, &mut maze, &mut is_used);
    let mut rest = reader.text.clone();
    if rows.is_err() && !reader.has_ended {
        (&mut reader.input).take(LOOK_AHEAD).read_to_end(&mut rest).ok(); // `rows` has the error
    }
    if ![START, EXIT].iter().all(|&mark| is_used[usize::from(mark)] || rest.contains(&mark)) {
        return Err(not_a_maze);
    }
    rows?;

    maze.close_border(grid);
    maze.warn_unless_one_start_and_exit(1);
    let is_floor = |&byte: &u8| is_used[usize::from(byte)] && ![WALL, START, EXIT].contains(&byte);
    let floors: Vec<_> = (0..=255).filter(is_floor).map(|c| format!("'{}'", c as char)).collect();
    if floors.len() > 1 {
        let (floors, wall) = (floors.join(", "), WALL as char);
        complain(&format!("warning: {floors} are all floor, as only '{wall}' is wall"));
    }
    Ok(maze)
}

/// Adds every line to `maze`, and notes each byte that `is_used` as a cell.
fn read_rows(
    reader: &mut Reader,
    grid: &mut Grid,
    maze: &mut Maze,
    is_used: &mut [bool; 256],
) -> io::Result<()> {
    reader.read_rest_of_line()?;
    maze.width = reader.text.len();
    while !reader.text.is_empty() {
        if reader.text.len() > MAX_SIDE || !is_visible(&reader.text) {
            return Err(reader.row_error(&format!("a row of at most {MAX_SIDE} cells")));
        } else if reader.text.len() != maze.width {
            let hint = "with no number of cases, every line is a row, and a blank is not a cell";
            return Err(reader.row_error(&format!("width {}, like the first; {hint}", maze.width)));
        } else if maze.height == MAX_SIDE {
            return Err(reader.error("too many rows", &format!("at most {MAX_SIDE}")));
        }
        maze.add_row(grid, &reader.text);
        for byte in reader.text.drain(..) {
            is_used[usize::from(byte)] = true;
        }
        reader.skip_blanks()?;
        reader.read_rest_of_line()?;
    }
    Ok(())
}
