//! `--matrix` reads a matrix in every form that it accepts. Given a damaged one, it prints the
//! answer to what is written there, or an error, and never the answer to another matrix.

use crate::harness::maze::{EXIT, FLOOR, Maze, START, WALL};
use crate::harness::oracles::by_relaxation;
use crate::harness::rng::Rng;
use crate::harness::transcript::transcripts;
use crate::harness::{MAZE, command};
use insta::assert_snapshot;

/// What comes before the first cell, between cells, between rows and after the last cell. `<H>` and
/// `<W>` stand for the size.
const FORMS: &[[&str; 4]] = &[
    ["", "", "\n", "\n"],
    ["", " ", "\n", ""],
    ["", "\t", "\r", "\r"],
    ["", ";", "\n", "\n"],
    ["", "; ", ";\n", ";"],
    ["\u{FEFF}", ",", ",\r\n,,\r\n", "\r\n"],
    ["\"", "\",\"", "\"\n\"", "\"\n\"\",\"\"\n"],
    ["\u{A0}\u{3000}", "\u{2003}", "\n\n\u{A0}", "\u{A0}"],
    ["", "，", "\u{2028}", ""],
    ["My maze (Bob's)\n", ",", "\n", "\n"],
    ["迷宫\n\n", "", "\n", "\n"],
    ["# saved by NumPy\n", " ", "\n", "\n"],
    ["Maze\n<H> <W>\n", " ", "\n", "\n"],
    ["maze = \"\"\"\n", "", "\n", "\n\"\"\"\n"],
    ["A = ", " ", "\n", "\n"],
    ["[", " ", "; ", "]"],
    ["A = [", ", ", ";\n     ", "];"],
    ["[", ", ", "]\n[", "]\n"],
    ["[[", ",", "],[", "]]"],
    ["[[", ";", "];[", "]]"],
    ["[[", " ", "]\n [", "]]\n"],
    ["[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]\n"],
    ["{\"rows\": <H>, \"maze\": [[", ", ", "], [", "]], \"name\": \"x\"}"],
    ["maze = ((", ", ", ",), (", ",),)"],
    ["maze = [  # 1 is wall\n    ['", "', '", "'],  # [0, 1]\n    ['", "'],\n]\n# done\n"],
    ["maze = [\n    \"", "", "\",\n    \"", "\",\n]"],
    ["import numpy as np\nmaze = np.array([[", ", ", "], [", "]], dtype=np.uint8)"],
    ["Out[1]:\narray([[", ", ", "],\n       [", "]])"],
    ["int A[m * n] = {\n", ", ", ",\n", ",\n};\n"],
    ["int a[<H>][<W>] = {", ", ", ", ", "};"],
    ["int a [<H>][<W>] = {\n", ",\n", ",\n", "\n};"],
    ["char a[][<W>] = {'", "','", "','", "'};"],
    [
        "#define N 10\nint seen[10][10], n = 1;\nint a[N][N] =\n{ {",
        ", ",
        "}, // {0}\n{",
        "} /* 1,\n0 */ };",
    ],
    [
        "static const unsigned char the_maze_that_we_were_given_in_class[ROWS * COLUMNS] = {\n",
        ",",
        ",\n",
        "};",
    ],
    ["int main() {\n  vector<vector<int>> g = {{", ",", "},{", "}};\n}"],
    ["std::array<std::array<int, <W>>, <H>> a{{ {{", ",", "}}, {{", "}} }};"],
    ["int[][] maze = new int[][] {{", ", ", "}, {", "}};"],
    ["int[][] maze = {\n new int[] {", ", ", "},\n new int[] {", "}};"],
    ["let maze = vec![vec![", ", ", "], vec![", "]];"],
    ["const MAZE: [[u8; <W>]; <H>] = [[", "u8, ", "], [", "]];"],
    ["maze := [<H>][<W>]int{\n\t{", ", ", "},\n\t{", "},\n}"],
    ["var maze = [][]int{[]int{", ", ", "}, []int{", "}}"],
];

type Cells = Vec<Vec<String>>;

/// A matrix with open corners. One in two has a single row or a single column.
fn random(rng: &mut Rng, turn: usize) -> Cells {
    let mut side = || 2 + rng.below(10);
    let (height, width) = [(1, side()), (side(), 1), (2, 2), (side(), side())][turn % 4];
    let is_corner = |r, c| (r, c) == (0, 0) || (r, c) == (height - 1, width - 1);
    let mut cell = |r, c| u8::from(rng.chance(15) && !is_corner(r, c)).to_string();
    (0..height).map(|r| (0..width).map(|c| cell(r, c)).collect()).collect()
}

