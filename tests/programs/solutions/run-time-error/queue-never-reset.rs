//! Each case carries on where the last left the queue, until its 100,000 slots run out.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("queue-never-reset");
}
