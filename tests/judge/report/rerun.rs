//! The line with which the user can see a failure again, written for their shell.

use crate::process::{Invocation, system};
use crate::text::from_here;
use std::env;
use std::path::Path;

/// How to run `invocation` on the file `input`.
pub fn advice(invocation: &Invocation, input: &Path) -> String {
    // Git Bash sets the first, and PowerShell the second, which Windows always has.
    let is_powershell = env::var_os("MSYSTEM").is_none() && env::var_os("PSModulePath").is_some();
    let word = |word: &Path| quoted(&from_here(word).to_string_lossy(), is_powershell);
    let mut words: Vec<String> = invocation.words.iter().map(|text| word(text.as_ref())).collect();
    // A shell looks for a bare name on the PATH, not in its own folder.
    let program = Path::new(&invocation.words[0]);
    if program.is_absolute() {
        words[0] = word(&Path::new(".").join(from_here(program)));
    }
    let (call, input) = (words.join(" "), word(input));
    let call = if is_powershell && call.starts_with('\'') { format!("& {call}") } else { call };
    let (caveat, line) = match (is_powershell, system::stack_kilobytes()) {
        (true, None) => ("", format!("cat {input} | {call}")),
        (true, Some(_)) => {
            (", with less stack than the judge gave", format!("cat {input} | {call}"))
        }
        (false, None) => ("", format!("{call} < {input}")),
        (false, Some(stack)) => ("", format!("(ulimit -s {stack}; {call} < {input})")),
    };
    format!("\nThe input is saved. To run it again{caveat}:\n    {line}\n")
}

fn quoted(word: &str, is_powershell: bool) -> String {
    // PowerShell splits an option at a dot.
    let marks = if word.starts_with('-') { "-_" } else { "-_./" };
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || marks.contains(c)) {
        return word.into();
    }
    let escape = |c| match c {
        '\'' | '‘' | '’' | '‚' | '‛' if is_powershell => format!("{c}{c}"),
        '\'' => r"'\''".into(),
        _ => c.to_string(),
    };
    format!("'{}'", word.chars().map(escape).collect::<String>())
}
