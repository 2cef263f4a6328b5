//! The SVG in each crate: won, lost and drawn positions, from the reference.
//!
//! Each has its own background, so it reads the same on light and dark pages, and
//! the three outcomes differ in shape as well as in colour.

use crate::problem::{Case, Problem};
use crate::reference::{outcomes, Outcome};
use crate::{project, Result};

const CELL: usize = 16;
const LEFT: usize = 60;
const TOP: usize = 62;

/// A grid of positions. An axis is a title and the value of each row or column.
struct Panel {
    title: &'static str,
    across: (&'static str, Vec<u64>),
    down: (&'static str, Vec<u64>),
    /// The case at a row's and a column's value.
    case: Box<dyn Fn(u64, u64) -> Case>,
}

fn panels(problem: Problem) -> Vec<Panel> {
    let axis = |title, values: std::ops::RangeInclusive<u64>| (title, Vec::from_iter(values));
    let panel = |title, across, down, case: fn(u64, u64) -> Case| {
        vec![Panel {
            title,
            across,
            down,
            case: Box::new(case),
        }]
    };
    let piece = |(title, piece): (&'static str, u64)| Panel {
        title,
        across: axis("M", 1..=13),
        down: axis("N", 1..=13),
        case: Box::new(move |n, m| vec![vec![piece, n, m]]),
    };
    let pair = |a, b| vec![vec![a, b]];
    match problem {
        Problem::Calendar => panel(
            "The dates of 2000",
            axis("day", 1..=31),
            axis("month", 1..=12),
            |month, day| vec![vec![2000, month, day]],
        ),
        Problem::SNim => panel(
            "Two heaps, S = {2, 5}",
            axis("second heap", 0..=20),
            axis("first heap", 0..=20),
            |a, b| vec![vec![2, 5], vec![a, b]],
        ),
        Problem::Multiplication => {
            let rows = ("row", (0..20).map(|row| 18 * row).collect());
            panel(
                "The goal n = row + column",
                axis("column", 1..=18),
                rows,
                |row, column| vec![vec![row + column]],
            )
        }
        Problem::Euclid => panel("Euclid's game", axis("b", 1..=25), axis("a", 1..=25), pair),
        Problem::Wythoff => panel("Wythoff's game", axis("b", 0..=24), axis("a", 0..=24), pair),
        Problem::Chess => ["King", "Rook", "Knight", "Queen"]
            .into_iter()
            .zip(1..)
            .map(piece)
            .collect(),
    }
}

/// Path data for a mark centred on a point.
fn mark(outcome: Outcome, x: usize, y: usize) -> String {
    match outcome {
        Outcome::Lost => format!("M{} {}h14v14h-14z", x - 7, y - 7),
        Outcome::Drawn => format!("M{x} {}l5 5-5 5-5-5z", y - 5),
        Outcome::Won => format!("M{x} {y}h.1"),
    }
}

const STYLES: [(Outcome, &str, &str); 3] = [
    (Outcome::Lost, "mover loses", r##"fill="#0b4a8f""##),
    (
        Outcome::Drawn,
        "draw",
        r##"fill="none" stroke="#a84a00" stroke-width="1.5""##,
    ),
    (
        Outcome::Won,
        "mover wins",
        r##"stroke="#667080" stroke-width="4" stroke-linecap="round""##,
    ),
];

fn text(x: usize, y: usize, style: &str, words: impl std::fmt::Display) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" {style}>{words}</text>\n")
}

pub fn svg(problem: Problem) -> Result<String> {
    let (mut labels, mut marks) = (String::new(), [(); 3].map(|()| String::new()));
    let (mut width, mut height) = (0, 0);
    let (middle, end) = (r#"text-anchor="middle""#, r#"text-anchor="end""#);
    for (index, panel) in panels(problem).iter().enumerate() {
        let (wide, tall) = (panel.across.1.len() * CELL, panel.down.1.len() * CELL);
        let (left, top) = (
            index % 2 * (LEFT + wide) + LEFT,
            index / 2 * (TOP + tall) + TOP,
        );
        (width, height) = (width.max(left + wide + 16), top + tall + 40);
        labels += &text(
            left,
            top - 38,
            r#"font-size="14" font-weight="bold""#,
            panel.title,
        );
        labels += &text(left + wide / 2, top - 21, middle, panel.across.0);
        let (x, y) = (left - 38, top + tall / 2);
        // A lone letter stays upright: on its side, N reads as Z.
        let angle = if panel.down.0.len() > 1 { -90 } else { 0 };
        let turned = format!(r#"{middle} transform="rotate({angle} {x} {y})""#);
        labels += &text(x, y, &turned, panel.down.0);
        for (column, value) in panel.across.1.iter().enumerate().step_by(2) {
            labels += &text(left + column * CELL + CELL / 2, top - 5, middle, value);
        }
        for (row, &down) in panel.down.1.iter().enumerate() {
            let y = top + row * CELL + CELL / 2;
            labels += &text(left - 5, y + 4, end, down);
            for (column, &across) in panel.across.1.iter().enumerate() {
                let case = (panel.case)(down, across);
                if problem != Problem::Calendar || problem.judge_allows(std::slice::from_ref(&case))
                {
                    let outcome = outcomes(problem, &case)?[0];
                    marks[outcome as usize] += &mark(outcome, left + column * CELL + CELL / 2, y);
                }
            }
        }
    }
    let (mut paths, mut x) = (String::new(), LEFT + CELL / 2);
    for (outcome, name, style) in STYLES {
        let data = &marks[outcome as usize];
        if !data.is_empty() {
            paths += &format!(
                "<path {style} d=\"{data}{}\"/>\n",
                mark(outcome, x, height - 18)
            );
            labels += &text(x + 13, height - 14, r#"font-size="12""#, name);
            x += 44 + 7 * name.len();
        }
    }
    let name = problem.name();
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>Positions of {name}, marked by their outcome</title>
<rect width="{width}" height="{height}" rx="8" fill="#f6f8fa"/>
{paths}<g font-family="sans-serif" font-size="11" fill="#1f2328">
{labels}</g>
</svg>
"##
    ))
}

pub fn path(problem: Problem) -> std::path::PathBuf {
    project::root().join(problem.name()).join("positions.svg")
}

pub fn write_all() -> Result<()> {
    Problem::ALL
        .into_iter()
        .try_for_each(|problem| project::write(&path(problem), &svg(problem)?))
}
