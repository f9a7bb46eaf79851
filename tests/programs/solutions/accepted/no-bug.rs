//! With no bug turned on, the search behind the wrong solutions is right.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("no-bug");
}
