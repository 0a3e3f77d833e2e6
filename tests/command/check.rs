//! Verdicts, with programs that need only Rust.

use std::fs;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::{Desk, GRIDWHY, Ran, SHARK, in_project};

pub fn example(name: &str) -> String {
    fs::read_to_string(in_project(&format!("examples/{name}"))).unwrap()
}

/// The exit status, verdict, mistakes and counterexample's header.
pub fn outline(ran: &Ran) -> Value {
    let report = ran.json();
    let header = report["counterexample"]["input"].as_str().and_then(|input| input.lines().next());
    json!([ran.status, report["verdict"], report["mistakes"], header])
}

/// Checks `tests/programs/unruly.rs`, which misbehaves as its argument says.
pub fn unruly(desk: &Desk, flags: &str, behaviour: &str) -> std::process::Command {
    static BUILT: LazyLock<std::path::PathBuf> = LazyLock::new(|| {
        let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("unruly")
            .with_extension(std::env::consts::EXE_EXTENSION);
        let mut rustc = std::process::Command::new("rustc");
        assert!(
            rustc
                .args(["--edition", "2021", "-o"])
                .arg(&path)
                .arg(in_project("tests/programs/unruly.rs"))
                .status()
                .unwrap()
                .success()
        );
        path
    });
    let mut command = desk.command(&format!("check shark {flags} --"));
    command.arg(&*BUILT).args([behaviour, GRIDWHY]);
    command
}

fn check_unruly(flags: &str, behaviour: &str) -> Ran {
    unruly(&Desk::new(), flags, behaviour).output().unwrap().into()
}

#[test]
fn the_example_solutions_pass() {
    for puzzle in ["shark", "cheese"] {
        let desk = Desk::new();
        let ran = desk
            .put("내 풀이.rs", example(&format!("{puzzle}.rs")))
            .run(&format!("check {puzzle} 내␣풀이.rs --json --tests 100"), "");
        assert_eq!((outline(&ran), &ran.json()["runs"]), (json!([0, "passed", [], null]), &json!(100)));
        assert_eq!(desk.names(""), ["내 풀이.rs"]);
    }
}

#[test]
fn a_misread_rule_is_named_with_its_board_and_its_step() {
    let desk = Desk::new();
    desk.put("a.rs", example("shark.rs").replace("visited[row][column] = false;", ""));
    let ran = desk.run("check shark a.rs --json --report why.html", "");
    assert_eq!(outline(&ran), json!([1, "wrong-answer", ["rainbow-stays-visited"], "2 2"]));
    assert_eq!(ran.json()["counterexample"], json!({ "input": "2 2\n0 2\n1 1\n", "expected": 9, "output": "8\n" }));
    assert!(desk.text("why.html").contains(r#""parting":1"#));
}

#[test]
#[cfg(unix)]
fn a_fault_that_needs_a_large_board_is_shrunk_or_said_not_to_be() {
    let desk = Desk::new();
    desk.put("late.sh", r#"hours=$("$1" solve cheese); echo $((hours < 23 ? hours : 0))"#);
    let mut check = desk.command("check cheese --json --tests 2000 -- sh late.sh");
    let result = Ran::from(check.arg(GRIDWHY).output().unwrap()).json();
    let cells = result["counterexample"]["input"].as_str().unwrap().split_whitespace().count() - 2;
    assert!(cells < 30 * 30 || result["summary"].as_str().unwrap().contains("ran out of time"), "{result:#}");
}

#[test]
fn the_learners_own_board_is_tried_first() {
    let desk = Desk::new();
    let board = "4 1\n-1 -1 -1 -1\n-1 -1 -1 -1\n1 1 1 -1\n-1 -1 0 0\n";
    desk.put("mine", board).put("large", desk.run("gen shark --size 21", "").succeeded());
    let ran = Ran::from(unruly(&desk, "--json --input mine", "wrong-on-mine").output().unwrap());
    assert_eq!(ran.json()["counterexample"], json!({ "input": board, "expected": 25, "output": "0\n" }));
    desk.run("check shark --input large -- x", "").was_refused("outside the contest's limits");
}

#[test]
fn each_limit_has_its_verdict() {
    for (flags, behaviour, verdict) in [
        ("--time-limit 0.1", "spin", "time-limit"),
        ("--time-limit 0.1", "sleep", "time-limit"),
        ("--memory-limit 50", "hoard", "memory-limit"),
        ("--output-limit 1", "flood", "output-limit"),
        ("", "crash", "runtime-error"),
        ("", "chatter", "extra-output"),
    ] {
        let report = check_unruly(&format!("--json --tests 1 {flags}"), behaviour).json();
        assert_eq!((&report["verdict"], &report["mistakes"]), (&json!(verdict), &json!([])), "{behaviour}");
    }
}

#[test]
fn standard_error_is_not_judged() {
    assert_eq!(outline(&check_unruly("--json --tests 3 --output-limit 1", "grumble")), json!([0, "passed", [], null]));
}

#[test]
fn a_crash_shows_the_end_of_standard_error_as_text() {
    let desk = Desk::new();
    let ran = Ran::from(unruly(&desk, "--report out.html", "crash").output().unwrap());
    assert!(ran.out.contains("\\u{1b}[2J</script>last words") && !ran.out.contains('\x1b'), "{}", ran.out);
    assert_eq!(desk.text("out.html").matches("</script>").count(), 2);
}

#[test]
fn what_cannot_be_run_is_not_the_programs_fault() {
    let desk = Desk::new();
    desk.put("a.kt", "").put("a.java", "").put("a.py", SHARK);
    desk.run("check shark a.kt", "").was_refused("-- COMMAND");
    desk.run("check shark none.py", "").was_refused("no such file");
    desk.run("check shark -- no-such-command", "").was_refused("cannot find");
    desk.run("check shark a.py --python no-such-python", "").was_refused("not a Python");
    Ran::from(desk.command("check shark a.java").env("PATH", "").output().unwrap()).was_refused("install a JDK");
}

#[test]
fn a_solution_of_the_other_puzzle_is_told_so_and_has_no_step_blamed() {
    for (solved, checked) in [("cheese", "shark"), ("shark", "cheese")] {
        let desk = Desk::new();
        let result =
            desk.put("a.rs", example(&format!("{solved}.rs"))).run(&format!("check {checked} a.rs --json"), "").json();
        assert_eq!(
            json!([result["notes"][0]["id"], result["steps"], result["mistakes"]]),
            json!(["other-problem", [], []])
        );
    }
    let constant = Desk::new().put("a.rs", "fn main() { println!(\"4\") }").run("check shark a.rs --json", "").json();
    assert_eq!(constant["notes"], json!([]));
}
