//! Finds and reads an array. A list is a pair of brackets with none inside. An array is one list,
//! or several with only punctuation and the likes of `vec!` between them.

use super::rows::{self, Block, Cut, Row};
use super::tokens::{CLOSE, OPEN, Span, digits, is_mark, is_pair};
use std::{io, iter};

const PAIRS: &str = "brackets that pair up";
/// No array has more brackets in a run.
const DEEPEST: usize = 8;

/// The arrays in `text`, each from its first list to its last.
pub fn find(text: Span<'_>) -> impl Iterator<Item = Block<'_>> {
    let mut lists = lists(text).peekable();
    let arrays = iter::from_fn(move || {
        let mut array = lists.next()?;
        let spare = lists.peek().and_then(|list| spare_pairs(array.span, list.span));
        while let Some(list) =
            lists.next_if(|list| spare.is_some() && spare_pairs(array.span, list.span) == spare)
        {
            array.span.end = list.span.end;
            (array.cells, array.others) = (array.cells + list.cells, array.others + list.others);
        }
        Some(array)
    });
    arrays.filter(|array| !is_aside(array))
}

fn lists(text: Span<'_>) -> impl Iterator<Item = Block<'_>> {
    let mut open = None::<Block>;
    text.tokens().filter_map(move |token| {
        if token.text().starts_with(OPEN) {
            open = Some(Block { span: token, cells: 0, others: 0, read });
            return None;
        }
        let list = open.as_mut()?;
        list.span.end = token.end;
        let is_quoted = token.before().text().ends_with(['"', '\'']);
        match (token.text(), digits(token.text())) {
            ("]" | "}" | ")", _) => return open.take(),
            ("=" | ":", _) if list.cells == 0 && list.others > 0 => open = None, // it is code
            ("," | ";" | "\"" | "'" | "\n", _) => {}
            // Outside quotes, `100` is more likely a number than three cells.
            (_, Some(cells)) if is_quoted || cells == "1" || cells.starts_with('0') => {
                list.cells += cells.len()
            }
            _ => list.others += 1,
        }
        None
    })
}

/// Such as `exit(0)`, or a remark in round brackets.
fn is_aside(&Block { span, cells, others, .. }: &Block) -> bool {
    let follows_word = span.before().text().trim_end_matches(' ').ends_with(char::is_alphanumeric);
    let is_alone =
        || span.text().rfind('(') == Some(0) && openers(span.before().text()).0.is_empty();
    follows_word && (cells <= 2 || cells < others) && is_alone()
}

/// If `list` is the next row after `above`, how many more brackets each has, as in `{{0}}, {{1}}`.
fn spare_pairs(above: Span, list: Span) -> Option<usize> {
    let gap = &list.whole[above.end..list.start];
    let (opens, middle) = if gap.contains(',') { openers(gap) } else { (Vec::new(), gap) };
    let (closes, rest) = closers(middle);
    let is_bare = rest.chars().all(|c| "\"', \n".contains(c)) && !closes.contains(&']');
    (is_bare && opens.len() == closes.len() && above.text()[..1] == list.text()[..1])
        .then_some(opens.len())
}

/// The brackets that open at the end of `text`, the innermost first, and what comes before them.
/// The likes of `vec!` or `new int[]` may stand before any bracket.
fn openers(mut text: &str) -> (Vec<char>, &str) {
    let mut opens = Vec::new();
    loop {
        text = text.trim_end_matches(' ');
        let name = text.rsplit(is_mark).next().unwrap_or_default();
        if name.starts_with(|c: char| c.is_alphabetic() || c == '&' || c == '⟦') {
            text = text[..text.len() - name.len()].trim_end().trim_end_matches("new");
        }
        text = text.trim_end();
        let Some(rest) = text.strip_suffix(OPEN).filter(|_| opens.len() < DEEPEST) else {
            return (opens, text);
        };
        opens.extend(text.chars().next_back());
        text = rest;
    }
}

/// The brackets that close at the start of `text`, and what comes after them.
fn closers(text: &str) -> (Vec<char>, &str) {
    let rest = text.trim_start_matches(|c| "]}) \n,;".contains(c));
    let closes = text[..text.len() - rest.len()].chars().filter(|c| CLOSE.contains(c));
    (closes.take(DEEPEST).collect(), rest)
}

fn read(array: Span) -> io::Result<Vec<Row>> {
    let mut spans = lists(array).map(|list| list.span);
    // `None` if the array is a single list.
    let spare = spans.next().zip(spans.next()).and_then(|(one, two)| spare_pairs(one, two));
    let is_flat = match (spare, openers(array.before().text()).0.first()) {
        (None, Some('(')) => !array.text().starts_with('('), // in a call, and not in a tuple
        (None, None) => true,
        _ => false,
    };

    let mut matrix = Vec::new();
    for list in lists(array).map(|list| list.span) {
        let inside = Span { start: list.start + 1, end: list.end - 1, ..list };
        let rows = if is_flat {
            read_flat(inside)?
        } else {
            rows::joined(rows::split(inside, Cut::Strings)?)
        };
        if list.text().starts_with(|open| !list.text().ends_with(|close| is_pair(open, close))) {
            return Err(inside.after().misplaced(PAIRS));
        } else if rows.is_empty() {
            return Err(list.error("an empty row", "0 or 1"));
        } else if rows.len() > 1 && spare.is_some() {
            return Err(list.error("an array of three dimensions", "two"));
        }
        rows::append(&mut matrix, rows)?;
    }
    check_ends(array, spare).map(|()| matrix)
}

/// Checks the brackets around the lists, and what stands next to those.
fn check_ends(array: Span, spare: Option<usize>) -> io::Result<()> {
    let (opens, before) = openers(array.before().text());
    let (closes, after) = closers(array.after().text());
    let pairs = iter::zip(&opens, &closes).take_while(|&(&a, &b)| is_pair(a, b)).count();

    // The array's own brackets hold its rows together, and reach out as far as any call.
    let least = spare.filter(|_| opens.len() + closes.len() > 0).map_or(0, |spare| spare + 1);
    let own = (least..opens.len()).find(|&index| opens[index] == '(').unwrap_or(opens.len());
    // Further brackets may close a call, or code such as `{"maze": ...}`, but not a list of arrays.
    let ends_code = |&close: &char| {
        before.contains(|open| is_pair(open, close)) && (close == ')' || !before.ends_with(','))
    };
    if pairs < own {
        let expected = "a row or a closing bracket, and no third dimension";
        return Err(array.of(after).misplaced(expected));
    } else if pairs < least || (own == opens.len() && !closes.get(own).is_none_or(ends_code)) {
        return Err(array.error("a missing bracket, or a third dimension", PAIRS));
    }
    if let Some(cell) = stray_cell(array, before, after) {
        return Err(cell.error("a cell outside its row's brackets", PAIRS));
    }
    if is_changed(array, array.of(after)) {
        return Err(array.of(after).misplaced("nothing that may transpose or reshape the array"));
    }
    Ok(())
}

/// The word just `before` or `after` an array if it is a cell, and the brackets do not all pair up.
fn stray_cell<'a>(array: Span<'a>, before: &str, after: &str) -> Option<Span<'a>> {
    let is_gap = |c| is_mark(c) && c != '=' && c != ':';
    let before = before.trim_end_matches(is_gap).rsplit(is_gap).next()?;
    let after = after.trim_start_matches(is_gap).split(is_gap).next()?;
    let cell = [before, after]
        .into_iter()
        .find(|word| word.contains(['0', '1']) && digits(word).is_some())?;
    let count = |brackets| array.whole.matches::<[char; 3]>(brackets).count();
    (count(OPEN) != count(CLOSE)).then(|| array.of(cell))
}

