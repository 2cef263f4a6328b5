//! The Makefile, in a copy of the checkout whose path has a space.

use crate::support::*;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{symlink, PermissionsExt};
use std::process::Command;
use std::time::{Duration, SystemTime};
use tools::project;

#[test]
fn it_redoes_only_what_changed_and_spreads_an_edit_of_the_block() {
    let scratch = scratch();
    let copy = checkout(&scratch);
    let make = |words: &[&str]| {
        let mut make = Command::new("make");
        ran(make
            .args(["-s", "-C", "scripts"])
            .args(words)
            .current_dir(&copy)
            .env("FROM", "poj1067") // Only exported, so `sync-io` must not take it.
            .env_remove("MAKEFLAGS"))
    };
    let both = ["-j2", "poj1067", "poj2505"];

    let first = make(&both);
    assert_eq!(
        (
            first.status,
            first.stdout.matches(" passed, 0 failed").count()
        ),
        (0, 2),
        "{first:?}"
    );
    let second = make(&both);
    assert_eq!((second.status, second.stdout.as_str()), (0, ""));

    // With -n, make only says what it would do.
    let rebuilds_the_tool = || {
        let ran = make(&["-n", "poj1067"]);
        assert_eq!(ran.status, 0, "{ran:?}");
        ran.stdout.contains("--help")
    };
    let nested = File::options()
        .write(true)
        .open(copy.join("scripts/tools/src/problems/poj1067/game.rs"))
        .unwrap();
    let before = nested.metadata().unwrap().modified().unwrap();
    assert!(!rebuilds_the_tool());
    nested
        .set_modified(SystemTime::now() + Duration::from_secs(5))
        .unwrap();
    assert!(rebuilds_the_tool());
    nested.set_modified(before).unwrap();

    let broken = copy.join("fixtures/poj1067/sample.out");
    fs::write(&broken, "1\n").unwrap();
    let later = SystemTime::now() + Duration::from_secs(5);
    File::options()
        .write(true)
        .open(broken)
        .unwrap()
        .set_modified(later)
        .unwrap();
    for _ in 0..2 {
        let again = make(&both);
        assert!(
            again.status != 0 && !again.stdout.contains("poj2505"),
            "{again:?}"
        );
        assert_has(&again.stdout, "WA  poj1067/sample");
    }
    fs::write(copy.join("fixtures/poj1067/sample.out"), "1\n1\n0\n").unwrap();
    let explain = format!("see why: '{}/scripts/explain' ", copy.display());
    assert_has(&make(&["poj1067"]).stdout, &explain);

    let source = copy.join("poj2505/src/main.rs");
    fs::write(&source, read(&source) + "// Edited.\n").unwrap();
    for _ in 0..2 {
        let stale = make(&["poj2505"]);
        assert_eq!((stale.status, stale.stderr.lines().count()), (0, 1));
        assert_has(&stale.stderr, "poj2505/submit.c is out of date");
        assert_has(&stale.stderr, " submit ONLY=poj2505\n");
    }
    fs::copy(project::source("poj2505"), source).unwrap();

    let edit = |problem: &Problem| {
        read(project::source(problem.name)).replace("extra input ignored", "edited")
    };
    fs::write(copy.join("poj2348/src/main.rs"), edit(EUCLID)).unwrap();
    assert_ne!(make(&["sync-io"]).status, 0);
    assert_eq!(make(&["sync-io", "FROM=poj2348"]).status, 0);
    for &problem in ALL {
        assert!(
            read(copy.join(problem.name).join("src/main.rs")) == edit(problem),
            "{problem}"
        );
    }
}

#[test]
fn the_source_that_is_there_now_is_judged_whatever_its_date_and_cargos_target() {
    let scratch = scratch();
    let (copy, old) = (
        checkout(&scratch),
        scratch.file("old.rs", "fn main() {}").unwrap(),
    );
    File::options()
        .write(true)
        .open(&old)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    fs::create_dir(copy.join(".cargo")).unwrap();
    fs::write(
        copy.join(".cargo/config.toml"),
        "build.target = 'i686-pc-windows-gnu'",
    )
    .unwrap();
    let passes = || {
        let mut make = Command::new("make");
        make.args(["-s", "-C", "scripts", "poj1067"])
            .current_dir(&copy)
            .env_remove("MAKEFLAGS");
        let mut check = tool_in(&copy, &["check", "poj1067"]);
        let made = ran(make.env_remove("CARGO_BUILD_TARGET"));
        let checked = ran(check.env("CARGO_BUILD_TARGET", project::host().unwrap()));
        [made, checked].map(|ran| (ran.status == 0, ran.stdout.contains("WA  poj1067/sample")))
    };
    assert_eq!(passes(), [(true, false); 2]);
    fs::rename(old, copy.join("poj1067/src/main.rs")).unwrap();
    assert_eq!(passes(), [(false, true); 2]);
}

