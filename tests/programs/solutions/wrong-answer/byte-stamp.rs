//! Marks visits with the case's number in a byte, which comes round after 256 cases.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("byte-stamp");
}
