//! Refuses an empty row above the first row, or below the last. Between two rows, it is a bad gap.

use super::parts::Parts;
use crate::cli::matrix::fault::{Fault, Result};
use crate::cli::matrix::text::{before, leading};
use crate::cli::matrix::values::{CLOSERS, OPENERS, has_values, is_bracket, is_gap};

pub fn check<'a>(parts: &Parts<'a>) -> Result<'a, ()> {
    match above(parts).or(below(parts)) {
        Some(row) => Err(Fault::new(row, "an empty row", "cells in it, or no such row")),
        None => Ok(()),
    }
}

/// An empty row just before the first row, as in `[[], [0, 1]]`.
fn above<'a>(parts: &Parts<'a>) -> Option<&'a str> {
    let pair = empty_pair_at_end(parts.outer_lead())?;
    // The `[]` of `{ new int [] {0, 1} }` is no row, as the rows have another kind of bracket.
    let opener_of_first_row = parts.lead.chars().next_back()?;
    let is_like_rows = pair.starts_with(opener_of_first_row);
    if is_like_rows && !is_joined_to_name(parts.head, pair) { Some(pair) } else { None }
}

/// As each `pair` of brackets is in a title `maze[][]`.
fn is_joined_to_name(head: &str, pair: &str) -> bool {
    let before_all_pairs = before(head, pair).trim_end_matches("[]");
    before_all_pairs.ends_with(char::is_alphanumeric)
}

/// The brackets that `text` ends with, if there is no value in them.
fn empty_pair_at_end(text: &str) -> Option<&str> {
    let text = text.trim_end_matches(is_gap);
    let start = text.rfind(OPENERS)?;
    let inside = text[start + 1..].strip_suffix(CLOSERS)?;
    if has_values(inside) { None } else { Some(&text[start..]) }
}

/// An empty row after the last row, as in `[[0, 1], []]`. It opens and closes before the next value,
/// so the `[]` of `"path": []` is no row.
fn below<'a>(parts: &Parts<'a>) -> Option<&'a str> {
    let before_any_value = leading(parts.tail, |c| is_gap(c) || is_bracket(c));
    let start = before_any_value.find(OPENERS)?;
    let from_opener = &before_any_value[start..];
    if from_opener.contains(CLOSERS) { Some(from_opener) } else { None }
}