#[test]
fn a_seventh_crate_needs_no_change_to_the_tools() {
    let scratch = scratch();
    let copy = with_seventh_crate(&scratch, "fn main() { println!(\"1\") }", "2021");
    let mut make = Command::new("make");
    let made = succeeds(
        make.args(["-s", "-C", "scripts", "extra1"])
            .current_dir(&copy)
            .env_remove("MAKEFLAGS"),
    );
    assert!(
        made.starts_with("AC  extra1/sample") && made.ends_with("\n1 passed, 0 failed\n"),
        "{made}"
    );
    let c = copy.join("extra1/submit.c");
    fs::write(&c, c_file(WYTHOFF)).unwrap();
    assert_has(&ran(&mut make).stderr, "extra1/submit.c is out of date");
    // The user's own C, with a comment in GBK.
    fs::write(&c, b"/* \xb2\xa9 */").unwrap();
    let own = ran(&mut make);
    assert_eq!((own.status, own.stderr.as_str()), (0, ""));
    for command in ["stress", "explain", "bench"] {
        let ran = ran(&mut tool_in(&copy, &[command, "extra1"]));
        assert!(
            ran.status == 2 && ran.stderr.contains("extra1 has no reference"),
            "{ran:?}"
        );
    }
    fs::rename(copy.join("fixtures/extra1"), copy.join("fixtures/extra2")).unwrap();
    assert_has(
        &ran(&mut tool_in(&copy, &["check"])).stderr,
        "unknown problem \"extra2\"",
    );
}

#[test]
fn a_target_names_what_it_changes_and_a_full_disk_changes_nothing() {
    let table = [
        (&["fixtures"][..], "fixtures/poj1067/random.in"),
        (&["fixtures"], "fixtures/README.md"),
        (&["pictures"], "hdu5754/positions.svg"),
        (&["sync-io", "poj1067"], "poj2505/src/main.rs"),
    ];
    let scratch = scratch();
    let copy = checkout(&scratch);
    for (words, name) in table {
        let (path, right) = (copy.join(name), read(name));
        let edited = right.replace("extra input", "other input")
            + match name.ends_with(".rs") {
                true => "",
                false => "edited",
            };
        fs::write(&path, &edited).unwrap();
        let files = || fs::read_dir(path.parent().unwrap()).unwrap().count();
        let before = files();

        let mut full = Command::new("sh");
        full.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"", TOOL]);
        let full = ran(full.args(words).env("PROJECT_ROOT", &copy));
        assert_eq!((full.status, &*full.stdout), (2, ""));
        assert_has(
            &full.stderr,
            &format!("cannot write {name}, so it is unchanged"),
        );
        assert!(read(&path) == edited && files() == before);

        let said = succeeds(&mut tool_in(&copy, words));
        assert_eq!(said, replaced(name, 1));
        assert!(read(&path) == right && read(copy.join(".replaced/1").join(name)) == edited);
    }
}

#[test]
fn no_copy_of_a_replaced_file_is_overwritten_and_without_a_copy_nothing_is_replaced() {
    let scratch = scratch();
    let (copy, name) = (checkout(&scratch), "fixtures/poj1067/edges.in");
    let replace = |text: &str| {
        fs::write(copy.join(name), text).unwrap();
        ran(&mut tool_in(&copy, &["fixtures"]))
    };
    fs::write(copy.join(".replaced"), "a file in the way").unwrap();
    assert_has(&replace("mine").stderr, "so it is unchanged");
    assert_eq!(read(copy.join(name)), "mine");
    fs::remove_file(copy.join(".replaced")).unwrap();

    assert_eq!(replace("first").stdout, replaced(name, 1));
    assert_eq!(replace("second").stdout, replaced(name, 2));
    let kept = [1, 2].map(|number| read(copy.join(format!(".replaced/{number}/{name}"))));
    assert_eq!(kept, ["first", "second"]);
    assert!(read(".gitignore").lines().any(|line| line == ".replaced/"));
}

