//! Finds where a failed run went wrong, and the case to blame.

use super::finding::Finding;
use super::program::{Program, Trial};
use super::run::{End, Run};
use super::verdict::{ink, judge, lines, Line, Verdict};
use crate::problems::{AnyCase, Problem};
use crate::Result;

/// How many wrong lines are kept.
const WRONG_LINES: usize = 3;
const ENDLESS_LOOP: &str =
    "A possible cause: an endless loop, such as one that misses the end of the input";

/// A problem and the cases of an input, one for each expected line.
pub type Known<'a> = Option<(&'a Problem, &'a [AnyCase])>;

#[derive(Default)]
pub struct Cause {
    /// Whether it printed every answer rightly, so that its fault is another.
    pub has_all_answers: bool,
    /// How the count of lines is wrong, why the run may not have ended, or what its memory includes.
    pub remark: Option<String>,
    pub lines: Vec<WrongLine>,
    /// How many more lines are wrong, and how many of those only in their white space.
    pub more: usize,
    pub more_misspaced: usize,
    /// A caller that has the program's source adds these two.
    pub findings: Vec<Finding>,
    pub warnings: Vec<String>,
}

pub struct WrongLine {
    pub at: usize,
    /// Where `wanted` and `got` first differ. White space counts only if nothing else differs.
    pub columns: [usize; 2],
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
    if run.stdout.is_empty() {
        return Ok(cause);
    }
    let is_wrong_answer = judge(run, expected) == Verdict::WrongAnswer;
    let has_same_ink = ink(&run.stdout) == ink(expected);
    let [expected, mut actual] = lines(expected, &run.stdout);
    cause.has_all_answers = has_same_ink || right_answers(&expected, &actual) == expected.len();
    if run.was_stopped_for_time() && cause.has_all_answers {
        cause.remark = Some(with_guess_of_loop("all its answers are right", run));
    }
    if !matches!(run.end, End::Finished | End::Flooded) {
        return Ok(cause);
    }
    let is_flood = run.end == End::Flooded;
    cause.remark = match is_flood {
        true => Some("does it miss the end of the input?".into()),
        false => wrong_count(&expected, &actual),
    };
    // Blank lines must not hide a wrong answer by shifting it.
    if is_wrong_answer && actual.len() != expected.len() {
        actual = with_blank_lines_of(&expected, &actual).unwrap_or(actual);
    }
    let known = known.filter(|(_, cases)| cases.len() == expected.len());
    let case_at = |at: usize| known.map(|(_, cases)| &cases[at]);
    let all = 0..expected.len().max(actual.len());
    let mut wrong = Vec::from_iter(all.filter(|&at| expected.get(at) != actual.get(at)));
    let is_misspaced = |&at: &usize| ink_at(&expected, at) == ink_at(&actual, at);
    if is_wrong_answer {
        wrong.sort_by_cached_key(is_misspaced);
    }

    if actual.len() == expected.len() {
        let (shown, rest) = wrong.split_at(wrong.len().min(WRONG_LINES));
        for &at in shown {
            let line = WrongLine::new(at, expected.get(at), actual.get(at), case_at(at));
            cause.lines.push(line);
        }
        cause.more = rest.len();
        cause.more_misspaced = rest.iter().copied().filter(is_misspaced).count();
        return Ok(cause);
    }
    let lacks_an_answer = is_wrong_answer && !is_flood && actual.len() < expected.len();
    let line = match first_unanswered(program, known.filter(|_| lacks_an_answer))? {
        Some((at, got)) => WrongLine::new(at, expected.get(at), got.as_ref(), case_at(at)),
        // After a shift, a line may well be the right answer to another input.
        None => WrongLine::new(wrong[0], expected.get(wrong[0]), actual.get(wrong[0]), None),
    };
    cause.lines.push(line);
    Ok(cause)
}

/// For a run that is too slow, and a `fact` which shows that the amount of work is not the reason.
pub fn with_guess_of_loop(fact: &str, run: &Run) -> String {
    match run.may_be_endless() {
        true => format!("{fact}. {ENDLESS_LOOP}"),
        false => fact.into(),
    }
}

fn wrong_count(expected: &[Line], actual: &[Line]) -> Option<String> {
    let (wanted, got) = (expected.len(), actual.len());
    if got == wanted {
        return None;
    }
    let starts_right = right_answers(expected, actual) == got.min(wanted);
    let guess = match (got > wanted, starts_right) {
        _ if with_blank_lines_of(expected, actual).is_some() => {
            "The count is right if blank lines are left out"
        }
        (true, true) => "The extra ones come last: does it miss the end of the input?",
        (true, false) => "An extra line may shift the rest",
        (false, true) => "The answers that it printed are right: does it stop reading too soon?",
        (false, false) => "A missing line may shift the rest",
    };
    let amount = if got > wanted { "many" } else { "few" };
    Some(format!("too {amount} lines: {got}, not {wanted}. {guess}"))
}

