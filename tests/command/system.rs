//! Closed pipes, full disks, signals and stray processes.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use crate::check::unruly;
use crate::tools::Tools;
use crate::{Desk, GRIDWHY, Ran, SHARK};

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    desk.put("board", desk.run("gen cheese --size 300", "").succeeded());
    for arguments in ["gen shark --count 99999999999", "trace cheese board"] {
        let mut child = desk.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        Ran::from(child.wait_with_output().unwrap()).succeeded();
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole() {
    let desk = Desk::new();
    desk.put("board", SHARK).put("out.html", "old");
    let limited = r#"trap '' XFSZ; ulimit -f 4; exec "$0" --lang en replay shark board -o out.html"#;
    Ran::from(Command::new("sh").args(["-c", limited, GRIDWHY]).current_dir(&desk.0).output().unwrap())
        .was_refused("cannot write out.html");
    assert_eq!((desk.names("").len(), &*desk.text("out.html")), (2, "old"));
    desk.run("replay shark board -o missing/out.html", "").was_refused("no such file or folder");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    let desk = Desk::new();
    for arguments in
        ["solve shark board", "trace shark board", "rules shark", "gen shark", "completions bash", "--help"]
    {
        let full = std::fs::File::create("/dev/full").unwrap();
        Ran::from(desk.put("board", SHARK).command(arguments).stdout(full).output().unwrap())
            .was_refused("no space left");
    }
}

/// The ids of the processes that left a file `ID.pid`.
#[cfg(target_os = "linux")]
fn children(desk: &Desk) -> Vec<String> {
    desk.names("").iter().filter_map(|name| name.strip_suffix(".pid").map(str::to_owned)).collect()
}

#[cfg(target_os = "linux")]
fn assert_no_child_is_left(desk: &Desk) {
    let children = children(desk);
    assert!(children.len() >= 2);
    assert!(children.iter().all(|child| !std::path::Path::new("/proc").join(child).exists()));
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_outlives_a_check() {
    for (behaviour, status) in [("breed", 0), ("breed-and-sleep", 1)] {
        let desk = Desk::new();
        let ran = Ran::from(unruly(&desk, "--tests 1 --time-limit 0.2", behaviour).output().unwrap());
        assert_eq!(ran.status, status, "{ran:?}");
        assert_no_child_is_left(&desk);
    }
}

#[test]
fn a_child_that_the_check_did_not_start_is_left_alone() {
    let desk = Desk::new();
    // The job is the command's own child, and writes its file only once the command has ended.
    let script =
        r#"mkfifo pipe; (cat pipe; echo alive) > log & exec "$0" check shark --tests 2 -- "$0" solve shark > pipe"#;
    let output = Command::new("sh").args(["-c", script, GRIDWHY]).current_dir(&desk.0).output().unwrap();
    Ran::from(output).succeeded();
    assert!(desk.text("log").ends_with("alive\n"), "{}", desk.text("log"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_during_a_run_leaves_no_process_and_no_file() {
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let desk = Desk::new();
        assert_ends_cleanly(&mut unruly(&desk, "--report out.html", "breed-and-sleep"), &desk, signal);
        assert!(!desk.path("out.html").exists());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_during_a_build_leaves_no_process_and_no_file() {
    let desk = Desk::new();
    let script = format!("mktemp; cd '{}'; sleep 600 & touch $$.pid $!.pid; wait", desk.path("").display());
    let tools = Tools::new(&[("gcc", &script)]);
    assert_ends_cleanly(tools.put_first(&mut desk.put("a.c", "").command("check cheese a.c")), &desk, "INT");
}

#[cfg(target_os = "linux")]
fn assert_ends_cleanly(check: &mut Command, desk: &Desk, signal: &str) {
    let temporary = Desk::new();
    let child = check.env("TMPDIR", temporary.path("")).stderr(Stdio::piped()).spawn().unwrap();
    wait_until(|| children(desk).len() >= 2);
    send(signal, &child);
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.status, &*ran.err), (130, "error: interrupted\n"));
    assert_no_child_is_left(desk);
    assert!(temporary.names("").is_empty());
}

#[test]
fn a_pause_longer_than_the_time_limit_fails_no_program() {
    let desk = Desk::new();
    desk.put("waits.sh", r#"touch started; until [ -e paused ]; do sleep 0.01; done; exec "$1" solve shark"#);
    let mut check = desk.command("check shark --tests 1 --time-limit 1 -- sh waits.sh");
    let child = check.arg(GRIDWHY).stdout(Stdio::piped()).spawn().unwrap();
    wait_until(|| desk.path("started").exists());
    // As Ctrl-Z does, but also where there is no terminal.
    send("STOP", &child);
    desk.put("paused", "");
    thread::sleep(Duration::from_millis(1500));
    send("CONT", &child);
    Ran::from(child.wait_with_output().unwrap()).succeeded();
}

#[test]
fn a_temporary_folder_that_cannot_be_used_is_named() {
    let desk = Desk::new();
    // What this leaves cannot be run, like any file on a disk that is mounted `noexec`.
    let tools = Tools::new(&[("gcc", "touch main")]);
    for (folder, message) in [(desk.path("missing"), "no such file"), (desk.path(""), "does not allow programs")] {
        let mut check = desk.put("a.c", "").command("check cheese a.c");
        let ran = Ran::from(tools.put_first(&mut check).env("TMPDIR", &folder).output().unwrap());
        ran.was_refused(&format!("temporary folder {}", folder.components().as_path().display()));
        ran.was_refused(message);
    }
}

#[track_caller]
fn wait_until(is_ready: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_ready() {
        assert!(Instant::now() < deadline, "the program did not start");
        thread::sleep(Duration::from_millis(10));
    }
}

fn send(signal: &str, child: &Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
}
