//! Tokens into rows.
//!
//! A list is what a pair of brackets holds, or the whole text. It holds either cells or other
//! lists. Where lists nest, each inner one is a row; otherwise each line is. A semicolon cuts such
//! a row into pieces, and the pieces are rows in turn, unless each is a single cell.

use super::heading::Heading;
use super::titles::{NO_HEADER, is_data};
use super::tokens::{Kind, Token};
use super::{Row, error, misplaced};
use crate::MAX_SIDE;
use std::{io, mem};

/// C++ may double the braces of both dimensions, and a call adds one pair more.
const DEEPEST: usize = 5;

pub struct Matrix {
    pub rows: Vec<Row>,
    /// How many brackets are around its cells.
    pub depth: usize,
}

pub fn read(heading: &Heading, next: &mut dyn FnMut() -> io::Result<Token>) -> io::Result<Matrix> {
    let token = next()?;
    let line = token.line;
    let dimensions = heading.dimensions();
    if dimensions.len() > 2 {
        return Err(three_dimensions(line));
    }
    let declared = <[_; 2]>::try_from(&*dimensions).ok().filter(|_| !heading.is_packed);
    let wrap_at = declared.and_then(|[_, width]| width);
    let mut parser = Parser { next, token, rows: Vec::new(), depth: 0, wrap_at };
    if matches!(parser.token.kind, Kind::Open(_)) {
        parser.read_arrays(heading)?;
    } else {
        parser.read_cells(0)?;
    }
    if parser.token.kind != Kind::End {
        return Err(misplaced(&parser.token, "0 or 1"));
    }

    let Parser { rows, depth, .. } = parser;
    let (height, width) = (rows.len(), rows[0].len());
    let fits = match declared {
        _ if depth > 1 => true,
        // A list on one line has no shape of its own, and names such as `[M][N]` give it none.
        Some([None, None]) => height > 1 || width == 1,
        Some([rows, columns]) => {
            rows.unwrap_or(height) == height && columns.unwrap_or(width) == width
        }
        None if height > 1 && width > 1 => true,
        None => match dimensions[..] {
            [Some(length)] if depth == 1 && !heading.is_packed => height * width <= length,
            _ => height > 1 || !is_shaped_by_wrapper(heading),
        },
    };
    if !fits {
        let found = format!("a flat list of {} values", height * width);
        return Err(error(line, &found, "as many as a declared [H][W], or brackets for each row"));
    }
    Ok(Matrix { rows, depth })
}

/// Whether a number stands beside the list, as in `{"width": 2, "cells": [0, 1, 0, 0]}`.
fn is_shaped_by_wrapper(heading: &Heading) -> bool {
    let is_number = |token: &Token| token.kind.to_string().parse::<u64>().is_ok();
    heading.wrappers > 0 && heading.tokens.iter().any(is_number)
}

struct Parser<'a> {
    next: &'a mut dyn FnMut() -> io::Result<Token>,
    token: Token,
    rows: Vec<Row>,
    /// The most brackets that any cell has been in.
    depth: usize,
    /// The declared width, at which a flat list is cut into rows.
    wrap_at: Option<usize>,
}

/// The cells of a line, or of an inner list.
#[derive(Default)]
struct Run {
    line: u64,
    pieces: Vec<Row>,
    /// The next cell joins the last piece.
    is_joined: bool,
    /// The last piece, if it is one value of packed cells.
    packed: Option<Token>,
    /// How many separators have come since the last value, and empty pairs of quotes.
    separators: usize,
    /// How many cells the open quotes hold.
    quoted: Option<usize>,
}

