//! What could be read in a wrong shape is refused, with its line and its cause.

use super::{assert_read, assert_refused, run};

#[test]
fn one_row_or_column_with_no_shape() {
    for text in
        ["0", "0 0 1 1 0 0", "0010", "0;1;0", "0\n1\n0", "[0, 1, 0]", "[0; 0]", "[0,\n1,\n0]"]
    {
        assert_refused(text, 1, "one row or one column");
    }
    assert_refused("int a[M][N] = {0, 1, 0, 0};", 1, "one row or one column");
    assert_refused("{\"maze\": [0, 1, 0, 0]}", 1, "one row or one column");
}

#[test]
fn a_size_that_is_not_the_matrixs() {
    for size in ["2 2", "3 2", "3"] {
        assert_refused(&format!("{size}\n000\n010"), 1, "not its size, 2 x 3");
        assert_refused(&format!("{size}\n[[0, 0, 0], [0, 1, 0]]"), 1, "not its size, 2 x 3");
    }
    for size in ["10", "1 1"] {
        assert_refused(&format!("{size}\n000\n010"), 2, "");
    }
    for size in ["[2][2]", "[3][3]", "[N][N]"] {
        assert_refused(&format!("int a{size} = {{0, 1, 0,\n0, 0, 0}};"), 1, "declared");
    }
    assert_refused("char a[2][4] = {\"010\", \"000\", \"000\"};", 1, "declared");
    assert_refused("int a[][4] = {0, 1, 0,\n0, 0, 0};", 2, "a row of width 2");
}

#[test]
fn a_number_of_cases_above_the_matrix() {
    for head in ["1\n2 2", "1\n2", "1", "3\n2 2"] {
        assert_refused(&format!("{head}\n0 0\n1 0"), 1, "number of cases");
    }
}

#[test]
fn a_declaration_that_is_another_arrays() {
    for size in ["[][]", "[2][3]"] {
        let text =
            format!("Input: mat{size} = [[0, 0, 1], [1, 0, 0]], src = [0, 0], dest = [1, 2]");
        assert_refused(&text, 1, "more than a matrix (a second '=')");
    }
}

#[test]
fn a_sheet_whose_floor_is_left_blank() {
    for sheet in [",,1,1\n1,,1,\n1,,,", ",1,\n,,\n1,,", ",1,\n,1,\n,,", ",1,1\n,,1\n1,,"] {
        for gap in [",", ";", "\t"] {
            let error = run(sheet.replace(',', gap)).unwrap_err();
            assert!(error.contains("type the 0") && !error.contains("data frame"), "{error}");
        }
    }
}

#[test]
fn a_damaged_row_wherever_it_stands() {
    let rows = [
        "O O l",
        "０ １ ０",
        "1,NA,0",
        "NA NA NA",
        "2 2 2",
        "S 0 E",
        "0 0 #",
        "# # #",
        "0 # 0",
        "0 0.5 0",
        "0 -1 0",
        "0 10 0",
        "0 true 0",
    ];
    for row in rows {
        for (line_end, lines_per_row) in [("\n", 1), ("\n\n", 2)] {
            for place in [0, 2, 3] {
                let mut table = ["0 0 0"; 4];
                table[place] = row;
                assert_refused(&table.join(line_end), 1 + place * lines_per_row, "expected 0 or 1");
            }
        }
    }
    for row in ["OOl", "S00", "#00", "###", "022"] {
        assert_refused(&format!("{row}\n000\n010"), 1, "expected 0 or 1");
        assert_refused(&format!("000\n010\n{row}"), 3, "expected 0 or 1");
    }
    for row in ["1 1 1 the far wall", "A = 0 1 0", "000 the end", "0true0", "###E"] {
        assert_refused(&format!("0 0 0\n0 1 0\n{row}"), 3, "");
        assert_refused(&format!("000\n010\n{row}"), 3, "");
    }
    assert_refused("A = 0 1 0\n0 0 0\n0 0 0", 1, "");
    assert_refused("0 0 #\n0 0 #", 1, "'#'");
    assert_refused("S,0,1\n0,0,0\n#N/A,0,0\n1,0,F", 1, "'S'");
}

