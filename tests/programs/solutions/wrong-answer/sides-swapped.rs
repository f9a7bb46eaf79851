//! Takes the height for the width.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("sides-swapped");
}
