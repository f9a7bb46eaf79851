//! Finds the rows of an array that is one list, with no brackets for its rows.

use crate::cli::matrix::declared::Declared;
use crate::cli::matrix::fault::{Fault, Result};
use crate::cli::matrix::layout::{ENOUGH_ROWS, Layout, Shape};
use crate::cli::matrix::text::before;
use crate::cli::matrix::values::{QUOTES, has_values, is_cell, values};
use std::num::NonZeroUsize;

/// Each string of the `list` is a row. If it has none, a declared width decides. With neither, a row
/// ends at a line end or a `;`.
pub fn layout<'a>(text: &'a str, head: &'a str, list: &'a str) -> Result<'a, Layout<'a>> {
    let are_strings = holds_strings(list);
    let declared = Declared::find(head, are_strings)?;
    let declared_width = declared.as_ref().and_then(|size| size.width);
    let (rows, shape) = if are_strings {
        (split(list, &['"', '\'', '\n', ';']), Shape::Enclosed)
    } else if let Some(width) = declared_width {
        (cut(list, width), Shape::Stated)
    } else {
        (split(list, &['\n', ';']), Shape::Enclosed)
    };
    if rows.is_empty() {
        return Err(Fault::no_matrix(text));
    }
    Ok(Layout { head, rows, shape, declared })
}

/// In `"010", "000"` each string is a row, but in `'0', '1'` each is only a cell.
fn holds_strings(list: &str) -> bool {
    list.split(QUOTES).nth(1).is_some_and(|first_string| !is_cell(first_string))
}

fn split<'a>(list: &'a str, row_ends: &[char]) -> Vec<&'a str> {
    list.split(row_ends).filter(|row| has_values(row)).take(ENOUGH_ROWS).collect()
}

/// Begins a new row after every `width` values.
fn cut(list: &str, width: NonZeroUsize) -> Vec<&str> {
    let mut rows = Vec::new();
    let mut rest = list;
    while rows.len() < ENOUGH_ROWS {
        let Some(next_value) = values(rest).nth(width.get()) else { break };
        let row = before(rest, next_value);
        rows.push(row);
        rest = &rest[row.len()..];
    }
    rows.push(rest);
    rows
}
