//! Programs that misbehave, one for each argument. None reads its input.

use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

fn main() {
    let line = "1\n".repeat(1000);
    match env::args().nth(1).unwrap().as_str() {
        "silent" => {}
        "fail" => {
            eprintln!("something broke");
            process::exit(3);
        }
        "hang" => thread::sleep(Duration::from_secs(300)),
        "flood" => loop {
            print!("{line}");
        },
        "flood-stderr" => loop {
            eprint!("{line}");
        },
        "leave-a-child" => {
            let child = Command::new(env::current_exe().unwrap()).arg("hang").spawn();
            println!("{}", child.unwrap().id());
        }
        other => panic!("no behaviour called {other}"),
    }
}
