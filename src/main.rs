//! # Maze
//!
//! The input is a number T, then T mazes. Each is `H W`, then H rows of W cells: `S` start,
//! `E` exit, `#` wall, `-` floor. A step goes up, down, left or right. For each maze, print the
//! fewest steps from S to E, or -1 if there is no route.
//!
//! Breadth-first search (BFS) spreads from S like a ripple. Its queue hands out every cell that is
//! one step away, then every cell that is two steps away, and so on, level by level. So the first
//! route to reach a cell is a shortest one: no cell needs a second visit, and the search can stop
//! as soon as it touches E.
//!
//! ```text
//! S-###      0 1 # # #
//! -----      1 2 3 4 5
//! ##---      # # 4 5 6
//! E#---      9 # 5 6 7
//! ---##      8 7 6 # #
//! ```
//!
//! Backtracking depth-first search is right too, but times out. It must try every route to know
//! the shortest, and an empty 7 x 7 grid has over 500 million between opposite corners.
//!
//! A maze costs O(H x W) time. The memory is two static arrays, 20 MB in all, that every maze
//! reuses; a small maze touches little of them.

// `cargo build` adds command-line options from other files. At a judge the feature is off.
#![allow(unknown_lints, unexpected_cfgs)]
#[cfg(feature = "cli")]
mod cli;

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::ptr::addr_of_mut;

// For a sibling problem, change these and nothing else. Any other visible character is floor.
const WALL: u8 = b'#';
const START: u8 = b'S';
const EXIT: u8 = b'E';
const NO_ROUTE: &str = "-1";
/// Each move as (rows down, columns right), to any of the eight touching cells.
const MOVES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// If false, the input is one maze with no T before it.
const HAS_CASE_COUNT: bool = true;
const MAX_SIDE: usize = 2000;

// What a cell of the grid holds. (A static array of an enum would take seconds to compile.)
const CLOSED: u8 = 0; // a wall, or floor that the search has reached
const OPEN: u8 = 1; // floor not yet reached
const GOAL: u8 = 2; // an exit

/// The maze as one flat array: the place of a cell is `row * STRIDE + column`. A border of closed
/// cells surrounds it, so no step needs to check for the edge.
///
/// ```text
///           0 1 2 3 4   column
/// row 0     # # # # #
/// row 1     # S - # #   S is at 1 * STRIDE + 1
/// row 2     # - - E #   E is at 2 * STRIDE + 3
/// row 3     # # # # #
/// ```
type Grid = [u8; STRIDE * STRIDE];
const STRIDE: usize = MAX_SIDE + 2;

/// Places in the grid. Each enters at most once, so with room for all the queue never wraps.
type Queue = [u32; STRIDE * STRIDE];

fn main() {
    static mut GRID: Grid = [CLOSED; STRIDE * STRIDE];
    static mut QUEUE: Queue = [0; STRIDE * STRIDE];
    // SAFETY: only `main` can name the statics, and it runs once, so these borrows are unique.
    let (grid, queue) = unsafe { (&mut *addr_of_mut!(GRID), &mut *addr_of_mut!(QUEUE)) };

    #[cfg(feature = "cli")]
    let solve = cli::run;
    let mut output = BufWriter::new(io::stdout());
    let solved = solve(&mut io::stdin(), &mut output, grid, queue);
    // Flush even after bad input, so that the earlier answers are not lost.
    if let Err(error) = solved.and(output.flush()) {
        match error.kind() {
            ErrorKind::BrokenPipe => return, // whoever was reading has seen enough
            ErrorKind::InvalidData => complain(&error.to_string()),
            _ => complain(&format!("cannot write the output: {}", error)),
        }
        std::process::exit(1);
    }
}

/// Answers every maze in `input`.
fn solve(
    input: &mut dyn Read,
    output: &mut impl Write,
    grid: &mut Grid,
    queue: &mut Queue,
) -> io::Result<()> {
    let mut reader = Reader::new(input);
    for _ in 0..reader.case_count()? {
        let maze = reader.read_maze(grid)?;
        match maze.start.and_then(|start| search(grid, queue, start)) {
            Some(steps) => writeln!(output, "{}", steps)?,
            None => writeln!(output, "{}", NO_ROUTE)?,
        }
    }
    reader.finish()
}

/// The place that one of the `MOVES` leads to.
fn neighbour(place: usize, (down, right): (isize, isize)) -> usize {
    (place as isize + down * STRIDE as isize + right) as usize
}

