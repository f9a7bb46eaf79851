//! The tests of `src/cli/`, one file for each promise.

#[path = "../common/mod.rs"]
#[allow(dead_code, reason = "this uses only a part of what the tests share")]
mod common;

mod bare;
mod each_option;
#[cfg(target_os = "linux")]
mod limits;
mod matrix;
mod robustness;
mod routes;
#[cfg(target_os = "linux")]
mod terminal;
