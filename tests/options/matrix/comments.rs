//! An ordinary comment or code fence changes no answer, in any form and at any width.

use super::forms::{FORMS, expected, is_table, random, random_of_size, written};
use super::{assert_read, assert_refused, run};
use crate::common::rng::Rng;

const COMMENTS: &[&str] = &[
    "# the maze",
    "# 0 1 matrix",
    "# 0,0 is the start",
    "# 0 1 2 3",
    "#   0  1  2",
    "# 0 = floor, 1 = wall",
    "# 0 路 1 墙",
    "# a b c",
    "# # # Maze",
    "#   # an old comment",
    "% % 1 is a wall",
    "% old = [0 1 0]",
    "// 0 1 0",
    "/* 0 1\n0 0 */",
    "%{\n0 1\n0 0\n%}",
    "# S E",
    "# see https://example.com/0",
];
/// In a table, these could be rows with a wall.
const COMMENTS_FOR_ARRAYS: &[&str] =
    &["# 0 0", "# S 0", "# 0110", "# 1", "#\t0\t1\t2", "% A = [0 1;\n%      1 1;\n%      0 0];"];
const TAGS: &[&str] =
    &["", "c", "py", "csv", "text", " text", "c++", "c++11", "python3", "plaintext"];

/// Gives `surround` the text of a matrix in each of the `forms`, at each width from 2 to 10.
fn assert_no_answer_changes(
    rng: &mut Rng,
    forms: &[[&str; 4]],
    surround: impl Fn(&mut Rng, &str) -> String,
) {
    for &form in forms {
        for width in 2..=10 {
            let height = 2 + rng.below(4);
            let cells = random_of_size(rng, (height, width));
            let text = surround(rng, &written(&cells, form, (height, width)));
            let (answer, note) = run(&text).unwrap_or_else(|error| panic!("{error}{text}"));
            assert_eq!(answer, expected(&cells), "\n{text}");
            let size = format!("of {height} x {width}\n");
            assert!(note.is_empty() || note.ends_with(&size), "{note}{text}");
        }
    }
}

#[test]
fn a_comment_above_and_below() {
    assert_no_answer_changes(&mut Rng(12), FORMS, |rng, matrix| {
        format!("{}\n{matrix}\n{}", rng.pick(COMMENTS), rng.pick(COMMENTS))
    });
}

#[test]
fn around_an_array_a_comment_may_be_only_cells() {
    let arrays: Vec<_> = FORMS.iter().copied().filter(|form| !is_table(form)).collect();
    assert_no_answer_changes(&mut Rng(13), &arrays, |rng, matrix| {
        format!("{}\n{matrix}\n{}", rng.pick(COMMENTS_FOR_ARRAYS), rng.pick(COMMENTS_FOR_ARRAYS))
    });
}

#[test]
fn a_fence_with_any_tag() {
    assert_no_answer_changes(&mut Rng(14), FORMS, |rng, matrix| {
        format!("```{}\n{matrix}\n```", rng.pick(TAGS))
    });
    for tag in TAGS {
        let bare_tables = [["", "", "\n", ""], ["", " ", "\r\n", ""]];
        assert_no_answer_changes(&mut Rng(15), &bare_tables, |_, matrix| {
            format!("```{tag}\r\n{matrix}\r\n```")
        });
    }
}

#[test]
fn a_row_on_the_fences_own_line_is_no_tag() {
    for text in ["```010\n000```", "```0 1 0\n0 0 0```", "```m = [[0, 1, 0],\n[0, 0, 0]]```"] {
        assert_read(text, "010 000");
    }
}

#[test]
fn a_wider_gap_sets_a_comment_apart_from_its_row() {
    for end in ["  # 0", "\t# 0", "  % 0 1", ",  # 0", "  # x 0"] {
        assert_read(&format!("0,1,0{end}\n0,0,0{end}"), "010 000");
    }
}

#[test]
fn a_quote_beside_that_gap_changes_nothing() {
    let tables = [["", " ", "\n", "\n"], ["", "", "\n", "\n"], ["\"", "\",\"", "\"\n\"", "\"\n"]];
    assert_no_answer_changes(&mut Rng(24), &tables, |rng, matrix| {
        let mut lines: Vec<String> = matrix.lines().map(String::from).collect();
        let row = rng.below(lines.len());
        lines[row] += rng.pick(&["  # \"0\"", "\t% '1'", "  # 0"]);
        lines.join("\n")
    });
}

#[test]
fn a_matrix_inside_a_comment_is_told_so() {
    for text in ["\n/*\n01\n00\n*/", "\n// 01\n// 00", "\n# m = [[0, 1],\n#      [0, 0]]"] {
        assert_refused(text, 2, "found only a comment");
    }
}

#[test]
fn comments_around_every_form_are_dropped() {
    let comments = "# Not this:\n# [[0, 1], [0, 0]]\n/* {{0, 1},\n{0, 0}} */\n% a = 1\n// b = 0";
    let mut rng = Rng(2);
    for &form in FORMS {
        let cells = random(&mut rng);
        let (height, width) = (cells.len(), cells[0].len());
        let text = format!("{comments}\n{}\n{comments}", written(&cells, form, (height, width)));
        let (answer, note) = run(&text).unwrap_or_else(|error| panic!("{error}{text}"));
        assert_eq!(answer, expected(&cells), "\n{text}");
        assert!(note.contains(&format!(" as a matrix of {height} x {width}\n")), "{note}{text}");
    }
}
