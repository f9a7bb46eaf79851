//! Runs someone's program on one input, and leaves nothing of it running.

use super::scratch;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

/// A program that writes more bytes than this to one stream is flooding it.
const FLOOD: u64 = 32 << 20;

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// Starts `words[0]` directly, with the other words as its arguments. Its streams are files, so it
/// cannot block the caller by leaving its input unread or its output open.
pub fn run(words: &[String], input: &str, limit: Duration) -> io::Result<Run> {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let folder =
        scratch(&format!("run-{}-{}", process::id(), RUNS.fetch_add(1, Ordering::Relaxed)));
    let run = run_in(&folder, words, input, limit);
    fs::remove_dir_all(folder).ok(); // on Windows, a child of the program may still hold a file
    run
}

fn run_in(folder: &Path, words: &[String], input: &str, limit: Duration) -> io::Result<Run> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
    fs::write(&stdin, input)?;
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(File::open(stdin)?);
    command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);

    #[cfg(unix)]
    let _group = confine(&mut command)?;
    let mut program = Program(command.spawn()?);
    let started = Instant::now();
    let ending = loop {
        let status = program.0.try_wait()?;
        if stdout.metadata()?.len().max(stderr.metadata()?.len()) > FLOOD {
            break Ending::Flooded;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if started.elapsed() > limit {
            break Ending::TimedOut;
        }
        thread::sleep(Duration::from_millis(1));
    };
    drop(program);
    Ok(Run { ending, stdout: read(&stdout)?, stderr: read(&stderr)? })
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(FLOOD).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Stops the program when dropped.
struct Program(Child);

impl Drop for Program {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Stops the program's own children when dropped.
#[cfg(unix)]
struct Group(Child);

/// Puts `command` in a new process group, led by a watchdog that kills the group when its stdin
/// closes. That happens even if the judge itself is interrupted.
#[cfg(unix)]
fn confine(command: &mut Command) -> io::Result<Group> {
    use std::os::unix::process::CommandExt;
    let mut watchdog = Command::new("/bin/sh");
    watchdog.args(["-c", "read line; kill -s KILL 0"]).stdin(process::Stdio::piped());
    let group = Group(watchdog.process_group(0).spawn()?);
    command.process_group(group.0.id() as i32);
    Ok(group)
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        self.0.wait().ok(); // closes the watchdog's stdin first
    }
}
