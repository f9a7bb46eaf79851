//! Reads the rows strictly: every value is a cell, and every row is like the first.

use super::fault::{Fault, Result, quoted};
use super::form::Form;
use super::values::{QUOTES, SEPARATORS, cell, has_values, is_gap, packed, values, width};
use crate::MAX_SIDE;
use std::collections::HashMap;

const CELL: &str = "0 or 1";
const CELL_AND_NO_END: &str =
    "0 or 1 (if it marks an end, write floor there, and name the ends with --from and --to)";
/// A line above a table is taken for its first row if it could be one.
const CELL_OR_NO_TITLE: &str =
    "0 or 1 (if this line is a title, delete it; a row needs a line of its own)";

pub fn read<'a>(rows: &[&'a str], form: Form) -> Result<'a, Vec<Vec<bool>>> {
    let first_width = width(rows[0]);
    let read_row = if packed(rows[0]).is_some() { read_packed } else { read_split };
    check_empty_columns(rows)?;
    let mut matrix = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        let cells = read_row(row).map_err(|value| bad_value(value, index, rows, form))?;
        check_separators(row, cells.len())?;
        if cells.len() != first_width {
            let found = format!("a row of width {}", width(row));
            return Err(Fault::new(row, &found, &format!("{first_width}, like the first row")));
        }
        matrix.push(cells);
    }
    Ok(matrix)
}

/// The error is the row from its first character that is no cell.
fn read_packed(row: &str) -> std::result::Result<Vec<bool>, &str> {
    let word = row.trim_matches(is_gap);
    match word.trim_start_matches(['0', '1']) {
        "" => Ok(word.chars().take(MAX_SIDE + 1).map(|c| c == '1').collect()),
        rest => Err(rest),
    }
}

/// The error is the first value that is no cell.
fn read_split(row: &str) -> std::result::Result<Vec<bool>, &str> {
    values(row).take(MAX_SIDE + 1).map(|value| cell(value).ok_or(value)).collect()
}

/// Whether there are `rows`, and they have only cells, and all have one width.
fn are_good(rows: &[&str]) -> bool {
    let Some(first_width) = rows.first().map(|row| width(row)) else { return false };
    let has_only_cells = |row| read_packed(row).is_ok() || read_split(row).is_ok();
    rows.iter().all(|row| has_only_cells(row) && width(row) == first_width)
}

/// The error for a `value` that is no cell, in the row at `index`.
fn bad_value<'a>(value: &'a str, index: usize, rows: &[&'a str], form: Form) -> Fault<'a> {
    let row = rows[index];
    // With another width too, the line is more likely stray text than a damaged row.
    if width(row) != width(rows[0]) {
        return Fault::more_than_matrix(row, &format!("{} is no row", quoted(row)));
    }
    // If a later row is bad too, then to delete this line would not help.
    let may_be_title = form == Form::Table && index == 0 && are_good(&rows[1..]);
    let expected = if marks_an_end(value) {
        CELL_AND_NO_END
    } else if may_be_title {
        CELL_OR_NO_TITLE
    } else {
        CELL
    };
    Fault::new(value, &quoted(value), expected)
}

/// As `S` does, or the packed `S0#E`. But `Sample` does not.
fn marks_an_end(value: &str) -> bool {
    const ENDS: [char; 4] = ['S', 'E', 's', 'e'];
    value.contains(ENDS) && value.chars().all(|c| ENDS.contains(&c) || "01#".contains(c))
}

fn empty_cell(row: &str) -> Fault<'_> {
    Fault::new(row, "an empty cell", "0 or 1 (if it stands for 0, type the 0)")
}

/// A sheet may have empty columns on its left, but every row has as many. A sheet with no 0 at all
/// may have left its floor blank, so there each empty cell is refused.
fn check_empty_columns<'a>(rows: &[&'a str]) -> Result<'a, ()> {
    let indents_of_first = HashMap::from(SEPARATORS.map(|one| (one, indent(rows[0], one))));
    let has_zero = rows.iter().any(|row| row.contains('0'));
    for &row in rows {
        if !has_zero && row.split_terminator([',', ';', '\t']).any(str::is_empty) {
            return Err(empty_cell(row));
        }
        let Some(separator) = separator_of(row) else { continue };
        let (indent, indent_of_first) = (indent(row, separator), indents_of_first[&separator]);
        if indent > indent_of_first {
            return Err(empty_cell(row));
        }
        if indent < indent_of_first {
            let expected = "0 or 1 (type the 0, or save a data frame with no header and no index)";
            return Err(Fault::new(rows[0], "an empty cell", expected));
        }
    }
    Ok(())
}

/// How many empty columns `row` begins with.
fn indent(row: &str, separator: char) -> usize {
    row.split(separator).take_while(|part| !has_values(part)).count()
}

/// One separator stands between each two cells. Quotes are around every cell, or around none.
fn check_separators(row: &str, width: usize) -> Result<'_, ()> {
    let inside = row.trim_matches(is_gap);
    let mixed = || Fault::new(row, "cells split in two ways", "one, and no decimal commas");
    if let Some(separator) = separator_of(row) {
        for part in inside.split(separator) {
            match values(part).count() {
                0 => return Err(empty_cell(row)),
                1 => {}
                _ => return Err(mixed()),
            }
        }
    }
    let quotes_in_gaps = inside.matches(QUOTES).count();
    let gaps = width - 1;
    let is_each_cell_quoted = quotes_in_gaps == 2 * gaps;
    if quotes_in_gaps == 0 || is_each_cell_quoted { Ok(()) } else { Err(mixed()) }
}

/// There is none in a row that is packed, or split by spaces.
fn separator_of(row: &str) -> Option<char> {
    let inside = row.trim_matches(is_gap);
    SEPARATORS.into_iter().find(|&separator| inside.contains(separator))
}
