//! Ways to run a program and look at what it did.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use tools::judge::{program::Program, run::End};
use tools::problems::*;
pub use tools::problems::{Problem, ALL};
use tools::project::{self, Scratch};

pub const TOOL: &str = env!("CARGO_BIN_EXE_tools");

/// For a run whose time is not under test. A slow machine may miss the judge's limit.
pub const PLENTY_OF_TIME: &str = "--time-limit=60";

/// A shell command that works, and does not wait, for ever.
pub const ENDLESS_LOOP: &str = "while :; do :; done";

pub static CALENDAR: &Problem = &poj1082::PROBLEM;
pub static S_NIM: &Problem = &poj2960::PROBLEM;
pub static MULTIPLICATION: &Problem = &poj2505::PROBLEM;
pub static EUCLID: &Problem = &poj2348::PROBLEM;
pub static WYTHOFF: &Problem = &poj1067::PROBLEM;
pub static CHESS: &Problem = &hdu5754::PROBLEM;

pub const WYTHOFF_IN_A_DOUBLE: &str = "awk '{ g = $1 > $2 ? $1 - $2 : $2 - $1; print (int(g * ((1 + sqrt(5)) / 2)) != ($1 < $2 ? $1 : $2)) }'";

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn ran(command: &mut Command) -> Ran {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap_or(-1),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}

#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    let ran = ran(command);
    assert_eq!(ran.status, 0, "{command:?}\n{}{}", ran.stdout, ran.stderr);
    ran.stdout
}

/// Runs a tool as its script would, in `folder`.
pub fn tool(folder: &Path, words: &[&str]) -> Ran {
    ran(Command::new(TOOL).args(words).current_dir(folder))
}

pub fn scratch() -> Scratch {
    Scratch::new().unwrap()
}

/// A file to read these bytes from. Reads of it always fill the program's block.
pub fn file_of(bytes: &[u8]) -> File {
    let scratch = scratch();
    fs::write(scratch.0.join("input"), bytes).unwrap();
    File::open(scratch.0.join("input")).unwrap()
}

pub fn feed(program: &Path, input: impl AsRef<[u8]>) -> Ran {
    ran(Command::new(program).stdin(file_of(input.as_ref())))
}

/// A solution built for debugging, where an overflow panics.
pub fn debug_binary(problem: &Problem) -> PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let build = || {
        let host = project::host().unwrap();
        let words = [
            "build",
            "-q",
            "--workspace",
            "--target-dir",
            "target",
            "--target",
            &host,
        ];
        succeeds(
            Command::new("cargo")
                .args(words)
                .current_dir(project::root()),
        );
        project::root().join("target").join(host).join("debug")
    };
    FOLDER.get_or_init(build).join(problem.name)
}

/// The peak resident KB of a command that must succeed.
pub fn peak(words: Vec<std::ffi::OsString>, input: &str) -> u64 {
    let limits = tools::commands::bench::LIMITS;
    let program = Program {
        supervisor: TOOL.into(),
        ..Program::new(words, limits).unwrap()
    };
    let input = program.scratch.file("input", input).unwrap();
    let run = program.run(&input, limits.time, None).unwrap();
    assert!(run.end == End::Finished);
    run.peak_kilobytes
}

/// A copy of the checkout, in a path with a space, whose tools count as built.
pub fn checkout(scratch: &Scratch) -> PathBuf {
    let copy = scratch.0.join("a copy");
    let built = copy
        .join("target/tools")
        .join(project::host().unwrap())
        .join("debug");
    fs::create_dir_all(&built).unwrap();
    let parts = ["Cargo.toml", "Cargo.lock", "fixtures", "scripts"].map(PathBuf::from);
    let entries = fs::read_dir(project::root())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let crates = entries.filter(|path| path.join("src/main.rs").is_file());
    succeeds(
        Command::new("cp")
            .arg("-R")
            .args(parts)
            .args(crates)
            .arg(&copy)
            .current_dir(project::root()),
    );
    // Copied last, the tool is newer than its sources.
    succeeds(Command::new("cp").arg(TOOL).arg(built));
    copy
}

/// The tool, with `root` as its checkout and its folder.
pub fn tool_in(root: &Path, words: &[&str]) -> Command {
    let mut tool = Command::new(TOOL);
    tool.args(words).current_dir(root).env("PROJECT_ROOT", root);
    tool
}

