use serde_json::json;

use super::{assert_habit_is_seen_past, assert_is_checked};
use crate::Desk;
use crate::check::{example, outline};
use crate::solution::{Solution, assert_crashes};

fn right() -> Solution {
    Solution::right("py")
}

#[test]
#[ignore = "needs Python"]
fn python_is_checked() {
    assert_is_checked(&right().with("# 재귀", "# -*- coding: cp949 -*-\n# 재귀"));
}

#[test]
#[ignore = "needs Python"]
fn a_crash_has_its_cause_and_line() {
    assert_crashes(
        &right(),
        &[
            ("[0][1]", "outside its array"),
            ("{}[1]", "key"),
            ("[].pop()", "empty list"),
            ("max([])", "empty list"),
            ("None + 1", "is missing"),
            ("undefined_name", "before it has a value"),
            ("'1' + 1", "type"),
            ("1 // 0", "divides by zero"),
            ("int('5 5')", "does not hold"),
            ("while True: input()", "input has ended"),
            ("import numpy", "standard library"),
            ("seen = {0}\nfor cell in seen: seen.add(cell + 1)", "is changed while"),
            ("assert not sys", "assertion"),
            ("0 is 0\nraise RuntimeError", "error was thrown"),
            ("sys.exit(3)", "exit status 3"),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn the_line_is_that_of_the_error_and_not_of_a_warning_or_a_second_raise() {
    let raised_again = right().with_main("try:\n    [0][1]\nexcept Exception:\n    raise RuntimeError");
    raised_again.check("--tests 1").says("outside its array").at("[0][1]");
    right().with_main("0 is 0\nbreak").check("").is("compile-error").at("break");
}

#[test]
#[ignore = "needs Python"]
fn the_recursion_limit_is_the_judges_to_the_call() {
    let unraised = right().with("sys.setrecursionlimit(10**6)", "");
    unraised.check("--tests 60").is("runtime-error").says("recursion limit").shows("File \"내 풀이 $(x).py\"");
    let down = |calls| format!("def down(k): return k and down(k - 1)\ndown({calls} - 1)\n$");
    unraised.with_main(&down(999)).check("--tests 1").passed();
    unraised.with_main(&down(1000)).check("--tests 1").is("runtime-error");
    right().with("10**6", "2000").with_main(&down(1999)).check("--tests 1").passed();
    right().with("10**6", "2000").with_main(&down(2000)).check("--tests 1").is("runtime-error");
}

/// No cold run is of that board, unless a warm one has failed on it.
#[test]
#[ignore = "needs Python"]
fn a_host_has_the_same_recursion_limit() {
    let down = "    def down(k): return k and down(k - 1)\n    down(1997 + (n * m == 25))\n    hours = 0";
    right().with("10**6", "2000").with("    hours = 0", down).check("--tests 16").says("recursion limit");
}

#[test]
#[ignore = "needs Python"]
fn a_recursion_limit_that_python_refuses_is_a_crash() {
    for limit in ["10**10", "1e6", "0"] {
        right().with("10**6", limit).check("--tests 1").is("runtime-error").at("setrecursionlimit");
    }
    right().with("10**6", "2**31 - 1").check("--tests 1").passed();
    right().with_main("assert sys.getrecursionlimit() == 10**6\n$").check("--tests 1").passed();
}

#[test]
#[ignore = "needs Python"]
fn an_error_that_ends_only_a_thread_is_shown() {
    let program = right().with_main("import threading\nthreading.Thread(target=lambda: [0][1]).start()");
    program.check("--tests 1").is("wrong-answer").says("outside its array").at("[0][1]").shows("IndexError");
}

#[test]
#[ignore = "needs Python"]
fn a_file_or_a_count_of_tests_is_noted_and_the_logic_still_checked() {
    let (file, count) = (("reads-file", Some("in.txt")), ("test-count", Some("int(input())")));
    let reading = "sys.stdin = open('../in.txt', 'r')\n$";
    let counting = "for test in range(int(input())): print(f'#{test + 1}', solve(input))";
    assert_habit_is_seen_past(&right().with_main(reading), file);
    assert_habit_is_seen_past(&right().with_main(counting), count);
    let both = right().with_main(&reading.replace('$', counting));
    both.mistaken().check("--tests 3").names_the_mistake().notes(&[file, count]);
}

#[test]
#[ignore = "needs Python"]
fn code_that_opens_a_file_and_is_switched_off_gets_no_note() {
    let program = right().with_main("if not sys: sys.stdin = open('in.txt')\nprint(solve(input) + 1)");
    program.check("--tests 1").is("wrong-answer").notes(&[]);
}

#[test]
#[ignore = "needs Python"]
fn extra_output_gets_advice_that_fits() {
    for (code, advice) in [
        ("print([7, 7])\n$", "before it"),
        ("$\nprint([7, 7])", "after it"),
        ("print('#1', solve(input))", "on its line"),
        ("hours = solve(input)\nprint(hours)\nprint(hours)", "more than once"),
    ] {
        right().with_main(code).check("--tests 8").is("extra-output").says(advice);
    }
}

#[test]
#[ignore = "needs Python"]
fn printing_nothing_or_always_one_number_is_said_to_be_so() {
    right().with_main("solve(input)").check("--tests 3").is("wrong-answer").says("prints nothing");
    right().with_main("print(4)").check("--tests 8").is("wrong-answer").says("prints 4 on every board");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn a_command_that_cannot_find_its_script_speaks_for_itself() {
    let result = Desk::new().run("check cheese --json -- python3 nosuch.py", "").json();
    assert!(result["stderr"].as_str().unwrap().contains("nosuch.py"), "{result:#}");
    assert!(result["notes"] == json!([]) && !result["summary"].as_str().unwrap().contains("file"));
}

#[test]
#[ignore = "needs Python"]
fn a_real_hang_is_named_and_a_seed_gives_one_report() {
    let source = example("shark_wrong.py")
        .replace("groups.append", "visited.difference_update(rainbows)\n                groups.append")
        .replace("print(score)", "while all(block <= 0 for row in board for block in row):\n    pass\nprint(score)");
    let check = || Desk::new().put("a.py", &source).run("check shark a.py --json --seed 9", "");
    let ran = check();
    assert_eq!(outline(&ran), json!([1, "time-limit", ["hangs-without-colours"], "1 1"]));
    assert_eq!(ran.out, check().out);
}

#[test]
#[ignore = "needs Python"]
fn output_to_a_file_is_noted_and_the_logic_still_checked() {
    let (reads, writes) = (("reads-file", Some("in.txt")), ("writes-file", Some("out.txt")));
    let writing = right().with_main("sys.stdout = open('no/out.txt', 'w')\n$");
    assert_habit_is_seen_past(&writing, writes);
    let both = writing.with_main("sys.stdin = open('in.txt')\n$");
    both.mistaken().check("--tests 3").names_the_mistake().notes(&[reads, writes]);
    right().with_main("open('log.txt', 'w').write('1')\nprint(solve(input) + 1)").check("--tests 1").notes(&[]);
}

/// Before Python 3.14 it crashes, as it does at the judge.
#[test]
#[ignore = "needs Python"]
fn an_annotation_that_only_a_newer_python_lets_pass_is_noted() {
    let annotated = right().with("def flood(board,", "def flood(board: list,");
    annotated.with("    hours = 0", "    hours: Missing = 0").check("--tests 1").passed();
    let checked = annotated.with("def solve(read_line):", "def solve(read_line) -> List[int]:").check("--tests 1");
    if checked.json["verdict"] == "passed" {
        checked.notes(&[("standard", Some("def solve"))]);
    } else {
        checked.is("runtime-error").at("def solve");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_queue_that_is_too_short_for_a_wide_flood_is_caught() {
    let short = example("cheese.py").replace("deque([(0, 0)])", "deque([(0, 0)], maxlen=512)");
    let ran = Desk::new().put("a.py", short).run("check cheese a.py --json --tests 100", "");
    assert_eq!(ran.json()["verdict"], "wrong-answer");
}
