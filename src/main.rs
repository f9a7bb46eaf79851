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

use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::ptr::addr_of_mut;

// Change these for a sibling problem. Any other visible character is floor.
const WALL: u8 = b'#';
const START: u8 = b'S';
const EXIT: u8 = b'E';
const NO_ROUTE: &str = "-1";
const MAX_SIDE: usize = 2000;

/// The maze as one flat array, inside a border of closed cells that no step can cross. Rows begin
/// `STRIDE` apart whatever the width, so a cell's four neighbours are at fixed offsets.
type Grid = [u8; CELLS];
const CELLS: usize = ((MAX_SIDE + 2) * STRIDE).next_power_of_two();
const STRIDE: usize = MAX_SIDE + 2 * BLOCK; // the reader may write one block past a row's end

// What a cell of the grid holds. The search adds these up, four at a time.
const CLOSED: u8 = 0; // a wall, or floor that the search has reached
const OPEN: u8 = 1; // floor not yet reached
const GOAL: u8 = 5; // an exit: worth more than four open cells

/// Positions in the grid. Each enters at most once, so with room for all the queue never wraps.
type Queue = [u32; SLOTS];
const SLOTS: usize = CELLS + 3 * 255; // the search writes past the tail, by a sum of three bytes

fn main() {
    static mut GRID: Grid = [CLOSED; CELLS];
    static mut QUEUE: Queue = [0; SLOTS];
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
        match reader.maze(grid)?.start.and_then(|start| search(grid, queue, start)) {
            Some(steps) => write_steps(output, steps)?,
            None => writeln!(output, "{}", NO_ROUTE)?,
        }
    }
    reader.finish()
}

/// Returns the fewest steps from `start` to an exit, closing each cell that it reaches.
#[inline(never)] // on its own, the loop gets the registers to itself
fn search(grid: &mut Grid, queue: &mut Queue, start: usize) -> Option<u32> {
    queue[0] = start as u32;
    grid[start] = CLOSED;
    let (mut head, mut tail, mut steps) = (0, 1, 0);

    while head < tail {
        // The queue now holds exactly one level. Its open neighbours will make the next.
        let level_end = tail;
        steps += 1;
        while head < level_end {
            // `% CELLS` never changes a value. It is one AND, as `CELLS` is a power of two, and it
            // shows the compiler that the index is in range, so no bounds check is needed.
            let cell = queue[head % CELLS] as usize;
            let neighbours = [cell - STRIDE, cell - 1, cell + 1, cell + STRIDE].map(|n| n % CELLS);
            head += 1;

            // "If it is open, queue it", with no `if` for the processor to guess wrong: write each
            // neighbour, but move on only past an open one. A closed one is simply overwritten.
            let mut found = 0;
            for next in neighbours {
                queue[tail % CELLS + found] = next as u32;
                found += grid[next] as usize;
            }
            if found >= GOAL as usize {
                return Some(steps);
            }
            tail += found;

            // A loop of its own: writes are faster when they do not alternate between arrays.
            for next in neighbours {
                grid[next] = CLOSED;
            }
        }
    }
    None
}

/// Writes a count of 1 or more. On tiny mazes, making the digits by hand is faster than `writeln!`.
fn write_steps(output: &mut impl Write, mut steps: u32) -> io::Result<()> {
    let (mut line, mut first) = ([b'\n'; 11], 10);
    while steps > 0 {
        first -= 1;
        line[first] = b'0' + (steps % 10) as u8;
        steps /= 10;
    }
    output.write_all(&line[first..])
}

/// Writes one line to stderr. Unlike `eprintln!`, it does not panic if nobody is reading.
fn complain(message: &str) {
    let _ = io::stderr().write_all(format!("maze: {}\n", message).as_bytes());
}

/// What the reader learns about a maze while it fills the grid.
#[derive(Default)]
struct Maze {
    height: usize,
    width: usize,
    start: Option<usize>,
    starts: u32,
    exits: u32,
}