/// `actual` with blank lines just where `expected` has them, if both have as many other lines.
fn with_blank_lines_of(expected: &[Line], actual: &[Line]) -> Option<Vec<Line>> {
    let is_blank = |line: &Line| line.iter().all(u8::is_ascii_whitespace);
    let mut filled = actual.iter().filter(|line| !is_blank(line));
    let mut lines = Vec::new();
    for line in expected {
        lines.push(if is_blank(line) { line } else { filled.next()? }.clone());
    }
    filled.next().is_none().then_some(lines)
}

/// The ink of a line. A line that is missing has none.
fn ink_at(lines: &[Line], at: usize) -> Vec<u8> {
    lines.get(at).map_or(Vec::new(), |line| ink(line))
}

/// How many of the first lines are right, white space aside.
fn right_answers(expected: &[Line], actual: &[Line]) -> usize {
    let pairs = expected.iter().zip(actual);
    pairs.take_while(|(a, b)| ink(a) == ink(b)).count()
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
        if matches!(trial.verdict, Verdict::Right | Verdict::WrongSpacing) {
            right = count;
        } else {
            (wrong, failure) = (count, Some(trial));
        }
    }
    Ok(failure.and_then(|trial| {
        let [expected, actual] = lines(trial.expected.as_bytes(), &trial.run.stdout);
        let only_the_last = actual.len() <= wrong && right_answers(&expected, &actual) >= right;
        (only_the_last && trial.run.end == End::Finished)
            .then(|| (right, actual.get(right).cloned()))
    }))
}

/// The case of the first wrong answer, and its one position that the first wrong letter is for.
pub fn first_wrong(trial: &Trial) -> Option<(usize, Option<AnyCase>)> {
    let [expected, actual] = lines(trial.expected.as_bytes(), &trial.run.stdout);
    let at = right_answers(&expected, &actual);
    let letter = shared_start(&ink(expected.get(at)?), &ink_at(&actual, at));
    Some((at, trial.cases[at].part(letter)))
}

fn shared_start(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// The words of a line, each after its column.
fn words(line: &[u8]) -> Vec<(usize, &[u8])> {
    let (mut words, mut column) = (Vec::new(), 0);
    for word in line.split(u8::is_ascii_whitespace) {
        words.extend((!word.is_empty()).then_some((column, word)));
        column += word.len() + 1;
    }
    words
}

/// The same, where each letter counts as a word.
fn letters(line: &[u8]) -> Vec<(usize, &[u8])> {
    let all = line.chunks(1).enumerate();
    Vec::from_iter(all.filter(|(_, letter)| !letter[0].is_ascii_whitespace()))
}

/// Where each line goes wrong, in the first word that differs or else after its last word.
/// They are `in_step` if they have as many letters.
fn wrong_columns(lines: [&[u8]; 2], in_step: bool) -> [usize; 2] {
    let [mut wanted, mut got] = lines.map(words);
    // Spaces inside a word, as between S-Nim's letters, must not hide a wrong letter.
    if wanted.len() != got.len() && (wanted.len() == 1 || in_step) {
        [wanted, got] = lines.map(letters);
    }
    let pairs = wanted.iter().zip(&got);
    let right = pairs.take_while(|(a, b)| a.1 == b.1).count();
    let inside = match (wanted.get(right), got.get(right)) {
        (Some(a), Some(b)) => shared_start(a.1, b.1),
        _ => 0,
    };
    [wanted, got].map(|words| match words.get(right) {
        Some((column, _)) => column + inside,
        None => words.last().map_or(0, |(column, word)| column + word.len()),
    })
}

impl WrongLine {
    fn new(at: usize, wanted: Option<&Line>, got: Option<&Line>, case: Option<&AnyCase>) -> Self {
        let lines = [wanted, got].map(|line| line.map_or(&[][..], Vec::as_slice));
        let [wanted_ink, got_ink] = lines.map(ink);
        let letter = shared_start(&wanted_ink, &got_ink);
        // A letter that is missing or extra shifts the others, as a line does.
        let in_step = wanted_ink.len() == got_ink.len();
        let (columns, case) = match wanted_ink == got_ink {
            true => ([shared_start(lines[0], lines[1]); 2], None),
            false => (wrong_columns(lines, in_step), case),
        };
        let blamed = case.and_then(|case| match case.part(letter) {
            Some(part) => in_step.then_some(part),
            None => Some(case.clone()),
        });
        WrongLine {
            at,
            columns,
            wanted: wanted.cloned(),
            got: got.cloned(),
            blamed,
        }
    }
}
