//! The classic wrong solutions. The argument names one bug; with any other, the program is right.

use std::{env, io};

fn main() {
    let bug = env::args().nth(1).unwrap();
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut seen = vec![false; 100 * 100];
    for _ in 0..words.next().unwrap().parse().unwrap() {
        let [mut height, mut width] = [(); 2].map(|_| words.next().unwrap().parse().unwrap());
        let cells: Vec<u8> = words.by_ref().take(height).flat_map(str::bytes).collect();
        let start = cells.iter().position(|&cell| cell == b'S').unwrap();
        if bug == "sides-swapped" {
            (height, width) = (width, height);
        }
        if bug != "stale-state" {
            seen = vec![false; if bug == "small-array" { 99 * 99 } else { 100 * 100 }];
        }
        let mut search = Search { bug: &bug, height, width, cells, seen: &mut seen };
        let steps = match bug.as_str() {
            "first-found-dfs" | "backtracking-dfs" => search.depth_first(start),
            "small-infinity" => search.breadth_first(start).filter(|&steps| steps < 6000),
            _ => search.breadth_first(start),
        };
        println!("{}", steps.unwrap_or(-1));
    }
}

struct Search<'a> {
    bug: &'a str,
    height: usize,
    width: usize,
    cells: Vec<u8>,
    seen: &'a mut [bool],
}

impl Search<'_> {
    fn unseen_neighbours(&self, cell: usize) -> Vec<usize> {
        let (row, column) = (cell / self.width, cell % self.width);
        let wrap = self.bug == "edge-wrap";
        let moves = [
            (row > 0, cell.wrapping_sub(self.width)),
            (column + 1 < self.width || (wrap && row + 1 < self.height), cell + 1),
            (row + 1 < self.height, cell + self.width),
            (column > 0 || (wrap && row > 0), cell.wrapping_sub(1)),
        ];
        let inside = moves.into_iter().filter_map(|(inside, next)| inside.then_some(next));
        inside.filter(|&next| self.cells[next] != b'#' && !self.seen[next]).collect()
    }

    fn breadth_first(&mut self, start: usize) -> Option<i32> {
        let slots = if self.bug == "small-queue" { 1000 } else { self.cells.len() };
        let (mut ring, mut head, mut tail) = (vec![(start, 0); slots], 0, 1);
        self.seen[start] = true;
        while head < tail {
            let (cell, steps) = ring[head % slots];
            head += 1;
            if self.cells[cell] == b'E' {
                return Some(steps);
            }
            for next in self.unseen_neighbours(cell) {
                self.seen[next] = true;
                ring[tail % slots] = (next, steps + 1);
                tail += 1;
            }
        }
        None
    }

    fn depth_first(&mut self, cell: usize) -> Option<i32> {
        if self.cells[cell] == b'E' {
            return Some(0);
        }
        self.seen[cell] = true;
        let backtrack = self.bug == "backtracking-dfs";
        let neighbours = self.unseen_neighbours(cell).into_iter();
        let mut routes = neighbours.filter_map(|next| self.depth_first(next));
        let steps = if backtrack { routes.min() } else { routes.next() };
        self.seen[cell] = !backtrack;
        Some(steps? + 1)
    }
}
