//! Finds the route itself: of all the shortest, the first in the order U, R, D, L.
//!
//! This is BFS again, but each cell notes the move that first reached it. If one level is queued
//! in the order of its cells' routes, then trying the moves in order queues the next level in
//! order too. So the first route to reach a cell is also its first in that order, and walking the
//! notes back from the exit recovers it. Both passes are linear.

use super::options::View;
use crate::{CLOSED, GOAL, Grid, MOVES, Maze, OPEN, Queue, neighbour};

const _: () = assert!(
    matches!(MOVES.as_slice(), [(-1, 0), (0, 1), (1, 0), (0, -1)]),
    "the options know only the moves U, R, D and L, in that order: build with --no-default-features"
);

/// An index into `MOVES`.
pub type Move = u8;

/// In the grid, a reached cell holds this plus the move that reached it. Only walls are `CLOSED`.
const REACHED: u8 = GOAL + 1;

/// A finished search.
pub struct Search<'a> {
    pub grid: &'a Grid,
    pub maze: &'a Maze,
    /// The moves from the start to the nearest exit.
    pub route: Option<Vec<Move>>,
    /// The places in the order that they were reached, the start first.
    pub reached: &'a [u32],
    /// The exits among them, which the grid no longer shows.
    pub exits: Vec<usize>,
}

impl<'a> Search<'a> {
    /// Stops at the nearest exit, unless `view` shows the steps to every cell.
    pub fn run(grid: &'a mut Grid, queue: &'a mut Queue, maze: &'a Maze, view: View) -> Self {
        let start = maze.start;
        // In a matrix, the start may be on a wall.
        if grid[start] == CLOSED {
            return Search { grid, maze, route: None, reached: &[], exits: Vec::new() };
        }
        let mut exits = Vec::new();
        if grid[start] == GOAL {
            exits.push(start); // in a matrix, the two ends may be one cell
        }
        queue[0] = start as u32;
        grid[start] = REACHED;
        let (mut head, mut tail) = (0, 1);

        while head < tail && (exits.is_empty() || view == View::Distances) {
            let place = queue[head] as usize;
            head += 1;
            for (name, &step) in MOVES.iter().enumerate() {
                let next = neighbour(place, step);
                if grid[next] == OPEN || grid[next] == GOAL {
                    if grid[next] == GOAL {
                        exits.push(next);
                    }
                    grid[next] = REACHED + name as Move;
                    queue[tail] = next as u32;
                    tail += 1;
                }
            }
        }
        let route = exits.first().map(|&exit| retrace(grid, start, exit));
        Search { grid, maze, route, reached: &queue[..tail], exits }
    }

    /// The places on the route, from the start to the exit. So each stands at its own steps.
    pub fn trail(&self) -> Vec<usize> {
        let Some(route) = &self.route else { return Vec::new() };
        let mut place = self.maze.start;
        let mut trail = vec![place];
        for &name in route {
            place = neighbour(place, MOVES[usize::from(name)]);
            trail.push(place);
        }
        trail
    }
}

/// The place from which a reached `place`, other than the start, was first reached.
pub fn parent(grid: &Grid, place: usize) -> usize {
    let (down, right) = MOVES[usize::from(grid[place] - REACHED)];
    neighbour(place, (-down, -right))
}

/// The moves that led from `start` to `place`.
fn retrace(grid: &Grid, start: usize, mut place: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while place != start {
        moves.push(grid[place] - REACHED);
        place = parent(grid, place);
    }
    moves.reverse();
    moves
}

/// A letter for each move.
pub fn spell(moves: &[Move]) -> String {
    moves.iter().map(|&name| ['U', 'R', 'D', 'L'][usize::from(name)]).collect()
}
