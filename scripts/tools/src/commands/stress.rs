//! `scripts/stress`: runs a program against the reference until it fails.

use super::program::{self, Chosen};
use super::{args::Args, report, Status};
use crate::judge::verdict::Verdict;
use crate::problems::Problem;
use crate::stress::search::{search, Failure, News};
use crate::terminal::{self, printable, progress, quoted, shell_path};
use crate::{project, say, Result};
use std::time::Duration;

pub const USAGE: &str = "\
usage: scripts/stress PROBLEM [--source FILE | --cmd 'COMMAND'] [--seed N] [--rounds N]
                      [--time-limit SECONDS] [--memory-limit KB]

Runs a solution against the reference solver on generated input inside the judge's
bounds. A failing input is made small, explained, and saved under target/stress.
After a PE it goes on, and shows that PE only if it finds no other failure.

  --source        your .c, .cc, .cpp or .rs file, built as on the site that PROBLEM names
  --cmd           your shell command, for any other language
  --seed          the same seed gives the same inputs (default: 1)
  --rounds        how many input files to try (default: as many as fit in 5 seconds)
  --time-limit    for each file (default: 2, or the judge's with --source)
  --memory-limit  (default: none, or the judge's with --source)

Exits 0 if all pass, 1 on a failure, 2 on a wrong call.";

const TIME_LIMIT: Duration = Duration::from_secs(2);

pub fn main(words: &[String]) -> Result<Status> {
    let options = [&program::OPTIONS[..], &["--seed", "--rounds"]].concat();
    let args = Args::parse("stress", words, &options)?;
    let (target, rounds) = (args.one_target()?, args.number("--rounds", 1)?);
    let problem = target.with_reference()?;
    let seed = args.number("--seed", 0)?.unwrap_or(1);
    let Some(mut chosen) = program::chosen(&target, &args, TIME_LIMIT)? else {
        return Ok(Status::Failed);
    };
    let summary = search(problem, &chosen.program, seed, rounds, print_news)?;
    progress("");
    let (passed, cases) = (summary.passed, summary.cases);
    if let Some(failure) = &summary.failure {
        announce(problem, failure, passed, seed);
        print_failure(problem, &mut chosen, failure, &args)?;
    } else {
        say!(
            "{problem}: {cases} cases in {passed} rounds agree with the reference (--seed {seed})"
        );
    }
    if let Some(count) = summary.excused {
        say!("slow: a file of {count} cases was over the time limit, and was excused. If the judge has as many, it may be a TLE");
    }
    let failed = u8::from(summary.failure.is_some());
    say!("{passed} passed, {failed} failed");
    Ok(Status::passed_if(failed == 0))
}

fn print_news(news: News) {
    match news {
        News::Playing { round, cases } => {
            progress(&format!("round {round}: {cases} cases agree so far"))
        }
        News::Excused { cases, per_case } => {
            let each = per_case.as_secs_f64() * 1e3;
            progress("");
            say!(
                "slow: a file of {cases} cases is over the time limit, but its answers are right: \
                 about {each:.1} ms per case. Going on with smaller files."
            );
        }
        News::Shrinking { round, verdict } => {
            progress(&format!("round {round}: {verdict}, shrinking"))
        }
    }
}

/// A line with the verdict, and any doubts about it.
fn announce(problem: &Problem, failure: &Failure, passed: u64, seed: u64) {
    let Failure { round, smallest } = failure;
    let verdict = smallest.trial.verdict;
    say!("{verdict} {problem} in round {round} with --seed {seed}");
    if smallest.stopped_early {
        say!("shrinking stopped early: time ran out, so a smaller input may fail too");
    }
    if smallest.comes_and_goes {
        say!("this failure comes and goes: the input below failed, but not always");
    }
    if passed + 1 < *round {
        say!("before it, round {} was a PE", passed + 1);
    }
}

fn print_failure(
    problem: &Problem,
    chosen: &mut Chosen,
    failure: &Failure,
    args: &Args,
) -> Result<()> {
    let trial = &failure.smallest.trial;
    let (cases, input) = (&trial.cases[..], problem.input(&trial.cases));
    let (run, expected) = (&trial.run, &trial.expected);
    let (limit, known) = (chosen.program.limits.time, Some((problem, cases)));
    let cause = chosen.cause(run, input.as_bytes(), expected.as_bytes(), known)?;
    show("input", &input, true);
    show("expected", expected, true);
    let actual = String::from_utf8_lossy(&run.stdout);
    show("actual", &actual, !run.was_stopped());
    say!("why:");
    report::print(run, &cause);
    let count = cases.len();
    if trial.verdict == Verdict::TooSlow && cause.findings.is_empty() {
        if failure.round == 1 && !cause.has_all_answers {
            let is_command = args.text("--cmd").is_some();
            report::print_slow_on_small("the first small file", run, is_command);
        } else if count > 1 && problem.must_finish(count, limit) {
            report::print_allowed_count(problem, count);
        }
    }

    // Named after its content, a saved case never overwrites another.
    let stem = format!("{:08x}", project::checksum(&input));
    let folder = project::root().join("target/stress");
    project::write_pair(&folder.join(problem.name), &stem, &input, expected)?;
    let saved = shell_path(&folder.join(format!("{problem}/{stem}.in")));
    say!("saved: {saved}");
    let mut seconds = limit.as_secs_f64();
    // A long file may have gone wrong in the extra time that it got.
    if trial.verdict != Verdict::TooSlow && run.time > limit {
        seconds = 2.0 * run.time.as_secs_f64().ceil();
    }
    let check = terminal::script("check");
    // The name as it was typed, since it chooses the site.
    let (name, folder) = (quoted(&args.words[0]), shell_path(&folder));
    let mut replay = format!("{check} {name} --fixtures {folder} --time-limit {seconds}");
    for option in ["--memory-limit", "--source", "--cmd"] {
        if let Some(value) = args.text(option) {
            replay += &format!(" {option} {}", quoted(value));
        }
    }
    say!("replay: {replay}");

    if !cause.has_all_answers {
        let last = &cases[cases.len() - 1];
        let case = cause.blamed().or(last.part(0)).unwrap_or(last.clone());
        say!("the right answer for {}:", case.in_words());
        terminal::print(&case.explanation());
    }
    Ok(())
}

/// The first lines, and the count of all if the text is whole.
fn show(title: &str, text: &str, is_whole: bool) {
    const LINES: usize = 12;
    let nothing = if text.is_empty() { " (nothing)" } else { "" };
    say!("{title}:{nothing}");
    for line in text.lines().take(LINES) {
        say!("    {}", printable(line, 600));
    }
    match text.lines().count() {
        0..=LINES => {}
        count if is_whole => say!("    ... {count} lines in all"),
        _ => say!("    ... and so on, until it was stopped"),
    }
}
