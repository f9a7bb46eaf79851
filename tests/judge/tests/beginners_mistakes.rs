//! A beginner's mistake is named as the likely cause, first in the report. A mistake that only looks
//! like one of those gets no cause. `grading.rs` checks the same of the kept wrong solutions.

use super::helpers::{BEGINNER, assert_says, awkward_folder, call_judge, edit, edited, report};
use crate::common::tools::{PYTHON, has};

const PRINT: &str = r#"printf("%d\n", answer);"#;
const READ_SIZE: &str = r#"scanf("%d %d", &height, &width);"#;
const LOOP_OVER_COLUMNS: &str = "for (int column = 0;";

const RAW_CELLS: (&str, &str) = ("\" %c\"", "\"%c\"");
const DOTS: (&str, &str) = ("maze[y][x] == '#'", "(maze[y][x] != '.' && maze[y][x] != 'E')");
const OOP: (&str, &str) = (PRINT, r#"printf(answer < 0 ? "oop!\n" : "%d\n", answer);"#);
const START_SWAPPED: (&str, &str) =
    ("= search(start_row, start_column)", "= search(start_column, start_row)");
const UNVISITED_BEYOND: &str = "steps[row][column] = steps[row][width] = -1;";
const STACK: &str = "queue_row[--tail], column = queue_column[tail];";

/// The paragraph after a report's first line, if it is a likely cause.
fn cause(report: &str) -> Option<&str> {
    report.split("\n\n").nth(1)?.strip_prefix("Likely cause: ")
}

#[track_caller]
fn assert_cause(report: &str, words: &str) {
    let cause = cause(report).unwrap_or_default();
    assert!(cause.contains(words), "no {words}:\n{report}");
    let inputs = ["mall maze", "On the sample", "On the first input"];
    let seen = cause.lines().next().unwrap();
    assert!(inputs.iter().any(|some| seen.contains(some)), "it claims too much:\n{report}");
}

/// Makes a test of each row: its name, the edits to the beginner's program, and the cause's words.
macro_rules! mistakes {
    ($($name:ident: $edits:expr => $words:expr,)*) => {$(
        #[test]
        fn $name() {
            if has("gcc") {
                let name = concat!(stringify!($name), ".c");
                assert_cause(&edited(BEGINNER, name, &$edits, 1), $words);
            }
        }
    )*};
}

mistakes! {
    no_count: [(r#"scanf("%d", &cases);"#, "")] => "does not read T",
    every_line_end_is_a_cell: [RAW_CELLS] => "a line end as a cell",
    a_rows_line_end_is_a_cell: [RAW_CELLS, (READ_SIZE, r#"scanf("%d %d ", &height, &width);"#)]
        => "a line end as a cell",
    the_first_line_end_is_a_cell:
        [RAW_CELLS, (LOOP_OVER_COLUMNS, "if (row) getchar(); for (int column = 0;")]
        => "no line end after H and W",
    twins_floor: [DOTS] => "the floor is '-', and the answer with no route is -1.\nChange",
    twins_answer: [OOP] => "add --twin",
    twins_floor_and_answer: [DOTS, OOP] => "add --twin",
    counts_cells: [("[start_column] = 0", "[start_column] = 1")] => "counts the cells",
    a_step_short: [("return steps[row][column]", "return steps[row][column] - 1")] => "too small",
    own_word: [("return -1", "return 0")] => "something else when there is no route.\nPrint -1",
    no_word: [(PRINT, r#"if (answer > 0) printf("%d\n", answer);"#)]
        => "nothing when there is no route.\nPrint -1",
    label: [(PRINT, r#"printf("Case %d: %d\n", cases, answer);"#)] => "no prompt or label",
    prompt: [(READ_SIZE, r#"puts("Size?"); scanf("%d %d", &height, &width);"#)] => "no prompt",
    file: [("int cases = 1;", r#"int cases = 1; freopen("out.txt", "w", stdout);"#)]
        => "writes a file",
    file_above: [("int cases = 1;", r#"int cases = 0; freopen("../in.txt", "r", stdin);"#)]
        => "reads a file",
    runs_on: [("while (cases--)", r#"while (scanf("%d %d", &height, &width))"#), (READ_SIZE, "")]
        => "does not stop",
    blank_lines: [("%d\\n", "%d\\n\\n")] => "blank lines",
    indented: [("%d\\n", " %d\\n")] => "blanks before them",
    one_line: [("%d\\n", "%d ")] => "not on lines of their own",
    first_case_only: [("while (cases--)", "if (cases)")] => "fewer lines",
    a_case_too_many: [("while (cases--)", "while (cases-- >= 0)")] => "more lines after",
}

mistakes! {
    leaves_out_a_column: [("x >= width", "x >= width - 1")] => "leaves out the last column.",
    leaves_out_two_edges: [("y < 0", "y <= 0"), ("x < 0", "x <= 0")]
        => "leaves out the first row and the first column.",
    steps_outside: [("x >= width", "x > width"), ("steps[row][column] = -1;", UNVISITED_BEYOND)]
        => "step outside the grid",
    misses_s_at_the_edge: [("if (maze[row][column] == 'S')", "if (row && maze[row][column] == 'S')")]
        => "at the edge of the grid.\nCheck",
    row_0_means_no_e: [("if (maze[row][column] == 'E')", "if (row && maze[row][column] == 'E')")]
        => "whatever treats row or column 0 apart",
    sides_swapped: [("y >= height || x < 0 || x >= width", "y >= width || x < 0 || x >= height")]
        => "H and W",
    index_by_height: [
        ("int steps[105][105];", "int all[20000];\n#define STEPS(y, x) all[(y) * height + (x)]"),
        ("steps[start_row][start_column]", "STEPS(start_row, start_column)"),
        ("steps[row][column]", "STEPS(row, column)"),
        ("steps[y][x]", "STEPS(y, x)"),
    ] => "H and W",
    e_is_no_floor: [("maze[y][x] == '#'", "maze[y][x] != '-'")] => "never finds E",
    last_test_inverted: [(PRINT, r#"printf("%d\n", answer < 0 ? answer : -1);"#)]
        => "prints that answer whatever it finds",
    three_moves: [("move < 4", "move < 3")] => "never moves left.",
    two_moves: [("move = 0; move < 4", "move = 1; move < 3")]
        => "never moves up and never moves left.",
    one_diagonal: [("{0, 1, 0, -1}", "{1, 1, 0, -1}")] => "a diagonal step in place of up",
    eight_moves: [
        ("[4] = {-1, 0, 1, 0}", "[8] = {-1, 0, 1, 0, 1, 1, -1, -1}"),
        ("[4] = {0, 1, 0, -1}", "[8] = {0, 1, 0, -1, 1, -1, 1, -1}"),
        ("move < 4", "move < 8"),
    ] => "diagonal steps too",
    no_walls: [("maze[y][x] == '#' || ", "")] => "through walls",
    start_swapped: [START_SWAPPED] => "row and column of S",
    start_swapped_and_s_is_no_floor:
        [START_SWAPPED, ("maze[y][x] == '#'", "maze[y][x] == '#' || maze[y][x] == 'S'")]
        => "row and column of S",
    stack: [("queue_row[head], column = queue_column[head];", STACK), ("head++;", "")]
        => "not the shortest",
    counts_visits: [("return steps[row][column]", "return head - 1")] => "every cell",
}

#[test]
fn a_mistake_that_only_looks_like_one_of_those_gets_no_cause() {
    if !has("gcc") {
        return;
    }
    let at_exit = "if (maze[row][column] == 'E') return steps[row][column];";
    let last_level = "return found ? steps[queue_row[tail - 1]][queue_column[tail - 1]] : -1;";
    let runs_past_exit = [
        ("int head = 0,", "int found = 0, head = 0,"),
        (at_exit, "if (maze[row][column] == 'E') found = 1;"),
        ("return -1;", last_level),
    ];
    let unused_file =
        "void debug() { fopen(\"in.txt\", \"r\"); }\nint main() {\n*(volatile int *)0 = 1;";
    let local_file = "\n#ifdef LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif\n// fopen(\"in\")\n";
    let programs: [(&str, &[(&str, &str)]); 12] = [
        ("down-twice.c", &[("column + right[move]", "column + down[move]")]),
        ("other-diagonal.c", &[("column + right[move]", "column - down[move]")]),
        ("runs-past-e.c", &runs_past_exit),
        ("queue-never-emptied.c", &[("int head = 0, tail = 1;", "static int head; int tail = 1;")]),
        ("few-rounds.c", &[("head++;", "if (steps[row][column] > height + width) break; head++;")]),
        ("one-step.c", &[("while (head < tail)", "while (head < tail && head < 2)")]),
        ("full-queue.c", &[("tail++;", "if (++tail == height * width) return -1;")]),
        ("one-row.c", &[("while (head < tail)", "while (head < tail && height > 1)")]),
        (
            "overwrites-t.c",
            &[(PRINT, r#"printf("%d\n", answer); if (cases) cases = down[4] = 0;"#)],
        ),
        ("local-file.c", &[(PRINT, local_file)]),
        ("unused-file.c", &[("int main() {", unused_file)]),
        ("silent.c", &[(PRINT, "if (answer < -1) fopen(\"log.txt\", \"w\");")]),
    ];
    for (name, edits) in programs {
        let report = edited(BEGINNER, name, edits, 1);
        assert_eq!(cause(&report), None, "{report}");
    }
}

/// The report on the beginner's program with `code` at the start of its `main`. There, `run` counts
/// the runs from 1. The plain build has the first, and the sanitized build the second.
fn with_counted_runs(name: &str, code: &str) -> String {
    let counter = awkward_folder("counter").join(name);
    let start = format!(
        r#"FILE *counter = fopen({counter:?}, "a");
        fputc('x', counter);
        long run = ftell(counter);
        fclose(counter);
        int cases = 0;
        {code}"#
    );
    let program = edit(BEGINNER, name, &[("int cases = 1;", &start)]);
    report(call_judge(&["--trust"]).arg(program), 1)
}

/// Variables that are never read into, and have no value, make a program fail in this way.
#[test]
fn a_leftover_file_is_named_even_if_the_finding_does_not_repeat() {
    if !has("gcc") {
        return;
    }
    let reads = r#"if (!freopen("in.txt", "r", stdin) && run == 2) steps[run * 100][0] = 1;"#;
    let writes = format!(r#"{reads} freopen("out.txt", "w", stdout);"#);
    for (code, cause) in [(reads, "reads a file"), (&writes, "writes a file")] {
        let report = with_counted_runs("leftover.c", code);
        assert_cause(&report, cause);
        assert!(report.contains("The finding does not repeat"), "{report}");
    }
}

#[test]
fn a_program_that_is_right_beside_files_by_chance_is_told_of_none() {
    if has("gcc") {
        let report = with_counted_runs("once.c", "if (run == 1) return 0;");
        assert_says(&report, "Wrong answer", &["The failure does not repeat"]);
        assert_eq!(cause(&report), None, "{report}");
    }
}

#[test]
fn under_twin_the_search_is_tried_within_the_twins_bounds() {
    if has("gcc") {
        let strict = ("while (cases--)", "if (cases > 10) return 1;\nwhile (cases--)");
        let program = edit(BEGINNER, "twin.c", &[OOP, strict, ("move < 4", "move < 3")]);
        assert_cause(&report(call_judge(&["--twin"]).arg(program), 1), "never moves left");
    }
}

#[test]
fn java_that_reads_an_empty_row_is_told_of_next_line() {
    if has("javac") {
        let edits = [("input.next()", "input.nextLine()")];
        assert_cause(&edited("accepted/bfs.java", "line.java", &edits, 1), "nextLine");
    }
}

#[test]
fn only_where_twin_was_given_is_the_user_told_to_leave_it_out() {
    if has("gcc") {
        let program = edit(BEGINNER, "usual.c", &[]);
        assert_cause(&report(call_judge(&["--twin"]).arg(&program), 1), "leave out --twin");
        let by_hand = report(call_judge(&["--floor=.", "--no-route=oop!"]).arg(&program), 1);
        assert!(cause(&by_hand).unwrap().ends_with("\nChange those symbols."), "{by_hand}");
    }
}

#[test]
fn only_python_that_never_moves_up_or_down_is_asked_about_rows_that_are_one_list() {
    let (trap, mend) = ("[[0] * w] * h", "[[0] * w for _ in range(h)]");
    let in_its_row = "never moves up and never moves down.";
    if has(PYTHON) {
        let one_list = ("[[-1] * width for _ in range(height)]", "[[-1] * width] * height");
        let report = edited("accepted/bfs.py", "one-list.py", &[one_list], 1);
        for words in [in_its_row, trap, mend] {
            assert_cause(&report, words);
        }
        let report = edited("accepted/bfs.py", "no-up.py", &[("[(-1, 0), ", "[")], 1);
        assert_cause(&report, "never moves up.\nCheck");
    }
    if has("gcc") {
        let report = edited(BEGINNER, "in-its-row.c", &[("{-1, 0, 1, 0}", "{0, 0, 0, 0}")], 1);
        assert_cause(&report, &format!("{in_its_row}\nCheck"));
    }
}

#[test]
fn python_that_reads_past_the_end_is_told_to_stop() {
    if has(PYTHON) {
        let edits = [("for _ in range(cases):", "while True:")];
        let report = edited("accepted/bfs.py", "forever.py", &edits, 1);
        assert_says(&report, "Run-time error", &[", on the sample.\n"]);
        assert_cause(&report, "does not stop");
    }
}

#[test]
fn python_that_crashes_is_told_of_a_file_only_if_that_is_why() {
    if has(PYTHON) {
        let with = |name, line: &str| {
            edited("accepted/bfs.py", name, &[("def search", &format!("{line}\ndef search"))], 1)
        };
        assert_cause(&with("file.py", "input = open('input.txt').readline"), "a file");
        assert_eq!(cause(&with("stdin.py", "open('/dev/stdin').raed()")), None);
    }
}

#[test]
fn python_that_waits_for_enter_is_told_not_to() {
    if has(PYTHON) {
        let edits = [("\nmain()", "\nmain()\ninput('Press Enter to exit')")];
        assert_cause(&edited("accepted/bfs.py", "enter.py", &edits, 1), "wait for more input");
    }
}
