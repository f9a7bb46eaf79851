//! Takes 6,000 steps for infinity, but a route can be longer.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("small-infinity");
}
