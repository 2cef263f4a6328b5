//! Tells the user why a run failed.

use super::run::{End, Program, Run, Trial};
use super::verdict::{ink, lines, Line, Verdict};
use crate::problems::{AnyCase, Problem};
use crate::terminal::printable;
use crate::{say, Result};

/// How many wrong lines are shown, and how many lines of each end of stderr.
const WRONG_LINES: usize = 3;
const STDERR_LINES: usize = 4;

/// The cases of an input, one for each expected line, and the means to run some again.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub problem: &'a Problem,
    pub cases: &'a [AnyCase],
    pub program: &'a Program,
}

/// Prints a few indented lines. Gives the first position that was surely answered wrongly.
pub fn print(run: &Run, expected: &[u8], known: Option<Known>) -> Result<Option<AnyCase>> {
    match &run.end {
        End::Finished => {}
        End::TimedOut => say!("    stopped after {:.1} s", run.time.as_secs_f64()),
        End::Flooded => say!("    stopped: far more output than expected"),
        End::OverMemory => say!(
            "    used {} KB of memory, over the limit",
            run.peak_kilobytes
        ),
        End::Crashed(status) if status.contains("SIGSEGV") => {
            say!("    ended with {status}: a stack overflow, or a bad index or pointer");
        }
        End::Crashed(status) => say!("    ended with {status}"),
    }
    let mut blamed = None;
    if run.stdout.is_empty() && run.end == End::Finished {
        say!("    no output at all. Does it read or write a file, as with freopen?");
        say!("    A judge gives the input on stdin, and defines ONLINE_JUDGE, as --source does");
    } else if matches!(run.end, End::Finished | End::Flooded) {
        let [expected, actual] = lines(expected, &run.stdout);
        blamed = diff(
            &expected,
            &actual,
            known.filter(|known| known.cases.len() == expected.len()),
        )?;
    }
    let stderr = String::from_utf8_lossy(&run.stderr);
    let mut stderr = Vec::from_iter(stderr.lines());
    if stderr.len() > 2 * STDERR_LINES + 1 {
        stderr.splice(STDERR_LINES..stderr.len() - STDERR_LINES, ["..."]);
    }
    stderr
        .iter()
        .for_each(|line| say!("    stderr: {}", printable(line, 160)));
    Ok(blamed)
}

fn diff(expected: &[Line], actual: &[Line], known: Option<Known>) -> Result<Option<AnyCase>> {
    let all = 0..expected.len().max(actual.len());
    let wrong = Vec::from_iter(all.filter(|&at| expected.get(at) != actual.get(at)));
    let (Some(&first), Some(&last)) = (wrong.first(), wrong.last()) else {
        return Ok(None);
    };
    let (wanted, got) = (expected.len(), actual.len());
    if got > wanted {
        say!("    too many lines: {got}, not {wanted}. An extra line shifts the rest");
    } else if got < wanted {
        say!("    too few lines: {got}, not {wanted}. A missing line shifts the rest");
        if let Some((at, line)) = known.map_or(Ok(None), first_unanswered)? {
            return Ok(show(at, expected.get(at), line.as_ref(), known));
        }
    } else if wrong.len() > WRONG_LINES
        && (expected[first + 1..=last] == actual[first..last]
            || expected[first..last] == actual[first + 1..=last])
    {
        say!(
            "    lines {} to {} are right if shifted by one: is one line missing and one extra?",
            first + 1,
            last + 1
        );
    } else {
        let shown = wrong.iter().take(WRONG_LINES);
        let blamed = Vec::from_iter(
            shown.filter_map(|&at| show(at, expected.get(at), actual.get(at), known)),
        );
        if wrong.len() > WRONG_LINES {
            say!("    and {} more", wrong.len() - WRONG_LINES);
        }
        return Ok(blamed.into_iter().next());
    }
    // After a shift, a line may well be the right answer to another input.
    Ok(show(first, expected.get(first), actual.get(first), None))
}

/// Among equal answers, the output cannot tell which is missing. So this runs the program
/// on the first cases only, to find the one where it goes wrong, and its line if it has one.
fn first_unanswered(known: Known) -> Result<Option<(usize, Option<Line>)>> {
    let Known {
        problem,
        cases,
        program,
    } = known;
    let (mut right, mut wrong, mut failure) = (0, cases.len() + 1, None);
    while right + 1 < wrong {
        let count = (right + wrong) / 2;
        let trial = program.trial(problem, &cases[..count], program.limits.time)?;
        if trial.verdict == Verdict::Right {
            right = count;
        } else {
            (wrong, failure) = (count, Some(trial));
        }
    }
    Ok(failure.and_then(|trial| {
        let [expected, actual] = lines(trial.expected.as_bytes(), &trial.run.stdout);
        let only_the_last = actual.len() <= wrong && actual.starts_with(&expected[..right]);
        (only_the_last && trial.run.end == End::Finished)
            .then(|| (right, actual.get(right).cloned()))
    }))
}

/// The case of the first wrong line, and its one position that the first wrong letter is for.
pub fn first_wrong(trial: &Trial) -> Option<(usize, Option<AnyCase>)> {
    let [expected, actual] = lines(trial.expected.as_bytes(), &trial.run.stdout);
    let at = (0..expected.len()).find(|&at| expected.get(at) != actual.get(at))?;
    Some((
        at,
        trial.cases[at].part(column(expected.get(at), actual.get(at))),
    ))
}

/// Where two lines first differ.
fn column(wanted: Option<&Line>, got: Option<&Line>) -> usize {
    let pairs = wanted.into_iter().flatten().zip(got.into_iter().flatten());
    pairs.take_while(|(a, b)| a == b).count()
}

/// Prints one line of both outputs, and gives the position that it answers wrongly.
fn show(
    at: usize,
    wanted: Option<&Line>,
    got: Option<&Line>,
    known: Option<Known>,
) -> Option<AnyCase> {
    let column = column(wanted, got);
    let case = known.map(|known| &known.cases[at]);
    let case = case.filter(|_| wanted.map(|line| ink(line)) != got.map(|line| ink(line)));
    // A letter that is missing or extra shifts the others, as a line does.
    let lengths = |line: &Line| (line.len(), ink(line).len());
    let in_step = wanted.map(lengths) == got.map(lengths);
    let blamed = case.and_then(|case| match case.part(column) {
        Some(part) => in_step.then_some(part),
        None => Some(case.clone()),
    });
    match &blamed {
        Some(case) => say!("    line {}, for {}", at + 1, case.in_words()),
        None => say!("    line {}, column {}", at + 1, column + 1),
    }
    say!("      expected  {}", visible(wanted, column));
    say!("      actual    {}", visible(got, column));
    blamed
}

/// The part of a line around `column`, with white space and odd bytes spelled out.
fn visible(line: Option<&Line>, column: usize) -> String {
    let Some(line) = line else {
        return "(no line)".into();
    };
    let (start, end) = (column.saturating_sub(30), line.len().min(column + 30));
    let text = line[start..end]
        .escape_ascii()
        .to_string()
        .replace(' ', "\u{b7}");
    let dots = |cut| if cut { "..." } else { "" };
    format!("{}{text}{}", dots(start > 0), dots(end < line.len()))
}
