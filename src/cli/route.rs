//! Finds the route itself: of all the shortest, the first in the order U, R, D, L.
//!
//! This is BFS again, but each cell notes the move that first reached it. If one level is queued
//! in the order of its cells' routes, then trying the moves in order queues the next level in
//! order too. So the first route to reach a cell is also its first in that order, and walking the
//! notes back from the exit recovers it. Both passes are linear.

use crate::{GOAL, Grid, Maze, OPEN, Queue, STRIDE};

#[derive(Clone, Copy)]
pub enum Move {
    Up,
    Right,
    Down,
    Left,
}

const MOVES: [Move; 4] = [Move::Up, Move::Right, Move::Down, Move::Left];

/// A reached cell holds this, plus the move that reached it. Only walls stay `CLOSED`.
const REACHED: u8 = GOAL + 1;

impl Move {
    /// The position that this move leads to from `cell`.
    pub fn apply(self, cell: usize) -> usize {
        match self {
            Move::Up => cell - STRIDE,
            Move::Right => cell + 1,
            Move::Down => cell + STRIDE,
            Move::Left => cell - 1,
        }
    }

    fn opposite(self) -> Move {
        MOVES[(self as usize + 2) % 4]
    }
}

/// Returns the moves from the maze's start to its nearest exit.
pub fn find(grid: &mut Grid, queue: &mut Queue, maze: &Maze) -> Option<Vec<Move>> {
    let start = maze.start?;
    if grid[start] == GOAL {
        return Some(Vec::new()); // a 1 x 1 matrix
    }
    queue[0] = start as u32;
    grid[start] = REACHED;
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let cell = queue[head] as usize;
        head += 1;
        for step in MOVES {
            let next = step.apply(cell);
            if grid[next] == GOAL {
                let mut moves = retrace(grid, start, cell);
                moves.push(step);
                return Some(moves);
            } else if grid[next] == OPEN {
                grid[next] = REACHED + step as u8;
                queue[tail] = next as u32;
                tail += 1;
            }
        }
    }
    None
}

/// The moves that led from `start` to the reached `cell`.
fn retrace(grid: &Grid, start: usize, mut cell: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    while cell != start {
        let step = MOVES[usize::from(grid[cell] - REACHED)];
        moves.push(step);
        cell = step.opposite().apply(cell);
    }
    moves.reverse();
    moves
}

/// A letter for each move.
pub fn spell(moves: &[Move]) -> String {
    moves.iter().map(|&step| ['U', 'R', 'D', 'L'][step as usize]).collect()
}
