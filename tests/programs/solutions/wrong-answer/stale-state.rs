//! Never clears the visited cells between cases.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("stale-state");
}
