//! Its ring of 1,000 slots is too small for the widest level.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("small-queue");
}
