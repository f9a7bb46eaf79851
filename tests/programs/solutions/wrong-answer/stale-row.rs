//! Steps below the last row, onto the floor of an earlier maze.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("stale-row");
}