fn expected(cells: &Cells) -> String {
    let (height, width) = (cells.len(), cells[0].len());
    let maze = Maze::from_fn(height, width, |(r, c)| if cells[r][c] == "1" { WALL } else { FLOOR });
    match by_relaxation(&maze.with((0, 0), START).with((height - 1, width - 1), EXIT)) {
        Some(route) => format!("Shortest path length: {}\nThe Path: {route}\n", route.len() + 1),
        None => "Can't reach the destination!\n".into(),
    }
}

/// `size` is what a declaration says.
fn written(
    cells: &Cells,
    [before, gap, row_gap, after]: [&str; 4],
    size: (usize, usize),
) -> String {
    let rows: Vec<String> = cells.iter().map(|row| row.join(gap)).collect();
    let text = format!("{before}{}{after}", rows.join(row_gap));
    text.replace("<H>", &size.0.to_string()).replace("<W>", &size.1.to_string())
}

/// The answer, or `None` for an error that names a line.
fn answer(text: &str) -> Option<String> {
    let run = command(MAZE).arg("--matrix").write_stdin(text).output().unwrap();
    let (stdout, stderr) =
        (String::from_utf8(run.stdout).unwrap(), String::from_utf8(run.stderr).unwrap());
    let is_refused =
        run.status.code() == Some(1) && stdout.is_empty() && stderr.starts_with("maze: line ");
    assert!(run.status.success() || is_refused, "{}: {stderr}\n{text}", run.status);
    run.status.success().then_some(stdout)
}

#[test]
fn every_form_gives_the_clean_answer() {
    let mut rng = Rng(1);
    for &form in FORMS {
        for turn in 0..12 {
            let mut cells = random(&mut rng, turn);
            let (right, size) = (expected(&cells), (cells.len(), cells[0].len()));
            if !["", "u8, "].contains(&form[1]) {
                let fraction = rng.pick(&["", "", ".", ".0", ".000e+00"]);
                cells.iter_mut().flatten().for_each(|cell| *cell += fraction);
            }
            let text = written(&cells, form, size);
            assert_eq!(answer(&text), Some(right), "\n{text}");
        }
    }
}

#[test]
fn a_wrong_missing_or_extra_cell_is_an_error() {
    let mut rng = Rng(2);
    for &form in FORMS {
        for turn in 0..24 {
            // With two rows and two columns at least, no damage leaves another sound matrix.
            let mut cells = random(&mut rng, 2 + turn % 2);
            let size = (cells.len(), cells[0].len());
            let (row, column) = (rng.below(size.0) * (turn % 3).min(1), 1 + rng.below(size.1 - 1));
            match rng.below(4) {
                0 => drop(cells[row].remove(column)),
                1 => cells[row].insert(column, "0".into()),
                _ => {
                    cells[row][column] = rng.pick(&["2", "x", "S", "-1", "0.5", "true", "é"]).into()
                }
            }
            let text = written(&cells, form, size);
            assert_eq!(answer(&text), None, "\n{text}");
        }
    }
}

#[test]
fn a_stray_or_lost_mark_gives_the_true_answer_or_an_error() {
    let mut rng = Rng(3);
    for &form in FORMS {
        for _ in 0..24 {
            let cells = random(&mut rng, 3);
            let mut text: Vec<char> =
                written(&cells, form, (cells.len(), cells[0].len())).chars().collect();
            let brackets: Vec<usize> =
                (0..text.len()).filter(|&at| "[]{}".contains(text[at])).collect();
            if !brackets.is_empty() && rng.chance(30) {
                text.remove(rng.pick(&brackets));
            } else {
                text.insert(
                    rng.below(text.len() + 1),
                    rng.pick(&['x', ',', ' ', '[', '}', '"', '=', '/']),
                );
            }
            let text = String::from_iter(text);
            assert!(answer(&text).is_none_or(|given| given == expected(&cells)), "\n{text}");
        }
    }
}

#[test]
fn a_damaged_row_is_neither_skipped_nor_added() {
    for text in [
        "Maze\n010=\n000\n000",
        "first row: 0 1\n0 0",
        "A = 0 0 0 0\n1 0 =0 0",
        "{{{{=0,0}}, {{0,0}}}}",
        "[['0', '0\"'], # [0, 1]\n['0', '0']]",
    ] {
        assert_eq!(answer(text), None, "\n{text}");
    }
}

#[test]
fn two_matrices_are_never_joined() {
    let mut rng = Rng(4);
    for &form in FORMS.iter().filter(|form| form[0].contains(['[', '{', '=']) && form[2] != "]\n[")
    {
        let text = written(&random(&mut rng, 2), form, (2, 2));
        assert_eq!(answer(&format!("{text}\n{text}")), None, "\n{text}");
    }
}