/// Returns the fewest steps from `start` to an exit, closing each cell that it reaches.
#[inline(never)] // on its own, the loop has the processor's registers to itself
fn search(grid: &mut Grid, queue: &mut Queue, start: usize) -> Option<u32> {
    queue[0] = start as u32;
    grid[start] = CLOSED;
    let (mut head, mut tail, mut steps) = (0, 1, 0);

    while head < tail {
        // `queue[head..tail]` is one level: the cells that are `steps` away from the start.
        let level_end = tail;
        while head < level_end {
            let place = queue[head] as usize;
            head += 1;
            for step in MOVES {
                let next = neighbour(place, step);
                let cell = grid[next];
                if cell == GOAL {
                    return Some(steps + 1);
                }
                // "If it is open, queue it", with no `if` for the processor to guess wrong. Open
                // counts as 1 and closed as 0, so the next write replaces a closed neighbour.
                queue[tail] = next as u32;
                tail += cell as usize;
                grid[next] = CLOSED;
            }
        }
        steps += 1;
        if tail - head == 1 {
            steps += follow_corridor(grid, &mut queue[head]); // a short cut, only for speed
        }
    }
    None
}

/// A level of one cell with one way on needs no queue. Walks that `cell` along its corridor, up to
/// a fork, a dead end or the exit's door, and returns the steps taken.
fn follow_corridor(grid: &mut Grid, cell: &mut u32) -> u32 {
    let mut steps = 0;
    loop {
        let around = MOVES.map(|step| neighbour(*cell as usize, step));
        if around.iter().filter(|&&next| grid[next] != CLOSED).count() != 1 {
            return steps;
        }
        match around.iter().find(|&&next| grid[next] == OPEN) {
            Some(&next) => *cell = next as u32,
            None => return steps,
        }
        grid[*cell as usize] = CLOSED;
        steps += 1;
    }
}

// ======= The algorithm ends here. The rest reads and checks the input, and can be skipped. =======
// Its `inline` marks are only for speed, on inputs of many tiny mazes.

/// Writes one line to stderr. Unlike `eprintln!`, it does not panic if nobody is reading.
fn complain(message: &str) {
    let _ = io::stderr().write_all(format!("maze: {}\n", message).as_bytes());
}

fn bad_input(message: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, message)
}

/// What is known of a maze, besides its cells in the grid.
#[derive(Default)]
struct Maze {
    height: usize,
    width: usize,
    start: Option<usize>,
    starts: u32,
    exits: u32,
}

impl Maze {
    /// Puts `text` in the grid as a row. Returns false, and notes no S or E, unless all is visible.
    #[inline(always)]
    fn store(&mut self, grid: &mut Grid, row: usize, text: &[u8]) -> bool {
        let first = row * STRIDE + 1;
        // With `&` and `|` this loop needs no branches, so it compiles to 16 bytes at a time.
        let (mut visible, mut has_ends) = (true, false);
        for (cell, &byte) in grid[first..first + text.len()].iter_mut().zip(text) {
            *cell = match byte {
                WALL => CLOSED,
                EXIT => GOAL,
                _ => OPEN,
            };
            visible &= byte.is_ascii_graphic();
            has_ends |= (byte == START) | (byte == EXIT);
        }
        if visible && has_ends {
            for (place, &byte) in (first..).zip(text) {
                self.starts += u32::from(byte == START);
                self.exits += u32::from(byte == EXIT);
                self.start = self.start.or(if byte == START { Some(place) } else { None });
            }
        }
        visible
    }
}

struct Reader<'a> {
    input: BufReader<&'a mut dyn Read>,
    byte: u8,      // the latest byte,
    text: Vec<u8>, // the latest word or row,
    line: u64,     // and where they are
    case: u64,
}

impl<'a> Reader<'a> {
    fn new(input: &'a mut dyn Read) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        Reader { input, byte: 0, text: Vec::new(), line: 1, case: 0 }
    }

    /// Moves on a byte, unless the input has ended. Lines end in LF, CRLF or CR.
    #[inline(always)]
    fn advance(&mut self) -> io::Result<bool> {
        let next = self.input.by_ref().bytes().next().transpose(); // retries if interrupted
        let next = next.map_err(|error| bad_input(format!("cannot read the input: {}", error)))?;
        self.line += u64::from(self.byte == b'\n' || (self.byte == b'\r' && next != Some(b'\n')));
        self.byte = next.unwrap_or(0);
        Ok(next.is_some())
    }

    /// Reads the next text, less its blanks, up to a byte that `is_end`. Cuts it short at `limit`.
    #[inline(always)]
    fn read_text(&mut self, is_end: impl Fn(u8) -> bool, limit: usize) -> io::Result<&[u8]> {
        self.text.clear();
        while self.advance()? && (self.text.is_empty() || !is_end(self.byte)) {
            if self.byte > b' ' && self.text.len() >= limit {
                self.text.extend(b"...");
                break;
            } else if self.byte > b' ' {
                self.text.push(self.byte);
            }
            if self.line == 1 && self.text == b"\xEF\xBB\xBF" {
                self.text.clear(); // the byte-order mark with which some editors begin a file
            }
        }
        Ok(&self.text)
    }

