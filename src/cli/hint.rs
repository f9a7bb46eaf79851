//! Points to `--matrix` when a 0/1 matrix is given without it.

use super::matrix;
use crate::{bad_input, complain};
use std::io::{self, ErrorKind, Read};

const HINT: &str = "for a 0/1 matrix, use --matrix";
/// How many of the input's first bytes are kept to tell by.
const SAMPLE: usize = 1 << 16;

/// Runs `solve`, and adds the hint if it fails or finds no mazes in what looks like a matrix. It
/// reads no more than `solve` does, so it never waits for input.
pub fn if_matrix(
    input: &mut dyn Read,
    solve: impl FnOnce(&mut dyn Read) -> io::Result<()>,
) -> io::Result<()> {
    let mut sampler = Sampler { input, sample: Vec::new() };
    let result = solve(&mut sampler);
    let text = String::from_utf8_lossy(&sampler.sample);
    let is_blank = |c| c <= ' ' || c == '\u{FEFF}';
    let first = text.split(is_blank).find(|word| !word.is_empty()).unwrap_or("");
    let count = first.parse::<u64>().ok();
    // A lone 0 or 10 is more likely to be T than a row.
    let is_only_count = count.is_some_and(|count| count.to_string() == text.trim_matches(is_blank));
    let is_matrix = || !is_only_count && resembles_matrix(&sampler.sample);
    match result {
        Err(error) if error.kind() == ErrorKind::InvalidData && is_matrix() => {
            return Err(bad_input(format!("{error}; {HINT}")));
        }
        Ok(()) if count == Some(0) && is_matrix() => complain(&format!("warning: {HINT}")),
        _ => {}
    }
    result
}

/// Whether `sample` is a matrix, or the first part of a large one.
fn resembles_matrix(mut sample: &[u8]) -> bool {
    let count = |wanted: fn(&u8) -> bool| sample.iter().copied().filter(wanted).count();
    let digits = count(|byte| b"01".contains(byte));
    let foreign = count(|byte| byte.is_ascii_graphic() && !b"01.e+,;\"'[]{}()".contains(byte));
    let (rows, _) = matrix::read(&mut sample).unwrap_or_default();
    let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
    // One row or column among other text may be a number of cases, or a size.
    digits > 1000 + 10 * foreign || height.min(width) > 1 || (height * width > 1 && foreign == 0)
}

struct Sampler<'a> {
    input: &'a mut dyn Read,
    sample: Vec<u8>,
}

impl Read for Sampler<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.sample.extend(&buffer[..length.min(SAMPLE - self.sample.len())]);
        Ok(length)
    }
}
