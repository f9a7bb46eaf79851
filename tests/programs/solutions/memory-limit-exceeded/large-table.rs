//! Right, but fills a table of 384 MB first.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    std::hint::black_box(vec![1_u8; 384 << 20]);
    faulty::solve("large-table");
}