/// Each is paired with the same matrix as packed rows.
#[test]
fn shapes_that_are_easy_to_mistake() {
    for (text, rows) in [
        ("int g[2][3] = {0,0,0,0,0,0};", "000 000"),
        ("int g[3][2] = {0,0,0,\n0,0,0};", "00 00 00"),
        ("int g[100][100] = {{0,0,0}};", "000"),
        ("levels[1] = [0, 1,\n0, 0]", "01 00"),
        ("0 1; 0 0", "01 00"),
        ("0 0 0; 0 0 0; 0 0 0", "000 000 000"),
        ("01;00", "01 00"),
        ("0;0;0", "000"),
        ("[0; 0]", "0 0"),
        ("[0, 0]", "00"),
        ("vec![0, 0]", "00"),
        ("[\"01\", \"00\"]", "01 00"),
        ("np.matrix('0 1; 0 0')", "01 00"),
        ("0 is floor, 1 is wall\n0 1\n0 0", "01 00"),
        ("floor = 0, wall = 1\n0\n0", "0 0"),
        ("Maze 1\n0 1 0\n0 0 0", "010 000"),
        ("From (0, 0) to (1, 2)\n0 1 0\n0 0 0", "010 000"),
        ("x,y\n0,1\n0,0", "01 00"),
    ] {
        let cells = rows.split(' ').map(|row| row.chars().map(String::from).collect()).collect();
        assert_eq!(answer(text), Some(expected(&cells)), "\n{text}");
    }
}

#[test]
fn a_size_line_must_match_and_must_not_be_a_row() {
    for size in ["2 2", "3 3", "3 2"] {
        assert_eq!(answer(&format!("{size}\n000\n000")), None, "{size}");
    }
    assert_eq!(answer("1 1\n0 0").unwrap(), "Can't reach the destination!\n");
}

#[test]
fn a_character_may_span_two_pieces_of_the_input() {
    for shift in 0..3 {
        let text = format!("{}0{}0\n", " ".repeat(shift), "\u{3000}".repeat(50_000));
        assert_eq!(answer(&text).unwrap(), "Shortest path length: 2\nThe Path: R\n");
    }
}

#[test]
fn bad_values() {
    let inputs: &[&[u8]] = &[
        b"\n",
        b"int A[] = {};",
        b"0,,0\n0,,0\n",
        b"0,0\n,0\n",
        b"'0' '' '0'",
        b"00\n20\n",
        b"0,10\n",
        b"10,0\n",
        b"S,0,1\n0,0,0\n",
        b"#,0,1\n0,0,0\n",
        b"0 1 # first\n0 0\n",
        b"2 2 2\n0 0 0\n",
        b"[\n\"00\",\n\"#0\",\n\"00\"\n]",
        b"[[true, false], [false, false]]",
        b"[[0 1]\n ...\n [0 0]]",
        b"0123456789012345678901234567890123456789",
        b"0,0\n0,\xE9\n",
        b"\xFF\xFE0\0",
    ];
    assert_snapshot!(transcripts(&["--matrix"], inputs));
}

#[test]
fn bad_shapes() {
    let (wide, spaced, tall) = ("0".repeat(2001), "0 ".repeat(2001), "0\n".repeat(2001));
    let inputs: &[&[u8]] = &[
        b"000\r\n\r\n00\r\n000\r\n",
        b"[[0, 0],\n [0,\n  0,\n  0]]",
        b"[[0, 1],\n [0, 0]",
        b"0, 1\n0, 0};",
        b"[0, 1] /* open",
        b"[[0,1],[0,0]]\n[[0,0],[0,0]]\n",
        b"Maze A\n0,1\n1,0\nB =\n0,0\n0,0\n",
        b"[[[0,1],[0,0]]]",
        b"{{{0,1},{0,0}},{{0,1},{0,0}}}",
        b"int a[2][1][2] = {0,1,0,0};",
        b"int a[2][2] = {0,1,0,0,0,0};",
        b"int a[M][N] = {0,1,0,0};",
        b"{\"width\": 2, \"cells\": [0,1,0,0]}",
        b"np.array([0,1,0,0]).reshape(2,2)",
        b"[0 0 0]'",
        b"[0;1\n0;0]",
        b"3 2\n01\n00\n",
        b",0,1,2\n0,0,1,0\n1,0,0,0\n2,0,0,0\n",
        b",0,1\n0,0,1\n1,0,0\n",
        b",a,b\n0,0,1\n1,0,0\n",
        b"id,a\n0,0\n1,0\n2,0\n",
        wide.as_bytes(),
        spaced.as_bytes(),
        tall.as_bytes(),
    ];
    assert_snapshot!(transcripts(&["--matrix"], inputs));
}
