//! Finds and reads a table: lines that hold only cells.

use super::around::{is_damaged_row, size, values};
use super::rows::{self, Block, Cut, Row};
use super::tokens::{CLOSE, OPEN, Span, digits};
use crate::MAX_SIDE;
use std::{io, iter};

/// The tables on the whole lines of `span`.
pub fn find(span: Span<'_>) -> impl Iterator<Item = Block<'_>> {
    let mut lines = span.lines().map(|line| (line, cell_count(line))).peekable();
    iter::from_fn(move || {
        let (mut span, mut cells) = lines.find_map(|(line, cells)| Some((line, cells?)))?;
        if matches!(lines.peek(), Some(&(_, Some(width))) if size(span, width).is_some()) {
            (span, cells) = (lines.peek()?.0, 0); // a size such as `10` holds only cells too
        }
        while let Some((line, Some(more))) = lines.next_if(|(_, cells)| cells.is_some()) {
            (span.end, cells) = (line.end, cells + more);
        }
        Some(Block { span, cells, others: 0, read })
    })
}

/// How many cells `line` has, if it is a whole line with nothing else, and is not a size.
fn cell_count(line: Span) -> Option<usize> {
    let words = line.text().split([' ', ',', ';', '"', '\'']);
    let count = words.map(|word| Some(digits(word)?.len())).sum::<Option<usize>>()?;
    let beside = [line.before().text().chars().next_back(), line.after().text().chars().next()];
    let is_whole = beside.into_iter().flatten().all(|c| c == '\n');
    (is_whole && size(line, count).is_none()).then_some(count)
}

/// Reads a text with no block of cells. Every row is damaged, or the only one has a name.
pub fn read_unfound(text: Span) -> io::Result<Vec<Row>> {
    let first = text.lines().find(|&line| is_damaged_row(without_name(line, 0, false), 1, false));
    match first.or(text.lines().next()) {
        Some(first) => read(Span { end: text.end, ..first }),
        None => Err(text.after().misplaced("a matrix of 0 and 1")),
    }
}

/// Reads `table` together with the damaged rows that touch it, so that the first fault is named.
fn read(table: Span) -> io::Result<Vec<Row>> {
    let first = table.lines().next().unwrap_or(table);
    let width = cell_count(first).unwrap_or(0);
    let is_packed = values(first).len() == 1;
    let is_row = |line: Span| {
        let is_header = line.text().starts_with([',', ';']) && values(line).len() + 1 == width;
        is_header || cell_count(line).is_some() || is_damaged_row(line, width, is_packed)
    };
    let is_row_above =
        |&line: &Span| size(line, width).is_none() && is_row(without_name(line, width, is_packed));
    let top = table
        .before()
        .lines()
        .rev()
        .take(MAX_SIDE)
        .take_while(is_row_above)
        .last()
        .unwrap_or(table);
    let bottom = table
        .after()
        .lines()
        .take(MAX_SIDE)
        .take_while(|&line| is_row(line))
        .last()
        .unwrap_or(table);
    let span = Span { start: top.start, end: bottom.end, ..table };

    let (mut matrix, has_many_lines) = (Vec::new(), span.lines().nth(1).is_some());
    for line in span.lines() {
        let line = if matrix.is_empty() { without_name(line, width, is_packed) } else { line };
        let rows = rows::joined(rows::split(line, Cut::Nothing)?);
        if has_many_lines && has_decimal_commas(line.text(), rows.len()) {
            return Err(line.error("what may be decimal commas", "0 and 1, or 0.0 and 1.0"));
        }
        rows::append(&mut matrix, rows)?;
    }
    let opens = span.before().text().trim_end().ends_with(OPEN);
    if opens || span.after().text().trim_start().starts_with(CLOSE) {
        return Err(span.error("rows with a bracket on one side", "brackets that pair up"));
    }
    Ok(matrix)
}

/// The first row may follow a name, as in `A = 0 1`. A size may too, as in `n = 10`.
fn without_name(line: Span, width: usize, is_packed: bool) -> Span {
    let Some((name, row)) = line.text().split_once('=') else { return line };
    let is_name = name.contains(char::is_alphabetic) && !name.contains(',');
    let is_size = size(line.of(row), if is_packed { width } else { 0 }).is_some();
    let is_code = row.contains('=') && row.contains(char::is_alphabetic);
    if is_name && !is_size && !is_code && row.contains(['0', '1']) { line.of(row) } else { line }
}

/// As in `0,0;1,0`, which splits into several `rows`, or in `0,0 1,0` and `"0,0","1,0"`.
fn has_decimal_commas(line: &str, rows: usize) -> bool {
    let fields = || line.split([' ', '"']).filter(|field| !["", ","].contains(field));
    (rows > 1 && line.contains(','))
        || (fields().all(|field| field == "0,0" || field == "1,0") && fields().count() > 1)
}
