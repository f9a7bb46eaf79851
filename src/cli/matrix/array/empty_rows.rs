//! Refuses an empty row above the first row, or below the last. Between two rows, it is a bad gap.

use super::parts::Parts;
use crate::cli::matrix::fault::{Fault, Result};
use crate::cli::matrix::values::{OPENERS, is_bracket, is_gap};

pub fn check<'a>(parts: &Parts<'a>) -> Result<'a, ()> {
    match above(parts).or(below(parts)) {
        Some(bracket) => Err(Fault::new(bracket, "an empty row", "cells in it, or no such row")),
        None => Ok(()),
    }
}

/// The bracket that opens an empty row, as in `[[], [0, 1]]`. The same bracket opens the next row,
/// so the `[]` of `new int[] {0, 1}` is no row.
fn above<'a>(parts: &Parts<'a>) -> Option<&'a str> {
    let lead: String = parts.lead.split(is_gap).collect();
    let has_empty_pair = ["[][", "{}{", "()("].iter().any(|end| lead.ends_with(end));
    // As in a title `maze[][]` above the rows.
    let is_part_of_name = parts.outside.ends_with(char::is_alphanumeric) && lead.starts_with("[]");
    if !has_empty_pair || is_part_of_name {
        return None;
    }
    parts.outer_lead().rmatches(OPENERS).next()
}

/// The bracket that opens an empty row, as in `[[0, 1], []]`. The `[]` of `"path": []` follows a
/// name, and is no row.
fn below<'a>(parts: &Parts<'a>) -> Option<&'a str> {
    let before_names = parts.tail.split(|c| !is_gap(c) && !is_bracket(c)).next()?;
    before_names.matches(OPENERS).next()
}