#[test]
fn a_comment_that_only_starts_like_a_mark_of_the_block_is_the_users() {
    let scratch = scratch();
    let copy = checkout(&scratch);
    let own = format!(
        "// ---- Input and output of mine\n{} of mine\n",
        project::TESTS
    );
    let source = read("poj2505/src/main.rs").replacen("fn main", &(own + "fn main"), 1);
    fs::write(copy.join("poj2505/src/main.rs"), source).unwrap();
    for from in ["poj1067", "poj2505"] {
        assert_eq!(succeeds(&mut tool_in(&copy, &["sync-io", from])), "");
    }
}

#[test]
fn a_file_with_crlf_gives_what_a_clean_one_gives() {
    let scratch = scratch();
    let copy = checkout(&scratch);
    let clean = |name: &str| project::read_text(&project::root().join(name)).unwrap();
    for (words, name) in [
        (&["fixtures"][..], "fixtures/README.md"),
        (&["sync-io", "poj1067"], "poj1067/src/main.rs"),
        (&["sync-io", "poj1067"], "poj2505/src/main.rs"),
    ] {
        fs::write(copy.join(name), clean(name).replace('\n', "\r\n")).unwrap();
        assert_eq!(ran(&mut tool_in(&copy, &["stale", "poj1067"])).stderr, "");
        assert_has(
            &succeeds(&mut tool_in(&copy, words)),
            &format!("wrote {name}\n"),
        );
        assert!(read(copy.join(name)) == clean(name), "{name}");
        for &problem in ALL {
            let source = read(copy.join(problem.name).join("src/main.rs"));
            assert!(!source.contains('\r') || words == ["fixtures"], "{problem}");
        }
    }
}

#[test]
fn git_is_told_to_ignore_a_draft_that_a_killed_target_leaves() {
    let scratch = scratch();
    let copy = checkout(&scratch);
    fs::write(copy.join("fixtures/poj1067/random.in"), "old").unwrap();
    let mut killed = Command::new("sh");
    killed.args(["-c", "ulimit -c 0; ulimit -f 1; exec \"$0\" fixtures", TOOL]);
    assert_ne!(ran(killed.env("PROJECT_ROOT", &copy)).status, 0);
    let files = fs::read_dir(copy.join("fixtures/poj1067")).unwrap();
    let mut names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let draft = names.find(|name| name.starts_with('.')).unwrap();
    let patterns = read(".gitignore");
    let mut starts = patterns.lines().filter_map(|line| line.strip_suffix('*'));
    assert!(starts.any(|start| draft.starts_with(start)), "{draft}");
}

#[test]
fn a_changed_file_keeps_its_mode_and_a_link_stays_a_link() {
    let scratch = scratch();
    let copy = checkout(&scratch);
    let name = "fixtures/poj1067/random.in";
    let (link, file) = (copy.join(name), scratch.file("elsewhere", "old").unwrap());
    fs::set_permissions(&file, Permissions::from_mode(0o750)).unwrap();
    fs::remove_file(&link).unwrap();
    symlink(&file, &link).unwrap();
    succeeds(&mut tool_in(&copy, &["fixtures"]));
    assert!(link.is_symlink() && read(&file) == read(name));
    for file in [file, copy.join(".replaced/1").join(name)] {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o750);
    }
}

#[test]
fn editions_fails_on_a_wrong_answer_and_on_a_warning() {
    let scratch = scratch();
    let copy = checkout(&scratch);
    for (source, verdict) in [
        ("fn main() {}", "WA poj1082/"),
        ("fn main() { let a = 1; }", "CE "),
    ] {
        fs::write(copy.join("poj1082/src/main.rs"), source).unwrap();
        let ran = ran(&mut tool_in(&copy, &["editions", "rustc", "2015"]));
        assert!(
            ran.status == 1 && ran.stdout.starts_with(verdict),
            "{ran:?}"
        );
    }
}