    fn quoted(&self) -> String {
        format!("'{}'", String::from_utf8_lossy(&self.text))
    }

    /// Blames the latest `text`, which is described as `found` unless it is empty or not ASCII.
    fn error(&self, found: &str, expected: &str) -> io::Error {
        let found = match self.text.iter().find(|c| !c.is_ascii_graphic()) {
            Some(c) => format!("the byte 0x{:02X} (not visible ASCII: UTF-16? Unicode?)", c),
            None if self.text.is_empty() => String::from("the end of the input"),
            None => String::from(found),
        };
        let case = if self.case > 0 { format!(", case {}", self.case) } else { String::new() };
        bad_input(format!("line {}{}: found {}, expected {}", self.line, case, found, expected))
    }

    /// Reads a word, and returns its value if it is a number.
    #[inline(always)]
    fn read_number(&mut self) -> io::Result<Option<u64>> {
        let word = self.read_text(|byte| byte <= b' ', 30)?;
        let digits = word.strip_prefix(b"+").unwrap_or(word);
        let append =
            |n: u64, &c: &u8| n.checked_mul(10)?.checked_add((c as char).to_digit(10)?.into());
        Ok(digits.iter().try_fold(0, append).filter(|_| !digits.is_empty()))
    }

    fn case_count(&mut self) -> io::Result<u64> {
        let count = if HAS_CASE_COUNT { self.read_number()? } else { Some(1) };
        count.ok_or_else(|| self.error(&self.quoted(), "the number of cases"))
    }

    fn read_side(&mut self, name: &str) -> io::Result<usize> {
        if let Some(side) = self.read_number()?.filter(|&side| 1 <= side && side <= MAX_SIDE as u64)
        {
            return Ok(side as usize);
        }
        let mut expected = format!("a {} from 1 to {}", name, MAX_SIDE);
        // With no T, H is taken for T and W for H, so the first row stands where W should.
        let is_row = !self.text.is_empty() && !self.text.iter().any(u8::is_ascii_digit);
        if HAS_CASE_COUNT && self.case == 1 && name == "width" && is_row {
            expected += "; the number of cases may be missing";
        }
        Err(self.error(&self.quoted(), &expected))
    }

    fn read_row(&mut self, grid: &mut Grid, maze: &mut Maze, row: usize) -> io::Result<()> {
        if self.input.buffer().starts_with(b"\n") {
            self.advance()?; // past the rest of a CRLF
        }
        // The fast path: the buffer holds the whole row, with no blanks, and then the line's end.
        if let Some([text @ .., end @ (b'\n' | b'\r')]) = self.input.buffer().get(..=maze.width) {
            if maze.store(grid, row, text) {
                self.line += u64::from(self.byte == b'\n' || self.byte == b'\r');
                self.byte = *end;
                self.input.consume(maze.width + 1);
                return Ok(());
            }
        }
        let width = self.read_text(|byte| byte == b'\n' || byte == b'\r', MAX_SIDE)?.len();
        if width == maze.width && maze.store(grid, row, &self.text) {
            return Ok(());
        }
        let found = if width > MAX_SIDE { format!("over {}", MAX_SIDE) } else { width.to_string() };
        let expected = format!("row {} of {}, of width {}", row, maze.height, maze.width);
        Err(self.error(&format!("a row of width {}", found), &expected))
    }

    /// Reads `H W` and the rows. Nothing needs clearing: the border shuts out any earlier maze.
    #[inline(never)]
    fn read_maze(&mut self, grid: &mut Grid) -> io::Result<Maze> {
        self.case += 1;
        let (height, width) = (self.read_side("height")?, self.read_side("width")?);
        let mut maze = Maze { height, width, ..Maze::default() };
        // Row 0 and column 0 are never opened. The border's other two sides are closed here.
        for row in 1..height + 1 {
            self.read_row(grid, &mut maze, row)?;
            grid[row * STRIDE + width + 1] = CLOSED;
        }
        grid[(height + 1) * STRIDE..][..width + 2].fill(CLOSED);

        if (maze.starts, maze.exits) != (1, 1) {
            let (start, exit) = (START as char, EXIT as char);
            let found = format!("{} {} and {} {}", maze.starts, start, maze.exits, exit);
            complain(&format!("warning: case {} has {}, expected one of each", self.case, found));
        }
        Ok(maze)
    }

    /// Warns of text after the last case, if already read: asking a terminal for more would wait.
    fn finish(&mut self) -> io::Result<()> {
        if self.input.buffer().iter().any(|&byte| byte > b' ') {
            self.read_text(|_| true, 0)?; // to reach its line
            let reason = format!("the number of cases is {}", self.case);
            complain(&format!("warning: line {}: ignoring the rest, as {}", self.line, reason));
        }
        Ok(())
    }
}
