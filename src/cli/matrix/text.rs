//! The input as plain text, in which every line stays where it was, and places in that text.

use super::values::is_mostly_cells;
use crate::{bad_input, unreadable};
use std::io::{self, Read};

const MOST_MB: usize = 128;

pub fn read(input: &mut dyn Read) -> io::Result<String> {
    let most_bytes = MOST_MB << 20;
    let mut bytes = Vec::new();
    input.take(most_bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > most_bytes {
        return Err(bad_input(format!("found too much text, expected {MOST_MB} MB at most")));
    }
    let text = String::from_utf8_lossy(&bytes).into_owned();
    drop(bytes); // to keep within the bound on memory
    Ok(plain(&text))
}

/// Web pages, word processors and Chinese keyboards have their own blanks, quotes and separators.
/// Backticks are dropped, and the tag of a code fence becomes a comment.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    for (index, c) in text.char_indices() {
        match c {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\t' => plain.push('\t'),
            '，' => plain.push(','),
            '；' => plain.push(';'),
            '“' | '”' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '\u{FEFF}' | '\u{200B}' => {} // the byte-order mark, and a space of no width
            '`' if previous == '`' && begins_with_tag(&text[index + 1..]) => plain.push_str("//"),
            '`' => {}
            '\\' => plain.push(' '), // the sign that a line goes on
            _ if c.is_whitespace() => plain.push(' '),
            _ => plain.push(c),
        }
        previous = c;
    }
    plain
}

/// Whether the first line of `rest` is only a language's name, such as `text` or `c++`.
fn begins_with_tag(rest: &str) -> bool {
    let rest = rest.trim_start_matches(' ');
    let name = leading(rest, |c| c.is_ascii_alphanumeric() || "+#-_.".contains(c));
    let is_alone = after(rest, name).trim_start_matches([' ', '\t']).starts_with(['\n', '\r']);
    let is_name = name.starts_with(char::is_alphabetic) && !is_mostly_cells(name); // `S010` is a row
    is_alone && is_name
}

/// The start of `text`, for as long as its characters are `wanted`.
pub fn leading(text: &str, wanted: impl Fn(char) -> bool) -> &str {
    before(text, text.trim_start_matches(wanted))
}

// In each of these, a part is a slice of `text` itself, and so its address says where it stands.

pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len() + part.len()..]
}

pub fn between<'a>(text: &'a str, first: &str, second: &str) -> &'a str {
    before(after(text, first), second)
}

/// The line, counted from 1, where `part` has its first character that is no blank.
pub fn line_of(text: &str, part: &str) -> usize {
    1 + before(text, part.trim_start()).matches('\n').count()
}
