//! BFS as a textbook has it: a `VecDeque`, a table of distances, and a check at each edge.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut output = BufWriter::new(io::stdout());
    for _ in 0..words.next().unwrap().parse().unwrap() {
        let height = words.next().unwrap().parse().unwrap();
        let rows: Vec<&[u8]> = words.by_ref().skip(1).take(height).map(str::as_bytes).collect();
        writeln!(output, "{}", search(&rows)).unwrap();
    }
}

fn search(rows: &[&[u8]]) -> i32 {
    let (height, width) = (rows.len(), rows[0].len());
    let r = rows.iter().position(|row| row.contains(&b'S')).unwrap();
    let c = rows[r].iter().position(|&cell| cell == b'S').unwrap();
    let mut steps = vec![vec![-1; width]; height];
    steps[r][c] = 0;
    let mut queue = VecDeque::from([(r, c)]);
    while let Some((r, c)) = queue.pop_front() {
        if rows[r][c] == b'E' {
            return steps[r][c];
        }
        for (y, x) in [(r.wrapping_sub(1), c), (r, c + 1), (r + 1, c), (r, c.wrapping_sub(1))] {
            if y < height && x < width && rows[y][x] != b'#' && steps[y][x] < 0 {
                steps[y][x] = steps[r][c] + 1;
                queue.push_back((y, x));
            }
        }
    }
    -1
}
