//! Python, whose only compile error is one of syntax.

use super::job::{Built, Job, NotBuilt, PLAIN};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// What Windows says in place of a Python that is not installed.
pub const STORE_STUB: &str = "Python was not found; run without arguments";

pub fn build(job: &Job) -> Result<Built, NotBuilt> {
    let check = "compile(open(f:=__import__('sys').argv[1],'rb').read(),f,'exec')"; // writes nothing
    job.compile(PLAIN, &format!("{PYTHON} -c {check} {{source}}"))?;
    // As at a judge, a `queue.py` beside the program does not hide the library's.
    Ok(job.command(PLAIN, &format!("{PYTHON} -I {{source}}"))?.into())
}
