//! Reads a 0/1 matrix as people have it: typed, saved from a spreadsheet, or inside a program.
//!
//! 1. **Find** the largest block of cells, among the [`arrays`] and the [`tables`].
//! 2. **Read** its [`rows`] strictly.
//! 3. **Look [`around`]**. Other text is passed over, unless it may be more of the matrix.
//! 4. **Say** what was read, if there was any choice to make.

mod around;
mod arrays;
mod rows;
mod tables;
mod text;
mod tokens;

use rows::{Block, Row};
use std::io::{self, Read};
use tokens::Span;

/// Returns the rows, with true for a wall, and a note of what was read if the user should check it.
pub fn read(input: &mut dyn Read) -> io::Result<(Vec<Vec<bool>>, Option<String>)> {
    let (plain, has_comment) = text::plain(text::read(input)?);
    let rows = find_and_read(Span { whole: &plain, start: 0, end: plain.len() })?;
    let (height, width) = (rows.len(), rows[0].walls.len());
    let cells = Span { end: rows[height - 1].span.end, ..rows[0].span };
    around::check_size(cells, height, width)?;

    let gaps = || rows.windows(2).map(|two| &plain[two[0].span.end..two[1].span.start]);
    let mut passed_over = gaps().chain([cells.before().text(), cells.after().text()]);
    let has_text = passed_over.any(|text| text.contains(|c| !"[]{}()\"',; \n".contains(c)));
    let spacings = || gaps().map(|gap| gap.matches('\n').count());
    let is_uneven = spacings().min() != spacings().max();
    let note = (has_comment || has_text || is_uneven || (height == 1) != (width == 1)).then(|| {
        let lines = match (cells.line_number(), cells.after().line_number()) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        format!("read {lines} as a {height} x {width} matrix")
    });
    Ok((rows.into_iter().map(|row| row.walls).collect(), note))
}

/// Reads the largest block, unless another may be a matrix too.
fn find_and_read(text: Span) -> io::Result<Vec<Row>> {
    // Only two are kept, as there may be millions: the largest, and a rival that has only cells.
    let (mut largest, mut rival) = (None::<Block>, None::<Block>);
    let mut highest = None;
    for block in blocks(text) {
        let rank = Some(rank(block));
        let loser = if rank > highest { largest.replace(block) } else { Some(block) };
        highest = highest.max(rank);
        let most = rival.map_or(0, |rival| rival.cells);
        rival = loser.filter(|loser| loser.others == 0 && loser.cells > most).or(rival);
    }
    let Some(largest) = largest else { return tables::read_unfound(text) };
    let Some(rival) = rival.filter(|rival| rival.cells >= largest.cells.min(3)) else {
        return (largest.read)(largest.span);
    };
    let [first, second] =
        if rival.span.start < largest.span.start { [rival, largest] } else { [largest, rival] };
    // Damage may have cut one matrix in two, and then that is the error.
    (first.read)(first.span).and((second.read)(second.span))?;
    // A second table begins at its name.
    let name = second.span.before().lines().next_back().filter(|line| line.start > first.span.end);
    let expected = format!("only one; the first is on line {}", first.span.line_number());
    Err(name.unwrap_or(second.span).error("a second matrix", &expected))
}

/// Each array, and the tables between them.
fn blocks(text: Span<'_>) -> impl Iterator<Item = Block<'_>> {
    let mut start = 0;
    arrays::find(text).map(Some).chain([None]).flat_map(move |array| {
        let gap = Span { start, end: array.map_or(text.end, |array| array.span.start), ..text };
        start = array.map_or(text.end, |array| array.span.end);
        tables::find(gap).chain(array)
    })
}

/// A `-1` marks a table of moves, so it counts against a block. One or two cells may be only a
/// point, so they come after a block of other values, which is then named as the fault.
fn rank(block: Block) -> (usize, bool, bool, usize) {
    let cells = block.cells.saturating_sub(block.span.text().matches("-1").count());
    let size = if cells > 2 { cells } else { 0 };
    (size, block.cells + block.others > 2, block.others == 0, block.cells)
}
