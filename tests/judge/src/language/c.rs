//! C and C++, which are built twice: as a judge does, and with sanitizers.

use super::built::{Built, ONE_FILE};
use super::job::{Job, NotBuilt, PLAIN};
use super::sanitizer;
use super::standards::{Compiler, SyntaxCheck};
use super::tool::{self, Tool};
use crate::files::{make_folder, save};
use crate::process::{side_by_side, users_variables};
use crate::text::{Result, cannot};
use std::fs;
use std::path::{Path, PathBuf};

/// Windows fixes the size of a program's stack when it is linked.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,268435456" } else { "" };

pub const CALL_FOR_C: &str = "gcc -x c";
pub const CALL_FOR_CPP: &str = "g++ -x c++";

struct Dialect {
    compiler: Compiler,
    call: &'static str,
    /// It is named for each build, because an old compiler's own default is an old standard.
    usual_standard: &'static str,
}

const C: Dialect =
    Dialect { compiler: Compiler::C, call: CALL_FOR_C, usual_standard: "-std=gnu11" };
const CPP: Dialect =
    Dialect { compiler: Compiler::Cpp, call: CALL_FOR_CPP, usual_standard: "-std=gnu++17" };

/// Names that no host has, and what does have each.
pub const NOT_AT_HOSTS: [(&str, &str); 6] = [
    ("scanf_s", "Visual Studio"),
    ("gets_s", "Visual Studio"),
    ("stdafx.h", "Visual Studio"),
    ("pch.h", "Visual Studio"),
    ("conio.h", "Windows"),
    ("windows.h", "Windows"),
];

/// Each of the two then has its own buffer, and writes it out in its own time.
pub const MIXED_OUTPUT: &str = "\
Does it print with cout, and also with printf or puts? After sync_with_stdio(false), the two do not
keep their order. Print everything with one of them, or delete that call.";

/// These find a compiler's own libraries, and on macOS its headers.
const VARIABLES: &[&str] = &["LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT"];
/// With these, clang lets through what GCC only warns of.
const LIKE_GCC: &str = "-Wno-c++11-narrowing -Wno-incompatible-pointer-types -Wno-register";
const PART_OF_GCC: &str = "COLLECT_LTO_WRAPPER=";
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

/// The compiler called `name` may be a script that calls the real one, which says where it is.
pub fn find_tool(name: &'static str, folder: &Path) -> Result<Tool> {
    let answer = tool::ask(&[name, "-v"], folder)?;
    let mut tool = described_by(name, &answer);
    // A script may add flags that matter, so it is passed over only if a build would get another GCC.
    if let Some(real) = real_gcc(&answer) {
        let in_build =
            tool::ask_as_build(&[name, "-v"], tool.variables.clone()).unwrap_or_default();
        if real_gcc(&in_build).as_ref() != Some(&real) {
            tool.use_file(name, real);
        }
    }
    Ok(tool)
}

/// What another language must read to link with `cc`.
pub fn needs_of_linker(folder: &Path) -> Vec<PathBuf> {
    match tool::ask(&["cc", "-v"], folder) {
        Ok(answer) => described_by("cc", &answer).needs,
        Err(_) => Vec::new(),
    }
}

/// The compiler called `name`, from its `answer` to `-v`.
fn described_by(name: &str, answer: &str) -> Tool {
    let is_clang = answer.contains("clang version");
    let mut tool = Tool { variables: users_variables(VARIABLES), is_clang, ..Tool::default() };
    // GCC writes the first, and clang the second.
    for label in [PART_OF_GCC, "InstalledDir: "] {
        if let Some(path) = tool::path_after(label, answer) {
            tool.need_installation_of(&path);
        }
    }
    for program in [name, "as", "ld"] {
        tool.need_program(program);
    }
    tool
}

/// GCC gives the name that it was called by, which is a full path or is in its installation's `bin`.
fn real_gcc(answer: &str) -> Option<PathBuf> {
    let name = tool::path_after("COLLECT_GCC=", answer)?;
    let part = tool::path_after(PART_OF_GCC, answer)?.canonicalize().ok()?;
    part.ancestors().map(|folder| folder.join("bin").join(&name)).find(|file| file.is_file())
}

pub fn build_c(job: &Job) -> Result<Built, NotBuilt> {
    build(job, &C)
}

pub fn build_cpp(job: &Job) -> Result<Built, NotBuilt> {
    build(job, &CPP).map_err(|error| match error {
        NotBuilt::Refused(words) if words.contains("'bits/stdc++.h' file not found") => {
            NotBuilt::Error(NO_BITS.into())
        }
        other => other,
    })
}

const NO_BITS: &str = "this compiler, like Apple's, has no bits/stdc++.h, though most judges have it; \
                       include <iostream>, <queue> and the others by name, or install GCC";

