//! Seeded cases, fixtures, bench workloads and the picture.

use super::*;

pub fn generate(scale: Scale, rng: &mut Rng) -> Date {
    // The statement leaves the last date open, so only its own fixture has it.
    let dates = &Date::all()[..Date::all().len() - 1];
    if scale == Scale::Tiny || rng.one_in(10) {
        return rng.pick(&dates[dates.len() - 70..]);
    }
    let year = rng.pick(&[1900, 1904, 1999, 2000, 2001]);
    let (special_year, month_end) = (rng.one_in(2), rng.one_in(2));
    loop {
        let date = rng.pick(dates);
        let [y, _, day] = date.parts();
        if (!special_year || y == year) && (!month_end || !(2..28).contains(&day)) {
            return date;
        }
    }
}

pub fn ladders() -> Vec<Ladder> {
    vec![ladder(Date::all().iter().rev().skip(1).copied())]
}

pub fn fixtures() -> Vec<Fixture> {
    let dates = |keep: fn([u64; 3]) -> bool| {
        Date::all()
            .iter()
            .copied()
            .filter(move |date| keep(date.parts()))
    };
    let corner = |[_, month, day]: [u64; 3]| {
        matches!(
            (month, day),
            (1, 1 | 29 | 30) | (2, 28 | 29) | (4 | 6, 30) | (12, 30 | 31)
        )
    };
    vec![
        Fixture::new(
            "goal-date",
            "Only 2001-11-04, which the statement leaves open. Public solutions print `NO`",
            dates(|date| date == GOAL),
        ),
        Fixture::new(
            "last-year",
            "Counting a move past the goal as a win; forgetting one kind of move",
            dates(|date| date[0] == 2001 && date != GOAL),
        ),
        Fixture::new(
            "exceptions",
            "Missing September 30 or November 30; a wrong move by a month from day 29, 30 or 31",
            dates(|date| matches!(date, [_, 8..=11, 29..=31])),
        ),
        Fixture::new(
            "corners",
            "False exceptions, such as February 29; the ends of months; a table without 1900-01-01",
            dates(corner),
        ),
        Fixture::new(
            "whole-years",
            "Any wrong day of a common year, a leap year, 1900 or 2000",
            dates(|date| [1900, 1901, 1904, 1999, 2000].contains(&date[0])),
        ),
        Fixture::random(seeded(generate).take(1000)),
    ]
}

pub fn workloads(rng: &mut Rng) -> Vec<Workload> {
    a_million(|| rng.pick(Date::all()))
}

pub fn picture() -> Vec<Panel> {
    vec![Panel {
        title: "The dates of 2000",
        down: ("month", (1..=12).collect()),
        across: ("day", (1..=31).collect()),
        outcome: Box::new(|month, day| Some(Date::new(2000, month, day)?.outcome())),
    }]
}
