//! The calendar game, searched backwards from the goal.

use std::collections::BTreeMap;
use std::sync::OnceLock;

/// Year, month and day.
pub type Date = [u64; 3];

pub const GOAL: Date = [2001, 11, 4];

pub fn tomorrow([year, month, day]: Date) -> Date {
    let leap = year % 400 == 0 || (year % 4 == 0 && year % 100 != 0);
    match (month, day) {
        (12, 31) => [year + 1, 1, 1],
        (2, 28) if leap => [year, 2, 29],
        (_, 31) | (4 | 6 | 9 | 11, 30) | (2, 28 | 29) => [year, month + 1, 1],
        _ => [year, month, day + 1],
    }
}

/// Every date of the game, in order.
pub fn dates() -> &'static [Date] {
    static DATES: OnceLock<Vec<Date>> = OnceLock::new();
    let next = |&date: &Date| (date < GOAL).then(|| tomorrow(date));
    DATES.get_or_init(|| std::iter::successors(Some([1900, 1, 1]), next).collect())
}

/// `None` if the date is not in the game.
pub fn mover_wins(date: Date) -> Option<bool> {
    static WON: OnceLock<BTreeMap<Date, bool>> = OnceLock::new();
    let search = || {
        let mut won = BTreeMap::new();
        for &date @ [year, month, day] in dates().iter().rev() {
            let next_month = if month == 12 {
                [year + 1, 1, day]
            } else {
                [year, month + 1, day]
            };
            let moves = [tomorrow(date), next_month];
            won.insert(date, moves.iter().any(|to| won.get(to) == Some(&false)));
        }
        won
    };
    WON.get_or_init(search).get(&date).copied()
}
