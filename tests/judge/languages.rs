//! How each language is built and run, after HUSTOJ, Hydro, DOMjudge and DMOJ.

use std::path::Path;

/// Commands are split at spaces. Then `{source}`, `{built}`, `{class}` and `{heap}` are filled in,
/// so a path is always one word.
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub build: &'static str,
    /// Judges differ in their standard, so each of these flags is tried until one builds.
    pub standards: &'static [&'static str],
    pub run: &'static str,
    pub can_sanitize: bool,
    /// Whether it gets HUSTOJ's extra time and memory.
    pub has_allowance: bool,
    /// What its run-time prints when it is refused memory.
    pub out_of_memory: &'static str,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    build: "gcc -O2 -DONLINE_JUDGE -x c {source} -o {built} -lm",
    standards: &["", "-std=gnu99"],
    run: "{built}",
    can_sanitize: true,
    has_allowance: false,
    out_of_memory: "std::bad_alloc",
};

const LANGUAGES: [Language; 5] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        build: "g++ -O2 -DONLINE_JUDGE -x c++ {source} -o {built}",
        standards: &["", "-std=gnu++11", "-std=gnu++20"], // C++11 still has `gets`
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        build: "rustc -O --crate-name main {source} -o {built}",
        standards: &["--edition=2021", "--edition=2024", "--edition=2015"],
        run: "{built}",
        can_sanitize: false,
        has_allowance: false,
        out_of_memory: "memory allocation of",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        build: "javac -encoding UTF-8 -d . {source}",
        standards: &[""],
        // A small young generation leaves nearly all of the heap for what the program keeps.
        run: "java -Xmx{heap}m -Xmn8m -Xss128m -XX:+UseSerialGC -DONLINE_JUDGE=true -cp {built} {class}",
        can_sanitize: false,
        has_allowance: true,
        out_of_memory: "java.lang.OutOfMemoryError",
    },
    Language {
        name: "Python",
        extensions: &["py"],
        // Checks the syntax, and writes nothing.
        build: "{python} -c compile(open(f:=__import__('sys').argv[1],'rb').read(),f,'exec') {source}",
        standards: &[""],
        // As at a judge, a `queue.py` beside the program does not hide the library's.
        run: "{python} -I {source}",
        can_sanitize: false,
        has_allowance: true,
        out_of_memory: "MemoryError",
    },
];

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

impl Language {
    /// Windows fixes the size of a program's stack when it is linked.
    pub fn stack_flag(&self) -> &'static str {
        match self.name {
            _ if !cfg!(windows) => "",
            "Rust" if cfg!(target_env = "msvc") => "-Clink-arg=/STACK:268435456",
            "Rust" => "-Clink-arg=-Wl,--stack,268435456",
            "C" | "C++" => "-Wl,--stack,268435456",
            _ => "",
        }
    }
}

pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?;
    let find = |extension| LANGUAGES.iter().find(|known| known.extensions.contains(&extension));
    find(extension).or(find(&extension.to_lowercase()))
}

pub fn unknown_extension() -> String {
    let known: Vec<_> = LANGUAGES.iter().map(|known| format!(".{}", known.extensions[0])).collect();
    format!("its extension is none of {}", known.join(", "))
}
