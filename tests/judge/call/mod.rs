//! Does what the command line asks.

mod entry;
mod export;
mod folder;
mod kept;
mod marks;
mod options;
mod row;
mod screen;

use crate::files::remove_abandoned_scratch;
use crate::text::Result;
use crate::trial::verdict::Verdict;
use crate::trial::{Judge, inputs};
use kept::Kept;
use options::{Options, Task};
use screen::{progress, say};
use std::ffi::OsString;
use std::time::Duration;

/// How long a failure is shrunk for. It is less in a folder, so that a class takes minutes.
const SHRINKING: Duration = Duration::from_secs(20);
const SHRINKING_IN_FOLDER: Duration = Duration::from_secs(8);

/// Returns whether all that was judged was accepted.
pub fn run(args: &[OsString]) -> Result<bool> {
    let Options { task, limits, problem, save, reports } = options::parse(args)?;
    let judge = |shrinking| -> Result<Judge> {
        remove_abandoned_scratch()?;
        progress("Making the inputs");
        let (inputs, pairs) = (inputs::own(&problem), inputs::pairs(&problem)?);
        Ok(Judge { problem: problem.clone(), inputs, pairs, limits, shrinking })
    };
    let outcome = || match task {
        Task::Help => say(&options::help()).map(|()| true),
        Task::Export(folder) => export::write(&folder, &problem).map(|()| true),
        Task::Folder(folder) => {
            folder::grade(&folder, reports.as_deref(), &judge(SHRINKING_IN_FOLDER)?)
        }
        Task::One(name, entry) => {
            let mut kept = Kept::new(&entry)?;
            kept.input = save.unwrap_or(kept.input);
            let (judgement, report) = kept.judge(&judge(SHRINKING)?, &name, &entry, progress)?;
            say(&report).map(|()| judgement.verdict() == Verdict::Accepted)
        }
    };
    outcome().inspect_err(|_| progress(""))
}
