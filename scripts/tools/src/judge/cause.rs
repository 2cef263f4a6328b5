//! Finds where a failed run went wrong, and the case to blame.

use super::finding::Finding;
use super::program::{Program, Trial};
use super::run::{End, Run};
use super::verdict::{ink, lines, Line, Verdict};
use crate::problems::{AnyCase, Problem};
use crate::Result;

/// How many wrong lines are kept.
const WRONG_LINES: usize = 3;

/// A problem and the cases of an input, one for each expected line.
pub type Known<'a> = Option<(&'a Problem, &'a [AnyCase])>;

#[derive(Default)]
pub struct Cause {
    /// How the count of lines is wrong, if it is.
    pub remark: Option<String>,
    pub lines: Vec<WrongLine>,
    /// How many more lines are wrong.
    pub more: usize,
    /// A caller that has the program's source adds these two.
    pub findings: Vec<Finding>,
    pub warnings: Vec<String>,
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
    /// Whether some lines are wrong, but their count is right.
    pub fn is_in_step(&self) -> bool {
        self.remark.is_none() && !self.lines.is_empty()
    }

    pub fn blamed(&self) -> Option<AnyCase> {
        self.lines.iter().find_map(|line| line.blamed.clone())
    }
}

/// Compares the output of a run with `expected`. This may run the program again.
pub fn find(program: &Program, run: &Run, expected: &[u8], known: Known) -> Result<Cause> {
    let mut cause = Cause::default();
    if run.stdout.is_empty() || !matches!(run.end, End::Finished | End::Flooded) {
        return Ok(cause);
    }
    let [expected, actual] = lines(expected, &run.stdout);
    let known = known.filter(|(_, cases)| cases.len() == expected.len());
    let case_at = |at: usize| known.map(|(_, cases)| &cases[at]);
    let all = 0..expected.len().max(actual.len());
    let wrong = Vec::from_iter(all.filter(|&at| expected.get(at) != actual.get(at)));

    cause.remark = wrong_count(&expected, &actual);
    if cause.remark.is_none() {
        for &at in wrong.iter().take(WRONG_LINES) {
            let line = WrongLine::new(at, expected.get(at), actual.get(at), case_at(at));
            cause.lines.push(line);
        }
        cause.more = wrong.len() - cause.lines.len();
        return Ok(cause);
    }
    let is_short = actual.len() < expected.len();
    let line = match first_unanswered(program, known.filter(|_| is_short))? {
        Some((at, got)) => WrongLine::new(at, expected.get(at), got.as_ref(), case_at(at)),
        // After a shift, a line may well be the right answer to another input.
        None => WrongLine::new(wrong[0], expected.get(wrong[0]), actual.get(wrong[0]), None),
    };
    cause.lines.push(line);
    Ok(cause)
}

fn wrong_count(expected: &[Line], actual: &[Line]) -> Option<String> {
    let (wanted, got) = (expected.len(), actual.len());
    if got > wanted {
        return Some(format!(
            "too many lines: {got}, not {wanted}. An extra line shifts the rest"
        ));
    }
    let guess = match expected.starts_with(actual) {
        true => "Those that it printed are right: does it stop reading too soon?",
        false => "A missing line shifts the rest",
    };
    (got < wanted).then(|| format!("too few lines: {got}, not {wanted}. {guess}"))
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
