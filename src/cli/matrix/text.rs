//! The input as characters. It is decoded a piece at a time, because NumPy saves the largest
//! matrix as 100 MB of text.

use super::error;
use crate::bad_input;
use std::io::{self, BufReader, Bytes, Read};
use std::iter::{Fuse, Peekable};

const MOST_MEGABYTES: usize = 128;
const PIECE_BYTES: usize = 1 << 16;

pub struct Text<'a> {
    /// Fused, because a terminal that is read again after its end waits for more.
    input: Peekable<Fuse<Bytes<BufReader<&'a mut dyn Read>>>>,
    piece: String,
    /// How many bytes of the piece, and of the input, have been used.
    used: usize,
    total: usize,
    /// The line of the next character.
    pub line: u64,
}

impl<'a> Text<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        let input = BufReader::new(input).bytes().fuse().peekable();
        Text { input, piece: String::new(), used: 0, total: 0, line: 1 }
    }

    pub fn peek(&mut self) -> io::Result<Option<char>> {
        if self.used == self.piece.len() {
            self.refill()?;
        }
        Ok(self.piece[self.used..].chars().next())
    }

    /// Every kind of line end comes out as `\n`.
    pub fn next(&mut self) -> io::Result<Option<char>> {
        let Some(c) = self.peek()? else { return Ok(None) };
        self.used += c.len_utf8();
        if c == '\r' && self.peek()? == Some('\n') {
            self.used += 1;
        }
        self.line += u64::from(is_line_end(c));
        Ok(Some(if is_line_end(c) { '\n' } else { c }))
    }

    fn refill(&mut self) -> io::Result<()> {
        let bytes =
            self.read_piece().map_err(|e| bad_input(format!("cannot read the input: {e}")))?;
        // Lossy, so that a title or a comment may be in an older encoding.
        (self.piece, self.used) = (String::from_utf8_lossy(&bytes).into_owned(), 0);
        self.total += bytes.len();
        if self.total > MOST_MEGABYTES << 20 {
            let expected = format!("at most {MOST_MEGABYTES} MB");
            return Err(error(self.line, "too much text", &expected));
        } else if self.piece.contains('\0') && self.piece.contains(char::REPLACEMENT_CHARACTER) {
            return Err(error(self.line, "UTF-16 or binary data", "UTF-8 text"));
        }
        Ok(())
    }

    fn read_piece(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = self.input.by_ref().take(PIECE_BYTES).collect::<io::Result<Vec<u8>>>()?;
        // Finish the last character, whose later bytes each begin with the bits 10.
        for _ in 0..3 {
            bytes.extend(self.input.next_if(|byte| matches!(byte, Ok(0x80..=0xBF))).transpose()?);
        }
        Ok(bytes)
    }
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
