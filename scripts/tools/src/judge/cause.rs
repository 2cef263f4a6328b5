//! Finds where a failed run went wrong, and the case to blame.

use super::program::{Limits, Program, Trial};
use super::run::{End, Run};
use super::verdict::{ink, lines, Line, Verdict};
use crate::problems::{AnyCase, Problem};
use crate::Result;

/// How many wrong lines are kept.
const WRONG_LINES: usize = 3;
/// In KB: more stack than any search of these games needs.
const LARGE_STACK: u64 = 1 << 18;

/// A problem and the cases of an input, one for each expected line.
pub type Known<'a> = Option<(&'a Problem, &'a [AnyCase])>;

#[derive(Default)]
pub struct Cause {
    /// What is wrong with the run as a whole.
    pub remark: Option<String>,
    pub lines: Vec<WrongLine>,
    /// How many more lines are wrong.
    pub more: usize,
}

pub struct WrongLine {
    pub at: usize,
    /// Where the two lines first differ.
    pub column: usize,
    pub wanted: Option<Line>,
    pub got: Option<Line>,
    /// The position that it surely answers wrongly.
    pub blamed: Option<AnyCase>,
}

impl Cause {
    pub fn blamed(&self) -> Option<AnyCase> {
        self.lines.iter().find_map(|line| line.blamed.clone())
    }
}

/// `files` are the input and the expected output. This may run the program again.
pub fn find(program: &Program, run: &Run, files: [&[u8]; 2], known: Known) -> Result<Cause> {
    let (mut cause, [_, expected]) = (Cause::default(), files);
    if run.is_memory_fault() {
        cause.remark = Some(why_memory_fault(program, run, files)?.into());
    }
    if run.stdout.is_empty() || !matches!(run.end, End::Finished | End::Flooded) {
        return Ok(cause);
    }
    let [expected, actual] = lines(expected, &run.stdout);
    let known = known.filter(|(_, cases)| cases.len() == expected.len());
    let line = |at, got: Option<&Line>, known: Known| {
        WrongLine::new(at, expected.get(at), got, known.map(|known| &known.1[at]))
    };
    let (wanted, got) = (expected.len(), actual.len());
    let wrong =
        Vec::from_iter((0..wanted.max(got)).filter(|&at| expected.get(at) != actual.get(at)));
    let (Some(&first), Some(&last)) = (wrong.first(), wrong.last()) else {
        return Ok(cause);
    };
    let shifted = |a: &[Line], b: &[Line]| a[first + 1..=last] == b[first..last];
    cause.remark = Some(if got > wanted {
        format!("too many lines: {got}, not {wanted}. An extra line shifts the rest")
    } else if got < wanted {
        format!("too few lines: {got}, not {wanted}. A missing line shifts the rest")
    } else if wrong.len() > WRONG_LINES
        && (shifted(&expected, &actual) || shifted(&actual, &expected))
    {
        let (from, to) = (first + 1, last + 1);
        format!(
            "lines {from} to {to} are right if shifted by one: is one line missing and one extra?"
        )
    } else {
        let kept = wrong.iter().take(WRONG_LINES);
        cause.lines = kept.map(|&at| line(at, actual.get(at), known)).collect();
        cause.more = wrong.len() - cause.lines.len();
        return Ok(cause);
    });
    cause.lines = match first_unanswered(program, known.filter(|_| got < wanted))? {
        Some((at, got)) => vec![line(at, got.as_ref(), known)],
        // After a shift, a line may well be the right answer to another input.
        None => vec![line(first, actual.get(first), None)],
    };
    Ok(cause)
}

/// Tells a stack overflow from a bad index, by one more run with a large stack.
fn why_memory_fault(program: &Program, run: &Run, files: [&[u8]; 2]) -> Result<&'static str> {
    let mut limits = Limits::only(program.limits.time + 4 * run.time);
    limits.stack = Some(LARGE_STACK);
    let roomy = Program::new(program.words.clone(), limits)?;
    let again = roomy.run_on(files[0], files[1], limits.time)?;
    // A recursion that never ends still crashes, but only after it has used far more memory.
    let went_deeper = again.peak_kilobytes > run.peak_kilobytes + LARGE_STACK / 64;
    Ok(match went_deeper || !again.is_memory_fault() {
        true => "a stack overflow: with a large stack it gets further",
        false => "a bad index or pointer: with a large stack it crashes too",
    })
}

/// Among equal answers, the output cannot tell which is missing. So this runs the program
/// on the first cases only, to find the one where it goes wrong, and its line if it has one.
fn first_unanswered(program: &Program, known: Known) -> Result<Option<(usize, Option<Line>)>> {
    let Some((problem, cases)) = known else {
        return Ok(None);
    };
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
    let column = column(expected.get(at), actual.get(at));
    Some((at, trial.cases[at].part(column)))
}

fn column(wanted: Option<&Line>, got: Option<&Line>) -> usize {
    let pairs = wanted.into_iter().flatten().zip(got.into_iter().flatten());
    pairs.take_while(|(a, b)| a == b).count()
}

impl WrongLine {
    fn new(at: usize, wanted: Option<&Line>, got: Option<&Line>, case: Option<&AnyCase>) -> Self {
        let column = column(wanted, got);
        let case = case.filter(|_| wanted.map(|line| ink(line)) != got.map(|line| ink(line)));
        // A letter that is missing or extra shifts the others, as a line does.
        let lengths = |line: &Line| (line.len(), ink(line).len());
        let in_step = wanted.map(lengths) == got.map(lengths);
        let blamed = case.and_then(|case| match case.part(column) {
            Some(part) => in_step.then_some(part),
            None => Some(case.clone()),
        });
        WrongLine {
            at,
            column,
            wanted: wanted.cloned(),
            got: got.cloned(),
            blamed,
        }
    }
}
