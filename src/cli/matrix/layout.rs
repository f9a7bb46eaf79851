//! Where the rows are in the text, and whether their shape can be trusted.

use super::declared::Declared;
use super::fault::{Fault, Result};
use super::text::between;
use super::values::{values, width};
use crate::MAX_SIDE;
use std::fmt;

/// To find so many rows is enough to know that there are too many, even if one is a size.
pub const ENOUGH_ROWS: usize = MAX_SIDE + 2;

pub struct Layout<'a> {
    /// All that stands before the first row.
    pub head: &'a str,
    /// There is at least one.
    pub rows: Vec<&'a str>,
    pub shape: Shape,
    /// Only a flat list has one, since nested brackets give their own size.
    pub declared: Option<Declared>,
}

/// What shows the shape of the matrix.
#[derive(PartialEq)]
pub enum Shape {
    /// Nested brackets, or a size.
    Stated,
    /// One pair of brackets shows that it is one matrix. Its rows show only by how they are set out.
    Enclosed,
    /// Only how the rows are set out.
    Seen,
}

impl<'a> Layout<'a> {
    pub fn check_sides(&self) -> Result<'a, ()> {
        let limit = format!("at most {MAX_SIDE}");
        if let Some(row) = self.rows.get(MAX_SIDE) {
            return Err(Fault::new(row, "too many rows", &limit));
        }
        if width(self.rows[0]) > MAX_SIDE {
            return Err(Fault::new(self.rows[0], "too many columns", &limit));
        }
        Ok(())
    }

    /// A shape that is not stated may be that of a list which has lost its rows, or of two matrices.
    pub fn check_shape(&self, text: &'a str) -> Result<'a, ()> {
        if self.shape != Shape::Stated {
            self.check_two_dimensions()?;
        }
        if self.shape == Shape::Seen {
            self.check_one_matrix(text)?;
        }
        Ok(())
    }

    fn check_two_dimensions(&self) -> Result<'a, ()> {
        if self.rows.len() == 1 || width(self.rows[0]) == 1 {
            let found = "one row or one column, which may be a list that has lost its shape";
            let expected = "a line for each row, or nested brackets such as [[0, 0, 0]]";
            return Err(Fault::new(self.rows[0], found, expected));
        }
        Ok(())
    }

    /// Refuses a gap between two rows that is wider than both the gap above it and the gap below.
    fn check_one_matrix(&self, text: &'a str) -> Result<'a, ()> {
        let line_ends = |above, below| between(text, above, below).matches('\n').count();
        for four in self.rows.windows(4) {
            let middle = line_ends(four[1], four[2]);
            if middle > line_ends(four[0], four[1]) && middle > line_ends(four[2], four[3]) {
                let found = "rows after an empty line or a comment, which may part two matrices";
                let expected = "one: paste only the matrix, or delete that line";
                return Err(Fault::new(four[2], found, expected));
            }
        }
        Ok(())
    }
}

#[derive(PartialEq)]
pub struct Size {
    pub height: usize,
    pub width: usize,
}

impl Size {
    /// There is at least one of the `rows`.
    pub fn of(rows: &[&str]) -> Size {
        Size { height: rows.len(), width: width(rows[0]) }
    }

    /// There is none unless the `line` is only `H W`, or the `N` of a square.
    pub fn stated_on(line: &str) -> Option<Size> {
        match values(line).take(3).map(parse_side).collect::<Vec<_>>()[..] {
            [Some(side)] => Some(Size { height: side, width: side }),
            [Some(height), Some(width)] => Some(Size { height, width }),
            _ => None,
        }
    }
}

/// A side does not begin with 0, so the row `010` is not ten.
fn parse_side(value: &str) -> Option<usize> {
    if value.starts_with(|c| matches!(c, '1'..='9')) { value.parse().ok() } else { None }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} x {}", self.height, self.width)
    }
}
