//! Plausible wrong solutions, each with the fixture that must reject it.

use super::*;
use crate::problems::mistakes::assert_all_rejected;

#[test]
fn each_is_rejected() {
    let right = |[y, m, d]: [u64; 3]| Date::new(y, m, d).unwrap().outcome() == Outcome::Won;
    let even = |[_, m, d]: [u64; 3]| (m + d) % 2 == 0;
    // A search in which the move by a month from a date is `jump`, if that is a date.
    let search = |jump: fn([u64; 3]) -> [u64; 3], passing_wins: bool| {
        let mut won = std::collections::HashMap::from([(GOAL, false)]);
        for date in Date::all().iter().rev().skip(1).map(|date| date.parts()) {
            let wins_by = |to| won.get(&to).map_or(passing_wins && to > GOAL, |won| !won);
            won.insert(date, wins_by(tomorrow(date)) || wins_by(jump(date)));
        }
        move |date| won[&date]
    };
    #[rustfmt::skip]
    assert_all_rejected::<Date, 3, _>(&PROBLEM, &[
        ("goal-date", "the goal is won", &|date| date == GOAL || right(date)),
        ("exceptions", "parity alone", &even),
        ("exceptions", "no September 30", &|date| even(date) || date[1..] == [11, 30]),
        ("exceptions", "no November 30", &|date| even(date) || date[1..] == [9, 30]),
        ("exceptions", "exceptions in 2001 only", &|date| even(date) || date[0] == 2001 && right(date)),
        ("exceptions", "the days before are lost", &|date| right(date) && !matches!(date, [_, 9 | 11, 29])),
        ("corners", "every 30th is won", &|date| even(date) || date[2] == 30),
        ("corners", "February 29 is an exception", &|date| right(date) || date[1..] == [2, 29]),
        ("corners", "the table starts a day late", &|date| date != [1900, 1, 1] && right(date)),
        ("whole-years", "September and November are won", &|date| even(date) || matches!(date[1], 9 | 11)),
        ("whole-years", "the year counts", &|date| right(date) != (date[0] % 2 == 0)),
        ("last-year", "passing the goal wins", &search(|[y, m, d]| [y + m / 12, m % 12 + 1, d], true)),
        ("last-year", "no move by a month", &search(tomorrow, false)),
        ("exceptions", "a missing 31st rolls over", &search(|[y, m, d]| tomorrow([y + m / 12, m % 12 + 1, d - 1]), false)),
        ("exceptions", "no move by a month from the 29th on", &search(|[y, m, d]| [y + m / 12, m % 12 + 1, if d < 29 { d } else { 0 }], false)),
    ]);
}
