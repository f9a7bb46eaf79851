//! Some tables have a *sign*, `#` or `%`, for a wall. If it were taken for the start of a comment,
//! a row would be lost. So it is kept, and is then refused as a bad cell, if what follows it
//! [could end a row](could_end_row) and no wider gap sets it apart.
//!
//! `# S E` and `# 0 0 <- top` stay comments, and are passed over even if they were meant as rows.
//! Nothing tells them from `# x y` and `# 0 1 matrix`.

use super::text;
use super::values::{QUOTES, is_cell, is_gap, is_packed_cells, packed, values};

const SIGNS: [char; 2] = ['#', '%'];

/// If what seems a `comment` begins with a sign that may be a wall, returns that sign and the cells
/// after it. Whatever follows them is the row's own comment.
///
/// `# 0 0`, `0 # 1` and `# 0110` have walls. `# 0 1 matrix` and `0 1  # 0` have comments.
pub fn wall_and_cells<'a>(before: &str, comment: &'a str) -> Option<&'a str> {
    let after_sign = comment.strip_prefix(SIGNS)?;
    if is_set_apart(before, after_sign) {
        return None;
    }
    let rest_of_row = up_to_comment(after_sign);
    let length_with_sign = 1 + rest_of_row.len();
    if could_end_row(rest_of_row) { Some(&comment[..length_with_sign]) } else { None }
}

/// Whether a sign has a wide gap `before` it and only one space `after` it, as in `0 1  # 0`.
/// Such a sign begins a comment, whatever follows.
fn is_set_apart(before: &str, after: &str) -> bool {
    let is_wide_before = before.ends_with("  ") || before.ends_with('\t');
    let is_narrow_after = after.strip_prefix(' ').is_some_and(begins_with_value);
    // With no value before it, the gap is only an indent. After a `|`, it only pads a cell.
    let follows_value = ends_with_value(before.trim_end_matches([' ', '\t', ',', ';']));
    is_wide_before && is_narrow_after && follows_value
}

/// The value may be in quotes.
fn begins_with_value(text: &str) -> bool {
    text.strip_prefix(QUOTES).unwrap_or(text).starts_with(|c| !is_gap(c))
}

/// The value may be in quotes.
fn ends_with_value(text: &str) -> bool {
    text.strip_suffix(QUOTES).unwrap_or(text).ends_with(|c| !is_gap(c))
}

/// A row with a wall may have a comment of its own. This is the `line` without it.
fn up_to_comment(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line);
    let line = line.split("/*").next().unwrap_or(line);
    let line = up_to_sign_set_apart(line);
    up_to_sign_before_prose(line)
}

/// Of `0 0  # 1`, this is `0 0`.
fn up_to_sign_set_apart(line: &str) -> &str {
    for (index, _) in line.match_indices(SIGNS) {
        let (before, after) = (&line[..index], &line[index + 1..]);
        if is_set_apart(before, after) {
            return before;
        }
    }
    line
}

/// Of `0 # 1 # the top`, this is `0 # 1`: the row's comment begins at the last sign before the prose.
/// Where no such comment follows a cell, this is the whole `line`.
fn up_to_sign_before_prose(line: &str) -> &str {
    let Some(prose) = values(line).find(|value| is_prose(value)) else { return line };
    let before_prose = text::before(line, prose);
    let Some((before_sign, _)) = before_prose.rsplit_once(SIGNS) else { return line };
    // `# # # Maze` has no cell, so it is one comment, and not two walls and a comment.
    if before_sign.contains(['0', '1']) { before_sign } else { line }
}

/// No row has such a value, whether it is packed or not.
fn is_prose(value: &str) -> bool {
    !is_packed_cells(value) && !may_stand_in_row(value)
}

/// Whether `text`, which follows a wall, could be the rest of that wall's row.
fn could_end_row(text: &str) -> bool {
    if values(text).next().is_none() {
        return true; // the wall is the last cell
    }
    if packed(text).is_some_and(is_packed_cells) {
        return true;
    }
    values(text).all(may_stand_in_row) && values(text).any(is_cell_or_sign)
}

/// A single letter may be the `S` or the `E` that marks an end.
fn may_stand_in_row(value: &str) -> bool {
    let is_letter = value.len() == 1 && value.starts_with(|c: char| c.is_ascii_alphabetic());
    is_cell_or_sign(value) || is_letter
}

fn is_cell_or_sign(value: &str) -> bool {
    is_cell(value) || value == "#" || value == "%"
}
