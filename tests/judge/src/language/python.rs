//! Python, whose only compile error is one of syntax.

use super::built::Built;
use super::job::{Job, NotBuilt, PLAIN};
use super::tool::{self, Tool};
use crate::files::save;
use crate::process::users_variables;
use crate::text::Result;
use std::path::Path;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// By default, python.org's installer for Windows puts only this on the `PATH`.
const LAUNCHER: [&str; 2] = ["py", "-3"];
/// With this, a warning about a program's source is not taken for its own error output.
const OPTIONS: &str = "-Wignore";
/// Python looks for modules beside the program first. No `import` can name a file that begins with
/// this, so a program called `queue.py` does not hide the library's.
pub const COPY_PREFIX: &str = "copy-of-";
/// What Windows says in place of a Python that is not installed.
pub const STORE_STUB: &str = "Python was not found; run without arguments";
/// With one list for every row, to mark a cell as visited marks its whole column.
pub const SHARED_ROWS: &str = "\
Is a table made as [[0] * w] * h? Then all its rows are one list, so to mark a cell marks its whole
column. Write [[0] * w for _ in range(h)] instead.";

/// It writes no file. With no traceback, an error names only the program, and not these lines. To
/// compile bytes lets a comment in another encoding through, but to run them does not.
const SYNTAX_CHECK: &str = "\
import importlib.util, sys
sys.tracebacklimit = 0
source = open(sys.argv[1], 'rb').read()
compile(source, sys.argv[1], 'exec')
importlib.util.decode_source(source)
";

/// In a venv, the prefix is the venv, and the base is the Python that it was made from.
const WHERE: &str = "\
import site, sys; print('file', sys.executable); print('prefix', sys.prefix); \
print('base', sys.base_prefix); print('user', site.getuserbase()); \
print('packages', site.getusersitepackages())";

pub fn find_tool(folder: &Path) -> Result<Tool> {
    // This has no fence. With `-I`, Python imports no file from the folder.
    let ask =
        |python: &[&str]| tool::ask(&[python, &["-I", "-X", "utf8", "-c", WHERE]].concat(), folder);
    let answer = match ask(&[PYTHON]) {
        Ok(answer) => answer,
        Err(error) => ask(&LAUNCHER).map_err(|_| error)?,
    };
    let mut tool = Tool { variables: users_variables(&["LD_LIBRARY_PATH"]), ..Tool::default() };
    // `pip install --user` puts packages in the user's home, and a program has a home of its own.
    if let Some(user) = tool::path_after("user ", &answer) {
        tool.variables.push(("PYTHONUSERBASE", user.into()));
    }
    tool.needs.extend(tool::path_after("packages ", &answer));
    if let Some(file) = tool::path_after("file ", &answer) {
        tool.use_file(PYTHON, file);
    }
    for label in ["prefix ", "base "] {
        if let Some(installation) = tool::path_after(label, &answer) {
            tool.need_parts_of(&installation);
            tool.needs.push(installation.join("pyvenv.cfg"));
        }
    }
    Ok(tool)
}

/// A file that is not in UTF-8, and does not name its encoding, is run without the stray bytes.
pub fn build(job: &Job) -> Result<Built, NotBuilt> {
    save(&job.folder.join("check.py"), SYNTAX_CHECK)?;
    match check_syntax(job, &job.bytes) {
        Err(NotBuilt::Refused(_)) if !job.is_utf_8() => check_syntax(job, job.text.as_bytes())?,
        other => other?,
    }
    Ok(job.call_with_filter(PLAIN, &format!("{PYTHON} {OPTIONS} {{full-path-of-copy}}")).into())
}

fn check_syntax(job: &Job, source: &[u8]) -> Result<(), NotBuilt> {
    job.make_copy(source)?;
    job.compile(PLAIN, &format!("{PYTHON} -I {OPTIONS} ../check.py {{copy}}"))?;
    Ok(())
}

/// Whether the program has failed to import a file that is beside it.
pub fn lacks_file(job: &Job, errors: &str) -> bool {
    let Some((_, rest)) = errors.rsplit_once("No module named '") else { return false };
    let module = rest.split('\'').next().unwrap_or_default();
    job.has_neighbour(&format!("{module}.py")) || job.has_neighbour(module)
}