/// Whether a method such as `.T` comes straight `after` the array, or a `'` that closes no string.
fn is_changed(array: Span, after: Span) -> bool {
    let quotes =
        array.before().text().chars().rev().take_while(|&c| c != '\n').filter(|&c| c == '\'');
    match after.text().as_bytes() {
        [b'.', next, ..] => next.is_ascii_alphabetic() || *next == b'\'',
        [b'\'', b'\'', ..] => false,
        [b'\'', ..] => after.before().text().ends_with(CLOSE) && quotes.count() % 2 == 0,
        _ => false,
    }
}

/// A flat list has the shape of the `[H][W]` declared before it, or else a row on each line.
fn read_flat(inside: Span) -> io::Result<Vec<Row>> {
    let name = inside.whole[..inside.start - 1].trim_end_matches([' ', '\n', '=']);
    let mut name = name.trim_end_matches(char::is_alphanumeric); // Go's type
    let mut sides = Vec::new(); // the last first, and `None` for a name such as `N`
    while let Some((rest, side)) = name.strip_suffix('⟧').and_then(|name| name.rsplit_once('⟦'))
    {
        if sides.len() == 2 {
            return Err(inside.error("an array of three dimensions", "two"));
        }
        sides.push(side.parse::<usize>().ok());
        name = rest.trim_end();
    }
    if inside.tokens().any(|token| digits(token.text()).is_some_and(|cells| cells.len() > 1)) {
        sides.clear(); // packed rows have their own width
    }

    let mut matrix = Vec::new();
    if let [Some(width), _] = sides[..] {
        matrix = rows::split(inside, Cut::Width(width))?;
    } else {
        for line in inside.lines() {
            let rows = rows::split(line, Cut::Strings)?;
            // `[0; 1]` is a column. But on line after line, it may as well be a row.
            if rows::are_single_cells(&rows) && inside.lines().nth(1).is_some() {
                return Err(line.error("cells split by both ';' and lines", "commas between cells"));
            }
            rows::append(&mut matrix, rows)?;
        }
    }
    let (height, cells) = (matrix.len(), matrix.iter().map(|row| row.walls.len()).sum::<usize>());
    match sides[..] {
        [None, None] if height == 1 && cells > 1 => {} // `[M][N]` gives one line no shape
        [_, Some(declared)] if declared != height => {}
        [Some(width), _] if width.checked_mul(height) != Some(cells) => {}
        _ => return Ok(matrix),
    }
    let expected = "as many as a declared [H][W], or brackets for each row";
    Err(inside.error(&format!("a flat list of {cells} values"), expected))
}
