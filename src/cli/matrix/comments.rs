//! Drops the comments of the languages that people paste from: `//`, `/* */`, `#`, `%` and
//! MATLAB's `%{ %}`.

use super::fault::{Fault, Result, quoted};
use super::form::Form;
use super::text;
use super::values::{CLOSERS, OPENERS, QUOTES};
use super::walls;

const BLANKS: [char; 2] = [' ', '\t'];

/// A blank stands for each comment, and every line stays where it was.
///
/// Only in a table can a `#` or a `%` be meant as one of the [`walls`]. But the form shows only once
/// the comments are gone. So the text is first tried as an array.
pub fn removed(text: &str) -> Result<'_, String> {
    let as_array = removed_from(text, Form::Array)?;
    let has_no_comments = as_array == text;
    if has_no_comments || Form::of(&as_array) == Form::Array {
        return Ok(as_array);
    }
    drop(as_array); // to keep within the bound on memory
    removed_from(text, Form::Table)
}

fn removed_from(text: &str, form: Form) -> Result<'_, String> {
    let mut kept = String::with_capacity(text.len());
    let mut open_brackets = 0_usize;
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let place = Place::of(form, open_brackets);
        if let Some(comment) = comment_at(&kept, rest, place)? {
            if place == Place::InsideArray {
                check_no_rows_switched_off(comment)?;
            }
            push_in_place_of(comment, place, &mut kept);
            rest = text::after(rest, comment);
        } else {
            if OPENERS.contains(&c) {
                open_brackets += 1;
            } else if CLOSERS.contains(&c) {
                open_brackets = open_brackets.saturating_sub(1);
            }
            kept.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    Ok(kept)
}

/// Adds a blank to `kept`, and the `comment`'s line ends. In a table, what seems a comment may be
/// part of a row, and then that part is added instead.
fn push_in_place_of(comment: &str, place: Place, kept: &mut String) {
    if place == Place::Table {
        if let Some(part_of_row) = walls::wall_and_cells(kept, comment) {
            kept.push_str(part_of_row);
            return;
        }
    }
    kept.push(' ');
    kept.extend(comment.matches('\n'));
}

/// Where a comment stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    InsideArray,
    OutsideArray,
    Table,
}

impl Place {
    fn of(form: Form, open_brackets: usize) -> Place {
        match form {
            Form::Array if open_brackets > 0 => Place::InsideArray,
            Form::Array => Place::OutsideArray,
            Form::Table => Place::Table,
        }
    }
}

/// The comment that `rest` begins with, if any.
fn comment_at<'a>(before: &str, rest: &'a str, place: Place) -> Result<'a, Option<&'a str>> {
    match rest.as_bytes() {
        [b'/', b'*', ..] => block_comment(rest).map(Some),
        [b'%', b'{', ..] if is_alone_on_line(before, &rest[2..]) => matlab_block(rest).map(Some),
        _ if begins_line_comment(before, rest, place) => Ok(rest.lines().next()),
        _ => Ok(None),
    }
}

/// Whether `rest` begins with a comment that runs to the end of its line.
fn begins_line_comment(before: &str, rest: &str, place: Place) -> bool {
    match rest.as_bytes() {
        [b'/', b'/', ..] => true,
        [b'.', b'.', b'.', ..] => dots_continue_line(before, &rest[3..], place),
        [b'#', b'N', b'/', b'A', ..] => false, // a spreadsheet's missing value
        [b'#' | b'%', ..] => sign_begins_comment(before, &rest[1..], place),
        _ => false,
    }
}

/// MATLAB's `; ...` says that the matrix goes on in the next line. Other dots stand for cells that
/// were left out, as in NumPy's `[0 ... 1]` or a table's `0;...;1`, and must stay.
fn dots_continue_line(before: &str, after: &str, place: Place) -> bool {
    let follows_semicolon = before.trim_end_matches(' ').ends_with(';');
    follows_semicolon && (place != Place::Table || is_at_line_end(after))
}

/// From the `/*` that `rest` begins with, to the next `*/`.
fn block_comment(rest: &str) -> Result<'_, &str> {
    match rest["/*".len()..].split_once("*/") {
        Some((_, after)) => Ok(text::before(rest, after)),
        None => Err(Fault::new(rest, "a '/*' that is never closed", "a '*/'")),
    }
}

/// Whether only blanks stand on a mark's line, given the text `before` and `after` the mark.
fn is_alone_on_line(before: &str, after: &str) -> bool {
    let before = before.trim_end_matches(BLANKS);
    let begins_line = before.is_empty() || before.ends_with('\n');
    begins_line && is_at_line_end(after)
}

/// Whether `rest` has only blanks before its first line ends.
fn is_at_line_end(rest: &str) -> bool {
    let rest = rest.trim_start_matches(BLANKS);
    rest.is_empty() || rest.starts_with('\n')
}

/// From the `%{` that `rest` begins with, to the next line that is only `%}`.
fn matlab_block(rest: &str) -> Result<'_, &str> {
    let Some(last_line) = rest.lines().find(|line| line.trim() == "%}") else {
        return Err(Fault::new(rest, "a '%{' that is never closed", "a line that is only '%}'"));
    };
    let after_block = text::after(rest, last_line);
    Ok(text::before(rest, after_block))
}

/// C's `#endif`, MATLAB's `%}` and Octave's `#}` each end a block. If one is found as a `comment` of
/// its own, then its block was not dropped, and the rows in it may not be part of the matrix.
fn check_no_rows_switched_off(comment: &str) -> Result<'_, ()> {
    let is_endif =
        comment.strip_prefix('#').is_some_and(|name| name.trim_start().starts_with("endif"));
    if is_endif || comment.starts_with("%}") || comment.starts_with("#}") {
        let found = format!("{}, so rows above it may be switched off", quoted(comment));
        return Err(Fault::new(comment, &found, "only the rows that count: delete the rest"));
    }
    Ok(())
}

/// For a `#` or a `%`, with the text `before` and `after` it.
fn sign_begins_comment(before: &str, after: &str, place: Place) -> bool {
    match place {
        Place::InsideArray => !seems_part_of_string(before),
        // As in `[0 1; 0 0];%maze`.
        Place::OutsideArray if ends_with_array(before) => true,
        // `# maze` is a comment. `#define M [` and `Maze #1: [` are not, as the array may follow.
        Place::OutsideArray => has_blank_and_text(after),
        // `#REF!` is a value, and a tab parts two cells.
        Place::Table => after.starts_with(' '),
    }
}

/// Goes by the one character `before` the sign. In `"#00"` or `"0#0"`, the sign is a bad cell.
fn seems_part_of_string(before: &str) -> bool {
    before.ends_with(QUOTES) || before.ends_with(['0', '1', '#'])
}

fn ends_with_array(before: &str) -> bool {
    before.trim_end_matches([' ', ';', ',']).ends_with(CLOSERS)
}

fn has_blank_and_text(after: &str) -> bool {
    after.starts_with(BLANKS) && !is_at_line_end(after)
}
