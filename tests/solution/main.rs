//! The tests of `src/main.rs`, one file for each promise.

#[path = "../common/mod.rs"]
#[allow(dead_code, reason = "this uses only a part of what the tests share")]
mod common;

mod adapting;
mod answers;
mod endless_loop;
#[cfg(target_os = "linux")]
mod limits;
mod messages;
mod plain_python;
mod robustness;
mod siblings;
mod slips;
mod stray_byte;
mod streams;
mod submission;
