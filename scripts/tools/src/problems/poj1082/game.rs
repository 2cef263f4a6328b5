//! The rule, and a search backwards from the goal.

use super::*;
use std::sync::OnceLock;

/// A date of the game, as the number of days since 1900-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(usize);

pub const GOAL: [u64; 3] = [2001, 11, 4];

pub fn tomorrow([year, month, day]: [u64; 3]) -> [u64; 3] {
    let leap = year % 400 == 0 || (year % 4 == 0 && year % 100 != 0);
    match (month, day) {
        (12, 31) => [year + 1, 1, 1],
        (2, 28) if leap => [year, 2, 29],
        (_, 31) | (4 | 6 | 9 | 11, 30) | (2, 28 | 29) => [year, month + 1, 1],
        _ => [year, month, day + 1],
    }
}

/// The year, month and day of every date, in order.
fn calendar() -> &'static [[u64; 3]] {
    static DAYS: OnceLock<Vec<[u64; 3]>> = OnceLock::new();
    let next = |&day: &[u64; 3]| (day < GOAL).then(|| tomorrow(day));
    DAYS.get_or_init(|| std::iter::successors(Some([1900, 1, 1]), next).collect())
}

impl Date {
    pub fn new(year: u64, month: u64, day: u64) -> Option<Date> {
        calendar().binary_search(&[year, month, day]).ok().map(Date)
    }

    pub fn all() -> &'static [Date] {
        static DATES: OnceLock<Vec<Date>> = OnceLock::new();
        DATES.get_or_init(|| (0..calendar().len()).map(Date).collect())
    }

    pub fn parts(self) -> [u64; 3] {
        calendar()[self.0]
    }
}

impl Input for Date {
    fn rows(&self) -> Vec<Vec<u64>> {
        vec![self.parts().into()]
    }

    fn in_bounds(&self) -> bool {
        true
    }

    /// The days that are left.
    fn size(&self) -> u64 {
        (calendar().len() - 1 - self.0) as u64
    }
}

impl Position for Date {
    const ANSWERS: [&'static str; 3] = ["NO", "", "YES"];

    /// A move past the goal loses at once, so it is left out.
    fn moves(&self) -> impl Iterator<Item = Date> {
        let [year, month, day] = self.parts();
        let next_day = Date::all().get(self.0 + 1).copied();
        let next_month = Date::new(year + month / 12, month % 12 + 1, day);
        next_day.into_iter().chain(next_month)
    }

    fn outcome(&self) -> Outcome {
        static WON: OnceLock<Vec<bool>> = OnceLock::new();
        let search = || {
            let mut won = vec![false; Date::all().len()];
            for date in Date::all().iter().rev() {
                won[date.0] = date.moves().any(|to| !won[to.0]);
            }
            won
        };
        WON.get_or_init(search)[self.0].into()
    }
}
