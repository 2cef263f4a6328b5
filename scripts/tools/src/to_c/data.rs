//! The statements that give memory its first contents.

/// C89 promises strings of only 509 characters.
const LONGEST_STRING: usize = 500;
/// A longer run of zeros is left out.
const LONGEST_GAP: u64 = 12;
const LINE_WIDTH: usize = 76;

pub fn statements(data: &[(u32, &[u8])]) -> String {
    let mut runs: Vec<(u64, Vec<u8>)> = Vec::new();
    for &(address, bytes) in data {
        for (at, &byte) in (u64::from(address)..)
            .zip(bytes)
            .filter(|byte| *byte.1 != 0)
        {
            match runs.last_mut() {
                Some((start, run))
                    if at.wrapping_sub(*start + run.len() as u64) <= LONGEST_GAP
                        && at - *start < LONGEST_STRING as u64 =>
                {
                    run.resize((at - *start) as usize, 0);
                    run.push(byte);
                }
                _ => runs.push((at, vec![byte])),
            }
        }
    }
    let copy = |(start, run): &(u64, Vec<u8>)| {
        format!("memcpy(M+{start},{},{});\n", string(run), run.len())
    };
    runs.iter().map(copy).collect::<Vec<_>>().concat()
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
