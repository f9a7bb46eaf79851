//! In an array, a row that is switched off or empty is never part of the answer, wherever it stands.

use super::forms::{Cells, expected, random_of_size};
use super::{assert_read, assert_refused, run};
use crate::common::rng::Rng;

/// An array with a line for each row.
struct Form {
    first_line: &'static str,
    before_row: &'static str,
    gap: &'static str,
    after_row: &'static str,
    last_line: &'static str,
}

const FLAT: [Form; 3] = [
    Form { first_line: "A = [", before_row: "  ", gap: " ", after_row: "", last_line: "];" },
    Form { first_line: "maze = [", before_row: "'", gap: "", after_row: "',", last_line: "]" },
    Form { first_line: "int a[] = {", before_row: "", gap: ",", after_row: ",", last_line: "};" },
];
const NESTED: [Form; 4] = [
    Form { first_line: "a = {", before_row: "{", gap: ", ", after_row: "},", last_line: "};" },
    Form { first_line: "maze = [", before_row: "[", gap: ",", after_row: "],", last_line: "]" },
    Form { first_line: "maze = (", before_row: "(", gap: ",", after_row: "),", last_line: ")" },
    Form { first_line: "[", before_row: "[", gap: " ", after_row: "]", last_line: "]" },
];

impl Form {
    fn line_of(&self, row: &[String]) -> String {
        format!("{}{}{}", self.before_row, row.join(self.gap), self.after_row)
    }
}

/// A matrix, and a place among its rows for more lines.
struct Place<'a> {
    form: &'a Form,
    cells: Cells,
    rows_above: usize,
}

impl Place<'_> {
    /// The array with `lines` at this place. There, `ROW` stands for a row of walls.
    fn text_with(&self, lines: &str) -> String {
        let walls = vec![String::from("1"); self.cells[0].len()];
        let mut rows: Vec<String> = self.cells.iter().map(|row| self.form.line_of(row)).collect();
        rows.insert(self.rows_above, lines.replace("ROW", &self.form.line_of(&walls)));
        format!("{}\n{}\n{}\n", self.form.first_line, rows.join("\n"), self.form.last_line)
    }

    fn first_line(&self) -> usize {
        self.rows_above + 2
    }
}

/// Every place in each of the `forms`, with four rows of a random width.
fn places<'a>(rng: &mut Rng, forms: impl IntoIterator<Item = &'a Form>) -> Vec<Place<'a>> {
    let mut places = Vec::new();
    for form in forms {
        for rows_above in 0..=4 {
            let width = 2 + rng.below(9);
            places.push(Place { form, cells: random_of_size(rng, (4, width)), rows_above });
        }
    }
    places
}

#[test]
fn a_comment_or_an_empty_line_among_the_rows_changes_nothing() {
    let mut rng = Rng(16);
    for lines in
        ["%{\nROW\n%}", "  %{ \r\nROW\r\nROW\r\n\t%}", "/*\nROW\n*/", "% lower", "%{ ROW", ""]
    {
        for place in places(&mut rng, FLAT.iter().chain(&NESTED)) {
            let text = place.text_with(lines);
            let (answer, note) = run(&text).unwrap_or_else(|error| panic!("{error}{text}"));
            assert_eq!(answer, expected(&place.cells), "\n{text}");
            let size = format!("of 4 x {}\n", place.cells[0].len());
            assert!(note.is_empty() || note.ends_with(&size), "{note}{text}");
        }
    }
}

#[test]
fn the_end_of_a_block_that_is_no_comment_is_an_error() {
    let mut rng = Rng(17);
    for lines in [
        "#if 0\nROW\n#endif",
        "#ifdef HARD\nROW\n#else\nROW\n  #  endif // HARD",
        "%{\n%{\nROW\n%}\nROW\n%}",
        "%{ old\nROW\n%}",
        "#{\nROW\n#}",
    ] {
        for place in places(&mut rng, FLAT.iter().chain(&NESTED)) {
            let last_line = place.first_line() + lines.matches('\n').count();
            assert_refused(&place.text_with(lines), last_line, "may be switched off");
        }
    }
}

#[test]
fn a_matlab_block_that_is_never_closed_is_an_error() {
    for place in places(&mut Rng(18), &FLAT) {
        assert_refused(&place.text_with("%{\nROW\n%} end"), place.first_line(), "never closed");
    }
}

#[test]
fn an_empty_row_is_an_error() {
    let mut rng = Rng(19);
    for inside in ["", " ", "/* 1 1 */"] {
        for place in places(&mut rng, &NESTED) {
            let text = place.text_with(&place.form.line_of(&[inside.into()]));
            if place.rows_above == 0 || place.rows_above == 4 {
                assert_refused(&text, place.first_line(), "an empty row");
            } else {
                assert_refused(&text, place.first_line() + 1, "between two rows");
            }
        }
    }
    for text in ["[]\n[0, 1]\n[0, 0]", "[0, 1], [0, 0], []", "array([[0, 1], []], dtype=object)"] {
        assert_refused(text, 1, "an empty row");
    }
    assert_refused("maze[][] [[] [0 1] [0 0]]", 1, "an empty row");
}

#[test]
fn rows_past_the_limit_are_not_called_empty() {
    for height in [2001, 2002, 2003, 3000] {
        assert_refused(&format!("{:?}", vec![[0, 0]; height]), 1, "too many rows");
    }
}

#[test]
fn other_empty_brackets_are_no_row() {
    for text in [
        "{\"path\": [], \"maze\": [[0, 1], [0, 0]], \"seen\": [[], []], \"more\": {}}",
        "m = {new int [] {0, 1}, new int [] {0, 0}}",
        "maze[][]\n[0, 1]\n[0, 0]",
        "maze[][] [[0, 1], [0, 0]]",
    ] {
        assert_read(text, "01 00");
    }
}
