//! `make pictures`: the SVG in each crate, with won, lost and drawn positions.
//!
//! Each has its own background, so it reads the same on light and dark pages, and
//! the three outcomes differ in shape as well as in colour.

use super::{update::update, Status};
use crate::problems::{game::Outcome, Problem, ALL};
use crate::{project, Result};

const CELL: usize = 16;
const LEFT: usize = 60;
const TOP: usize = 62;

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

pub fn svg(problem: &Problem) -> String {
    let (mut labels, mut marks) = (String::new(), [(); 3].map(|()| String::new()));
    let (mut width, mut height) = (0, 0);
    let (middle, end) = (r#"text-anchor="middle""#, r#"text-anchor="end""#);
    for (index, panel) in (problem.picture)().iter().enumerate() {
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
                if let Some(outcome) = (panel.outcome)(down, across) {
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
    let name = problem.name;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>Positions of {name}, marked by their outcome</title>
<rect width="{width}" height="{height}" rx="8" fill="#f6f8fa"/>
{paths}<g font-family="sans-serif" font-size="11" fill="#1f2328">
{labels}</g>
</svg>
"##
    )
}

pub fn path(problem: &Problem) -> std::path::PathBuf {
    project::root().join(problem.name).join("positions.svg")
}

pub fn main() -> Result<Status> {
    for problem in ALL {
        update(&path(problem), svg(problem))?;
    }
    Ok(Status::Passed)
}