#[test]
fn a_spreadsheets_error_value_wherever_it_stands() {
    for value in ["#N/A", "#DIV/0!", "#NAME?", "#ЗНАЧ!", "#NV", "NA"] {
        for (gap, width) in [(",", 2), (";", 3), ("\t", 3)] {
            for place in 0..3 * width {
                let mut cells = vec!["0"; 3 * width];
                cells[place] = value;
                let rows: Vec<String> = cells.chunks(width).map(|row| row.join(gap)).collect();
                assert_refused(&rows.join("\n"), place / width + 1, &format!("'{value}'"));
            }
        }
    }
}

/// If it were taken for a comment, the last column would be lost.
#[test]
fn a_missing_value_inside_brackets() {
    assert_refused("[0 0 #N/A\n0 0 #N/A\n]", 1, "'#N/A'");
}

#[test]
fn only_a_tables_first_row_is_told_that_it_may_be_a_title() {
    let advice = "if this line is a title, delete it; a row needs a line of its own";
    assert_refused("Sample Input 1\n0 0 1\n1 0 0", 1, advice);
    assert_refused("grid = \"\"\"01\n00\"\"\"", 1, advice);
    for text in ["0 0\n0 x", "[[0, x], [0, 0]]"] {
        assert!(run(text).unwrap_err().ends_with("found 'x', expected 0 or 1\n"), "{text}");
    }
}

#[test]
fn an_empty_cell_in_each_row() {
    for gap in [",", ";", "\t", ", "] {
        for rows in ["0__1_0\n0_0__0", "_1_0\n0_0_"] {
            assert_refused(&rows.replace('_', gap), 1, "an empty cell");
        }
    }
    for row in ["| 0 |   | 0 |", "\"0\",\"\",\"0\"", "[0, , 1]"] {
        assert_refused(&format!("{row}\n{row}"), 1, "an empty cell");
    }
}

#[test]
fn decimal_commas() {
    for row in ["0,0;1,0", "0,0; 1,0;", "0,0\t1,0", "0,0 1,0", "\"0,0\",\"1,0\"", "0;1,0;0"] {
        assert_refused(&format!("{row}\n{row}"), 1, "decimal commas");
    }
}

#[test]
fn a_data_frames_header_or_index() {
    for text in [",0,1,2\n0,0,1,0\n1,0,0,0", ",a,b\n0,0,1\n1,0,0"] {
        assert_refused(text, 1, "no header and no index");
    }
    assert_refused("   a  b\n0  0  1\n1  0  0", 1, "found 'a'");
    assert_refused("0,1,2,3,4\n0,1,0,0,0\n0,0,0,0,0", 1, "found '2'");
    assert_refused("id,a\n0,0\n1,0\n2,0", 4, "found '2'");
}

#[test]
fn three_dimensions() {
    assert_refused("int a[2][1][2] = {0, 1, 0, 0};", 1, "three dimensions");
    for other in ["[[2, 2], [2, 2]]", "[[0, 0], [0, 0]]"] {
        assert_refused(&format!("[[[0, 1], [0, 0]], {other}]"), 1, "more than a matrix");
        assert_refused(&format!("[{other}, [[0, 1], [0, 0]]]"), 1, "more than a matrix");
    }
}

#[test]
fn matlabs_columns_side_by_side() {
    assert_refused("[[0;1] [0;0]]", 1, "';' inside a row");
}

#[test]
fn what_numpy_prints_for_a_large_array() {
    assert_refused("[[0 1 ... 0]\n [0 0 ... 0]]", 1, ".tolist()");
    assert_refused("array([[0, 1],\n [0, 0],\n ...,\n [0, 0]], shape=(999, 2))", 3, ".tolist()");
}

#[test]
fn dots_for_a_tables_missing_columns() {
    for row in ["0;0;...;0", "0; 0; ... ; 0"] {
        assert_refused(&format!("{row}\n{row}"), 1, "found '...'");
    }
    assert_read("0 1; ...\n0 0", "01 00");
    assert_read("[0 1; ... the top row\n0 0]", "01 00");
}

#[test]
fn a_wall_of_another_sign_is_no_comment() {
    assert_refused("[\"000\",\n\"###\",\n\"000\"]", 2, "'###'");
    assert_refused("[\n\"00#\",\n\"00#\"\n]", 2, "'#'");
}
