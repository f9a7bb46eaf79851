//! No row of a table is passed over, as a title or as a comment. With text beside a row, or with other
//! marks in it, the result is the matrix's own answer or an error.
//!
//! A row that has both is tested only where it can be told from a title or a comment. The row
//! `# 0 0 <- top` cannot, and is passed over.

use super::forms::{Cells, FORMS, expected, is_table, random, random_of_size, written};
use super::{answer, assert_read, assert_refused, run};
use crate::common::rng::Rng;

const BEFORE: &[&str] = &[
    "Input: ",
    "Input:",
    "maze = ",
    "maze = \"\"\"",
    "maze = [\"",
    "the first row of the maze is ",
    "Row 1: ",
    "迷宫",
    "> ",
    "# ",
    "#",
    "% ",
    "/* ",
];
const AFTER: &[&str] = &[
    " <- start",
    "<-start here",
    " #start",
    " # start",
    " // start",
    " % 5",
    " is a row of the maze",
    " (top)",
    "起点",
    " /*",
];
const WALLS: &[&str] = &["#", "%", "X", "*", "@", "W", "2", "█"];

/// Every form of table, and a few more in which a sign may look like a comment.
fn tables() -> Vec<[&'static str; 4]> {
    let mut tables: Vec<_> = FORMS.iter().copied().filter(is_table).collect();
    tables.extend([["", "  ", "\n", ""], ["  ", " ", "\n  ", ""], ["", " , ", "\n", ""]]);
    tables
}

/// Gives `change` one row of a matrix in each form: the first, the last and one between them.
/// Returns how many of these texts were answered.
fn assert_no_row_is_lost(rng: &mut Rng, change: impl Fn(&mut Rng, &mut Vec<String>)) -> usize {
    let mut answered = 0;
    for form in tables() {
        let cells: Cells = random(rng);
        let size = (cells.len(), cells[0].len());
        for row in [0, 1 + rng.below(size.0 - 2), size.0 - 1] {
            let mut changed = cells.clone();
            change(rng, &mut changed[row]);
            let text = written(&changed, form, size);
            // Two mazes may have one answer, so the size that was read is checked too.
            if let Ok((answer, note)) = run(&text) {
                assert_eq!(answer, expected(&cells), "\n{text}");
                assert!(note.contains(&format!("of {} x {}\n", size.0, size.1)), "{note}{text}");
                answered += 1;
            }
        }
    }
    answered
}

#[test]
fn text_before_a_row() {
    let mut rng = Rng(7);
    for text in BEFORE {
        assert_no_row_is_lost(&mut rng, |_, row| row[0].insert_str(0, text));
    }
}

#[test]
fn text_after_a_row() {
    let mut rng = Rng(8);
    let mut answered = 0;
    for text in AFTER {
        answered += assert_no_row_is_lost(&mut rng, |_, row| *row.last_mut().unwrap() += text);
    }
    // Three of the texts are comments.
    assert!(answered > 150, "only {answered} were answered");
}

/// The row gets more walls, so that they also stand first, last and side by side.
#[test]
fn another_mark_for_a_rows_walls() {
    let mut rng = Rng(9);
    for mark in WALLS {
        assert_no_row_is_lost(&mut rng, |rng, row| {
            let floor = rng.below(row.len());
            let wall = (floor + 1) % row.len();
            for (column, cell) in row.iter_mut().enumerate() {
                if column == wall || (column != floor && rng.chance(60)) {
                    *cell = mark.to_string();
                }
            }
        });
    }
}

#[test]
fn a_row_that_is_all_walls_of_another_mark() {
    let mut rng = Rng(10);
    for mark in WALLS {
        assert_no_row_is_lost(&mut rng, |_, row| row.fill(mark.to_string()));
    }
}

#[test]
fn a_wall_of_a_sign_beside_a_letter() {
    let mut rng = Rng(11);
    for (sign, letter) in [("#", "S"), ("%", "E"), ("#", "x")] {
        assert_no_row_is_lost(&mut rng, |rng, row| {
            let column = 1 + rng.below(row.len() - 1);
            row[0] = sign.into();
            row[column] = letter.into();
        });
    }
}

