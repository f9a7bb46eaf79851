//! What the local judge feeds a program: the flat cases and the generated shapes.

use super::cases;
use super::generators::{SHAPES, batch, every_maze, h_tree, mixed};
use super::maze::{LIMIT, Maze};
use super::rng::Rng;

pub struct Input {
    pub name: String,
    pub mazes: Vec<Maze>,
}

/// The longest side, and how many mazes of one shape share an input. No input passes 120,000
/// cells, which a plain Python BFS searches in a fraction of a second.
const SIZES: [(usize, usize); 3] = [(8, 300), (30, 60), (LIMIT, 12)];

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
    let mut add = |name, mazes| inputs.push(Input { name, mazes });
    for area in 2..=6 {
        for mazes in every_maze(area).chunks(MOST_CASES) {
            add(format!("mazes of {area} cells"), mazes.to_vec());
        }
    }
    let mut rng = Rng(1);
    for (side, count) in SIZES {
        for (name, shape) in SHAPES {
            add(
                format!("'{name}' mazes up to {side} x {side}"),
                batch(&mut rng, shape, side, count),
            );
        }
        let mazes = mixed(&mut rng, side, count.div_ceil(SHAPES.len()));
        add(format!("mixed mazes up to {side} x {side}"), mazes);
    }
    // A queue that is only a little too small loses few cells, so try many places for E.
    for _ in 0..4 {
        add(
            "full-size 'H-tree' mazes".into(),
            (0..12).map(|_| h_tree(&mut rng, LIMIT, LIMIT)).collect(),
        );
    }
    inputs
}
