use super::{assert_habit_is_seen_past, assert_is_checked};
use crate::solution::{Solution, assert_crashes};

fn right() -> Solution {
    Solution::right("js")
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_is_checked() {
    assert_is_checked(&right());
}

#[test]
#[ignore = "needs Node.js"]
fn a_module_is_run_and_noted_unless_it_is_named_as_one() {
    let code = "import { readFileSync } from 'fs';\nconsole.log(solve(readFileSync('./dev/stdin', 'utf8')));";
    Solution::right("mjs").with_main(code).check("--tests 2").passed();
    right().with_main(code).check("--tests 2").passed_as("ES module");
}

#[test]
#[ignore = "needs Node.js"]
fn a_crash_has_its_cause_and_line() {
    assert_crashes(
        &right(),
        &[
            ("[][0][0];", "is missing"),
            ("const [first] = [][0];", "is missing"),
            ("undefinedName;", "before it has a value"),
            ("[].popleft();", "type"),
            ("new Array(-1);", "not one that the code can take"),
            ("(function down() { down(); })();", "overflowed the stack"),
            ("require('lodash');", "standard library"),
            ("throw new Error('no');", "error was thrown"),
            ("throw 'no';", "error was thrown"),
            ("process.exit(3);", "exit status 3"),
        ],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn a_file_is_noted_and_the_logic_still_checked() {
    assert_habit_is_seen_past(&right().with("/dev/stdin", "../in.txt"), ("reads-file", Some("in.txt")));
}

#[test]
#[ignore = "needs Node.js"]
fn output_to_a_file_is_noted_and_the_logic_still_checked() {
    let writing = right().with_main("console.log = (hours) => require('fs').writeFileSync('out.txt', '' + hours); $");
    assert_habit_is_seen_past(&writing, ("writes-file", Some("out.txt")));
}

#[test]
#[ignore = "needs Node.js"]
fn a_line_separator_in_a_comment_does_not_shift_the_lines() {
    assert_crashes(&right(), &[("/* pasted\u{2028}from a blog\u{2029} */\n[][0][0];", "is missing")]);
}
