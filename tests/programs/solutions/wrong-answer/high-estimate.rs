//! Is A*, with an estimate of the steps left that is 2% too high.

#[path = "../../faulty.rs"]
mod faulty;

fn main() {
    faulty::solve("high-estimate");
}
