//! Searches with one common mistake each. They are rows of data for one plain BFS.

use super::laboratory::Steps;
use crate::common::maze::{Cell, EXIT, FLOOR, Maze, START, WALL};
use crate::language::Language;
use crate::text::listed;
use std::collections::{HashMap, VecDeque};

/// A change of row and of column.
type Move = (isize, isize);

#[derive(Clone, Copy, PartialEq)]
struct Direction {
    step: Move,
    name: &'static str,
    /// The edge of the grid that lies that way.
    edge: &'static str,
}

const UP: Direction = Direction { step: (-1, 0), name: "up", edge: "the first row" };
const DOWN: Direction = Direction { step: (1, 0), name: "down", edge: "the last row" };
const LEFT: Direction = Direction { step: (0, -1), name: "left", edge: "the first column" };
const RIGHT: Direction = Direction { step: (0, 1), name: "right", edge: "the last column" };
const DIRECTIONS: [Direction; 4] = [UP, DOWN, LEFT, RIGHT];
const DIAGONALS: [Move; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

const LIKE: &str = "On small mazes, its answers are those of a search that";

const CHECK_THE_MOVES: &str = "\
Check that there are four moves, and that each is tried: (-1, 0), (1, 0), (0, -1) and (0, 1).";

const CHECK_THE_TESTS: &str =
    "If so, check what else can stop that step, such as the test for a visited cell.";

pub struct WrongSearch {
    moves: Vec<Move>,
    /// The symbols that it does not step onto.
    closed: &'static [u8],
    /// The edges that it does not step onto.
    left_out: Vec<Direction>,
    swaps_start: bool,
    /// What a report says of a program that answers as this does.
    pub sentence: String,
}

/// A search with no mistake, but for the fields that a row changes.
fn row(sentence: String) -> WrongSearch {
    let moves = moves_without(&[]);
    WrongSearch { moves, closed: &[WALL], left_out: Vec::new(), swaps_start: false, sentence }
}

/// The mistakes that a wall all round hides.
pub fn at_the_edge() -> Vec<WrongSearch> {
    let mut searches = Vec::new();
    for left_out in sets_of_directions() {
        let edges = listed(left_out.iter().map(|direction| direction.edge), "and");
        let sentence = format!("{LIKE} leaves out {edges}.");
        searches.push(WrongSearch { left_out, ..row(sentence) });
    }
    searches
}

/// The mistakes that show even in a square with a wall all round.
pub fn inside_walls(language: Option<&Language>) -> Vec<WrongSearch> {
    let mut searches = Vec::new();

    for missing in sets_of_directions().filter(|set| set.len() <= 2) {
        let sentence = never_moves(&missing, language);
        searches.push(WrongSearch { moves: moves_without(&missing), ..row(sentence) });
    }

    for replaced in DIRECTIONS {
        for diagonal in DIAGONALS {
            let moves = [moves_without(&[replaced]), vec![diagonal]].concat();
            let name = replaced.name;
            let sentence =
                format!("{LIKE} takes a diagonal step in place of {name}.\n{CHECK_THE_MOVES}");
            searches.push(WrongSearch { moves, ..row(sentence) });
        }
    }
    let sentence = format!("{LIKE} takes diagonal steps too.\n{CHECK_THE_MOVES}");
    let moves = [moves_without(&[]), DIAGONALS.to_vec()].concat();
    searches.push(WrongSearch { moves, ..row(sentence) });

    let sentence = format!(
        "{LIKE} walks through walls.\nCheck that it looks at each neighbour, and passes over a '#'."
    );
    searches.push(WrongSearch { closed: &[], ..row(sentence) });

    // A search that steps only onto floor and E cannot pass the real S.
    for closed in [&[WALL][..], &[WALL, START]] {
        let sentence = format!(
            "{LIKE} swaps the row and column of S.\n\
             Check that they are in the same order where S is found, and where the search begins."
        );
        searches.push(WrongSearch { closed, swaps_start: true, ..row(sentence) });
    }
    searches
}

/// What a report says of a program in `language` that seems to lack the `missing` moves.
fn never_moves(missing: &[Direction], language: Option<&Language>) -> String {
    let names = listed(missing.iter().map(|direction| direction.name), "and never moves");
    let seen = format!("{LIKE} never moves {names}.");
    let mut lines = vec![seen.as_str()];
    if missing == [UP, DOWN] {
        lines.extend(language.and_then(|language| language.stays_in_row));
    }
    lines.extend([CHECK_THE_MOVES, CHECK_THE_TESTS]);
    lines.join("\n")
}

fn moves_without(missing: &[Direction]) -> Vec<Move> {
    let others = DIRECTIONS.iter().filter(|direction| !missing.contains(direction));
    others.map(|direction| direction.step).collect()
}

/// Each way to choose one or more of the four.
fn sets_of_directions() -> impl Iterator<Item = Vec<Direction>> {
    let set = |bits: u8| (0..4).filter(move |bit| bits >> bit & 1 == 1).map(|bit| DIRECTIONS[bit]);
    (1..16).map(move |bits| set(bits).collect())
}

impl WrongSearch {
    /// Whether a program with this mistake may give `answer` for `maze`.
    pub fn may_give(&self, maze: &Maze, answer: Steps) -> bool {
        let (row, column) = maze.find(START);
        let start = if self.swaps_start { (column, row) } else { (row, column) };
        // Programs differ in what they do when they start on a wall, or on E.
        let may_give_anything = ![START, FLOOR].contains(&maze[start]);
        may_give_anything || self.steps(maze, start) == answer
    }

    fn steps(&self, maze: &Maze, start: Cell) -> Steps {
        let mut steps = HashMap::from([(start, 0)]);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            if maze[cell] == EXIT {
                return Some(steps[&cell]);
            }
            for next in self.moves.iter().filter_map(|&step| neighbour(maze, cell, step)) {
                if self.may_enter(maze, next) && !steps.contains_key(&next) {
                    steps.insert(next, steps[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn may_enter(&self, maze: &Maze, cell: Cell) -> bool {
        let is_on = |edge: &Direction| neighbour(maze, cell, edge.step).is_none();
        !self.closed.contains(&maze[cell]) && !self.left_out.iter().any(is_on)
    }
}

/// There is none outside the grid.
fn neighbour(maze: &Maze, (row, column): Cell, (down, right): Move) -> Option<Cell> {
    let row = row.checked_add_signed(down)?;
    let column = column.checked_add_signed(right)?;
    (row < maze.height() && column < maze.width()).then_some((row, column))
}
