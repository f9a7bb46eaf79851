//! Reads its whole input into a buffer of 128 KB, and loses the rest.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("small-buffer");
}
