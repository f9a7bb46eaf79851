//! Finds the steps to every cell, and the route: of all the shortest, the first in the order
//! U, R, D, L.
//!
//! This is BFS again, but each cell notes the move that first reached it. If one level is queued
//! in the order of its cells' routes, then trying the moves in order queues the next level in
//! order too. So the first route to reach a cell is also its first in that order, and walking the
//! notes back from the exit recovers it. Both passes are linear.

use super::options::View;
use crate::{CLOSED, GOAL, Grid, MOVES, Maze, Queue, STRIDE, neighbour};
use std::iter;

const _: () = assert!(
    matches!(MOVES.as_slice(), [(-1, 0), (0, 1), (1, 0), (0, -1)]),
    "the options know only the moves U, R, D and L: build with --no-default-features"
);

/// An index into `MOVES`.
pub type Move = u8;

#[derive(Clone, Copy)]
struct Visit {
    steps: u32,
    /// The start has none.
    reached_by: Option<Move>,
}

/// A finished search, which has left the grid as it was.
pub struct Search<'a> {
    pub grid: &'a Grid,
    pub maze: &'a Maze,
    /// The moves from the start to the nearest exit.
    pub route: Option<Vec<Move>>,
    /// The steps to the farthest cell that was searched from.
    pub farthest: u32,
    /// In reading order.
    visits: Vec<Option<Visit>>,
}

impl<'a> Search<'a> {
    /// Stops at the nearest exit, unless `view` shows the steps to every cell.
    pub fn run(grid: &'a Grid, queue: &mut Queue, maze: &'a Maze, view: View) -> Self {
        let mut visits = vec![None; maze.height * maze.width];
        let (mut head, mut tail, mut steps, mut exit) = (0, 0, 0, None);
        if let Some(start) = maze.start {
            visits[index(maze, start)] = Some(Visit { steps: 0, reached_by: None });
            (queue[0], tail) = (start as u32, 1);
        }
        while head < tail {
            let place = queue[head] as usize;
            head += 1;
            steps = visits[index(maze, place)].map_or(0, |visit| visit.steps);
            if grid[place] == GOAL {
                exit.get_or_insert(place);
                if view != View::Distances {
                    break;
                }
            }
            for (name, step) in (0..).zip(MOVES) {
                let next = neighbour(place, step);
                if grid[next] != CLOSED && visits[index(maze, next)].is_none() {
                    let visit = Visit { steps: steps + 1, reached_by: Some(name) };
                    visits[index(maze, next)] = Some(visit);
                    queue[tail] = next as u32;
                    tail += 1;
                }
            }
        }
        let mut search = Search { grid, maze, route: None, farthest: steps, visits };
        search.route = exit.map(|exit| search.retrace(exit));
        search
    }

    /// The moves that led from the start to `place`.
    fn retrace(&self, mut place: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        while let Some(name) = self.visits[index(self.maze, place)].and_then(|v| v.reached_by) {
            let (down, right) = MOVES[usize::from(name)];
            place = neighbour(place, (-down, -right));
            moves.push(name);
        }
        moves.reverse();
        moves
    }

    /// The steps from the start to a place in the maze, if it was reached.
    pub fn steps(&self, place: usize) -> Option<u32> {
        self.visits[index(self.maze, place)].map(|visit| visit.steps)
    }

    /// The places on the route, from the start to the exit. So each stands at its own steps.
    pub fn trail(&self) -> Vec<usize> {
        let (Some(start), Some(route)) = (self.maze.start, &self.route) else { return Vec::new() };
        let mut moves = route.iter().map(|&name| MOVES[usize::from(name)]);
        iter::successors(Some(start), |&place| Some(neighbour(place, moves.next()?))).collect()
    }
}

/// Where a place in the bordered grid comes in the maze's reading order.
fn index(maze: &Maze, place: usize) -> usize {
    (place / STRIDE - 1) * maze.width + place % STRIDE - 1
}

/// A letter for each move.
pub fn spell(moves: &[Move]) -> String {
    moves.iter().map(|&name| ['U', 'R', 'D', 'L'][usize::from(name)]).collect()
}
