//! Whether to use colour, and the ANSI codes for it.

use std::env;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

pub const PLAIN: &str = "0";
pub const FAINT: &str = "2";
pub const BOLD_RED: &str = "1;31";
pub const BOLD_GREEN: &str = "1;32";
pub const BOLD_WHITE_ON_RED: &str = "1;97;41";

/// Black on a background that runs from yellow, through green, to blue.
const SHADES: [&str; 8] = [
    "30;48;5;229",
    "30;48;5;193",
    "30;48;5;157",
    "30;48;5;122",
    "30;48;5;87",
    "30;48;5;81",
    "30;48;5;75",
    "30;48;5;69",
];

pub fn shade(steps: u32, farthest: u32) -> &'static str {
    SHADES[steps as usize * SHADES.len() / (farthest as usize + 1)]
}

/// Writes each text in its style. A code is sent only where the style changes.
pub fn write(
    output: &mut impl Write,
    texts: impl Iterator<Item = (impl Display, &'static str)>,
) -> io::Result<()> {
    const RESET: &str = "\x1b[0m";
    let mut current = None;
    for (text, style) in texts {
        if current != Some(style) {
            write!(output, "{}\x1b[{style}m", if current.is_some() { RESET } else { "" })?;
            current = Some(style);
        }
        write!(output, "{text}")?;
    }
    write!(output, "{RESET}")
}

/// Colour is for a terminal that can show it, and is off if `NO_COLOR` has a value.
pub fn is_wanted() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // The classic Windows console prints the codes raw. It sets none of these, whereas Windows
    // Terminal, VS Code and Git Bash each set one.
    let reads_codes =
        !cfg!(windows) || ["WT_SESSION", "TERM_PROGRAM", "TERM"].into_iter().any(is_set);
    io::stdout().is_terminal()
        && reads_codes
        && !is_set("NO_COLOR")
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
}
