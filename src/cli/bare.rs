//! Reads a bare maze: rows with no T and no `H W`, up to the end of the input.

use super::source::Source;
use crate::{EXIT, FLOOR, Grid, MAX_SIDE, Maze, Reader, START, bad_input, input_error};
use std::io::{self, BufRead};

const NOT_FLOOR: &str = "a space is not floor";

/// Whether an input whose first word is `word` may be a bare maze.
pub fn may_begin_with(word: &[u8]) -> bool {
    // `i128` holds any word of digits that the reader takes, with or without a sign.
    let is_number = String::from_utf8_lossy(word).parse::<i128>().is_ok();
    !word.is_empty() && !is_number
}

/// Reads the maze. The first word is already in `reader.text`, where it begins the first row.
pub fn read(reader: &mut Reader, grid: &mut Grid, source: Source) -> io::Result<Maze> {
    // Text with no S or no E is no bare maze at all. Its fault is then in this first word.
    let marks = format!("{} and {}", START as char, EXIT as char);
    let not_a_maze = reader.word_error(&format!("the number of cases, or a maze that has {marks}"));

    let mut maze = Maze::default();
    let mut has_floor = false;
    let mut first_spaced_line = None;
    let mut last_line = reader.line;
    while !reader.text.is_empty() || reader.peek()?.is_some() {
        if read_cells(reader)? == Spacing::Spaced {
            first_spaced_line.get_or_insert(reader.line);
        }
        add_row(reader, grid, &mut maze)?;
        if maze.height == 1 {
            source.say_how_to_end();
        }
        has_floor |= reader.text.iter().any(|byte| FLOOR.contains(byte));
        last_line = reader.line;
        reader.text.clear();
        reader.skip_blanks()?;
    }

    if maze.start_count == 0 || maze.exit_count == 0 {
        return Err(not_a_maze);
    }
    // The spaces may only part the cells, or they may be meant as the floor.
    if let Some(line) = first_spaced_line.filter(|_| !has_floor) {
        let found = "found spaces between the cells, and no floor";
        let floor = FLOOR[0] as char;
        return Err(bad_input(format!("line {line}: {found}; {NOT_FLOOR}, so write '{floor}'")));
    }
    maze.check_marks(last_line, 1)?;
    maze.close_border(grid);
    Ok(maze)
}

#[derive(PartialEq)]
enum Spacing {
    Packed,
    /// There is a blank between two cells.
    Spaced,
}

/// Adds the rest of the line to the reader's `text`, without its blanks. Stops once it is too long.
fn read_cells(reader: &mut Reader) -> io::Result<Spacing> {
    let mut spacing = Spacing::Packed;
    let mut is_after_blank = false;
    while let Some(byte) = reader.peek()? {
        if byte == b'\n' || byte == b'\r' || reader.text.len() > MAX_SIDE {
            break;
        }
        if byte > b' ' {
            reader.text.push(byte);
            if is_after_blank {
                spacing = Spacing::Spaced;
            }
        }
        is_after_blank = byte <= b' ';
        reader.input.consume(1);
    }
    Ok(spacing)
}

/// Adds the line that `reader` has just read to `maze`. The first sets the width.
fn add_row(reader: &Reader, grid: &mut Grid, maze: &mut Maze) -> io::Result<()> {
    let width = reader.text.len();
    if maze.height == MAX_SIDE {
        let expected = format!("at most {MAX_SIDE}");
        return Err(input_error(reader.line, reader.case, "too many rows", &expected));
    }
    if width > MAX_SIDE {
        return Err(reader.row_error(&format!("a row of at most {MAX_SIDE} cells")));
    }
    let mut expected = "a row";
    if maze.height == 0 {
        maze.width = width;
        expected = "the number of cases, or a row";
    }
    maze.height += 1;
    if !maze.put_row(grid, maze.height, &reader.text) {
        return Err(reader.row_error(expected));
    }
    if width != maze.width {
        let hint = format!("with no number of cases, every line is a row, and {NOT_FLOOR}");
        return Err(reader.row_error(&format!("width {}, like the first; {hint}", maze.width)));
    }
    Ok(())
}
