//! Finds the rows of a table: a text that does not end with a bracket. Each line is a row, from the
//! first that is mostly cells to the end. A line just above may be a damaged row, or the size.

use super::fault::{Fault, Result};
use super::layout::{ENOUGH_ROWS, Layout, Shape, Size};
use super::text::before;
use super::title::{Model, could_be_row};
use super::values::{has_values, is_mostly_cells, width};
use crate::MAX_SIDE;

pub fn layout(text: &str) -> Result<'_, Layout<'_>> {
    let mut rows = rows_from_first_cells(text);
    if rows.is_empty() {
        return Err(Fault::no_matrix(text));
    }
    if begins_with_size(&rows) {
        rows.remove(0); // the loop below finds it again
    }

    // Look upwards, until a size or a title.
    let first_cells = rows[0];
    let model = Model::of(first_cells);
    let mut shape = Shape::Seen;
    let lines_above = before(text, first_cells).lines().rev().filter(|line| has_values(line));
    for line in lines_above.take(MAX_SIDE) {
        if may_be_size(line, first_cells) {
            shape = Shape::Stated;
            break;
        }
        if !could_be_row(line, &model) {
            break;
        }
        rows.insert(0, line); // so its bad cell will be the error
    }
    Ok(Layout { head: before(text, rows[0]), rows, shape, declared: None })
}

/// A size such as `10` or `1 1` looks like a row, but it has another width.
fn begins_with_size(rows: &[&str]) -> bool {
    let [first, second, ..] = rows else { return false };
    may_be_size(first, second) && width(first) != width(second)
}

/// Whether `line` states a size with the width of this `row`. Its height is checked once the rows are
/// read, as the last lines may turn out to be no rows.
fn may_be_size(line: &str, row: &str) -> bool {
    Size::stated_on(line).is_some_and(|size| size.width == width(row))
}

/// The lines from the first that is mostly cells. A lone line is split, as in `0 1; 0 0`.
fn rows_from_first_cells(text: &str) -> Vec<&str> {
    let is_wide = text.lines().next_back().is_some_and(|last_row| width(last_row) > 1);
    let is_case_count = |line: &str| is_wide && line.trim() == "1"; // it stays in the head
    let lines = text.lines().skip_while(|line| !is_mostly_cells(line) || is_case_count(line));
    let rows: Vec<&str> = lines.filter(|line| has_values(line)).take(ENOUGH_ROWS).collect();
    match rows[..] {
        [line] => line.split(';').filter(|part| has_values(part)).take(ENOUGH_ROWS).collect(),
        _ => rows,
    }
}
