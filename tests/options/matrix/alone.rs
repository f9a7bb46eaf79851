//! A text that holds more than a matrix is refused. The reader never chooses a part of it.

use super::forms::{FORMS, random, written};
use super::{assert_refused, run};
use crate::common::rng::Rng;

const MAZE: &str = "maze = [[0, 1, 0], [1, 1, 0], [0, 0, 0]]";

#[track_caller]
fn assert_more_than_a_matrix(text: &str) {
    let error = run(text).expect_err(text);
    let says_so = error.contains(": found more than a matrix");
    assert!(says_so && error.contains("paste only the matrix"), "{error}{text}");
}

#[test]
fn a_program_is_told_at_once_that_it_is_more_than_a_matrix() {
    for program in
        ["accepted/beginner.c", "accepted/bfs.java", "accepted/bfs.py", "accepted/textbook.rs"]
    {
        let code = crate::common::compile::source(&format!("tests/programs/solutions/{program}"));
        assert_more_than_a_matrix(&code);
        assert_more_than_a_matrix(&format!("{MAZE}\n{code}"));
        assert_more_than_a_matrix(&format!("{code}\n{MAZE}"));
    }
    for code in ["print(search(maze))", "main()", "start = (0, 4)", "end = 2", "path[0]", "return"]
    {
        assert_more_than_a_matrix(&format!("{MAZE}\n{code}"));
    }
}

#[test]
fn no_answer_comes_from_another_array() {
    for text in [
        "Input: [[0,1],[1,0]]\nOutput: 2\nInput: [[0,0,0],[1,1,0],[1,1,0]]",
        "maze = [[0, 0], [0, 0]]\nexpected = [[0, 1], [1, 1]]",
        "maze = read()\ndirs = [(0,0),(0,1),(1,0)]",
        "m[0] = {0, 0, 1};\nm[1] = {0, 0, 0};",
        "int main() {\n  vector<vector<int>> g = {{0,1},{0,0}};\n}",
        "int main() { g = {\"maze\": [[0, 1], [0, 0]]} }",
        "{\"maze\": [[0, 1], [0, 0]], \"start\": [1, 0]}",
        "{\"cells\": [{\"source\": [\"maze = [[0, 1], [0, 0]]\"], \"outputs\": [1]}]}",
        "0 1\n0 0\nFind the shortest way out.",
        "2 3\n0 2\n1 2\n0 0 0\n0 1 0",
    ] {
        assert_more_than_a_matrix(text);
    }
}

#[test]
fn two_mazes_are_refused_in_any_two_forms() {
    let mut rng = Rng(3);
    for &form in FORMS {
        for other in [form, rng.pick(FORMS), rng.pick(FORMS)] {
            let [first, second] = [form, other].map(|form| {
                let cells = random(&mut rng);
                written(&cells, form, (cells.len(), cells[0].len()))
            });
            let text = format!("{first}\nAnd another:\n{second}");
            assert!(run(&text).is_err(), "\n{text}");
        }
    }
}

#[test]
fn an_empty_line_may_part_two_matrices() {
    for between in ["", ",,", "# the second"] {
        assert_refused(
            &format!("01\n00\n{between}\n00\n10"),
            4,
            "or a comment, which may part two matrices",
        );
    }
    assert_refused("[0, 1]\n[0, 0]\n\n[0, 0]\n[1, 0]", 4, "two matrices");
}

#[test]
fn an_array_that_may_be_changed() {
    for (before, after) in [
        ("", "'"),
        ("name = 'A'; A = ", ".'"),
        ("", "[::-1]"),
        ("", " * 2"),
        ("", " == 0"),
        ("", " != 1"),
        ("", "\n  .reverse()"),
        ("g = (", "\n  + rest)"),
        ("~", ""),
        ("!", ""),
        ("m = 1 - \\\n  np.array(", ")"),
        ("top + ", ""),
        ("{name: 'a', maze: 1 - np.array(", ")}"),
        ("{'name': 'a', 'maze': 1 - np.array(", ")}"),
        ("m = 1 > np.array(", ")"),
        ("1 < np.array(", ")"),
        ("m = mask & np.array(", ")"),
        ("m = np.array(mask | np.array(", "))"),
        ("m = mask @ ", ""),
        ("m = 1 / np.array(", ")"),
        ("m = not np.array(", ")"),
        ("m = easy if level else ", ""),
        ("m = 2 ", ""),
        ("1 - np.array(\n", ")"),
        ("transpose_matrix(", ")"),
        ("[[1, 1, 0]] + ", ""),
        ("1 - np.array(", ")"),
        ("np.array(", ").T"),
        ("np.array(", ", dtype=int).reshape(3, 2)"),
        ("np.transpose(", ")"),
        ("np.flip(np.array(", "), 0)"),
        ("np.rot90(k=1, m=", ")"),
        ("solve(2, ", ")"),
        ("colormap (", ")"),
    ] {
        assert_more_than_a_matrix(&format!("{before}[[0, 1, 0], [0, 0, 0]]{after}"));
    }
    assert_more_than_a_matrix("Matrix(3, 2, [0, 0, 0,\n1, 1, 0])");
    assert_more_than_a_matrix("m <- matrix(c(\n0, 0, 0,\n1, 1, 0\n), nrow = 2)");
}

#[test]
fn a_row_that_is_cut_off_or_is_no_row() {
    for text in [
        "[[0, 0, 1],\n[1, 0, 0]],\n[1, 1, 0]]",
        "[[0, 0, 1],\n[1, 0, 0]], 1, 1, 0]]",
        "[0, 1, 0]\n[0, 0, 0] the middle\n[1, 1, 0]",
        "[[0, 1, 0],\n[0, 0, 0],\n[0] * 3]",
        "[top,\n[0, 1, 0],\n[0, 0, 0]]",
        "[top if a == b else other,\n[0, 1, 0],\n[0, 0, 0]]",
        "[[0, 1, 0],\n[0, 0, 0], bottom]",
        "[[0, 1] + [0, 0]]",
        "[[0, 1] if hard else [0, 0]]",
        "[[0, 1],\n[],\n[0, 0]]",
        "0 1\n0 0\n]",
    ] {
        assert_more_than_a_matrix(text);
    }
}
