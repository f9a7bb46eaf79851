//! Reads a 0/1 matrix as people have it: typed, saved from a spreadsheet, or cut from a program.
//!
//! The text is a *head*, which may be empty, and then the matrix, which runs to the end. The reader
//! never looks for a matrix inside a program, as it would have to guess which array is the maze.
//!
//! 1. Drop the [`comments`].
//! 2. Find the rows, of an [`mod@array`] or of a [`table`].
//! 3. Check the [`head`].
//! 4. Read the [`cells`] strictly.
//! 5. Check their size against the head, and that their shape can be trusted.

mod array;
mod cells;
mod comments;
mod declared;
mod fault;
mod form;
mod glance;
mod head;
mod layout;
mod table;
mod text;
mod title;
mod values;
mod walls;

use crate::bad_input;
use fault::{Fault, Result};
use form::{Form, without_last_gaps};
pub use glance::looks_like_matrix;
use layout::{Layout, Size};
use std::io::{self, Read};
use text::line_of;
use values::words;

pub struct Matrix {
    /// At least one, all of the same width. A cell is true for a 1.
    pub rows: Vec<Vec<bool>>,
    /// The line of the first row.
    pub line: usize,
    /// What was read, if any text was passed over.
    pub note: Option<String>,
}

impl Matrix {
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }
}

pub fn read(input: &mut dyn Read) -> io::Result<Matrix> {
    let with_comments = text::read(input)?;
    let text = comments::removed(&with_comments).map_err(|fault| error(&with_comments, fault))?;
    let had_comments = text != with_comments;
    if had_comments && text.trim().is_empty() {
        let fault = Fault::new(&with_comments, "only a comment", "a matrix outside the comment");
        return Err(error(&with_comments, fault));
    }
    parse(&text, had_comments).map_err(|fault| error(&text, fault))
}

/// The `fault` is in this `text`.
fn error(text: &str, fault: Fault) -> io::Error {
    bad_input(format!("line {}: {}", line_of(text, fault.place), fault.cause))
}

fn parse(text: &str, had_comments: bool) -> Result<'_, Matrix> {
    let text = without_last_gaps(text);
    let form = Form::of(text);
    let layout = match form {
        Form::Array => array::layout(text)?,
        Form::Table => table::layout(text)?,
    };
    layout.check_sides()?;
    head::check(&layout)?;
    let rows = cells::read(&layout.rows, form)?;
    head::check_size_line(&layout)?;
    layout.check_shape(text)?;

    let has_head = words(layout.head).next().is_some();
    let note = if has_head || had_comments { Some(note_on(&layout, text)) } else { None };
    Ok(Matrix { rows, line: line_of(text, layout.rows[0]), note })
}

/// Says which lines of the `text` were read.
fn note_on(layout: &Layout, text: &str) -> String {
    let size = Size::of(&layout.rows);
    let first = line_of(text, layout.rows[0]);
    let last = line_of(text, layout.rows[size.height - 1]);
    if first == last {
        format!("read line {first} as a matrix of {size}")
    } else {
        format!("read lines {first} to {last} as a matrix of {size}")
    }
}
