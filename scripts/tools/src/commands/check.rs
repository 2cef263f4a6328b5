//! `scripts/check`: runs programs on fixtures and diffs their output.

use super::program::{self, Chosen};
use super::{args::Args, report, Status};
use crate::judge::data::{self, Pair};
use crate::judge::finding::{Finding, MOST_FINDINGS};
use crate::judge::verdict::{judge, Verdict};
use crate::judge::{run::End, target::Target};
use crate::problems::RANDOM;
use crate::terminal::{complain, printable, script};
use crate::{project, say, Result};
use std::path::PathBuf;
use std::time::Duration;

pub const USAGE: &str = "\
usage: scripts/check [PROBLEM...] [--source FILE | --cmd 'COMMAND'] [--fixtures DIR]
                     [--time-limit SECONDS] [--memory-limit KB]

Builds the solutions, runs each on its fixtures and diffs the output. CRLF equals LF.

  PROBLEM         such as poj1067, or its mirror hdu1527; by default, all that are in DIR.
                  With your own program and DIR, any name will do, such as poj1000
  --source        your .c, .cc, .cpp or .rs file, built as on the site that PROBLEM names
  --cmd           your shell command, for any other language
  --fixtures      holds PROBLEM/NAME.in and NAME.out or NAME.ans (default: fixtures);
                  if you name one problem, its files may be directly in DIR
  --time-limit    for each file (default: 10, or the judge's with --source)
  --memory-limit  (default: none, or the judge's with --source)

Verdicts: AC right, WA wrong, PE only white space differs, RE crashed, TLE too slow,
MLE too much memory, CE does not compile.
Exits 0 if all pass, 1 if one fails, 2 on a wrong call.";

pub const TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn main(words: &[String]) -> Result<Status> {
    let options = [&program::OPTIONS[..], &["--fixtures"]].concat();
    let args = Args::parse("check", words, &options)?;
    let chosen = args.text("--fixtures").map(PathBuf::from);
    let targets = args.targets()?;
    let may_be_flat = chosen.is_some() && targets.len() == 1;
    let folder = chosen.unwrap_or(project::root().join("fixtures"));
    let targets = if targets.is_empty() {
        data::targets_in(&folder)?
    } else {
        targets
    };
    let pairs = targets
        .iter()
        .map(|target| data::pairs_of(target, &folder, may_be_flat));
    let pairs: Vec<Vec<Pair>> = pairs.collect::<Result<_>>()?;

    let (mut passed, mut failed) = (0, 0);
    for (target, pairs) in targets.iter().zip(pairs) {
        let Some(chosen) = program::chosen(target, &args, TIME_LIMIT)? else {
            return Ok(Status::Failed);
        };
        let mut checker = Checker {
            target,
            chosen,
            as_judge: args.text("--source").is_some(),
            is_command: args.text("--cmd").is_some(),
            may_blame_count: true,
            has_named_a_line: false,
            hints: Vec::new(),
            risks: Vec::new(),
        };
        for pair in &pairs {
            match checker.check(pair)? {
                Status::Passed => passed += 1,
                Status::Failed => failed += 1,
            }
        }
        checker.conclude();
    }
    say!("{passed} passed, {failed} failed");
    Ok(Status::passed_if(failed == 0))
}

struct Checker<'a> {
    target: &'a Target,
    chosen: Chosen,
    as_judge: bool,
    is_command: bool,
    /// False once something other than the count of cases is seen to make a run endless.
    may_blame_count: bool,
    /// Whether a failure has shown a finding or a warning.
    has_named_a_line: bool,
    /// One for each fixture that failed, `random` aside: what it was made to catch, if that fits.
    hints: Vec<Option<(String, &'static str)>>,
    /// What the sanitizers found on the fixtures that passed: each fault once, with the fixture.
    risks: Vec<(String, Finding)>,
}

impl Checker<'_> {
    fn check(&mut self, pair: &Pair) -> Result<Status> {
        let ([input, expected], program) = (pair.read()?, &self.chosen.program);
        let mut run = program.run_on(&input, &expected, program.limits.time)?;
        // The judge's limit is tight, and a first start may wait for the disk or a virus scanner.
        if self.as_judge && run.end == End::TimedOut && run.cpu_time < run.time * 9 / 10 {
            run = program.run_on(&input, &expected, program.limits.time)?;
        }
        let verdict = judge(&run, &expected);
        let name = printable(&format!("{}/{}", self.target.name, pair.name), 200);
        let (milliseconds, kilobytes) = (run.time.as_millis(), run.peak_kilobytes);
        say!("{verdict:3} {name:24} {milliseconds:5} ms {kilobytes:7} KB");
        if verdict == Verdict::Right {
            if let Some(sanitizer) = &mut self.chosen.sanitizer {
                for finding in sanitizer.on_pass(&run, &input, &expected)? {
                    if self
                        .risks
                        .iter()
                        .all(|(_, other)| other.fault() != finding.fault())
                    {
                        self.risks.push((name.clone(), finding));
                    }
                }
            }
            return Ok(Status::Passed);
        }

        let text = String::from_utf8_lossy(&input);
        let cases = self.target.problem.and_then(|problem| problem.cases(&text));
        let known = self.target.problem.zip(cases.as_deref());
        let cause = self.chosen.cause(&run, &input, &expected, known)?;
        report::print(&run, &cause);
        self.has_named_a_line |= !cause.findings.is_empty() || !cause.warnings.is_empty();
        if run.was_stopped() && !cause.findings.is_empty() {
            self.may_blame_count = false;
        }
        if run.was_stopped_for_time() && (cause.has_all_answers || pair.name == data::SAMPLE) {
            self.may_blame_count = false;
            // With all the answers, the report has said enough.
            if !cause.has_all_answers {
                report::print_slow_on_small("the sample", &run, self.is_command);
            }
        }
        if pair.name != RANDOM {
            // A missing or extra line says nothing about a fixture's trap.
            let trapped = known.filter(|_| verdict == Verdict::WrongAnswer && cause.is_in_step());
            let hint = trapped.and_then(|(problem, cases)| problem.catches(&pair.name, cases));
            self.hints.push(hint.map(|catches| (name, catches)));
        }
        let Some((problem, cases)) = known else {
            return Ok(Status::Failed);
        };
        if verdict == Verdict::TooSlow && self.may_blame_count && cases.len() > 1 {
            let count = cases.len();
            if problem.must_finish(count, self.chosen.program.limits.time) {
                report::print_allowed_count(problem, count);
            } else {
                say!("    this file has {count} cases, and the judge's may have fewer: stress tells if one is slow");
            }
        }
        if let Some(case) = cause.blamed() {
            let (explain, numbers) = (script("explain"), case.arguments());
            say!("    see why: {explain} {problem} {numbers}");
        }
        Ok(Status::Failed)
    }

    /// The remarks that depend on all fixtures. A fault that a failure has shown is not repeated.
    fn conclude(mut self) {
        if let Some(sanitizer) = &self.chosen.sanitizer {
            self.risks
                .retain(|(_, finding)| !sanitizer.has_shown(finding));
        }
        for (name, finding) in self.risks.iter().take(MOST_FINDINGS) {
            let why = match finding.kind.is_bad_index_or_pointer() {
                true => ", because its memory has another layout",
                false => "",
            };
            complain(&format!(
                "warning: {}\n    {name} passed here, but the judge may differ{why}",
                printable(&finding.text, 400)
            ));
        }
        // A hint is only a guess, so it gives way to a line of the program.
        if self.has_named_a_line || !self.risks.is_empty() {
            return;
        }
        if let [Some((name, catches))] = &self.hints[..] {
            say!("hint: your mistake may be another, but {name} was made to catch: {catches}");
        }
    }
}
