//! What the judge feeds a program: the flat cases and generated mazes, the same on every run.

use crate::files::{checkout, list, read};
use crate::harness::generators::{SHAPES, empty, every_maze, h_tree, mixed, of_shape};
use crate::harness::maze::{EXIT, FLOOR, LIMIT, Maze, START, WALL, from_input, to_input};
use crate::harness::oracles::{answer, by_relaxation};
use crate::harness::rng::Rng;
use crate::text::Result;

pub struct Input {
    pub name: String,
    pub mazes: Vec<Maze>,
    pub text: String,
    pub answers: Vec<String>,
}

/// What a set of mazes is split at: few enough cells that a plain Python BFS is well inside 1 s.
const MOST_CELLS: usize = 60_000;
/// More than the 1,000 or 1,024 that a program might assume, since the statement gives no bound.
const MOST_CASES: usize = 1100;

/// How mazes and answers are written.
#[derive(Clone, Default)]
pub struct Problem {}

impl Problem {
    pub fn text(&self, mazes: &[Maze]) -> String {
        to_input(mazes)
    }

    pub fn answers(&self, mazes: &[Maze]) -> Vec<String> {
        mazes.iter().map(|maze| answer(by_relaxation(maze))).collect()
    }
}

/// All the inputs, those with the smallest mazes first, so that a bug shows on one of those.
pub fn all(problem: &Problem) -> Result<Vec<Input>> {
    let mut all: Vec<_> =
        pairs()?.into_iter().chain(alone()).chain(shapes()).chain(leftovers()).collect();
    all.sort_by_key(|(_, mazes)| mazes.iter().map(Maze::area).max());
    let input = |(name, mazes): (String, Vec<Maze>)| Input {
        name,
        text: problem.text(&mazes),
        answers: problem.answers(&mazes),
        mazes,
    };
    Ok(all.into_iter().map(input).collect())
}

/// In the checkout, the inputs that are directly in `cases/`.
fn pairs() -> Result<Vec<(String, Vec<Maze>)>> {
    let Some(folder) = checkout().map(|root| root.join("cases")) else { return Ok(Vec::new()) };
    let mut files = list(&folder)?;
    files.retain(|file| file.iter().count() == 1 && file.extension() == Some("in".as_ref()));
    let pair = |file: &std::path::PathBuf| {
        let name = format!("cases/{}", file.display());
        let mazes = from_input(read(&folder.join(file))?.as_bytes());
        let mazes = mazes.ok_or(format!("{name} breaks the statement: move it to a subfolder"))?;
        Ok((name, mazes))
    };
    files.iter().map(pair).collect()
}

/// Single mazes of growing size. A slow search meets its time limit on one of these, and so needs
/// few of the costly runs that shrink it.
fn alone() -> impl Iterator<Item = (String, Vec<Maze>)> {
    let one =
        |side| (format!("an empty {side} x {side} maze"), vec![empty(&mut Rng(1), side, side)]);
    [7, 10, 14, 20, 50].into_iter().map(one)
}

fn shapes() -> Vec<(String, Vec<Maze>)> {
    let mut inputs = Vec::new();
    let mut add = |name: String, mazes| {
        inputs.extend(split(mazes).into_iter().map(|part| (name.clone(), part)))
    };
    for area in 2..=6 {
        add(format!("mazes of {area} cells"), every_maze(area));
    }
    let mut rng = Rng(1);
    for (side, count_of_each) in [(8, 250), (30, 50), (LIMIT, 1)] {
        add(format!("mixed mazes up to {side} x {side}"), mixed(&mut rng, side, count_of_each));
    }
    for (name, shape) in SHAPES {
        add(format!("'{name}' mazes up to {LIMIT} x {LIMIT}"), of_shape(&mut rng, shape, LIMIT, 9));
    }
    // A queue that is only a little too small loses few cells, so try many places for E.
    let trees = (0..36).map(|_| h_tree(&mut rng, LIMIT, LIMIT));
    add("full-size 'H-tree' mazes".into(), trees.collect());
    inputs
}

/// Inputs against state that survives from one case to a later one.
fn leftovers() -> Vec<(String, Vec<Maze>)> {
    let corners = |height, width, is_wall: &dyn Fn((usize, usize)) -> bool| {
        let maze = Maze::from_fn(height, width, |cell| if is_wall(cell) { WALL } else { FLOOR });
        maze.with((0, 0), START).with((height - 1, width - 1), EXIT)
    };
    let open = |height, width| corners(height, width, &|_| false);
    let mut inputs = Vec::new();

    // A stamp of the case's number, kept in a byte, comes round. It shows only on a cell that no
    // case has touched since.
    for period in [127, 128, 255, 256] {
        let mazes = [vec![open(3, 3)], vec![open(1, 2); period - 1], vec![open(3, 3)]].concat();
        inputs.push((format!("a maze that comes again after {period} cases"), mazes));
    }
    // The only way round a wall is through the floor of the larger maze before.
    for sides in [[3, 8, 16], [32, 64, LIMIT - 1]] {
        let mut mazes = Vec::new();
        for side in sides {
            let divided = corners(side, side, &|(row, _)| row == side / 2);
            let unvisited = open(side + 1, side + 1).with((side, side), FLOOR).with((0, 1), EXIT);
            mazes.extend([unvisited.clone(), divided.transposed(), unvisited, divided]);
        }
        inputs.push(("divided mazes after larger ones".into(), mazes));
    }
    // A queue whose ends are never reset runs out, even with 100,000 slots.
    inputs.push(("many full-size empty mazes".into(), vec![open(LIMIT, LIMIT); 11]));
    inputs
}

/// Packs `mazes`, in order, into as few inputs as will hold them.
fn split(mazes: Vec<Maze>) -> Vec<Vec<Maze>> {
    let (mut inputs, mut cells) = (Vec::<Vec<Maze>>::new(), 0);
    for maze in mazes {
        cells += maze.area();
        match inputs.last_mut() {
            Some(last) if cells <= MOST_CELLS && last.len() < MOST_CASES => last.push(maze),
            _ => {
                cells = maze.area();
                inputs.push(vec![maze]);
            }
        }
    }
    inputs
}
