//! Reads rows strictly, in the same way for a table and for an array.

use super::tokens::{Span, digits};
use crate::MAX_SIDE;
use std::io;

const NO_HEADER: &str = "0 or 1 (save a data frame with no header and no index)";

/// A stretch of the text that may be the matrix.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub span: Span<'a>,
    pub cells: usize,
    /// How many of its values are not cells.
    pub others: usize,
    /// Gives at least one row, all of the same width.
    pub read: fn(Span<'a>) -> io::Result<Vec<Row<'a>>>,
}

pub struct Row<'a> {
    /// From its first cell to its last.
    pub span: Span<'a>,
    pub walls: Vec<bool>,
}

/// What ends a row, besides a semicolon.
#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    Nothing,
    /// The end of a string of several cells, as in `["01", "00"]`.
    Strings,
    Width(usize),
}

/// The rows in `span`, which must hold nothing but cells. Their widths may differ.
pub fn split(span: Span, cut: Cut) -> io::Result<Vec<Row>> {
    let (mut rows, mut is_in_row, mut packed) = (Vec::<Row>::new(), false, None);
    // An empty cell shows as too many separators. At the end, it does no harm.
    let (mut separators, mut quoted_cells) = (1, None);
    for token in span.tokens() {
        match (token.text(), digits(token.text())) {
            ("\n", _) => quoted_cells = None,
            (",", _) => separators += 1,
            (";", _) => (is_in_row, separators) = (false, separators + 1),
            ("\"" | "'", _) => match quoted_cells.take() {
                None => quoted_cells = Some(0),
                Some(0) => separators += 2,
                Some(count) => is_in_row &= count == 1 || cut != Cut::Strings,
            },
            // A data frame shows itself by an empty first cell, or by counting 0, 1, 2.
            _ if separators > 1 && rows.is_empty() => {
                return Err(token.error("an empty cell", NO_HEADER));
            }
            ("2", _) if rows.last().is_none_or(|row| row.walls == [false, true]) => {
                return Err(token.misplaced(NO_HEADER));
            }
            _ if separators > 1 => return Err(token.error("an empty cell", "0 or 1")),
            (_, None) => return Err(token.misplaced("0 or 1")),
            (_, Some(digits)) => {
                packed = packed.filter(|_| is_in_row).or((digits.len() > 1).then_some(token));
                if !is_in_row {
                    rows.push(Row { span: token, walls: Vec::new() });
                } else if let Some(packed) = packed {
                    return Err(packed.misplaced("0 or 1")); // packed cells are a whole row
                }
                let height = rows.len();
                let row = &mut rows[height - 1];
                check_sides(token, height, row.walls.len() + digits.len())?;
                row.span.end = token.end;
                row.walls.extend(digits.bytes().map(|digit| digit == b'1'));
                (is_in_row, separators) = (cut != Cut::Width(row.walls.len()), 0);
                quoted_cells = quoted_cells.map(|count| count + digits.len());
            }
        }
    }
    Ok(rows)
}

/// Whether semicolons have split `rows` into single cells, as in `0;1;0`.
pub fn are_single_cells(rows: &[Row]) -> bool {
    rows.len() > 1 && rows.iter().all(|row| row.walls.len() == 1)
}

/// Takes such single cells as one row.
pub fn joined(mut rows: Vec<Row>) -> Vec<Row> {
    if are_single_cells(&rows) {
        for cell in rows.split_off(1) {
            rows[0].walls.extend(cell.walls);
            rows[0].span.end = cell.span.end;
        }
    }
    rows
}

/// Puts `rows` below those of `matrix`, which they must fit.
pub fn append<'a>(matrix: &mut Vec<Row<'a>>, rows: Vec<Row<'a>>) -> io::Result<()> {
    for row in rows {
        let (width, wanted) = (row.walls.len(), matrix.first().unwrap_or(&row).walls.len());
        if width != wanted {
            let expected = format!("width {wanted}, like the first row");
            return Err(row.span.error(&format!("a row of width {width}"), &expected));
        }
        check_sides(row.span, matrix.len() + 1, width)?;
        matrix.push(row);
    }
    Ok(())
}

fn check_sides(span: Span, height: usize, width: usize) -> io::Result<()> {
    if height.max(width) > MAX_SIDE {
        let found = if width > MAX_SIDE { "too many columns" } else { "too many rows" };
        return Err(span.error(found, &format!("at most {MAX_SIDE}")));
    }
    Ok(())
}
