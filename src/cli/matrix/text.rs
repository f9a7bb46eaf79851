//! The input as plain text: one kind of blank and of line end, and no comments. A subscript, as in
//! `a[10]`, becomes `a⟦10⟧`, which is part of a word and so no array.

use super::tokens::{NOT_UTF_8, OPEN, is_mark};
use crate::{bad_input, unreadable};
use std::io::{self, Read};
use std::iter;

const MOST_MEGABYTES: usize = 128;
const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// Lossy, so that a title or a comment may be in an older encoding.
pub fn read(input: &mut dyn Read) -> io::Result<String> {
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    if input.take(most as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)? > most {
        return Err(bad_input(format!(
            "found too much text, expected {MOST_MEGABYTES} MB at most"
        )));
    }
    bytes.shrink_to_fit();
    let mut text = String::from_utf8_lossy(&bytes).into_owned();
    text.shrink_to_fit();
    if text.contains('\0') && text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(bad_input("line 1: found UTF-16 or binary data, expected UTF-8 text".into()));
    }
    Ok(text)
}

/// Returns the plain text, with each line where it was, and whether there was a comment.
pub fn plain(text: String) -> (String, bool) {
    let (mut plain, mut has_comment, mut chars) = (String::new(), false, text.chars());
    let (mut quote, mut in_code, comments_end) = (None, false, text.rfind("*/").unwrap_or(0));
    while let (rest, Some(c)) = (chars.as_str(), chars.next().map(simplified)) {
        let in_word = || plain.ends_with(char::is_alphanumeric);
        let comment = match c {
            _ if quote.is_some() => None,
            '/' if rest.starts_with("/*") && text.len() - rest.len() + 2 <= comments_end => {
                rest[2..].find("*/").map(|end| &rest[..end + 4])
            }
            '/' if rest.starts_with("//") => rest.split(LINE_ENDS).next(),
            // A `#` is more likely a wall before a comma, or before the cells of a bare table.
            '#' if rest.starts_with("#,") || (!in_code && has_only_cells(rest)) => None,
            '#' | '%' if !in_word() => rest.split(LINE_ENDS).next(),
            _ => None,
        };
        if let Some(comment) = comment {
            plain.push(' ');
            plain.extend(comment.replace("\r\n", "\n").matches(LINE_ENDS).map(|_| '\n'));
            (chars, has_comment) = (rest[comment.len()..].chars(), true);
        } else if let Some((index, after)) = subscript(rest).filter(|_| is_by_name(&plain, rest)) {
            plain.extend(["⟦", index.trim(), "⟧"]);
            chars = after.chars();
        } else if !rest.starts_with("\r\n") {
            if c == '\n' || quote == Some(c) {
                quote = None;
            } else if (c == '"' || c == '\'') && !in_word() {
                quote = quote.or(Some(c));
            }
            in_code |= OPEN.contains(&c);
            plain.push(c);
        }
    }
    (plain, has_comment)
}

/// Web pages, word processors and Chinese keyboards have their own blanks, quotes and separators.
fn simplified(c: char) -> char {
    match c {
        '!'..='~' => c,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '，' => ',',
        '；' => ';',
        char::REPLACEMENT_CHARACTER => NOT_UTF_8,
        _ if LINE_ENDS.contains(&c) => '\n',
        _ if c.is_whitespace() || c < ' ' || c == '\u{200B}' || c == '\u{FEFF}' => ' ',
        _ => c,
    }
}

/// Judges the line that `text` begins, by its first few characters.
fn has_only_cells(text: &str) -> bool {
    text.chars().map(simplified).take_while(|&c| c != '\n').take(9).all(|c| "#01,; ".contains(c))
}

/// Splits off the `[...]` that `text` begins with, if it holds one number or one formula.
fn subscript(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?;
    let index = text.split(|c| c != ' ' && is_mark(simplified(c))).next()?;
    let is_row = index.split_whitespace().nth(1).is_some_and(|word| word.starts_with(['0', '1']));
    Some((index, text[index.len()..].strip_prefix(']').filter(|_| !is_row)?))
}

/// Whether a name ends the text `before`, or follows the subscripts in the `rest`, as in Go.
fn is_by_name(before: &str, rest: &str) -> bool {
    let name = before.trim_end_matches(' ').trim_end_matches(char::is_numeric);
    let after = iter::successors(Some(rest), |rest| Some(subscript(rest)?.1)).take(4).last();
    name.ends_with(|c: char| c.is_alphabetic() || c == '_' || c == '⟧')
        || after.is_some_and(|after| after.starts_with(char::is_alphabetic))
}