/// Writes a shell script that can be run. `install` makes it, because a file that this process
/// had open may still be busy in another test's child.
pub fn write_script(path: &Path, commands: &str) {
    let scratch = scratch();
    let text = scratch.file("script", format!("#!/bin/sh\n{commands}\n"));
    succeeds(Command::new("install").arg(text.unwrap()).arg(path));
}

/// What a make target says when it replaces a file for the time with this number.
pub fn replaced(name: &str, number: u32) -> String {
    format!("wrote {name}\n    the old file is now .replaced/{number}/{name}\n")
}

pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(project::root().join(&path))
        .unwrap_or_else(|error| panic!("{:?}: {error}", path.as_ref()))
}

/// The input and the output of a fixture.
pub fn fixture(problem: &Problem, name: &str) -> [String; 2] {
    ["in", "out"].map(|extension| read(format!("fixtures/{}/{name}.{extension}", problem.name)))
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn word_after<'a>(text: &'a str, part: &str) -> &'a str {
    assert_has(text, part);
    text.split_once(part).unwrap().1.split(' ').next().unwrap()
}

/// Compiles `c` with a compiler and its flags, to a binary in `scratch`.
pub fn compile(scratch: &Scratch, c: &str, compiler: &str) -> PathBuf {
    let (source, binary) = (
        scratch.file("submit.c", c).unwrap(),
        scratch.0.join("submit.exe"),
    );
    let mut words = compiler.split(' ');
    succeeds(
        Command::new(words.next().unwrap())
            .args(words)
            .arg(source)
            .arg("-o")
            .arg(&binary),
    );
    binary
}

pub fn c_file(problem: &Problem) -> String {
    read(format!("{}/submit.c", problem.name))
}

pub fn assert_passes_fixtures(problem: &Problem, command: &str, folder: &Path) {
    let check = [
        "check",
        problem.name,
        "--time-limit",
        "120",
        "--cmd",
        command,
    ];
    succeeds(Command::new(TOOL).args(check).current_dir(folder));
}

/// poj2348 as a user would edit it for another judge, with an input and its output.
pub fn edited_euclid() -> [String; 3] {
    const LONG: &str = "Stan, who starts, wins again!\n";
    let source = read(project::source(EUCLID.name))
        .replacen("\"Stan wins\\n\"", &format!("{LONG:?}"), 1)
        .replacen("while let", "let mut case = 0; while let", 1)
        .replacen(
            "io.write(",
            "case += 1; io.print(&format!(\"Case {}: \", case)); io.write(",
            1,
        );
    let line = |case: usize| format!("Case {case}: {}", ["Ollie wins\n", LONG][case % 2]);
    [
        source,
        "34 12 15 24 ".repeat(3000),
        (1..=6000).map(line).collect(),
    ]
}

/// Recurses as deep as its input says, in a thread that this expression builds.
pub fn deep(builder: &str) -> String {
    format!(
        "fn down(n: usize, ones: &mut [u64]) -> u64 {{
            if n == 0 {{ return 0 }}
            ones.swap(n % 7, n % 5);
            down(n - 1, ones) % 1000 * ones[n % 3] + ones[n % 8]
        }}
        fn solve() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            println!(\"{{}}\", down(text.parse().unwrap(), &mut vec![1; text.len() + 8]))
        }}
        fn main() {{ std::thread::{builder}.spawn(solve).unwrap().join().unwrap() }}"
    )
}

pub const WITH_STACK_SIZE: &str = "Builder::new().stack_size(256 << 20)";

/// Builds a source with rustc itself.
pub fn native(scratch: &Scratch, source: &str) -> PathBuf {
    let (source, binary) = (
        scratch.file("native.rs", source).unwrap(),
        scratch.0.join("native"),
    );
    succeeds(
        Command::new("rustc")
            .args(["--edition=2021", "-o"])
            .args([&binary, &source]),
    );
    binary
}

/// A checkout in which a user has added the crate extra1, whose one fixture expects `1`.
pub fn with_seventh_crate(scratch: &Scratch, source: &str, edition: &str) -> PathBuf {
    let copy = checkout(scratch);
    let new = ["new", "-q", "extra1", "--vcs", "none", "--edition", edition];
    succeeds(Command::new("cargo").args(new).current_dir(&copy));
    project::write(&copy.join("extra1/src/main.rs"), source).unwrap();
    project::write_pair(&copy.join("fixtures/extra1"), "sample", "", "1\n").unwrap();
    copy
}
