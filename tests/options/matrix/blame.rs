//! A table's error names the line at fault, and its advice would mend the table.

use super::forms::{Cells, random_of_size};
use super::{assert_refused, run};
use crate::common::rng::Rng;

const TITLE_ADVICE: &str = "if this line is a title, delete it";
const ENDS_ADVICE: &str = "write floor there, and name the ends with --from and --to";

/// A matrix of each width from 2 to 11, with each gap to write between its cells.
fn tables(rng: &mut Rng) -> Vec<(Cells, &'static str)> {
    let mut tables = Vec::new();
    for width in 2..=11 {
        for gap in ["", " ", ","] {
            let height = if rng.chance(50) { width } else { 2 + rng.below(10) };
            tables.push((random_of_size(rng, (height, width)), gap));
        }
    }
    tables
}

fn text_of(cells: &Cells, gap: &str) -> String {
    cells.iter().map(|row| row.join(gap) + "\n").collect()
}

#[test]
fn coordinates_below_a_table_are_blamed_and_not_its_size() {
    for (cells, gap) in tables(&mut Rng(20)) {
        let (height, width) = (cells.len(), cells[0].len());
        let mut sizes = vec![format!("{height} {width}")];
        if height == width {
            sizes.push(height.to_string());
        }
        for size in sizes {
            let text = format!("{size}\n{}1 2\n{height} {width}\n", text_of(&cells, gap));
            assert_refused(&text, height + 2, "");
        }
    }
    assert_refused("2 3\n0 0 1\n1 0 0\n0 0\n1 2", 4, "a row of width 2");
}

#[test]
fn a_size_is_blamed_where_every_row_is_good() {
    for (cells, gap) in tables(&mut Rng(21)) {
        let (height, width) = (cells.len(), cells[0].len());
        let text = format!("{} {width}\n{}", height + 1, text_of(&cells, gap));
        assert_refused(&text, 1, &format!("not its size, {height} x {width}"));
    }
    assert_refused("10\n0000000000\n0000000000", 1, "not its size, 2 x 10");
}

#[test]
fn a_number_of_cases_is_blamed_before_the_second_size() {
    assert_refused("2\n2 3\n000\n010\n2 2\n00\n00", 1, "number of cases");
}

#[test]
fn a_marked_end_is_pointed_to_the_options() {
    let mut rng = Rng(22);
    for (mut cells, gap) in tables(&mut rng) {
        let row = rng.below(cells.len());
        let column = rng.pick(&[0, cells[0].len() - 1]);
        cells[row][column] = rng.pick(&["S", "E", "s", "e"]).into();
        assert_refused(&text_of(&cells, gap), row + 1, ENDS_ADVICE);
    }
    for text in ["S 1 0\n0 0 0\n1 1 E", "S100 <- start\n0110\n0000", "['S01', '00E']"] {
        assert_refused(text, 1, ENDS_ADVICE);
    }
    for text in ["Sample Input 1\n0 0 1\n1 0 0", "2.000e+00 0\n0 0"] {
        assert_refused(text, 1, TITLE_ADVICE);
    }
}

#[test]
fn there_is_no_advice_on_titles_where_a_later_row_is_bad_too() {
    let mut rng = Rng(23);
    for (mut cells, gap) in tables(&mut rng) {
        cells[0][0] = "x".into();
        assert_refused(&text_of(&cells, gap), 1, TITLE_ADVICE);
        let later = 1 + rng.below(cells.len() - 1);
        cells[later][0] = "x".into();
        let error = run(text_of(&cells, gap)).unwrap_err();
        assert!(!error.contains("title"), "{error}");
    }
    for text in ["0-0-1\n1-0-0", "0-0-1", "x 0 0\n0 0 0\n0 0"] {
        let error = run(text).unwrap_err();
        assert!(error.starts_with("maze: line 1: ") && !error.contains("title"), "{error}");
    }
}
