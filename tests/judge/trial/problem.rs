//! How mazes and their answers are written, which differs a little in the twin problems.

use crate::harness::maze::{FLOOR, Maze, to_input};
use crate::harness::oracles::by_relaxation;

#[derive(Clone)]
pub struct Problem {
    pub floor: char,
    pub no_route: String,
}

impl Default for Problem {
    fn default() -> Problem {
        Problem { floor: FLOOR as char, no_route: "-1".into() }
    }
}

impl Problem {
    pub fn text(&self, mazes: &[Maze]) -> String {
        to_input(mazes).replace(FLOOR as char, &self.floor.to_string())
    }

    pub fn answers(&self, mazes: &[Maze]) -> Vec<String> {
        let steps = |maze| Some(by_relaxation(maze)?.len().to_string());
        mazes.iter().map(|maze| steps(maze).unwrap_or_else(|| self.no_route.clone())).collect()
    }
}