/// At each width, puts `mark` in the first row, the last and one between them, and gives that row's
/// line to `add_text`. The table is read as it was, and refused with the mark.
fn assert_marked_rows_are_refused(rng: &mut Rng, mark: &str, add_text: impl Fn(&str) -> String) {
    for width in 2..=10 {
        let gap = rng.pick(&["", " ", ",", "\t"]);
        let cells = random_of_size(rng, (3, width));
        let lines: Vec<String> = cells.iter().map(|row| row.join(gap)).collect();
        assert_eq!(answer(lines.join("\n")), Ok(expected(&cells)));
        for row in 0..3 {
            let mut marked = cells[row].clone();
            marked[rng.pick(&[0, width / 2])] = mark.into();
            let mut lines = lines.clone();
            lines[row] = add_text(&marked.join(gap));
            assert!(run(lines.join("\n")).is_err(), "\n{}", lines.join("\n"));
        }
    }
}

#[test]
fn a_wall_of_a_sign_in_a_row_with_its_own_comment() {
    let mut rng = Rng(25);
    for comment in [" // wall", "// 0", " /* wall */", " # a wall", " % row 1", "  # 0"] {
        for sign in ["#", "%"] {
            assert_marked_rows_are_refused(&mut rng, sign, |row| format!("{row}{comment}"));
        }
    }
    assert_refused("0 0 0\n# 1 1 // wall\n0 0 0", 2, "found '#'");
    assert_refused("# 0 # 1 # two walls\n0 0 0 0\n0 0 0 0", 1, "found '#'");
}

#[test]
fn a_marked_row_with_a_note_or_a_label() {
    let mut rng = Rng(26);
    for mark in ["S", "E", "X", "*", "█"] {
        for note in [" <- start", "<-start here", " (top)", "起点"] {
            assert_marked_rows_are_refused(&mut rng, mark, |row| format!("{row}{note}"));
        }
        for label in ["Input: ", "maze = \"\"\""] {
            assert_marked_rows_are_refused(&mut rng, mark, |row| format!("{label}{row}"));
        }
    }
    for first in ["S#0E", "s100", "2100", "#100"] {
        assert_refused(&format!("{first} <- start\n0110\n0000"), 1, first);
    }
}

#[test]
fn a_sign_with_a_word_after_it_begins_a_comment() {
    assert_read("0 1 0\n# 0 0 <- top\n0 0 0", "010 000");
}

#[test]
fn the_error_names_the_rows_line() {
    for first in ["maze = \"\"\"0110", "Input: 0110", "0110 <- start", "0110 #start", "XXXX"] {
        assert_refused(&format!("{first}\n0000\n0110"), 1, "");
    }
    for first in ["my maze is:0 1", "0 1<-the top row", "# #  # top", "% %  % top"] {
        assert_refused(&format!("{first}\n0 0\n0 0"), 1, "");
    }
    assert_refused("0 0 0\n# 0 0\n0 0 0", 2, "found '#'");
    assert_refused("0 0 0\n1 1 0\n# E 0", 3, "found '#'");
    assert_refused("Maze :(\n0 0\n0 0\n# 0", 4, "found '#'");
    assert_refused("  0 0\n  0 0\n  # 0", 3, "found '#'");
    assert_refused("|  0 |  0 |\n|  0 |  0 |\n|  # |  0 |", 3, "found '#'");
    assert_refused("0\t0\t0\n0\t0\t0\n#\tS\tE", 3, "found '#'");
    assert_refused("```S010\n0000\n0110\n```", 1, "found 'S010'");
    assert_refused("0  0  # \n0  0  # \n", 1, "found '#'");
    assert_refused("0000\n# 0110\n0000", 2, "");
    for rest in ["/* old\n1 1\n0 0", "/*/\n1 1\n0 0", "/*", "/* title\n[[0, 1], [0, 0]]"] {
        assert_refused(&format!("0 0\n0 0\n{rest}"), 3, "never closed");
    }
}
