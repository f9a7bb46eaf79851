//! Finds where the matrix begins: at the first line, or the first pair of brackets, that holds
//! only cells. All before it is the heading: titles, a size line, a declaration.

use super::tokens::Kind::{self, *};
use super::tokens::Token;
use super::{misplaced, titles};
use std::io;

pub struct Heading<'a> {
    pub tokens: &'a [Token],
    /// How many brackets are open that are not the matrix's own, as in `np.array(` or `{"maze":`.
    pub wrappers: usize,
    /// Whether the first row has its cells packed together.
    pub is_packed: bool,
}

impl<'a> Heading<'a> {
    pub fn find(tokens: &'a [Token]) -> io::Result<Self> {
        // Where each open bracket is, and how many of them, from the outside, are wrappers.
        let (mut open, mut wrappers) = (Vec::new(), 0);
        let follows_name = |at: usize| {
            let before = tokens[..at].iter().rfind(|token| token.kind != LineEnd);
            before.is_some_and(|token| token.kind.may_end_a_name())
        };
        for (at, token) in tokens.iter().enumerate() {
            let before = at.checked_sub(1).map(|at| &tokens[at].kind);
            let begins = match (before, &token.kind) {
                (_, Open(bracket)) => {
                    if *bracket == '[' && is_call(&tokens[..at]) {
                        wrappers = open.len();
                    }
                    open.push(at);
                    is_row_in_brackets(tokens, at, open.len() > 1)
                }
                (None | Some(LineEnd), _) => line_of_cells(&tokens[at..]).is_some(),
                (Some(Label('=')), _) => follows_name(at - 1) && is_row_after_name(tokens, at),
                _ => false,
            };
            if begins {
                let (start, wrappers) = open.get(wrappers).map_or((at, 0), |&at| (at, wrappers));
                let is_packed = cells(&tokens[at..]).next().is_some_and(|cells| cells.len() > 1);
                return Ok(Heading { tokens: &tokens[..start], wrappers, is_packed });
            }
            match token.kind {
                Label(_) if follows_name(at) => wrappers = open.len(),
                Close(_) => {
                    open.pop();
                    wrappers = wrappers.min(open.len());
                }
                _ => {}
            }
        }
        Err(no_matrix(tokens))
    }

    /// The sizes in the last statement's last subscripts: `int a[2][N] =` gives 2 and unknown.
    pub fn dimensions(&self) -> Vec<Option<usize>> {
        let code = self.tokens.iter().filter(|token| !matches!(token.kind, Remark(_)));
        let text: String = code.map(|token| token.kind.to_string()).collect();
        let mut rest = text.rsplit(';').next().unwrap_or("").trim_end_matches(|c| c != ']');
        let mut sizes = Vec::new();
        while let Some((before, size)) =
            rest.strip_suffix(']').and_then(|s| s.rsplit_once(['[', ']']))
        {
            sizes.push(size.parse().ok());
            rest = before;
        }
        sizes.reverse();
        sizes
    }
}

fn cells(tokens: &[Token]) -> impl Iterator<Item = &str> {
    tokens
        .iter()
        .filter_map(|token| if let Cells(cells) = &token.kind { Some(&**cells) } else { None })
}

fn is_in_row(kind: &Kind) -> bool {
    matches!(kind, Cells(_) | Comma | Semicolon | Quote(_))
}

/// If `tokens` begin with a line of nothing but cells, returns it.
fn line_of_cells(tokens: &[Token]) -> Option<&[Token]> {
    let (line, rest) = tokens.split_at(tokens.iter().take_while(|t| is_in_row(&t.kind)).count());
    let is_whole = rest.first().is_none_or(|next| matches!(next.kind, LineEnd | End));
    (is_whole && cells(line).next().is_some() && titles::size(line).is_none()).then_some(line)
}

