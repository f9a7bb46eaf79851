//! The lines around a matrix that cannot be passed over: a damaged row, and a size.

use super::tokens::{CLOSE, OPEN, Span, digits, is_mark};
use crate::MAX_SIDE;
use std::{io, iter};

const LOOK_ALIKES: [&str; 6] = ["O", "o", "０", "l", "I", "１"];
/// So much of a line is enough to judge it by.
const MOST_VALUES: usize = 8 * MAX_SIDE;

/// A line is a damaged row if it has more cells than words, and is about as wide as a row: it has
/// as many values, or it is mostly cells and at most one short.
///
/// A look-alike counts as a cell, and so does any number on a line of only numbers.
pub fn is_damaged_row(line: Span, width: usize, is_packed: bool) -> bool {
    let mut values = values(line);
    let has_only_numbers = values.iter().all(|value| is_number(value));
    if is_packed && width > 1 && !line.text().trim().contains([' ', ',', ';']) {
        values = values.into_iter().flat_map(unpacked).take(MOST_VALUES).collect();
    }
    let (mut cells, mut words) = (0, 0);
    for value in &values {
        let is_cell = digits(value).is_some_and(|cells| cells.len() == 1);
        let is_word = value.matches(char::is_alphabetic).count() > 1 && !is_number(value);
        cells += usize::from(is_cell || has_only_numbers || LOOK_ALIKES.contains(value));
        words += usize::from(is_word || ["=", ":"].contains(value));
    }
    cells > words && (values.len() == width || (2 * cells > values.len() && cells + 1 >= width))
}

fn is_number(value: &str) -> bool {
    value.parse::<f64>().is_ok() || ["true", "false", "True", "False"].contains(&value)
}

/// The words, `=` and `:` of a line, but for those in a pair of brackets, as in `start = (0, 0)`.
pub fn values(line: Span<'_>) -> Vec<&str> {
    let (mut values, mut open) = (Vec::new(), None);
    for token in line.tokens().map(Span::text).take(MOST_VALUES) {
        if token.starts_with(OPEN) {
            open = Some(values.len());
        } else if token.starts_with(CLOSE) {
            values.truncate(open.take().unwrap_or(usize::MAX));
        } else if !token.starts_with(is_mark) || ["=", ":"].contains(&token) {
            values.push(token);
        }
    }
    values
}

/// Splits a word as a packed row is split. The letters of ordinary text stay together.
fn unpacked(mut word: &str) -> impl Iterator<Item = &str> {
    let is_text = word.chars().all(char::is_lowercase)
        || word.matches(char::is_alphabetic).any(|letter| !LOOK_ALIKES.contains(&letter));
    iter::from_fn(move || {
        let letters =
            word.len() - word.trim_start_matches(|c: char| is_text && c.is_alphabetic()).len();
        let value;
        (value, word) = word.split_at(letters.max(word.chars().next()?.len_utf8()));
        Some(value)
    })
}

/// The sides on a line such as `5 4` or `5`, unless it could be a row of this `width`.
pub fn size(line: Span, width: usize) -> Option<(usize, Option<usize>)> {
    let mut words = line.text().split([' ', ',']).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    match (words.next()?, words.next(), words.next()) {
        ("1", Some("1"), _) if width == 2 => None,
        (side, None, _) if side.len() != width => Some((number(side)?, None)),
        (height, Some(width), None) => Some((number(height)?, Some(number(width)?))),
        _ => None,
    }
}

/// Checks each line `H W` above `matrix`, and a lone `N` right above it.
pub fn check_size(matrix: Span, height: usize, width: usize) -> io::Result<()> {
    for (distance, line) in matrix.before().lines().rev().enumerate() {
        let (rows, columns) = match size(line, width) {
            Some((side, None)) if distance == 0 => (side, side),
            Some((rows, Some(columns))) => (rows, columns),
            _ => continue,
        };
        if (rows, columns) != (height, width) {
            let expected = format!("{height} x {width}, like the matrix below it");
            return Err(line.error(&format!("the size {rows} x {columns}"), &expected));
        }
    }
    Ok(())
}
