//! Finds the rows of an array: a text that ends with a bracket.

mod after_rows;
mod before_rows;
mod between_rows;
mod empty_rows;
mod flat_list;
mod parts;

use super::fault::{Fault, Result};
use super::layout::{Layout, Shape};
use super::values::OPENERS;
use parts::Parts;

pub fn layout(text: &str) -> Result<'_, Layout<'_>> {
    let parts = Parts::find(text)?;
    empty_rows::check(&parts)?;
    before_rows::check(&parts)?;
    between_rows::check(&parts)?;
    after_rows::check(&parts)?;
    if is_flat(&parts) {
        flat_list::layout(text, parts.head, parts.lists[0])
    } else {
        row_for_each_list(parts)
    }
}

/// `[0, 1]` and `array([0, 1])` are flat, but `[[0, 1]]` is a matrix of one row.
fn is_flat(parts: &Parts) -> bool {
    let is_in_outer_list = parts.outer_lead().ends_with(['[', '{']);
    parts.lists.len() == 1 && !is_in_outer_list
}

fn row_for_each_list(parts: Parts<'_>) -> Result<'_, Layout<'_>> {
    // In MATLAB, `[[0; 1] [0; 0]]` is columns side by side.
    if let Some(list) = parts.lists.iter().find(|list| list.contains(';')) {
        return Err(Fault::new(list, "a ';' inside a row's brackets", "commas or blanks"));
    }
    // Outer brackets state that these rows are one whole matrix. Without them, `[0, 1]` and `[0, 0]`
    // are only seen to stand together.
    let is_nested = parts.outer_lead().contains(OPENERS);
    let shape = if is_nested { Shape::Stated } else { Shape::Seen };
    Ok(Layout { head: parts.head, rows: parts.lists, shape, declared: None })
}
