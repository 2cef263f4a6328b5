//! Reads all input at once, and prints it in every usual format.

use std::fmt::Write as _;
use std::io::*;

fn main() -> Result<()> {
    let mut text = String::new();
    stdin().read_to_string(&mut text)?;
    let numbers: Vec<i64> = text
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    let (mut out, mut line) = (BufWriter::new(stdout().lock()), String::new());
    for (case, n) in numbers.iter().enumerate() {
        write!(
            out,
            "Case {case:>3}: {n:<8}|{n:^+9}|{n:08}|{n:#x} {n:o} {n:b}"
        )?;
        write!(line, "{:*>width$}", "??/ \"\u{77f3}\"", width = case % 12).unwrap();
        writeln!(out)?;
        // This overtakes what the BufWriter holds.
        print!("{}", format!("{n} ").len());
    }
    println!("{line}");
    Ok(())
}
