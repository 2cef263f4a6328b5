//! The clock sees all that a run starts. However the run ends, nothing of that stays behind.

use crate::support::*;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use tools::project::{self, Scratch};

/// Starts check on one fixture. The command's file 3 is the pipe that this gives back.
fn start(home: &Scratch, command: &str, limit: &str) -> (Child, BufReader<File>) {
    project::write_pair(&home.0.join("fixtures/poj1067"), "one", "1 2\n", "0\n").unwrap();
    succeeds(Command::new("mkfifo").arg(home.0.join("alive")));
    let command = format!("exec 3>alive; {command}");
    let mut check = tool_in(
        &home.0,
        &["check", "poj1067", "--time-limit", limit, "--cmd", &command],
    );
    let check = check.stdout(Stdio::piped()).spawn().unwrap();
    (
        check,
        BufReader::new(File::open(home.0.join("alive")).unwrap()),
    )
}

/// Reads until every process that held the pipe is gone.
fn rest(mut pipe: impl Read) -> String {
    let mut said = String::new();
    pipe.read_to_string(&mut said).unwrap();
    said
}

fn scratch_folders(home: &Scratch) -> usize {
    fs::read_dir(home.0.join("target/scratch")).unwrap().count()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_process_that_leaves_the_group_is_stopped_and_hides_no_output() {
    let stray = "sh -c 'sleep 30; echo survived >&3'";
    let table = [
        (format!("timeout 60 {stray}; true"), "0.5", "TLE"),
        (
            format!("(setsid {stray} &); sleep 0.1; echo 0"),
            "60",
            "AC ",
        ),
    ];
    for (command, limit, verdict) in table {
        let home = scratch();
        let (check, alive) = start(&home, &command, limit);
        assert_eq!(rest(alive), "");
        assert!(
            check
                .wait_with_output()
                .unwrap()
                .stdout
                .starts_with(verdict.as_bytes()),
            "{command}"
        );
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_signal_stops_the_program_and_removes_the_scratch_folders() {
    // A shell that runs these tests in the background makes them ignore INT and QUIT.
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let ignored = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:\t"))
        .unwrap();
    let ignored = u64::from_str_radix(ignored, 16).unwrap();
    for signal in [1, 2, 3, 9, 15] {
        let home = scratch();
        let command = "timeout 60 sh -c 'echo started >&3; sleep 30; echo survived >&3'; true";
        let (mut check, mut alive) = start(&home, command, "60");
        alive.read_line(&mut String::new()).unwrap();
        let send = |signal| {
            succeeds(Command::new("sh").args(["-c", &format!("kill -{signal} {}", check.id())]))
        };
        send(signal);
        if ignored >> (signal - 1) & 1 == 1 {
            send(15);
        }
        assert_eq!(
            (rest(alive).as_str(), check.wait().unwrap().code()),
            ("", None),
            "{signal}"
        );
        assert_eq!(scratch_folders(&home), usize::from(signal == 9), "{signal}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_program_that_keeps_taking_memory_is_stopped() {
    let home = scratch();
    project::write_pair(&home.0.join("fixtures/poj1067"), "one", "1 2\n", "0\n").unwrap();
    let hog = "dd if=/dev/zero bs=600M count=1 | sleep 50; touch survived";
    let mut check = tool_in(&home.0, &["check", "poj1067", "--cmd", hog]);
    let ran = ran(check.args(["--memory-limit=9000", "--time-limit=99"]));
    assert!(ran.stdout.starts_with("MLE "), "{ran:?}");
    assert!(!home.0.join("survived").exists());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_an_error_and_a_closed_pipe_a_quiet_end() {
    let home = scratch();
    project::write_pair(&home.0.join("fixtures/poj1067"), "one", "1 2\n", "0\n").unwrap();
    let full = File::options().write(true).open("/dev/full").unwrap();
    let mut check = tool_in(&home.0, &["check", "poj1067", "--cmd", "sleep 0.2"]);
    let first = ran(check.stdout(full));
    assert_eq!((first.status, scratch_folders(&home)), (2, 0));
    assert!(
        first.stderr.starts_with("error: cannot write the output"),
        "{first:?}"
    );
    let mut second = check
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(second.stdout.take());
    assert_eq!(
        (
            second.wait_with_output().unwrap().stderr,
            scratch_folders(&home)
        ),
        (vec![], 0)
    );
}

/// Works in a second thread, until it has had as many milliseconds on the CPU as its argument says.
const WORKS: &str = r#"extern "C" { fn clock() -> std::ffi::c_long; }
    fn main() {
        let until = 1000 * std::env::args().nth(1).unwrap().parse::<std::ffi::c_long>().unwrap();
        std::thread::spawn(move || while unsafe { clock() } < until {}).join().unwrap()
    }"#;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn alone_past_the_limit_a_run_is_judged_by_the_time_of_all_its_processes_on_the_cpu() {
    let home = scratch();
    project::write_pair(&home.0.join("fixtures/poj1067"), "one", "1 2\n", "0\n").unwrap();
    // This name must not be taken for the fields that follow it in /proc.
    fs::rename(native(&home, WORKS), home.0.join(") S 1")).unwrap();
    let table = [
        ("sleep 0.2; work 350", "AC "),
        ("work 750", "TLE"),
        ("work 300; work 300", "TLE"),
        ("while :; do work 20; done", "TLE"),
        (
            "for i in $(seq 90); do work 100; done; touch survived",
            "TLE",
        ),
    ];
    for (command, verdict) in table {
        let command = format!("work() {{ './) S 1' $1; }}; {command}; echo 0");
        let words = ["check", "poj1067", "--time-limit=0.5", "--cmd", &command];
        let said = ran(&mut tool_in(&home.0, &words)).stdout;
        assert!(said.starts_with(verdict), "{command}\n{said}");
        // By the real time, even the run that passes is over the limit.
        let shown: u32 = said.split_whitespace().nth(2).unwrap().parse().unwrap();
        assert_eq!(shown >= 500, verdict == "TLE", "{command}\n{said}");
        assert!(!said.contains("waited"), "{command}\n{said}");
    }
    // The children that a shell has waited for count while it still runs.
    assert!(!home.0.join("survived").exists());
    let words = ["check", "poj1067", "--time-limit=0.5", "--cmd", "sleep 600"];
    let said = ran(&mut tool_in(&home.0, &words)).stdout;
    assert_has(&said, "s on the CPU: the program waited");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn alone_stress_ends_even_if_each_round_outlasts_the_limit_in_real_time() {
    let home = scratch();
    native(&home, WORKS);
    // Five seconds have no room for the run that would fail.
    let command =
        "echo >>runs; [ $(wc -l <runs) -lt 8 ] && sleep 0.4 && ./native 650 && \"$RIGHT\"";
    let words = ["stress", "poj2505", "--time-limit=1", "--cmd", command];
    succeeds(tool_in(&home.0, &words).env("RIGHT", debug_binary(MULTIPLICATION)));
}

/// /proc counts in steps of 10 ms, so a poll hardly ever sees this run pass its limit.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_run_that_finishes_just_past_the_limit_is_a_tle_but_no_endless_loop() {
    let home = scratch();
    project::write_pair(&home.0.join("fixtures/poj1067"), "sample", "1 2\n", "0\n").unwrap();
    native(&home, WORKS);
    for (script, answer) in [("check", "echo 0"), ("check", ":"), ("stress", ":")] {
        let command = format!("--cmd={answer}; exec ./native 5");
        let words = [script, "poj1067", "--time-limit=0.004", &command];
        let mut reports = (0..100).map(|_| ran(&mut tool_in(&home.0, &words)).stdout);
        let said = reports.find(|it| !it.contains("stopped after")).unwrap();
        assert!(said.starts_with("TLE"), "{said}");
        assert_has(&said, "finished after");
        assert!(!said.contains("endless"), "{said}");
    }
}