const BUFFER: usize = 1 << 16;
const BLOCK: usize = 16; // the bytes in a `u128`
const SPECIAL: u8 = 0xFF; // a byte that needs a closer look; unlike a cell, it has its top bit set

/// Reads the input through a fixed buffer, and checks it.
struct Reader<'a> {
    input: &'a mut dyn Read,
    text: [u8; BUFFER],          // `text[next..end]` is still to be read
    cells: [u8; BUFFER + BLOCK], // the same bytes as `CLOSED`, `OPEN` or `SPECIAL`
    next: usize,
    end: usize,
    ended: bool, // the buffer is not to be filled again
    word: String,
    line: u64,
    case: u64,
}

impl<'a> Reader<'a> {
    fn new(input: &'a mut dyn Read) -> Self {
        let (text, cells, word) = ([0; BUFFER], [SPECIAL; BUFFER + BLOCK], String::new());
        Reader { input, text, cells, next: 0, end: 0, ended: false, word, line: 1, case: 0 }
    }

    fn case_count(&mut self) -> io::Result<u64> {
        self.skip_byte_order_mark()?;
        self.word()?.parse().map_err(|_| self.wrong_word("the number of cases"))
    }

    /// Reads `H W` and the rows. Nothing needs clearing: the border shuts out any earlier maze.
    fn maze(&mut self, grid: &mut Grid) -> io::Result<Maze> {
        self.case += 1;
        let (height, width) = (self.side("height")?, self.side("width")?);
        let mut maze = Maze { height, width, ..Maze::default() };
        for number in 1..maze.height + 1 {
            self.row(grid, &mut maze, number)?;
        }
        // The top and left borders are never written, so they stay closed.
        grid[(height + 1) * STRIDE..][..width].fill(CLOSED);

        if (maze.starts, maze.exits) != (1, 1) {
            let (start, exit) = (START as char, EXIT as char);
            let found = format!("{} {} and {} {}", maze.starts, start, maze.exits, exit);
            complain(&format!("warning: case {} has {}, expected one of each", self.case, found));
        }
        Ok(maze)
    }

    /// Reads one row, counted from 1: plain cells in bulk, and any other byte on its own.
    fn row(&mut self, grid: &mut Grid, maze: &mut Maze, number: usize) -> io::Result<()> {
        self.skip_blanks()?;
        let row = &mut grid[number * STRIDE..][..STRIDE];
        let mut width = self.copy_plain_cells(row, 0);
        while width <= MAX_SIDE {
            match self.peek()? {
                None | Some(b'\n' | b'\r') => break,
                Some(0..=b' ') => {}
                Some(byte @ 0x7F..=0xFF) => return Err(self.not_ascii(byte)),
                Some(byte) => {
                    row[width] = if byte == WALL { CLOSED } else { OPEN };
                    if byte == START {
                        maze.starts += 1;
                        maze.start.get_or_insert(number * STRIDE + width);
                    } else if byte == EXIT {
                        maze.exits += 1;
                        row[width] = GOAL;
                    }
                    width += 1;
                }
            }
            self.next += 1;
            width = self.copy_plain_cells(row, width);
        }
        if width != maze.width {
            let found = match width {
                0 => String::from("the end of the input"),
                1..=MAX_SIDE => format!("a row of width {}", width),
                _ => format!("a row wider than {}", MAX_SIDE),
            };
            let expected = format!("row {} of {}, of width {}", number, maze.height, maze.width);
            return Err(self.error(&found, &expected));
        }
        row[width] = CLOSED; // the right border
        Ok(())
    }

    /// Extends `row[..width]` up to the next `SPECIAL`, and returns its new width. It copies whole
    /// blocks: read as one number, a block's lowest top bit tells where the plain cells stop.
    fn copy_plain_cells(&mut self, row: &mut [u8], mut width: usize) -> usize {
        let (mut next, mut block) = (self.next, [0; BLOCK]);
        while width <= MAX_SIDE {
            block.copy_from_slice(&self.cells[next..next + BLOCK]);
            row[width..width + BLOCK].copy_from_slice(&block);
            let top_bits = u128::from_le_bytes(block) & u128::from_le_bytes([0x80; BLOCK]);
            if top_bits != 0 {
                let plain = top_bits.trailing_zeros() as usize / 8;
                self.next = next + plain;
                return width + plain;
            }
            next += BLOCK;
            width += BLOCK;
        }
        width
    }

