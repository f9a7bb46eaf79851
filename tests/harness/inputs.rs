//! What the local judge feeds a program: the flat cases and the generated shapes.

use super::cases;
use super::generators::{SHAPES, batch, every_maze, h_tree, mixed};
use super::maze::{LIMIT, Maze};
use super::rng::Rng;

pub struct Input {
    pub name: String,
    pub mazes: Vec<Maze>,
}

/// What one input may hold: few enough cells that a plain Python BFS is well inside the time limit.
const MOST_CELLS: usize = 60_000;

/// More than the 1,000 or 1,024 that a program might assume, since the statement gives no bound.
const MOST_CASES: usize = 1100;

/// All the inputs, those with the smallest mazes first, so that a bug shows on one of those.
pub fn all() -> Vec<Input> {
    let flat = cases::load("cases").into_iter();
    let flat = flat.map(|case| Input { mazes: case.mazes(), name: case.name });
    let mut inputs: Vec<Input> = flat.chain(generated()).collect();
    inputs.sort_by_key(|input| input.mazes.iter().map(Maze::area).max());
    inputs
}

pub fn generated() -> Vec<Input> {
    let mut inputs = Vec::new();
    let mut add = |name: String, mazes| inputs.extend(split(&name, mazes));
    for area in 2..=6 {
        add(format!("mazes of {area} cells"), every_maze(area));
    }
    let mut rng = Rng(1);
    for (side, count_of_each) in [(8, 250), (30, 50), (LIMIT, 1)] {
        add(format!("mixed mazes up to {side} x {side}"), mixed(&mut rng, side, count_of_each));
    }
    for (name, shape) in SHAPES {
        add(format!("'{name}' mazes up to {LIMIT} x {LIMIT}"), batch(&mut rng, shape, LIMIT, 9));
    }
    // A queue that is only a little too small loses few cells, so try many places for E.
    let trees = (0..36).map(|_| h_tree(&mut rng, LIMIT, LIMIT));
    add("full-size 'H-tree' mazes".into(), trees.collect());
    inputs
}

/// Packs `mazes`, in order, into as few inputs as will hold them.
fn split(name: &str, mazes: Vec<Maze>) -> Vec<Input> {
    let (mut inputs, mut cells) = (Vec::<Input>::new(), 0);
    for maze in mazes {
        cells += maze.area();
        match inputs.last_mut() {
            Some(last) if cells <= MOST_CELLS && last.mazes.len() < MOST_CASES => {
                last.mazes.push(maze);
            }
            _ => {
                cells = maze.area();
                inputs.push(Input { name: name.into(), mazes: vec![maze] });
            }
        }
    }
    inputs
}
