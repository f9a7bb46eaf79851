//! Prints a blank line after each answer.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("blank-lines");
}
