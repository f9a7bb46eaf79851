//! Some tables have a *sign*, `#` or `%`, for a wall. If it were taken for the start of a comment,
//! a row would be lost. So it is kept if only cells follow it, and is then refused as a bad cell.
//!
//! With a word after it, a sign does begin a comment. So the row `# 0 0 <- top` is passed over, as
//! nothing tells it from `# 0 1 matrix`.

use super::text;
use super::values::{QUOTES, is_cell, is_gap, is_packed_cells, packed, values};

const SIGNS: [char; 2] = ['#', '%'];

/// If what seems a `comment` begins with a sign that may be a wall, returns that sign and the cells
/// after it. Whatever follows them is the row's own comment.
///
/// `# 0 0`, `0 # 1` and `# 0110` have walls. `# 0 1 matrix` and `0 1  # 0` have comments.
pub fn rest_of_row<'a>(before: &str, comment: &'a str) -> Option<&'a str> {
    let after_sign = comment.strip_prefix(SIGNS)?;
    if is_set_apart(before, after_sign) {
        return None;
    }
    let cells = up_to_comment(after_sign);
    if could_end_row(cells) { Some(&comment[..1 + cells.len()]) } else { None }
}

/// Whether a sign has a wide gap `before` it and only one space `after` it, as in `0 1  # 0`.
fn is_set_apart(before: &str, after: &str) -> bool {
    let is_wide_before = before.ends_with("  ") || before.ends_with('\t');
    let is_narrow_after = after.strip_prefix(' ').is_some_and(begins_with_value);
    // With no value before it, the gap is only an indent.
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
    up_to_sign_before_word(line)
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

/// Of `0 # 1 # a wall`, this is `0 # 1`. But `# # Maze` stays whole, as it has no cell before a sign.
fn up_to_sign_before_word(line: &str) -> &str {
    let first_word = values(line).find(|value| is_word(value) && !is_packed_cells(value));
    let Some(first_word) = first_word else { return line };
    match text::before(line, first_word).rsplit_once(SIGNS) {
        Some((cells, _)) if cells.contains(['0', '1']) => cells,
        _ => line,
    }
}

/// Whether `text`, which follows a wall, could be the rest of that wall's row.
fn could_end_row(text: &str) -> bool {
    if values(text).next().is_none() {
        return true; // the wall is the last cell
    }
    if packed(text).is_some_and(is_packed_cells) {
        return true;
    }
    !values(text).any(is_word) && values(text).any(is_cell_or_sign)
}

fn is_word(value: &str) -> bool {
    !is_cell_or_sign(value) && !is_letter(value)
}

fn is_cell_or_sign(value: &str) -> bool {
    is_cell(value) || value == "#" || value == "%"
}

/// Such as the `S` and `E` that mark a maze's ends.
fn is_letter(value: &str) -> bool {
    value.len() == 1 && value.starts_with(|c: char| c.is_ascii_alphabetic())
}
