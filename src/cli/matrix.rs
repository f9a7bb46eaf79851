//! Reads a 0/1 matrix as people have it: typed, saved from a spreadsheet, or pasted from code.
//!
//! The input is values with punctuation between them. A row is either one value that packs all its
//! cells (`0010`), or one value for each cell. It ends at a bracket, or at the end of its line
//! unless brackets nest there. The cells go straight into the grid, so nothing is held twice.

use crate::{CLOSED, GOAL, Grid, MAX_SIDE, Maze, OPEN, Reader, STRIDE, bad_input};
use std::io;

const PUNCTUATION: &[u8] = b"[]{}(),;\"'";
/// A declaration's `=` must come within this many characters, or the text is not a matrix.
const LONGEST_DECLARATION: usize = 1000;

/// Fills `grid`, with the start at the top left and the exit at the bottom right, unless walled.
pub fn read(reader: &mut Reader, grid: &mut Grid) -> io::Result<Maze> {
    reader.skip_byte_order_mark()?;
    let mut matrix = Matrix { reader, grid, maze: Maze::default(), row: Row::default(), depth: 0 };
    matrix.skip_declaration()?;
    matrix.read_rows()?;

    // The grid is read into only once, so all around the matrix it is still closed.
    let mut maze = matrix.maze;
    let (first, last) = (STRIDE, maze.height * STRIDE + maze.width - 1);
    maze.start = (grid[first] == OPEN).then_some(first);
    if grid[last] == OPEN {
        grid[last] = GOAL;
    }
    Ok(maze)
}

struct Matrix<'a, 'b> {
    reader: &'a mut Reader<'b>,
    grid: &'a mut Grid,
    /// The size of the finished rows.
    maze: Maze,
    row: Row,
    /// How many brackets are open.
    depth: u64,
}

/// The row being read.
#[derive(Default)]
struct Row {
    /// The line of its first value.
    line: u64,
    width: usize,
    /// Its one value, if that packs several cells.
    packed: Option<String>,
    /// The comma or semicolon after its last value.
    separator: Option<u8>,
    /// How many of its values follow a semicolon.
    semicolons: usize,
    /// An empty cell has gone by, which is harmless if no value follows.
    gap: bool,
}

impl Matrix<'_, '_> {
    /// Skips the likes of `int maze[5][4] =`. With no `=`, its first word is a wrong value.
    fn skip_declaration(&mut self) -> io::Result<()> {
        self.reader.skip_blanks()?;
        match self.reader.peek()? {
            Some(byte) if !byte.is_ascii_digit() && !PUNCTUATION.contains(&byte) => {}
            _ => return Ok(()),
        }
        let line = self.reader.line;
        let word = self.value(b"=")?;
        for _ in 0..LONGEST_DECLARATION {
            self.reader.skip_blanks()?;
            let Some(byte) = self.reader.peek()? else { break };
            self.reader.next += 1;
            if byte == b'=' {
                return Ok(());
            }
        }
        Err(wrong_value(line, &word))
    }

    fn read_rows(&mut self) -> io::Result<()> {
        loop {
            let line = self.reader.line;
            self.reader.skip_blanks()?;
            if self.reader.line > line && self.depth < 2 {
                self.end_row()?;
            }
            match self.reader.peek()? {
                Some(byte) if PUNCTUATION.contains(&byte) => self.punctuation(byte)?,
                Some(_) => self.cells()?,
                None => break,
            }
        }
        self.end_row()?;
        if self.depth > 0 {
            return Err(self.reader.error("the end of the input", "a closing bracket"));
        } else if self.maze.height == 0 {
            return Err(self.reader.error("the end of the input", "a matrix of 0 and 1"));
        }
        Ok(())
    }

    fn punctuation(&mut self, byte: u8) -> io::Result<()> {
        self.reader.next += 1;
        match byte {
            b'[' | b'{' | b'(' => {
                self.end_row()?;
                self.depth += 1;
            }
            b']' | b'}' | b')' => {
                if self.depth == 0 {
                    let found = format!("'{}'", byte as char);
                    return Err(self.reader.error(&found, "an opening bracket before it"));
                }
                self.end_row()?;
                self.depth -= 1;
            }
            b',' | b';' => {
                self.row.gap |= self.row.width == 0 || self.row.separator.is_some();
                self.row.separator = Some(byte);
            }
            // A quote matters only when it is one of an empty pair.
            _ => self.row.gap |= self.reader.peek()? == Some(byte),
        }
        Ok(())
    }

    /// Reads one value, and adds its cells to the row.
    fn cells(&mut self) -> io::Result<()> {
        let (line, value) = (self.reader.line, self.value(b"")?);
        let row = &mut self.row;
        if row.gap {
            return Err(error(line, "an empty cell", "0 or 1"));
        } else if let Some(packed) = &row.packed {
            return Err(wrong_value(row.line, packed));
        } else if value.contains(|c| c != '0' && c != '1') || (value.len() > 1 && row.width > 0) {
            return Err(wrong_value(line, &value));
        } else if row.width + value.len() > MAX_SIDE {
            return Err(error(line, "too many columns", &format!("at most {MAX_SIDE}")));
        } else if self.maze.height == MAX_SIDE {
            return Err(error(line, "too many rows", &format!("at most {MAX_SIDE}")));
        }
        if row.width == 0 {
            row.line = line;
        }
        for digit in value.bytes() {
            let cell = (self.maze.height + 1) * STRIDE + row.width;
            self.grid[cell] = if digit == b'1' { CLOSED } else { OPEN };
            row.width += 1;
        }
        row.semicolons += usize::from(row.separator.take() == Some(b';'));
        row.packed = (value.len() > 1).then_some(value);
        Ok(())
    }

    /// Reads up to a blank, punctuation or one of `stops`, or until it is too long to be a row.
    fn value(&mut self, stops: &[u8]) -> io::Result<String> {
        let mut value = String::new();
        while let Some(byte @ b'!'..) = self.reader.peek()? {
            if !byte.is_ascii_graphic() {
                return Err(self.reader.not_ascii(byte));
            } else if PUNCTUATION.contains(&byte) || stops.contains(&byte) || value.len() > MAX_SIDE
            {
                break;
            }
            value.push(byte as char);
            self.reader.next += 1;
        }
        Ok(value)
    }

    fn end_row(&mut self) -> io::Result<()> {
        let Row { line, width, semicolons, .. } = std::mem::take(&mut self.row);
        if width == 0 {
            return Ok(());
        } else if self.depth > 0 && (1..width - 1).contains(&semicolons) {
            // Whoever wrote `[0 1; 0 0]` meant two rows, and one would be a silent misreading.
            return Err(error(line, "rows split by ';'", "a line or a bracket pair for each row"));
        } else if self.maze.height > 0 && width != self.maze.width {
            let expected = format!("width {}, like the first row", self.maze.width);
            return Err(error(line, &format!("a row of width {width}"), &expected));
        }
        self.maze.height += 1;
        self.maze.width = width;
        Ok(())
    }
}

fn wrong_value(line: u64, value: &str) -> io::Error {
    let cut = if value.len() > 30 { "..." } else { "" };
    error(line, &format!("'{value:.30}{cut}'"), "0 or 1")
}

/// Like [`Reader::error`], for a line that the reader may have left behind.
fn error(line: u64, found: &str, expected: &str) -> io::Error {
    bad_input(format!("line {line}: found {found}, expected {expected}"))
}
