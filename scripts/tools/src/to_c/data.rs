//! The statements that give memory its first contents.

use std::collections::HashMap;

/// C89 promises strings of only 509 characters.
const LONGEST_STRING: usize = 500;
/// A longer run of zeros is left out.
const LONGEST_GAP: usize = 12;
/// This many bytes or more that repeat earlier ones are copied from there.
const SHORTEST_REPEAT: usize = 64;
const LINE_WIDTH: usize = 76;

pub fn statements(data: &[(u32, &[u8])]) -> String {
    let mut text = String::new();
    for &(address, bytes) in data {
        let (mut seen, mut at) = (HashMap::new(), 0);
        let (mut runs, mut repeats) = (Vec::<(usize, usize)>::new(), String::new());
        while let Some(zeros) = bytes[at..].iter().position(|&byte| byte != 0) {
            at += zeros;
            if let Some((length, back)) = repeat(bytes, at, &mut seen) {
                // Byte by byte, so that one element fills a whole table.
                let start = address as usize + at;
                let end = start + length;
                repeats += &format!("{{U i;for(i={start};i<{end};i++)M[i]=M[i-{back}];}}\n");
                at += length;
                continue;
            }
            match runs.last_mut() {
                Some((start, end)) if at - *end <= LONGEST_GAP && at - *start < LONGEST_STRING => {
                    *end = at + 1
                }
                _ => runs.push((at, at + 1)),
            }
            at += 1;
        }
        for (start, end) in runs {
            let (to, run) = (address as usize + start, string(&bytes[start..end]));
            text += &format!("memcpy(A+{to},{run},{});\n", end - start);
        }
        text += &repeats;
    }
    text
}

/// The longest repeat that starts at `at`, and how far back its source is. `seen` has the
/// places that were asked about before, by the bytes that start there.
fn repeat<'a>(
    bytes: &'a [u8],
    at: usize,
    seen: &mut HashMap<&'a [u8], Vec<usize>>,
) -> Option<(usize, usize)> {
    let places = seen
        .entry(bytes.get(at..at + SHORTEST_REPEAT)?)
        .or_default();
    let length = |from: usize| {
        bytes[at..]
            .iter()
            .zip(&bytes[from..])
            .take_while(|(a, b)| a == b)
            .count()
    };
    let longest = places.iter().map(|&from| (length(from), at - from)).max();
    places.push(at);
    longest
}

/// A C string literal, in short lines.
fn string(bytes: &[u8]) -> String {
    let (mut text, mut column) = (String::from('"'), 16);
    for (at, &byte) in bytes.iter().enumerate() {
        let piece = match byte {
            b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
            b' '..=b'~' => char::from(byte).into(),
            _ if bytes.get(at + 1).is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
            _ => format!("\\{byte:o}"),
        };
        if column + piece.len() > LINE_WIDTH {
            text += "\"\n\"";
            column = 0;
        }
        column += piece.len();
        text += &piece;
    }
    text + "\""
}
