//! The six problems: their names, input formats and the judges' bounds.

use crate::reference::calendar;
use crate::Result;
use std::ops::RangeInclusive;

/// One row of numbers; for S-Nim the moves, then a row of heaps for each position.
/// Every case has one line of output.
pub type Case = Vec<Vec<u64>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Calendar,
    SNim,
    Multiplication,
    Euclid,
    Wythoff,
    Chess,
}

use Problem::*;

impl Problem {
    pub const ALL: [Problem; 6] = [Calendar, SNim, Multiplication, Euclid, Wythoff, Chess];

    pub fn name(self) -> &'static str {
        match self {
            Calendar => "poj1082",
            SNim => "poj2960",
            Multiplication => "poj2505",
            Euclid => "poj2348",
            Wythoff => "poj1067",
            Chess => "hdu5754",
        }
    }

    pub fn names() -> String {
        Problem::ALL.map(Problem::name).join(", ")
    }

    pub fn named(name: &str) -> Result<Problem> {
        let found = Problem::ALL
            .into_iter()
            .find(|problem| problem.name() == name);
        found.ok_or_else(|| {
            format!(
                "unknown problem {name:?}; the problems are {}",
                Problem::names()
            )
        })
    }

    /// What the judge allows for a goal, a number, a pile, a side or a heap.
    /// For the calendar, the years.
    pub fn bounds(self) -> RangeInclusive<u64> {
        match self {
            Calendar => 1900..=2001,
            SNim => 0..=10_000,
            Multiplication => 2..=4_294_967_294,
            Euclid => 1..=(1 << 31) - 1,
            Wythoff => 0..=1_000_000_000,
            Chess => 2..=1000,
        }
    }

    /// Whether the judge could hold a file of these cases.
    pub fn judge_allows(self, cases: &[Case]) -> bool {
        let inside = |row: &[u64]| row.iter().all(|number| self.bounds().contains(number));
        let counted = |length: usize| (1..=100).contains(&length);
        let allows = |case: &Case| match (self, &case[0][..]) {
            (Calendar, &[year, month, day]) => calendar::mover_wins([year, month, day]).is_some(),
            (SNim, moves) => {
                let rows_fit = case.iter().all(|row| counted(row.len()) && inside(row));
                rows_fit && counted(case.len() - 1) && !moves.contains(&0)
            }
            (Multiplication, row @ [_]) | (Euclid | Wythoff, row @ [_, _]) => inside(row),
            (Chess, &[1..=4, rows, columns]) => inside(&[rows, columns]),
            _ => false,
        };
        !cases.is_empty() && cases.iter().all(allows) && (self != Chess || cases.len() <= 1000)
    }

    /// The text of an input file.
    pub fn input(self, cases: &[Case]) -> String {
        let mut text = String::new();
        if matches!(self, Calendar | Chess) {
            text += &format!("{}\n", cases.len());
        }
        for case in cases {
            for (index, row) in case.iter().enumerate() {
                let count = (self == SNim).then_some(row.len() as u64);
                text += &spaced(count.iter().chain(row));
                text += "\n";
                if self == SNim && index == 0 {
                    text += &format!("{}\n", case.len() - 1);
                }
            }
        }
        match self {
            SNim => text + "0\n",
            Euclid => text + "0 0\n",
            _ => text,
        }
    }

    /// The cases of a plain input file, or `None` if it is not one.
    pub fn cases(self, text: &str) -> Option<Vec<Case>> {
        let numbers = text.split_whitespace().map(|word| word.parse().ok());
        let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
        let (body, width) = match (self, &numbers[..]) {
            (SNim, [body @ .., 0]) => return s_nim_cases(body),
            (Calendar | Chess, [count, body @ ..]) if *count == body.len() as u64 / 3 => (body, 3),
            (Euclid, [body @ .., 0, 0]) | (Wythoff, body) => (body, 2),
            (Multiplication, body) => (body, 1),
            _ => return None,
        };
        let rows = body.chunks(width);
        rows.map(|row| (row.len() == width).then(|| vec![row.to_vec()]))
            .collect()
    }
}

pub fn spaced<'a>(numbers: impl IntoIterator<Item = &'a u64>) -> String {
    let words: Vec<String> = numbers.into_iter().map(u64::to_string).collect();
    words.join(" ")
}

fn s_nim_cases(numbers: &[u64]) -> Option<Vec<Case>> {
    fn row(numbers: &mut impl Iterator<Item = u64>) -> Option<Vec<u64>> {
        (0..numbers.next()?).map(|_| numbers.next()).collect()
    }
    let mut numbers = numbers.iter().copied();
    let mut cases = Vec::new();
    while numbers.len() > 0 {
        let mut case = vec![row(&mut numbers)?];
        for _ in 0..numbers.next()? {
            case.push(row(&mut numbers)?);
        }
        cases.push(case);
    }
    Some(cases)
}
