//! Tries every route.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("backtracking-dfs");
}