impl Parser<'_> {
    fn advance(&mut self) -> io::Result<Token> {
        Ok(mem::replace(&mut self.token, (self.next)()?))
    }

    /// Reads one array, or a bare pair of brackets for each row, and all that follows.
    fn read_arrays(&mut self, heading: &Heading) -> io::Result<()> {
        let (mut wrappers, mut arrays) = (heading.wrappers, 0);
        let in_string = heading.tokens.iter().any(|token| token.kind == Kind::Quote('\''));
        loop {
            match &self.token.kind {
                Kind::Open(_) => {
                    let line = self.token.line;
                    let is_only_rows = |p: &Self, arrays| p.depth < 2 && p.rows.len() <= arrays;
                    if is_only_rows(self, arrays) && (arrays == 0 || heading.wrappers == 0) {
                        self.read_list(1, 0)?;
                        arrays += 1;
                        if arrays == 1 || is_only_rows(self, arrays) {
                            continue;
                        }
                    }
                    return Err(error(line, "a second matrix", "only one"));
                }
                Kind::Close(_) if wrappers > 0 => wrappers -= 1,
                // Such as `dtype=int`. A number might give a flat list another shape.
                Kind::Word(word) if wrappers > 0 && word.parse::<u64>().is_err() => {}
                Kind::Word(_) | Kind::Cells(_) if wrappers > 0 && self.depth > 1 => {}
                Kind::Label(_) if wrappers > 0 => {}
                // MATLAB's `'` transposes.
                Kind::Quote(quote) if *quote != '\'' || in_string => {}
                Kind::Comma | Kind::Semicolon | Kind::LineEnd | Kind::Remark(_) => {}
                Kind::End if self.rows.is_empty() => return Err(misplaced(&self.token, "0 or 1")),
                Kind::End => return Ok(()),
                _ => return Err(misplaced(&self.token, "nothing more: one matrix, and no second")),
            }
            self.advance()?;
        }
    }

    /// Reads a pair of brackets, which is the `depth`th, inside so many `squares`.
    fn read_list(&mut self, depth: usize, squares: usize) -> io::Result<()> {
        let open = self.advance()?;
        let squares = squares + usize::from(open.kind == Kind::Open('['));
        let (first_row, mut lists) = (self.rows.len(), 0);
        loop {
            match self.token.kind {
                Kind::Close(_) => return self.advance().map(drop),
                Kind::Open(_) if depth == DEEPEST => return Err(three_dimensions(open.line)),
                Kind::Open(_) => {
                    let before = self.rows.len();
                    self.read_list(depth + 1, squares)?;
                    lists += usize::from(self.rows.len() > before);
                    if lists > 1 && self.rows.len() - first_row > lists {
                        return Err(three_dimensions(open.line));
                    }
                }
                Kind::Word(_) => self.skip_constructor()?,
                Kind::LineEnd | Kind::Remark(_) => drop(self.advance()?),
                Kind::Comma | Kind::Semicolon | Kind::Quote(_) if lists > 0 => {
                    drop(self.advance()?)
                }
                Kind::End => return Err(misplaced(&self.token, "a closing bracket")),
                _ if squares > 2 => return Err(three_dimensions(open.line)),
                _ if lists > 0 => return Err(misplaced(&self.token, "a row in brackets")),
                _ => {
                    self.read_cells(depth)?;
                    if matches!(self.token.kind, Kind::Open(_)) && self.rows.len() > first_row {
                        return Err(misplaced(&self.token, "0 or 1"));
                    }
                }
            }
        }
    }

    /// Skips the likes of `vec!` and `new int` before an inner bracket.
    fn skip_constructor(&mut self) -> io::Result<()> {
        let first = self.advance()?;
        if first.kind == Kind::Word("new".into()) && matches!(self.token.kind, Kind::Word(_)) {
            self.advance()?;
        }
        match (&first.kind, &self.token.kind) {
            (Kind::Word(word), Kind::Open(_)) if is_name(word) || word.starts_with('&') => Ok(()),
            _ => Err(misplaced(&first, "0 or 1")),
        }
    }

    /// Reads cells, inside `depth` brackets, up to the next bracket or the end.
    fn read_cells(&mut self, depth: usize) -> io::Result<()> {
        let wrap_at = self.wrap_at.filter(|_| depth < 2);
        let (mut run, mut runs, mut is_stacked) = (Run::default(), 0, false);
        loop {
            let (kind, line) = (&self.token.kind, self.token.line);
            let is_last = matches!(kind, Kind::Open(_) | Kind::Close(_) | Kind::End);
            let is_over = match (kind, wrap_at) {
                (Kind::LineEnd, None) => depth < 2,
                (Kind::Cells(_), Some(width)) => {
                    run.separators < 2 && run.pieces.last().is_some_and(|row| row.len() == width)
                }
                _ => is_last,
            };
            if is_over {
                // `[0; 1]` is a column. But on line after line, it may as well be a row.
                is_stacked |= depth == 1 && run.pieces.len() > 1 && run.is_single_cells();
                runs += usize::from(!run.pieces.is_empty());
                if is_stacked && runs > 1 {
                    let expected = "commas between cells, or semicolons between all rows";
                    return Err(error(run.line, "cells split by both ';' and lines", expected));
                }
                let quoted = run.quoted.filter(|_| self.token.kind != Kind::LineEnd);
                self.add_rows(mem::replace(&mut run, Run { quoted, ..Run::default() }), depth)?;
            }
            match &self.token.kind {
                _ if is_last => return Ok(()),
                Kind::Cells(_)
                    if run.has_gap()
                        && self.rows.is_empty()
                        && run.pieces.is_empty()
                        && depth == 0 =>
                {
                    return Err(error(line, "an empty cell (a data frame's header?)", "0 or 1"));
                }
                Kind::Cells(cells) => run.add(cells, line)?,
                Kind::Comma => run.separators += 1,
                Kind::Semicolon => (run.separators, run.is_joined) = (run.separators + 1, false),
                Kind::Quote(_) => run.quote(depth > 0),
                Kind::LineEnd => {}
                Kind::Remark(_) if depth > 0 => {}
                Kind::Word(word) if run.pieces.is_empty() && self.is_index(word) => {
                    return Err(error(
                        line,
                        &format!("'{word}' (a data frame's index?)"),
                        NO_HEADER,
                    ));
                }
                Kind::Word(word) if run.pieces.is_empty() && depth == 0 && is_name(word) => {
                    return Err(misplaced(&self.token, "0 or 1, and no second matrix"));
                }
                _ => return Err(misplaced(&self.token, "0 or 1")),
            }
            self.advance()?;
        }
    }

    /// Whether `word` carries on a first column of 0, 1.
    fn is_index(&self, word: &str) -> bool {
        word == "2" && self.rows.iter().map(|row| row[0]).eq([false, true])
    }

    fn add_rows(&mut self, run: Run, depth: usize) -> io::Result<()> {
        let is_one_row = depth != 1 && !run.pieces.is_empty() && run.is_single_cells();
        for row in if is_one_row { vec![run.pieces.concat()] } else { run.pieces } {
            if let Some(first) = self.rows.first().filter(|first| first.len() != row.len()) {
                let expected = format!("width {}, like the first row", first.len());
                return Err(error(run.line, &format!("a row of width {}", row.len()), &expected));
            } else if self.rows.len() == MAX_SIDE {
                return Err(too_many(run.line, "rows"));
            }
            self.depth = self.depth.max(depth);
            self.rows.push(row);
        }
        Ok(())
    }
}

