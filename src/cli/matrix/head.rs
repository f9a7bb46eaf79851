//! Checks what stands before the matrix: titles, its size and one declaration. Any text is a title,
//! unless it could hold another array, other ends or another size.

use super::fault::{Fault, Result, quoted};
use super::layout::{Layout, Size};
use super::values::{is_cell, is_packed_cells, values, words};

/// Checks the head's titles and its declaration. The stated size is left to [`check_size_line`].
pub fn check<'a>(layout: &Layout<'a>) -> Result<'a, ()> {
    if let Some(second) = layout.head.matches('=').nth(1) {
        return Err(Fault::more_than_matrix(second, "a second '='"));
    }
    let size = Size::of(&layout.rows);
    let stated_size = size_line(layout.head);
    for line in layout.head.lines() {
        if Some(line) != stated_size {
            check_line(line, &size)?;
        }
    }
    let Some(declared) = &layout.declared else { return Ok(()) };
    if !declared.allows(size.height, size.width) {
        let found = format!("values for a matrix of {size}");
        return Err(Fault::new(layout.rows[0], &found, "the size that is declared"));
    }
    Ok(())
}

/// Refuses a wrong size. Call this only once every row is known to be good. Some files have a line of
/// coordinates below the matrix, which makes one row too many. That line is at fault, and not the size.
pub fn check_size_line<'a>(layout: &Layout<'a>) -> Result<'a, ()> {
    let size = Size::of(&layout.rows);
    match size_line(layout.head) {
        Some(line) if !is_size(line, &size) => Err(wrong_size(line, &size)),
        _ => Ok(()),
    }
}

/// The last line of the `head` that states a size.
fn size_line(head: &str) -> Option<&str> {
    head.lines().rfind(|line| Size::stated_on(line).is_some())
}

/// A `line` must be the matrix's `size`, or else be neither cells nor only numbers.
fn check_line<'a>(line: &'a str, size: &Size) -> Result<'a, ()> {
    if is_size(line, size) {
        return Ok(());
    }
    if has_cells_side_by_side(line) {
        let sign = format!("more follows the cells in {}", quoted(line));
        return Err(Fault::more_than_matrix(line, &sign));
    }
    if is_only_numbers(line) {
        return Err(wrong_size(line, size));
    }
    Ok(())
}

fn is_size(line: &str, size: &Size) -> bool {
    Size::stated_on(line).as_ref() == Some(size)
}

fn wrong_size<'a>(line: &'a str, size: &Size) -> Fault<'a> {
    let hint = if words(line).count() == 1 { ", but may be a number of cases" } else { "" };
    Fault::more_than_matrix(line, &format!("{} is not its size, {size}{hint}", quoted(line)))
}

/// As `[0, 1]` has, or `["010", "000"]`. But `a[100][100]` has none.
fn has_cells_side_by_side(line: &str) -> bool {
    let is_pair_of_cells = |(left, right)| is_cell(left) && is_cell(right);
    let is_pair_of_rows = |(left, right)| is_packed_cells(left) && is_packed_cells(right);
    words(line).zip(words(line).skip(1)).any(is_pair_of_cells)
        || values(line).zip(values(line).skip(1)).any(is_pair_of_rows)
}

fn is_only_numbers(line: &str) -> bool {
    words(line).next().is_some() && words(line).all(|word| word.parse::<f64>().is_ok())
}
