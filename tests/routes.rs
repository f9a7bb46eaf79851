//! The routes of `--path`, `--draw` and `--matrix` are real, shortest, and first in their order.

use crate::harness::generators::{every_maze, mixed};
use crate::harness::maze::{EXIT, FLOOR, LIMIT, Maze, START, WALL};
use crate::harness::oracles::{by_backtracking, by_relaxation};
use crate::harness::rng::Rng;
use crate::harness::{MAZE, batch, command};

#[test]
fn every_route_replays_to_the_exit_in_the_submissions_steps() {
    let mazes = mixed(&mut Rng(1), LIMIT, 30);
    let lines = batch::lines(&["--path"], &mazes).into_iter().zip(batch::lines(&[], &mazes));
    for (maze, (line, steps)) in mazes.iter().zip(lines) {
        if steps == "-1" {
            assert_eq!(line, "-1", "\n{maze}");
            continue;
        }
        let (count, route) = line.split_once(' ').unwrap();
        let end = route.chars().try_fold(maze.find(START), |cell, letter| maze.step(cell, letter));
        assert_eq!(end, Some(maze.find(EXIT)), "{route}\n{maze}");
        assert_eq!((count, route.len().to_string()), (&*steps, steps.clone()), "\n{maze}");
    }
}

#[test]
fn ties_go_to_the_first_of_all_shortest_routes() {
    let mut mazes: Vec<Maze> = (2..=9).flat_map(every_maze).collect();
    mazes.extend(mixed(&mut Rng(2), 5, 60));
    batch::check(&["--path"], &mazes, |maze| {
        by_backtracking(maze).map_or("-1".into(), |route| format!("{} {route}", route.len()))
    });
}

#[test]
fn pictures_show_that_route() {
    let mazes = mixed(&mut Rng(3), 30, 20);
    let output = batch::output(&["--draw"], &mazes);
    let mut pictures = output.split_inclusive("\n\n");
    for maze in &mazes {
        let expected = match by_relaxation(maze) {
            Some(route) => format!("{}\n{}\n", route.len(), maze.drawn(&route)),
            None => format!("-1\n{}\n", maze.drawn("")),
        };
        assert_eq!(pictures.next(), Some(&*expected));
    }
    assert_eq!(pictures.next(), None);
}

#[test]
fn a_matrix_gets_the_route_between_its_corners() {
    let mut rng = Rng(4);
    for _ in 0..200 {
        let (height, width) = (1 + rng.below(20), 2 + rng.below(20));
        let maze = Maze::from_fn(height, width, |_| if rng.chance(20) { WALL } else { FLOOR });
        let maze = maze.with((0, 0), START).with((height - 1, width - 1), EXIT);
        let gap = rng.pick(&["", ",", "; ", "\t"]);
        let text = maze.to_string().replace(['S', 'E', '-'], "0").replace('#', "1");
        let text = text.replace('0', &format!("0{gap}")).replace('1', &format!("1{gap}"));
        let expected = match by_relaxation(&maze) {
            Some(route) => {
                format!("Shortest path length: {}\nThe Path: {route}\n", route.len() + 1)
            }
            None => "Can't reach the destination!\n".into(),
        };
        command(MAZE).arg("--matrix").write_stdin(text).assert().success().stdout(expected);
    }
}
