//! Finds a mistake in the search itself, by a ladder of questions. The first yes is the cause.
//!
//! 1. Is the program right once each maze has a wall all round? Then it goes wrong at the edge.
//! 2. Is it right once each is also a square? Then it mixes up H and W.
//!
//! On those walled squares, neither mistake can show. So the rest is asked of its answers there:
//!
//! 3. Does it never find a route?
//! 4. Does it answer as one of the [`wrong_searches`] does?
//! 5. Does it know where there is a route, and only give too many steps?

use super::laboratory::{Laboratory, Outcome, Steps};
use super::mazes::{self, fewest_steps};
use super::wrong_searches::{self, WrongSearch};
use crate::common::maze::{Maze, WALL};
use crate::text::Result;
use std::slice;

const EDGE: &str = "\
Small mazes come out right with a wall all round. So it goes wrong at the edge of the grid.";
const STEPS_OUTSIDE: &str = "\
With no such wall, its wrong answers to them are too small, as they are after a step outside the \
grid.";
const CHECK_THE_BOUNDS: &str = "\
Check the bounds: counted from 0, the rows are 0 to H - 1, and the columns are 0 to W - 1.
Also check whatever treats row or column 0 apart, such as a 0 that stands for \"not found\".";

const H_AND_W: &str = "\
Small mazes come out right only once they are padded to squares. So it mixes up H and W.
H comes first and counts the rows, and W counts the columns. Check each use of them.";

const NEVER_FINDS_E: &str = "\
It printed the answer for no route on every small maze that had a wall all round.
So in those it never finds E, or else it prints that answer whatever it finds.
Check the test that chooses what to print. Check that it reads the rows whole, and starts at S.
Then check the four moves, and that each step may go onto the floor, and onto E.";

const NOT_SHORTEST: &str = "\
On small mazes, it is right where there is only one route, and sometimes too long elsewhere.
So its route is not the shortest.
The usual reason is a stack or a depth-first search, where breadth-first search needs a queue.
Check that cells are taken in the order of their steps, and that it stops when it first reaches E.";

const EVERY_CELL: &str = "\
On small mazes, it is right in a corridor, but some answers are too large with side turnings.
So it seems to count every cell that it visits, and not only those on the route.
Keep the steps for each cell: one more than for the cell that it was reached from.";

/// What the program answered to one maze, and what is right.
struct Case<'a> {
    maze: &'a Maze,
    given: Steps,
    right: Steps,
}

/// `failing` is the smallest input that the program is known to fail.
pub fn find_cause(laboratory: &mut Laboratory, failing: &[Maze]) -> Result<Option<String>> {
    let plain = mazes::for_the_search(failing);
    if laboratory.outcome(&plain)? != Outcome::Wrong {
        return Ok(None);
    }

    let walled: Vec<Maze> = plain.iter().map(mazes::walled).collect();
    match laboratory.outcome(&walled)? {
        Outcome::Right => return at_the_edge(laboratory, &plain),
        Outcome::Unknown => return Ok(None),
        Outcome::Wrong => {}
    }

    let squares: Vec<Maze> = plain.iter().map(mazes::walled_square).collect();
    if laboratory.outcome(&squares)? == Outcome::Right {
        return Ok(Some(H_AND_W.into()));
    }
    match cases(laboratory, &squares)? {
        Some(cases) if is_wrong_alone_too(laboratory, &cases)? => on_squares(laboratory, &cases),
        _ => Ok(None),
    }
}

/// Says which way it goes wrong, if its answers to the `plain` mazes show that.
fn at_the_edge(laboratory: &mut Laboratory, plain: &[Maze]) -> Result<Option<String>> {
    if let Some(way) = cases(laboratory, plain)?.and_then(|cases| way_at_the_edge(&cases)) {
        return Ok(Some(format!("{EDGE}\n{way}\n{CHECK_THE_BOUNDS}")));
    }
    // More walls also hide a mistake that needs a single row, or a grid with no room to spare, as
    // a queue of H x W - 1 does. So it must be wrong in ordinary mazes too.
    let is_ordinary =
        |maze: &&Maze| maze.height().min(maze.width()) > 1 && maze.all(WALL).len() > 1;
    let ordinary: Vec<Maze> = plain.iter().filter(is_ordinary).cloned().collect();
    let is_wrong_there = laboratory.outcome(&ordinary)? == Outcome::Wrong;
    Ok(is_wrong_there.then(|| format!("{EDGE}\n{CHECK_THE_BOUNDS}")))
}

fn way_at_the_edge(cases: &[Case]) -> Option<String> {
    if cases.iter().all(|case| case.is_right() || case.is_too_small()) {
        return Some(STEPS_OUTSIDE.into());
    }
    first_match(wrong_searches::at_the_edge(), cases)
}

fn on_squares(laboratory: &mut Laboratory, cases: &[Case]) -> Result<Option<String>> {
    if cases.iter().all(|case| case.given.is_none()) {
        return Ok(Some(NEVER_FINDS_E.into()));
    }
    if let Some(sentence) = first_match(wrong_searches::inside_walls(laboratory.language), cases) {
        return Ok(Some(sentence));
    }
    if !cases.iter().all(|case| case.is_right() || case.is_too_large()) {
        return Ok(None);
    }
    let cause = match laboratory.outcome(&mazes::with_one_route())? {
        Outcome::Right if cases.iter().all(Case::could_be_a_route) => NOT_SHORTEST,
        Outcome::Wrong if laboratory.outcome(&mazes::corridors())? == Outcome::Right => EVERY_CELL,
        _ => return Ok(None),
    };
    Ok(Some(cause.into()))
}

/// The sentence of the first of `searches` that gives all of the program's answers.
fn first_match(searches: Vec<WrongSearch>, cases: &[Case]) -> Option<String> {
    let fits =
        |search: &WrongSearch| cases.iter().all(|case| search.may_give(case.maze, case.given));
    searches.into_iter().find(fits).map(|search| search.sentence)
}

/// If not, the mistake is in what one maze leaves for the next, and that can look like any other.
fn is_wrong_alone_too(laboratory: &mut Laboratory, cases: &[Case]) -> Result<bool> {
    let Some(wrong) = cases.iter().find(|case| !case.is_right()) else { return Ok(false) };
    Ok(laboratory.answers(slice::from_ref(wrong.maze))? == Some(vec![wrong.given]))
}

fn cases<'a>(laboratory: &mut Laboratory, mazes: &'a [Maze]) -> Result<Option<Vec<Case<'a>>>> {
    let Some(answers) = laboratory.answers(mazes)? else { return Ok(None) };
    let case = |(maze, given)| Case { maze, given, right: fewest_steps(maze) };
    Ok(Some(mazes.iter().zip(answers).map(case).collect()))
}

impl Case<'_> {
    fn is_right(&self) -> bool {
        self.given == self.right
    }

    /// Any number is too small where there is no route.
    fn is_too_small(&self) -> bool {
        self.given.is_some_and(|given| self.right.is_none_or(|right| given < right))
    }

    fn is_too_large(&self) -> bool {
        matches!((self.given, self.right), (Some(given), Some(right)) if given > right)
    }

    /// On a grid, two routes between the same cells differ by an even number of steps.
    fn could_be_a_route(&self) -> bool {
        self.given.map(|steps| steps % 2) == self.right.map(|steps| steps % 2)
    }
}
