//! Reads a 0/1 matrix as people have it: typed, saved from a spreadsheet, or pasted from code.
//! Whatever cannot be read for certain is an error, because a guess would be a wrong answer.
//!
//! [`text`] turns bytes into characters, [`tokens`] turns those into tokens, and [`rows`] turns
//! those into rows. [`heading`] finds where the rows begin, and [`titles`] checks that nothing
//! above them was a row.

mod heading;
mod rows;
mod text;
mod titles;
mod tokens;

use crate::bad_input;
use heading::Heading;
use std::io::{self, Read};
use tokens::{Kind, Token, Tokens};

/// True for a wall.
pub type Row = Vec<bool>;

/// The matrix must begin within this many characters, not counting blanks.
const LONGEST_HEADING: usize = 200_000;

/// Returns at least one row, all of the same width.
pub fn read(input: &mut dyn Read) -> io::Result<Vec<Row>> {
    let mut tokens = Tokens::new(input);
    let (mut head, mut length) = (Vec::new(), 0);
    while length < LONGEST_HEADING && head.last().is_none_or(|last: &Token| last.kind != Kind::End)
    {
        head.push(tokens.next()?);
        length += head[head.len() - 1].kind.to_string().len().max(1);
    }
    let heading = Heading::find(&head)?;
    titles::refuse_header(&heading)?;
    let mut rest = head[heading.tokens.len()..].iter().cloned();
    let matrix = rows::read(&heading, &mut || rest.next().map_or_else(|| tokens.next(), Ok))?;
    titles::check(&heading, &matrix)?;
    Ok(matrix.rows)
}

/// Whether `sample` is a matrix, or the first part of a large one.
pub fn resembles(mut sample: &[u8]) -> bool {
    let count = |wanted: fn(&u8) -> bool| sample.iter().copied().filter(wanted).count();
    let digits = count(|byte| b"01".contains(byte));
    let foreign = count(|byte| byte.is_ascii_graphic() && !b"01.e+,;\"'[]{}()".contains(byte));
    digits > 1000 + 10 * foreign || read(&mut sample).is_ok_and(|rows| rows.concat().len() > 1)
}

fn error(line: u64, found: &str, expected: &str) -> io::Error {
    bad_input(format!("line {line}: found {found}, expected {expected}"))
}

/// The error for a token that should not be where it is.
fn misplaced(token: &Token, expected: &str) -> io::Error {
    let text = token.kind.to_string();
    let found = match token.kind {
        Kind::End => "the end of the input".into(),
        _ if text.contains(char::REPLACEMENT_CHARACTER) => "text that is not UTF-8".into(),
        _ if text.chars().count() > 30 => format!("'{text:.30}...'"),
        _ => format!("'{text}'"),
    };
    error(token.line, &found, expected)
}
