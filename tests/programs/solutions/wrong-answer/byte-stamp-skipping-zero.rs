//! Its stamp goes from 255 back to 1, and the old marks are not cleared.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("byte-stamp-skipping-zero");
}