    /// Warns of text after the last case, if already read: asking a terminal for more would wait.
    fn finish(&mut self) -> io::Result<()> {
        self.ended = true;
        self.skip_blanks()?;
        if self.next < self.end {
            complain(&format!("warning: line {}: ignoring text after the last case", self.line));
        }
        Ok(())
    }

    fn side(&mut self, name: &str) -> io::Result<usize> {
        match self.word()?.parse() {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(self.wrong_word(&format!("a {} from 1 to {}", name, MAX_SIDE))),
        }
    }

    /// Reads up to the next blank, but cuts short a word too long to be a number.
    fn word(&mut self) -> io::Result<&str> {
        self.skip_blanks()?;
        self.word.clear();
        while let Some(byte @ b'!'..=0xFF) = self.peek()? {
            if byte >= 0x7F {
                return Err(self.not_ascii(byte));
            } else if self.word.len() == 30 {
                self.word.push_str("...");
                break;
            }
            self.word.push(byte as char);
            self.next += 1;
        }
        Ok(&self.word)
    }

    /// Skips the three bytes with which some editors begin a UTF-8 file.
    fn skip_byte_order_mark(&mut self) -> io::Result<()> {
        if self.peek()? == Some(0xEF) {
            for byte in [0xEF, 0xBB, 0xBF] {
                if self.peek()? != Some(byte) {
                    return Err(self.not_ascii(0xEF));
                }
                self.next += 1;
            }
        }
        Ok(())
    }

    /// Skips spaces and control bytes, and counts lines, which end in LF, CRLF or CR.
    fn skip_blanks(&mut self) -> io::Result<()> {
        let mut previous = 0;
        while let Some(byte @ 0..=b' ') = self.peek()? {
            self.line += u64::from(byte == b'\r' || (byte == b'\n' && previous != b'\r'));
            previous = byte;
            self.next += 1;
        }
        Ok(())
    }

    /// Returns the next byte without moving past it, or `None` at the end of the input.
    fn peek(&mut self) -> io::Result<Option<u8>> {
        if self.next == self.end && (self.ended || self.refill()? == 0) {
            return Ok(None);
        }
        Ok(Some(self.text[self.next]))
    }

    /// Reads more bytes and turns them all into cells, in a loop that compiles to vector code.
    /// `#`, `-` and `.` come before the letters in ASCII, so one range tells plain from special.
    #[cold]
    fn refill(&mut self) -> io::Result<usize> {
        let failed = |error| bad_input(format!("cannot read the input: {}", error));
        self.end = self.input.read(&mut self.text).map_err(failed)?;
        self.next = 0;
        self.ended = self.end == 0;
        for (cell, &byte) in self.cells.iter_mut().zip(&self.text[..self.end]) {
            let plain = if byte == WALL { CLOSED } else { OPEN };
            *cell = if (b'!'..START.min(EXIT)).contains(&byte) { plain } else { SPECIAL };
        }
        self.cells[self.end] = SPECIAL; // stops a bulk copy at the end of what was read
        Ok(self.end)
    }

    fn wrong_word(&self, expected: &str) -> io::Error {
        match self.word.as_str() {
            "" => self.error("the end of the input", expected),
            word => self.error(&format!("'{}'", word), expected),
        }
    }

    fn not_ascii(&self, byte: u8) -> io::Error {
        self.error(&format!("the byte 0x{:02X}", byte), "visible ASCII (not UTF-16 or Unicode)")
    }

    fn error(&self, found: &str, expected: &str) -> io::Error {
        let case = if self.case > 0 { format!(", case {}", self.case) } else { String::new() };
        bad_input(format!("line {}{}: found {}, expected {}", self.line, case, found, expected))
    }
}

fn bad_input(message: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, message)
}
