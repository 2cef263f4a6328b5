//! All that the commands know of a problem: its files, its generators and its judges.

use super::case::{any, AnyCase, Case};
use super::game::{spaced, Outcome};
use super::sampling::{Ladder, Scale, Workload};
use crate::rng::Rng;
use crate::Result;
use std::collections::{HashSet, VecDeque};
use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

/// The name of the one generated fixture that aims at no mistake.
pub const RANDOM: &str = "random";

pub struct Problem {
    pub name: &'static str,
    pub judge: Judge,
    pub framing: Framing,
    /// Takes the numbers of one case, inside the range that our solution takes.
    pub read: fn(&mut Numbers) -> Result<AnyCase>,
    pub generate: fn(Scale, &mut Rng) -> AnyCase,
    /// How many generated cases make a file, from few to many.
    pub file_sizes: fn(Scale) -> [u64; 4],
    /// A file in which a case spoils the next one, if a program keeps its tables.
    pub leak: Option<fn(&mut Rng) -> Vec<AnyCase>>,
    /// Lists of cases that rise in size: all small ones, and those where answers change.
    pub ladders: fn() -> Vec<Ladder>,
    /// For a game whose moves are part of the input: explains these moves and numbers.
    pub with_moves: Option<ExplainMoves>,
    /// All but the sample, which comes from the statement.
    pub fixtures: fn() -> Vec<Fixture>,
    /// Named inputs for bench: numbers inside the judge's bounds, but far more cases.
    pub workloads: fn(&mut Rng) -> Vec<Workload>,
    pub picture: fn() -> Vec<Panel>,
}

pub struct Judge {
    /// The problem's names on other judges.
    pub mirrors: &'static [&'static str],
    pub seconds: u64,
    pub kilobytes: u64,
    /// The site that gives those limits. The others' are not known.
    pub site: &'static str,
}

/// How a file says where its cases end.
pub enum Framing {
    CountFirst { most: usize },
    EndedBy(&'static [u64]),
    ToTheEnd,
}

pub struct Fixture {
    pub name: &'static str,
    pub catches: &'static str,
    pub cases: Vec<AnyCase>,
}

pub type ExplainMoves = fn(&[u64], &[u64]) -> Result<String>;

/// A grid of positions. An axis is a title and the value of each row or column.
pub struct Panel {
    pub title: &'static str,
    pub down: (&'static str, Vec<u64>),
    pub across: (&'static str, Vec<u64>),
    /// The outcome at a row's and a column's value, if a position is there.
    pub outcome: Box<dyn Fn(u64, u64) -> Option<Outcome>>,
}

/// The numbers that are still to be read.
pub struct Numbers(pub VecDeque<u64>);

impl Numbers {
    pub fn take(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let found = match self.0.pop_front() {
            Some(number) if range.contains(&number) => return Ok(number),
            Some(number) => number.to_string(),
            None => "nothing".into(),
        };
        let (least, most) = range.into_inner();
        Err(format!(
            "expected {what} from {least} to {most}, found {found}"
        ))
    }
}

impl Fixture {
    /// Leaves out repeated cases, and those outside the judge's bounds.
    pub fn new<C: Case + 'static>(
        name: &'static str,
        catches: &'static str,
        cases: impl IntoIterator<Item = C>,
    ) -> Fixture {
        let mut seen = HashSet::new();
        let cases = cases
            .into_iter()
            .filter(|case| case.in_bounds() && seen.insert(case.rows()));
        Fixture {
            name,
            catches,
            cases: cases.map(any).collect(),
        }
    }

    pub fn random<C: Case + 'static>(cases: impl Iterator<Item = C>) -> Fixture {
        let catches = "What the other files miss. It comes from the generators of `scripts/stress`";
        Fixture {
            name: RANDOM,
            catches,
            cases: cases.map(any).collect(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name)
    }
}

impl Problem {
    /// What a fixture catches, if it is one of ours and not only named like one.
    pub fn catches(&self, name: &str, cases: &[AnyCase]) -> Option<&'static str> {
        let mut fixtures = (self.fixtures)().into_iter();
        let made = fixtures.find(|made| made.name == name && made.cases == cases)?;
        Some(made.catches)
    }

    pub fn generated(&self, scale: Scale, count: u64, rng: &mut Rng) -> Vec<AnyCase> {
        (0..count).map(|_| (self.generate)(scale, rng)).collect()
    }

    /// The case that these numbers are, with none left over.
    pub fn case(&self, numbers: &[u64]) -> Result<AnyCase> {
        let mut numbers = Numbers(numbers.to_vec().into());
        let case = (self.read)(&mut numbers)?;
        numbers.0.front().map_or(Ok(case), |extra| {
            Err(format!("expected no more numbers, found {extra}"))
        })
    }

    /// The most cases that the judge puts in a file.
    pub fn most_cases(&self) -> usize {
        match self.framing {
            Framing::CountFirst { most } => most,
            Framing::EndedBy(_) | Framing::ToTheEnd => usize::MAX,
        }
    }

    /// Whether `time` is the judge's limit, and the statement says that a file may have this
    /// many cases. Then their count does not excuse a slow run.
    pub fn must_finish(&self, count: usize, time: Duration) -> bool {
        let is_stated = self.most_cases() < usize::MAX;
        is_stated && count <= self.most_cases() && time == Duration::from_secs(self.judge.seconds)
    }

    /// Whether the judge could hold a file of these cases.
    pub fn in_bounds(&self, cases: &[AnyCase]) -> bool {
        (1..=self.most_cases()).contains(&cases.len()) && cases.iter().all(|case| case.in_bounds())
    }

    /// The text of an input file.
    pub fn input(&self, cases: &[AnyCase]) -> String {
        let rows = cases.iter().flat_map(|case| case.rows());
        let body: String = rows.map(|row| spaced(&row) + "\n").collect();
        match self.framing {
            Framing::CountFirst { .. } => format!("{}\n{body}", cases.len()),
            Framing::EndedBy(end) => format!("{body}{}\n", spaced(end)),
            Framing::ToTheEnd => body,
        }
    }

    /// The cases of a plain input file, or `None` if it is not one.
    pub fn cases(&self, text: &str) -> Option<Vec<AnyCase>> {
        let numbers = text.split_whitespace().map(|word| word.parse().ok());
        let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
        let (count, body) = match self.framing {
            Framing::CountFirst { .. } => (Some(*numbers.first()?), &numbers[1..]),
            Framing::EndedBy(end) => (None, numbers.strip_suffix(end)?),
            Framing::ToTheEnd => (None, &numbers[..]),
        };
        let (mut body, mut cases) = (Numbers(body.to_vec().into()), Vec::new());
        while !body.0.is_empty() {
            cases.push((self.read)(&mut body).ok()?);
        }
        count
            .map_or(true, |count| count == cases.len() as u64)
            .then_some(cases)
    }
}
