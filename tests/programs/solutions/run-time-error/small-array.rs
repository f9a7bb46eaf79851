//! Has room for only 99 x 99 cells.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("small-array");
}
