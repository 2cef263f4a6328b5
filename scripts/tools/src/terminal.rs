//! What the tools print. A user's text stays text, in a terminal and in a shell command.

use crate::{os, project};
use std::io::{stderr, stdout, ErrorKind, IsTerminal, Write};

/// `println!` that cannot panic.
#[macro_export]
macro_rules! say {
    ($($text:tt)*) => {
        $crate::terminal::print(&(format!($($text)*) + "\n"))
    };
}

/// Ends the process if stdout takes no more: quietly if its reader has left.
pub fn print(text: &str) {
    os::halt_if_stopping();
    if let Err(error) = stdout()
        .write_all(text.as_bytes())
        .and_then(|()| stdout().flush())
    {
        project::remove_scratch();
        if error.kind() == ErrorKind::BrokenPipe {
            os::die_of(os::SIGPIPE);
        }
        complain(&format!("error: cannot write the output: {error}"));
        std::process::exit(2);
    }
}

pub fn complain(text: &str) {
    os::halt_if_stopping();
    for line in text.lines() {
        let _ = writeln!(stderr(), "{}", printable(line, usize::MAX));
    }
}

/// A line that the next one replaces, shown only at a terminal.
pub fn progress(text: &str) {
    if stderr().is_terminal() {
        let _ = write!(stderr(), "\r\x1b[K{text}");
    }
}

/// The first `most` characters of a line, with none that a terminal obeys.
pub fn printable(line: &str, most: usize) -> String {
    let plain = |c: char| if c.is_control() { ' ' } else { c };
    let dots = line.chars().nth(most).map_or("", |_| "...");
    line.chars().take(most).map(plain).collect::<String>() + dots
}

/// `text` as one word of a shell command.
pub fn quoted(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/._-".contains(c);
    if text.chars().all(is_plain) {
        return text.into();
    }
    let safe = |c: char| match c {
        '\'' => r"'\''".into(),
        _ if c == '\n' || !c.is_control() => c.to_string(),
        _ => {
            let octal = Vec::from_iter(c.to_string().bytes().map(|byte| format!("\\{byte:03o}")));
            format!("'\"$(printf '{}')\"'", octal.concat())
        }
    };
    format!("'{}'", text.chars().map(safe).collect::<String>())
}

/// A path as a word of a shell command that is typed in the current folder.
pub fn shell_path(path: &std::path::Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).unwrap_or(path).to_string_lossy();
    quoted(&if short.contains('/') {
        short.into()
    } else {
        format!("./{short}")
    })
}

/// A file of `scripts`, as such a word.
pub fn script(name: &str) -> String {
    shell_path(&project::root().join("scripts").join(name))
}

#[test]
fn a_quoted_word_reaches_the_shell_whole_and_the_terminal_as_text() {
    let text = "it's $(x) `y` \\ \"\x1b[2J\u{9b}\n*";
    let command = format!("printf %s {}", quoted(text));
    let output = std::process::Command::new("sh")
        .args(["-c", &command])
        .output();
    assert_eq!(output.unwrap().stdout, text.as_bytes());
    assert!(!command.contains(['\x1b', '\u{9b}']));
}
