//! `scripts/bench`: what it reports, not how fast anything is.

use crate::support::*;
use tools::project;

#[test]
fn it_reports_the_baseline_ours_and_a_command_that_agrees() {
    let ours = tools::terminal::shell_path(&project::build("hdu5754").unwrap());
    let ran = tool(".".as_ref(), &["bench", "hdu5754", "--cmd", &ours]);
    assert_eq!(ran.status, 0, "{ran:?}");
    let rows: Vec<_> = ran
        .stdout
        .lines()
        .skip(1)
        .map(|row| (row[..11].trim(), row.ends_with(" KB")))
        .collect();
    assert_eq!(rows, [("read only", true), ("ours", true), ("yours", true)]);
}

#[test]
fn a_command_that_disagrees_is_not_timed() {
    let ran = tool(&project::root(), &["bench", "poj2960", "--cmd", "echo W"]);
    assert!(ran.status == 1 && !ran.stdout.contains("MB/s"), "{ran:?}");
    assert_has(&ran.stdout, "WA: your command does not give our answers");
}

#[test]
fn the_peak_is_the_programs_own() {
    let hog = ["dd", "of=/dev/null", "bs=20000000", "count=1"].map(Into::into);
    let kilobytes = peak(hog.into(), &"x".repeat(20_000_000));
    assert!((19_000..40_000).contains(&kilobytes), "{kilobytes}");
}
