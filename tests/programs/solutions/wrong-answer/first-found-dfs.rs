//! Searches depth first, and takes the first route that it finds.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("first-found-dfs");
}