impl Run {
    fn is_single_cells(&self) -> bool {
        self.pieces.iter().all(|piece| piece.len() == 1)
    }

    /// Whether an empty cell has gone by, which is harmless only if no value follows.
    fn has_gap(&self) -> bool {
        self.separators > usize::from(!self.pieces.is_empty())
    }

    /// A string of several cells in an array is a row, as in `["01", "00"]`.
    fn quote(&mut self, is_in_array: bool) {
        match self.quoted.take() {
            None => self.quoted = Some(0),
            Some(0) => self.separators += 2,
            Some(cells) => self.is_joined &= cells == 1 || !is_in_array,
        }
    }

    fn add(&mut self, cells: &str, line: u64) -> io::Result<()> {
        let packed = (cells.len() > 1).then(|| Token { kind: Kind::Cells(cells.into()), line });
        if self.has_gap() {
            return Err(error(line, "an empty cell", "0 or 1"));
        } else if self.pieces.is_empty() {
            self.line = line;
        }
        if !self.is_joined {
            self.pieces.push(Row::new());
        } else if let Some(packed) = self.packed.as_ref().or(packed.as_ref()) {
            return Err(misplaced(packed, "0 or 1"));
        }
        let count = self.pieces.len();
        let piece = &mut self.pieces[count - 1];
        piece.extend(cells.bytes().map(|digit| digit == b'1'));
        if piece.len() > MAX_SIDE {
            return Err(too_many(line, "columns"));
        } else if count > MAX_SIDE {
            return Err(too_many(line, "semicolons or strings in a row"));
        }
        (self.is_joined, self.packed, self.separators) = (true, packed, 0);
        self.quoted = self.quoted.map(|count| count + cells.len());
        Ok(())
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && !is_data(word)
}

fn too_many(line: u64, things: &str) -> io::Error {
    error(line, &format!("too many {things}"), &format!("at most {MAX_SIDE}"))
}

fn three_dimensions(line: u64) -> io::Error {
    error(line, "an array of three dimensions", "two")
}
