//! `scripts/explain`: who wins a position, why, and with which move.

use super::{args::Args, Status};
use crate::judge::target::Target;
use crate::problems::{self, Panel};
use crate::{terminal, Result};

pub const USAGE: &str = "\
usage: scripts/explain PROBLEM [NUMBER...]
       scripts/explain PROBLEM --moves S1,S2,... [HEAP...]

Says who wins a position and why, and shows a move that wins or draws. The numbers are one
case, in the judge's order. The line `move: WORDS -> NUMBERS` ends with the position that is
left, so you can explain that next. With no numbers, it prints a table of small positions.

  --moves  the set of moves, for S-Nim

Exits 0 on success, 2 on a wrong call or a position that does not exist.";

pub fn main(words: &[String]) -> Result<Status> {
    let args = Args::parse("explain", words, &["--moves"])?;
    let Some((name, rest)) = args.words.split_first() else {
        return Err(format!("name a problem: {}", problems::names()));
    };
    let problem = Target::named(name)?.with_reference()?;
    let position = numbers(&rest.join(" "))?;
    terminal::print(&match (problem.with_moves, args.text("--moves")) {
        // A Chinese keyboard types the second comma.
        (Some(explain), Some(moves)) => {
            explain(&numbers(&moves.replace([',', '\u{ff0c}'], " "))?, &position)?
        }
        (None, Some(_)) => return Err(format!("{problem} takes no --moves")),
        (_, None) if position.is_empty() => {
            Vec::from_iter((problem.picture)().iter().map(table)).join("\n")
        }
        (Some(_), None) => {
            return Err(format!(
                "{problem} needs its moves too, such as --moves 2,5"
            ))
        }
        (None, None) => problem.case(&position)?.explanation(),
    });
    Ok(Status::Passed)
}

fn numbers(text: &str) -> Result<Vec<u64>> {
    let wrong = |word| format!("expected a whole number from 0 to 2^64 - 1, found {word:?}");
    text.split_whitespace()
        .map(|word| word.parse().map_err(|_| wrong(word)))
        .collect()
}

fn table(panel: &Panel) -> String {
    let ((down, rows), (across, columns)) = (&panel.down, &panel.across);
    let row = |label: String, cell: &dyn Fn(u64) -> String| {
        let cells = Vec::from_iter(columns.iter().map(|&column| format!("{:>3}", cell(column))));
        format!("{label:>4}{}", cells.concat())
            .trim_end()
            .to_string()
            + "\n"
    };
    let mut body = String::new();
    for &value in rows {
        let mark = |column| {
            (panel.outcome)(value, column).map_or("", |outcome| ["L", "D", "."][outcome as usize])
        };
        body += &row(value.to_string(), &|column| mark(column).into());
    }
    format!(
        "{}. Down: {down}. Across: {across}.\nL: the player to move loses. A dot: \
         that player wins.{}\n{}{body}",
        panel.title,
        if body.contains('D') {
            " D: a draw."
        } else {
            ""
        },
        row(String::new(), &|column| column.to_string()),
    )
}
