//! What the user sees.

use crate::text::Result;
use std::io::{self, Write};

pub fn say(text: &str) -> Result<()> {
    io::stdout().write_all(text.as_bytes()).map_err(|error| format!("cannot print: {error}"))
}
