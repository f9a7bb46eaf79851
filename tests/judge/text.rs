//! Errors, paths and other people's text, as the user reads them.

use std::path::Path;
use std::{env, io};

/// An error is a message for the user. It is never a verdict on the program.
pub type Result<T, E = String> = std::result::Result<T, E>;

/// Words the failure of a step such as "read" on `path`.
pub fn cannot(step: &str, path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("cannot {step} {}: {error}", shown(path))
}

pub fn shown(path: &Path) -> String {
    visible(&from_here(path).to_string_lossy())
}

/// The path from the user's folder, if it is under that.
pub fn from_here(path: &Path) -> &Path {
    let rest =
        env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path);
    if rest.as_os_str().is_empty() { Path::new(".") } else { rest }
}

/// Drops the middle of a long line, and spells out what a terminal would hide or obey.
pub fn visible(line: &str) -> String {
    const EACH_END: usize = 200;
    let (mut text, length) = (String::new(), line.chars().count());
    for (count, c) in line.chars().enumerate() {
        match c {
            _ if count == EACH_END && length > 2 * EACH_END => text += "...",
            _ if count >= EACH_END && count + EACH_END < length => {}
            '"' | '\'' | '\\' | '\t' => text.push(c),
            _ => text.extend(c.escape_debug()),
        }
    }
    text
}
