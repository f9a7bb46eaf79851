//! Text into tokens. Blanks and the comments `//` and `/* */` go no further than this file.

use super::error;
use super::text::{Text, is_line_end};
use crate::MAX_SIDE;
use std::fmt;
use std::io::{self, Read};

/// A word is split here, which is past the widest row.
const LONGEST_WORD: usize = MAX_SIDE + 100;
/// The rest of a longer remark is dropped.
const LONGEST_REMARK: usize = 30 * MAX_SIDE;

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub line: u64,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// The digits of one cell, however it was written, or of several packed together.
    Cells(String),
    Word(String),
    /// From a `#` to the line's end. That is a comment in code, but may be a wall in a plain table.
    Remark(String),
    Open(char),
    Close(char),
    Quote(char),
    /// The `=` or `:` after a name.
    Label(char),
    Comma,
    Semicolon,
    LineEnd,
    End,
}

impl Kind {
    /// As before the label in `maze =`, `a[2][2] =` or `"maze":`.
    pub fn may_end_a_name(&self) -> bool {
        matches!(self, Kind::Word(_) | Kind::Close(_) | Kind::Quote(_))
    }
}

pub struct Tokens<'a> {
    text: Text<'a>,
    /// A character that was read, with its line, and belongs to the next token.
    held: Option<(Option<char>, u64)>,
    in_quotes: bool,
    at_line_start: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Tokens { text: Text::new(input), held: None, in_quotes: false, at_line_start: true }
    }

    /// Empty lines give no token.
    pub fn next(&mut self) -> io::Result<Token> {
        loop {
            let (c, line) = self.character()?;
            let kind = match c {
                None => Kind::End,
                Some('\n') if self.at_line_start => continue,
                Some(c) if is_blank(c) => continue,
                Some('#') if !self.in_quotes => Kind::Remark(format!("#{}", self.rest_of_line()?)),
                Some(c) => punctuation(c).map_or_else(|| self.word(c), Ok)?,
            };
            self.at_line_start = kind == Kind::LineEnd;
            self.in_quotes =
                !self.at_line_start && self.in_quotes != matches!(kind, Kind::Quote(_));
            return Ok(Token { kind, line });
        }
    }

    /// The next character and its line. A comment counts as a blank, or a line end if it has one.
    fn character(&mut self) -> io::Result<(Option<char>, u64)> {
        if let Some(held) = self.held.take() {
            return Ok(held);
        }
        let (line, c) = (self.text.line, self.text.next()?);
        match if c == Some('/') { self.text.peek()? } else { None } {
            Some('/') => drop(self.rest_of_line()?),
            Some('*') => self.skip_block_comment(line)?,
            _ => return Ok((c, line)),
        }
        Ok((Some(if self.text.line > line { '\n' } else { ' ' }), line))
    }

    fn skip_block_comment(&mut self, line: u64) -> io::Result<()> {
        self.text.next()?;
        while let Some(c) = self.text.next()? {
            if c == '*' && self.text.peek()? == Some('/') {
                return self.text.next().map(drop);
            }
        }
        Err(error(line, "a comment that never ends", "'*/'"))
    }

    fn rest_of_line(&mut self) -> io::Result<String> {
        let mut rest = String::new();
        while self.text.peek()?.is_some_and(|c| !is_line_end(c)) {
            let c = self.text.next()?;
            rest.extend(c.filter(|_| rest.len() < LONGEST_REMARK));
        }
        Ok(rest)
    }

    fn word(&mut self, first: char) -> io::Result<Kind> {
        let mut word = String::from(first);
        while self.held.is_none() && word.len() < LONGEST_WORD {
            match self.character()? {
                (Some(c), _) if !is_blank(c) && punctuation(c).is_none() => word.push(c),
                other => self.held = Some(other),
            }
        }
        Ok(value(word))
    }
}

/// White space, control codes, the zero-width space and the byte-order mark.
fn is_blank(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || c < ' ' || c == '\u{200B}' || c == '\u{FEFF}')
}

/// Word processors and Chinese keyboards have their own quotes and separators.
fn punctuation(c: char) -> Option<Kind> {
    Some(match c {
        '[' | '{' | '(' => Kind::Open(c),
        ']' | '}' | ')' => Kind::Close(c),
        '"' | '\'' | '“' | '”' | '‘' | '’' => Kind::Quote(c),
        '=' | ':' => Kind::Label(c),
        ',' | '，' => Kind::Comma,
        ';' | '；' => Kind::Semicolon,
        '\n' => Kind::LineEnd,
        _ => return None,
    })
}

/// Cells if `word` is like `0010`, `1.000e+00` or `0u8`.
pub fn value(word: String) -> Kind {
    if word.bytes().all(|byte| byte == b'0' || byte == b'1') {
        return Kind::Cells(word);
    }
    let number = match word.split_once(['i', 'u']) {
        Some((digit @ ("0" | "1"), "8" | "16" | "32" | "64" | "size")) => digit,
        _ if word.contains('.') => &word,
        _ => "",
    };
    match number.parse::<f64>() {
        Ok(0.0) => Kind::Cells("0".into()),
        Ok(1.0) => Kind::Cells("1".into()),
        _ => Kind::Word(word),
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Kind::Cells(text) | Kind::Word(text) | Kind::Remark(text) => text.fmt(f),
            Kind::Open(c) | Kind::Close(c) | Kind::Quote(c) | Kind::Label(c) => c.fmt(f),
            Kind::Comma => ','.fmt(f),
            Kind::Semicolon => ';'.fmt(f),
            Kind::LineEnd | Kind::End => Ok(()),
        }
    }
}