/// For a program that does not build as C.
pub fn is_cpp(job: &Job) -> bool {
    let has_cpp_words = job.code.has("using namespace") || job.code.has("std::");
    has_cpp_words || job.compile(PLAIN, &format!("{CALL_FOR_CPP} {{copy}} -o main")).is_ok()
}

/// Whether the compiler cannot find a header of the program's own, as in `#include "maze.h"`.
pub fn lacks_file(job: &Job, errors: &str) -> bool {
    let is_missing = |name: &String| {
        // GCC writes the first, and clang the second.
        errors.contains(&format!("error: {name}: "))
            || errors.contains(&format!("'{name}' file not"))
    };
    let is_own =
        |name: &&String| NOT_AT_HOSTS.iter().all(|(known, _)| !name.eq_ignore_ascii_case(known));
    job.code.strings().iter().filter(is_own).any(is_missing)
}

/// A program that needs a header from beside it is still judged, with a note. If it does not build
/// even so, the error is the one that a host would give: that the header is missing.
fn build(job: &Job, dialect: &Dialect) -> Result<Built, NotBuilt> {
    job.make_copy(&job.bytes)?;
    let errors = match build_from(job, dialect, "{copy}") {
        Err(NotBuilt::Refused(errors)) => errors,
        other => return other,
    };
    if !lacks_file(job, &errors) {
        return Err(NotBuilt::Refused(errors));
    }
    let files = format!("{{copy}} -iquote {}", folder_of_headers(job)?);
    let Ok(mut built) = build_from(job, dialect, &files) else {
        return Err(NotBuilt::Refused(errors));
    };
    built.notes.push(ONE_FILE.into());
    Ok(built)
}

/// Where the compiler can read the headers that are beside the program.
fn folder_of_headers(job: &Job) -> Result<&'static str> {
    if job.may_read_neighbours() {
        return Ok("{source-folder}");
    }
    let copies = make_folder(&job.folder.join("headers"))?;
    let beside = job.source.with_file_name("");
    for entry in fs::read_dir(&beside).map_err(cannot("read", &beside))?.flatten() {
        // A link could lead to any file of the user's.
        let is_ordinary = entry.file_type().is_ok_and(|kind| kind.is_file());
        let path = entry.path();
        if is_ordinary && is_header(&path) {
            let bytes = fs::read(&path).map_err(cannot("read", &path))?;
            save(&copies.join(entry.file_name()), bytes)?;
        }
    }
    Ok("../headers")
}

fn is_header(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    HEADERS.iter().any(|header| extension.eq_ignore_ascii_case(header))
}

fn build_from(job: &Job, dialect: &Dialect, files: &str) -> Result<Built, NotBuilt> {
    let leniency = if job.tool.is_clang { LIKE_GCC } else { "" };
    let call = format!("{} {leniency} -DONLINE_JUDGE {files}", dialect.call);
    let mut check = SyntaxCheck::new(dialect.compiler, format!("{call} -fsyntax-only"));
    let tmpfile = own_tmpfile(job)?;
    let built = check.build_leniently(job, dialect.usual_standard, |standard| {
        compile_twice(job, dialect, format!("{call} {tmpfile} {standard} -O2 -o main -lm {STACK}"))
    })?;
    // What clang refuses shows nothing of what a host's GCC would do.
    let syntax_check = if job.tool.is_clang { None } else { Some(check) };
    Ok(Built { syntax_check, ..built })
}

/// The source file to build too, for a fenced program that may call `tmpfile`.
fn own_tmpfile(job: &Job) -> Result<&'static str> {
    if job.fence.is_none() || !job.code.has("tmpfile") {
        return Ok("");
    }
    save(&job.folder.join("own_tmpfile.c"), include_str!("own_tmpfile.c"))?;
    Ok("../own_tmpfile.c")
}

/// Makes the plain build, which must succeed, and the sanitized one.
fn compile_twice(job: &Job, dialect: &Dialect, call: String) -> Result<Built, NotBuilt> {
    let unoptimised = format!("{call} {}", flag_for_inline(job, dialect));
    let (plain, sanitized) =
        side_by_side(|| job.compile(PLAIN, &call), || sanitizer::build(job, &unoptimised));
    plain?;
    let mut built = Built::from(job.call_with_filter(PLAIN, "{built}"));
    built.compiler_call = Some(call);
    match sanitized {
        Ok(sanitized) => built.sanitized = Some(sanitized),
        Err(_) => built.notes.push(sanitizer::NOT_BUILT.into()),
    }
    Ok(built)
}

/// With no optimiser, a plain `inline` function in C links only if the word has its old meaning. But
/// then an `extern inline` one would not.
fn flag_for_inline(job: &Job, dialect: &Dialect) -> &'static str {
    let has_plain_inline = job.code.has("inline") && !job.code.has("extern inline");
    if dialect.compiler == Compiler::C && has_plain_inline { "-fgnu89-inline" } else { "" }
}
