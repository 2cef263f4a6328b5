//! Reads C and C++ as tokens, after the preprocessor, where comments and unused `#if`s are gone.

use super::compiler::Call;
use crate::Result;
use std::collections::HashMap;

/// A user's file with all that it includes.
pub struct Code {
    preprocessed: String,
    /// The same in pieces, without its `#` lines.
    tokens: Vec<String>,
    first_lines: HashMap<String, usize>,
}

impl Code {
    pub fn preprocess(call: &Call) -> Result<Code> {
        let preprocessed = call.preprocess()?;
        let lines = preprocessed.lines().filter(|line| !line.starts_with('#'));
        let tokens = lines.flat_map(tokens).map(String::from).collect();
        Ok(Code {
            first_lines: first_lines(&preprocessed, call.copy),
            preprocessed,
            tokens,
        })
    }

    pub fn count(&self, wanted: &str) -> usize {
        self.tokens.iter().filter(|token| *token == wanted).count()
    }

    pub fn includes(&self, header: &str) -> bool {
        self.preprocessed.contains(&format!("/{header}.h\""))
    }

    /// The token before the program's real `main`, which is in no namespace and no class.
    pub fn before_main(&self) -> Option<&str> {
        let (mut depth, mut last) = (0usize, ";");
        for (token, next) in self.tokens.iter().zip(self.tokens.iter().skip(1)) {
            match token.as_str() {
                // `extern "C" {` opens no scope.
                "{" if !last.starts_with('"') => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                "main" if depth == 0 && last != ":" && next == "(" => return Some(last),
                _ => {}
            }
            last = token;
        }
        None
    }

    /// The first line of the user's own code that has this name.
    pub fn line_with(&self, wanted: &str) -> Option<usize> {
        self.first_lines.get(wanted).copied()
    }
}

/// The first line with each token, in the file that the preprocessor knows as `copy`.
fn first_lines(preprocessed: &str, copy: &str) -> HashMap<String, usize> {
    let (mut lines, mut number, mut is_own) = (HashMap::new(), 0, false);
    for line in preprocessed.lines() {
        // `# 12 "main.c"` says where the next line comes from.
        if let Some((next, file)) = line.strip_prefix("# ").and_then(|it| it.split_once(' ')) {
            let Ok(next) = next.parse() else { break };
            (number, is_own) = (next, file.split('"').nth(1) == Some(copy));
            continue;
        }
        if is_own {
            for token in tokens(line) {
                lines.entry(token.into()).or_insert(number);
            }
        }
        number += 1;
    }
    lines
}

/// The pieces of a line of C: names, numbers, whole strings and characters, and single signs.
pub fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    std::iter::from_fn(move || {
        line = line.trim_start();
        let first = line.chars().next()?;
        let end = match first {
            '"' | '\'' => end_of_quote(line, first),
            // Such as 1'000.
            '0'..='9' => line.find(|c| !is_in_name(c) && c != '\''),
            _ if is_in_name(first) => line.find(|c| !is_in_name(c)),
            _ => Some(first.len_utf8()),
        };
        let (token, rest) = line.split_at(end.unwrap_or(line.len()));
        line = rest;
        Some(token)
    })
}

/// The length of the string or character at the start of `text`, with both its quotes.
fn end_of_quote(text: &str, quote: char) -> Option<usize> {
    let mut inside = text.char_indices().skip(1);
    loop {
        match inside.next()? {
            (_, '\\') => drop(inside.next()),
            (at, c) if c == quote => return Some(at + 1),
            _ => {}
        }
    }
}
