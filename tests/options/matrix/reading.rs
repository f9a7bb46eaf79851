//! Each form of a matrix gives the clean answer, whatever head stands above it.

use super::forms::{FORMS, expected, random, written};
use super::{answer, assert_read, run};
use crate::common::rng::Rng;

#[test]
fn every_form_gives_the_clean_answer() {
    let mut rng = Rng(1);
    for &form in FORMS {
        for _ in 0..6 {
            let mut cells = random(&mut rng);
            let right = expected(&cells);
            let size = (cells.len(), cells[0].len());
            if !["", "u8, "].contains(&form[1]) {
                let ending = rng.pick(&["", ".", ".0", ".000e+00", "E+00", "_i32", ".0f"]);
                cells.iter_mut().flatten().for_each(|cell| *cell += ending);
            }
            let text = written(&cells, form, size);
            assert_eq!(answer(&text), Ok(right), "\n{text}");
        }
    }
}

#[test]
fn a_title_is_passed_over() {
    for title in [
        "Maze 1",
        "Level 10",
        "Hello all",
        "第1题",
        "Here, wall = 1",
        "a,b,c",
        "Made on 2021-10-01",
        "0 is floor, 1 is wall\n",
        "##########",
        "#",
        "# 2 3",
        "# 10 10",
        "# 1",
        "# # # # # #",
        "# 1 is wall",
        "%% The maze",
        "| a | b | c |\n|---|---|---|",
    ] {
        assert_read(&format!("{title}\n0 1 0\n0 0 0"), "010 000");
    }
}

#[test]
fn a_word_above_packed_rows_is_a_title() {
    for (title, row) in [
        ("Level", "00100"),
        ("```text", "0010"),
        ("```cpp", "010"),
        ("Maze 1", "010"),
        ("  Maze", "00100"),
        ("0/1 maze", "010"),
        ("0-1 maze", "010"),
        ("1st maze", "010"),
        ("Map1 easy", "0010"),
        ("2021-01-01 10:00", "0010"),
        ("Maze #10", "010"),
    ] {
        let floor = "0".repeat(row.len());
        assert_read(&format!("{title}\n{row}\n{floor}"), &format!("{row} {floor}"));
    }
}

#[test]
fn strings_may_have_room_to_spare() {
    for size in ["[2][4]", "[4][4]", "[10][10]", "[N][N]", "[][4]"] {
        assert_read(&format!("char m{size} = {{\"010\", \"000\"}};"), "010 000");
    }
}

#[test]
fn names_and_types_only_build_an_array() {
    for (before, after) in [
        ("m = new List<List<int>> ", ""),
        ("m = std::array<std::array<int, 3>, 2>", ""),
        ("m = &mut ", ""),
        (">>> np.array(", ")"),
        ("#define MAZE ", ""),
        ("Maze 1 ", ""),
        ("m = {'file': 'a/b', 'maze': ", "}"),
        ("{name: \"level-1\", maze: ", "}"),
        ("const level = { seed: -1, file: 'a/b', maze: ", " };"),
        ("{seed: -1, \"my-maze\": ", "}"),
        ("m = {\"file\": \"a/b-c\", \"maze\": ", "}"),
    ] {
        assert_read(&format!("{before}[[0, 1, 0], [0, 0, 0]]{after}"), "010 000");
    }
}

#[test]
fn a_title_may_be_in_any_encoding() {
    for title in [&b"\xC3\xD4\xB9\xAC"[..], b"Labyrinthe \xE9l\xE9mentaire"] {
        assert_eq!(answer([title, b"\n010\n000"].concat()), answer("010\n000"));
    }
}

#[test]
fn shapes_that_are_easy_to_mistake() {
    for (text, rows) in [
        ("int g[3][2] = {0,0,0,\n1,0,0};", "00 01 00"),
        ("int g[100][100] = {{0,1,0}, {0,0,0}};", "010 000"),
        ("g[][] = [0, 1, 0,\n0, 0, 0]", "010 000"),
        ("levels[1] = [0, 1,\n0, 0]", "01 00"),
        ("0 0 0; 0 1 0; 0 0 0", "000 010 000"),
        ("[0 1\n0 0; 1 0]", "01 00 10"),
        ("[[[0,1],[0,0]]]", "01 00"),
        ("np.array([0, 1,\n0, 0], dtype=int)", "01 00"),
        ("np.matrix('0 1; 0 0')", "01 00"),
        ("[\"0 1 0\", \"0 0 0\"]", "010 000"),
        ("[list(\"010\"), list(\"000\")]", "010 000"),
        ("[[0 1\n  0]\n [0 0\n  0]]", "010 000"),
        ("{{0, 1},\n{0, 0},\n\n{1, 0},\n{0, 0}}", "01 00 10 00"),
        ("01\n\n00\n00", "01 00 00"),
        ("\t0\t1\n\t0\t0\t", "01 00"),
        ("{{0, 1}, /*/ {1, 1}, /*/ {0, 0}}", "01 00"),
        ("[“01”, “00”]", "01 00"),
    ] {
        assert_read(text, rows);
    }
}

#[test]
fn brackets_or_a_size_give_one_row_or_column_its_shape() {
    for (text, rows) in [
        ("[[0, 1, 0]]", "010"),
        ("[[0], [0]]", "0 0"),
        ("int a[1][3] = {0, 0, 0};", "000"),
        ("1 3\n0 0 0", "000"),
        ("2 1\n0\n0", "0 0"),
    ] {
        assert_read(text, rows);
    }
}

#[test]
fn a_size_is_passed_over_unless_it_can_be_a_row() {
    let zeros = |side: usize| vec!["0".repeat(side); side];
    for (size, side) in [("2", 2), ("2 2", 2), ("10", 10), ("10 10", 10), ("11,11\n", 11)] {
        let right = zeros(side).join(" ");
        assert_read(&format!("Maze\n{size}\n{}", zeros(side).join("\n")), &right);
        assert_read(&format!("{size}\n{:?}", vec![vec![0; side]; side]), &right);
    }
    assert_read("0 0\n1 1\n0 0", "00 11 00");
    assert!(run("1 1\n0 0").unwrap().1.contains("top-left corner is a wall"));
}