/// `A = 0 1` is a row if the rest is like it. `wall = 1` above wider rows is not.
fn is_row_after_name(tokens: &[Token], at: usize) -> bool {
    let Some(row) = line_of_cells(&tokens[at..]) else { return false };
    let name = tokens[..at - 1].iter().rev().take_while(|token| token.kind != LineEnd);
    let width = |row| cells(row).map(str::len).sum::<usize>();
    let rest = tokens.get(at + row.len() + 1..).unwrap_or_default();
    !name.map(|token| &token.kind).any(|kind| matches!(kind, Label(_)))
        && matches!(tokens[0].kind, Word(_))
        && (rest.len() <= 1 || line_of_cells(rest).map(width) == Some(width(row)))
}

/// Whether `tokens` end like `np.array(`.
fn is_call(tokens: &[Token]) -> bool {
    let mut back = tokens.iter().rev().map(|token| &token.kind).filter(|&kind| *kind != LineEnd);
    matches!((back.next(), back.next()), (Some(Open('(')), Some(Word(_))))
}

/// Whether the bracket at `at` holds only cells, and is not part of a declaration or a sentence,
/// as in `int a[10][10]` or `from (0, 0)`.
fn is_row_in_brackets(tokens: &[Token], at: usize, is_nested: bool) -> bool {
    let may_be_inside = |t: &&Token| is_in_row(&t.kind) || matches!(t.kind, LineEnd | Remark(_));
    let end = at + 1 + tokens[at + 1..].iter().take_while(may_be_inside).count();
    let values = cells(&tokens[at..end]).count();
    if values == 0 || tokens.get(end).is_some_and(|next| !matches!(next.kind, Close(_) | End)) {
        return false;
    } else if values > 2
        || tokens[at].kind == Open('{')
        || (is_nested && tokens[at].kind == Open('('))
    {
        return true;
    }
    let before = past_subscripts(tokens[..at].iter().rev(), Close(']'), Open('['));
    let after = past_subscripts(tokens.iter().skip(end + 1), Open('['), Close(']'));
    let follows_name = matches!(before, Some(Word(word)) if !word.ends_with(['!', '&']));
    !follows_name && !matches!(after, Some(Word(_) | Label(_) | Open('{')))
}

/// The first of `tokens` that is not in a subscript, which runs from `enter` to `leave`.
fn past_subscripts<'a>(
    tokens: impl Iterator<Item = &'a Token>,
    enter: Kind,
    leave: Kind,
) -> Option<&'a Kind> {
    let mut kinds = tokens.take(20).map(|token| &token.kind);
    loop {
        match kinds.next()? {
            kind if *kind == enter => kinds.find(|&kind| *kind == leave)?,
            kind => return Some(kind),
        };
    }
}

/// With no row anywhere, blames the word that is most likely to have been meant as a cell.
fn no_matrix(tokens: &[Token]) -> io::Error {
    let names = tokens.iter().rposition(|token| token.kind == Label('=')).map_or(0, |at| at + 1);
    let is_value = |token: &&Token| matches!(token.kind, Word(_) | Remark(_) | Cells(_));
    let values: Vec<&Token> = tokens[names..].iter().filter(is_value).collect();
    let is_cells = |token: &Token| matches!(token.kind, Cells(_));
    let lines = || values.chunk_by(|a, b| a.line == b.line);
    let is_data = |token: &&Token| titles::is_data(&token.kind.to_string());
    let line = lines().find(|line| line.iter().any(|token| is_cells(token)));
    let line = line.or_else(|| lines().find(|line| line.iter().any(is_data)));
    match line {
        Some(line) => {
            let wrong = || line.iter().filter(|token| !is_cells(token));
            let token = wrong().find(|token| is_data(token)).or(wrong().next());
            misplaced(token.unwrap_or(&line[0]), "0 or 1")
        }
        None => {
            let last = &tokens[tokens.len() - 1];
            misplaced(values.first().unwrap_or(&last), "a matrix of 0 and 1")
        }
    }
}
