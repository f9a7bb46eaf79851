//! Where the input comes from. Someone who types it must be told how to end it.

use crate::complain;

const HOW_TO_END: &str = if cfg!(windows) {
    "after the last row, press Ctrl-Z and Enter on a new line to end the input"
} else {
    "after the last row, press Ctrl-D on a new line to end the input"
};

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Terminal,
    FileOrPipe,
}

impl Source {
    /// For a matrix or a bare maze, which has no answer until the input ends.
    pub fn say_how_to_end(self) {
        if self == Source::Terminal {
            complain(HOW_TO_END);
        }
    }
}
