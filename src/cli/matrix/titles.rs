//! Checks the lines above a matrix, now that its size is known. To skip a damaged first row as if
//! it were a title would give the answer to another maze.

use super::heading::Heading;
use super::rows::Matrix;
use super::tokens::{self, Kind, Token};
use super::{error, misplaced};
use std::io;

pub const NO_HEADER: &str = "only cells: save it with no header and no index";

/// Refuses a line of column numbers, as pandas writes above its rows.
pub fn refuse_header(heading: &Heading) -> io::Result<()> {
    for line in heading.tokens.split(|token| token.kind == Kind::LineEnd) {
        let words = words(line);
        if words.len() > 2 && (0..).zip(words).all(|(column, word)| word.parse() == Ok(column)) {
            return Err(error(line[0].line, "'2' (in a data frame's header?)", NO_HEADER));
        }
    }
    Ok(())
}

pub fn check(heading: &Heading, matrix: &Matrix) -> io::Result<()> {
    let (height, width) = (matrix.rows.len(), matrix.rows[0].len());
    let mut code =
        heading.tokens.iter().filter(|t| !matches!(t.kind, Kind::LineEnd | Kind::Quote(_)));
    let is_declared = code.next_back().is_some_and(|last| last.kind == Kind::Label('='))
        && code.next_back().is_some_and(|name| name.kind.may_end_a_name());
    for line in heading.tokens.split(|token| token.kind == Kind::LineEnd) {
        if let Some((rows, columns)) = size(line) {
            if (rows, columns) != (height, width) {
                let expected = format!("{height} {width}, the rows and columns below it");
                return Err(error(line[0].line, &format!("the size {rows} {columns}"), &expected));
            }
        } else if !is_declared && matrix.depth < 2 {
            let is_comment =
                |token: &&Token| matrix.depth > 0 && matches!(token.kind, Kind::Remark(_));
            let line: Vec<&Token> = line.iter().filter(|token| !is_comment(token)).collect();
            check_title(&line, width, heading.is_packed)?;
        }
    }
    Ok(())
}

/// The height and width on a line like `5 4`, unless it could be a row.
pub fn size(line: &[Token]) -> Option<(usize, usize)> {
    let number = |token: &Token| match &token.kind {
        Kind::Cells(text) | Kind::Word(text) if !text.starts_with('0') => text.parse().ok(),
        _ => None,
    };
    let mut values = line.iter().filter(|t| !matches!(t.kind, Kind::Comma | Kind::Remark(_)));
    let size = (number(values.next()?)?, number(values.next()?)?);
    (values.next().is_none() && size != (1, 1)).then_some(size)
}

/// Whether `word` is a value that a table could hold, unlike the words of a title.
pub fn is_data(word: &str) -> bool {
    word.parse::<f64>().is_ok() || word.to_lowercase().parse::<bool>().is_ok()
}

/// The words of a line, with those of its remark.
fn words<'a>(line: impl IntoIterator<Item = &'a Token>) -> Vec<&'a str> {
    let mut words = Vec::new();
    for token in line {
        if let Kind::Cells(text) | Kind::Word(text) | Kind::Remark(text) = &token.kind {
            words.extend(text.split(|c: char| c.is_whitespace() || c == ',' || c == ';'));
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn check_title(line: &[&Token], width: usize, is_packed: bool) -> io::Result<()> {
    let is_cells = |word: &&&str| matches!(tokens::value(word.to_string()), Kind::Cells(_));
    // In `A = 0 x`, the row is what follows the name.
    if let [_, row] = line.split(|token| token.kind == Kind::Label('=')).collect::<Vec<_>>()[..] {
        let values = words(row.iter().copied());
        if values.len() == width && values.iter().any(|word| is_cells(&word)) {
            return check_title(row, width, is_packed);
        }
    }
    let values = words(line.iter().copied());
    let Some(&wrong) = values.iter().find(|word| !is_cells(word)).or(values.first()) else {
        return Ok(());
    };
    let first = line.iter().find(|token| !matches!(token.kind, Kind::Quote(_)));
    let has_gap = first.is_some_and(|token| matches!(token.kind, Kind::Comma | Kind::Semicolon));
    if has_gap && values.len() + 1 == width {
        return Err(error(line[0].line, "a data frame's header", NO_HEADER));
    }

    let text = values.concat();
    let (digits, length) = (text.matches(['0', '1']).count(), text.chars().count());
    let is_as_wide = values.len() == width || (is_packed && values.len() == 1 && length == width);
    let is_word_in_cells = values.len() == 1 && text.starts_with(['0', '1']);
    let is_mostly_cells = (2 * digits > length || is_word_in_cells) && digits + 1 >= width;
    // A whole row may have a note after it, or before it.
    let leading: usize = values.iter().take_while(is_cells).map(|word| word.len()).sum();
    let trailing: usize = values.iter().rev().take_while(is_cells).map(|word| word.len()).sum();
    let holds_row = leading >= width || trailing >= width.max(2);
    if (digits > 0 && is_as_wide)
        || is_mostly_cells
        || holds_row
        || values.iter().all(|v| is_data(v))
    {
        return Err(misplaced(
            &Token { kind: Kind::Word(wrong.into()), line: line[0].line },
            "0 or 1",
        ));
    }
    Ok(())
}
