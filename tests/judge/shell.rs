//! The user's shell: the folder that it is in, and how to write paths and commands for it.

use crate::harness::project;
use crate::report::visible;
use crate::runner::Invocation;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Where the user called cargo, which starts every test in the project's root. Linux tells where
/// cargo itself is, and most shells elsewhere set `PWD`.
pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    #[cfg(target_os = "linux")]
    let folder =
        std::fs::read_link(format!("/proc/{}/cwd", std::os::unix::process::parent_id())).ok();
    #[cfg(not(target_os = "linux"))]
    let folder = env::var_os("PWD").map(PathBuf::from).filter(|pwd| pwd.starts_with(project("")));
    folder.unwrap_or(project(""))
});

/// A path for the user to read: from their folder, if it is under that.
pub fn shown(path: &Path) -> String {
    visible(&from_folder(path).to_string_lossy())
}

fn from_folder(path: &Path) -> &Path {
    let rest = path.strip_prefix(&*FOLDER).unwrap_or(path);
    if rest.as_os_str().is_empty() { Path::new(".") } else { rest }
}

/// The line that runs `invocation` on the file `input`.
pub fn command(invocation: &Invocation, input: &Path) -> String {
    // Git Bash sets the first, and PowerShell the second, which Windows always has.
    let is_powershell = env::var_os("MSYSTEM").is_none() && env::var_os("PSModulePath").is_some();
    let word = |word: &Path| {
        let file = invocation.folder.join(word);
        let word = if word.is_absolute() || file.is_file() { from_folder(&file) } else { word };
        quoted(&word.to_string_lossy(), is_powershell)
    };
    let mut words: Vec<String> = invocation.words.iter().map(|text| word(text.as_ref())).collect();
    // A shell looks for a bare name on the PATH, not in its own folder.
    if let Ok(rest) = Path::new(&invocation.words[0]).strip_prefix(&*FOLDER) {
        words[0] = quoted(&Path::new(".").join(rest).to_string_lossy(), is_powershell);
    }
    let (call, input) = (words.join(" "), word(input));
    match is_powershell {
        true if call.starts_with('\'') => format!("cat {input} | & {call}"),
        true => format!("cat {input} | {call}"),
        false => format!("{call} < {input}"),
    }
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
