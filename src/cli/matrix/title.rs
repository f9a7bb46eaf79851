//! Tells a title from a row, in the lines just above a table. A title is passed over, so a line that
//! could be a row must not be taken for one.

use super::text::leading;
use super::values::{SEPARATORS, is_cell, is_gap, packed, values, width};
use crate::MAX_SIDE;
use std::collections::HashSet;

/// Besides letters and digits, people draw a wall with these.
const WALLS: [char; 5] = ['#', '%', '*', '@', '█'];

/// What the table's first row looks like.
pub struct Model {
    width: usize,
    is_packed: bool,
    is_indented: bool,
}

impl Model {
    pub fn of(row: &str) -> Model {
        Model { width: width(row), is_packed: packed(row).is_some(), is_indented: is_indented(row) }
    }
}

fn is_indented(line: &str) -> bool {
    line.starts_with(' ') || line.starts_with(SEPARATORS)
}

/// Such a `line` is refused as a bad row.
pub fn could_be_row(line: &str, row: &Model) -> bool {
    is_damaged_row(line, row) // `S,0,E`
        || holds_row(line, row) // `Input: 0110`
        || holds_marked_row(line, row) // `S110 <- start`
        || is_data_frames_header(line, row)
}

/// It is as wide as a `row`, and has a cell (`S,0,E`) or repeats a mark (`NA,NA,NA`).
fn is_damaged_row(line: &str, row: &Model) -> bool {
    let fields = fields(line, row);
    if fields.len() != row.width {
        return false;
    }
    fields.iter().any(|field| is_cell(field)) || repeats_a_mark(line, &fields)
}

/// What would be the cells of `line`, if it were written as `row` is.
fn fields<'a>(line: &'a str, row: &Model) -> Vec<&'a str> {
    match packed(line) {
        Some(word) if row.is_packed => characters(word).take(MAX_SIDE).collect(),
        _ => values(line).take(MAX_SIDE).collect(),
    }
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.char_indices().map(|(start, c)| &word[start..start + c.len_utf8()])
}

/// As `NA,NA,NA`, `XXXX` and `OOlO` do. A header repeats no name, and `Hello` is only a word.
fn repeats_a_mark(line: &str, fields: &[&str]) -> bool {
    if line.contains(char::REPLACEMENT_CHARACTER) {
        return false; // the line is not in UTF-8, so different letters look the same
    }
    let different_fields = fields.iter().collect::<HashSet<_>>().len();
    let has_repeat = different_fields < fields.len();
    let is_letters = line.trim().chars().all(char::is_alphabetic);
    if !is_letters {
        return has_repeat;
    }
    // An ordinary word may repeat a letter, so letters must show more.
    let is_one_letter = different_fields == 1;
    let looks_like_cells = line.trim().chars().all(|c| "OoIlXx".contains(c));
    has_repeat && (is_one_letter || looks_like_cells)
}

/// Whether `line` has a whole `row` among other text, as `Input: 0110` has.
fn holds_row(line: &str, row: &Model) -> bool {
    let is_digit = |c| c == '0' || c == '1';
    if row.is_packed {
        let mut runs_of_cells = line.split(|c| !is_digit(c));
        return runs_of_cells.any(|run| run.len() >= row.width);
    }
    let mut runs_of_cells = line.split(|c| !is_digit(c) && !is_gap(c));
    runs_of_cells.any(|run| values(run).count() >= row.width)
}

/// Whether a row with marks in place of some cells begins the `line`, as in `S100 <- start`, or
/// follows a label, as in `Input: 0 S 0`.
fn holds_marked_row(line: &str, row: &Model) -> bool {
    line.split([':', '=']).any(|part| is_marked_row(&first_fields(part, row), row))
}

/// What would be the cells, if `text` began with a row that is written as `row` is.
fn first_fields<'a>(text: &'a str, row: &Model) -> Vec<&'a str> {
    let may_be_in_row = |c: char| c.is_ascii_alphanumeric() || WALLS.contains(&c) || is_gap(c);
    // This stops at the `<` of `S10<-start`, and at the `/` of `0/1 maze`.
    let start = leading(text, may_be_in_row);
    // A packed row is one whole word. Any other is the first few values, and a note may follow them.
    if row.is_packed {
        let first_word = values(start).next().unwrap_or("");
        characters(first_word).take(MAX_SIDE).collect()
    } else {
        values(start).take(row.width.min(MAX_SIDE)).collect()
    }
}

/// Whether the `fields` are as many as a `row` has, each is one character, and they are no title.
fn is_marked_row(fields: &[&str], row: &Model) -> bool {
    let has_word = fields.iter().any(|field| field.chars().count() > 1);
    if fields.len() != row.width || has_word {
        return false;
    }
    // Small letters and other digits make titles, such as `Map1` and `2021`. Capitals, as in `S01E`,
    // count neither way.
    let text = fields.concat();
    let votes_for_row = text.matches(['0', '1']).count();
    let votes_for_title = text.matches(|c| matches!(c, 'a'..='z' | '2'..='9')).count();
    votes_for_row > votes_for_title
}

/// A data frame numbers its rows in the first column, and its header leaves that column blank. If
/// the header were passed over, those numbers would be read as cells.
fn is_data_frames_header(line: &str, row: &Model) -> bool {
    let lacks_one_name = values(line).count() + 1 == row.width;
    lacks_one_name && is_indented(line) && !row.is_indented && !row.is_packed
}
