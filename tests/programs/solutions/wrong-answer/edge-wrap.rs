//! Steps off the end of a row and onto the next.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("edge-wrap");
}
