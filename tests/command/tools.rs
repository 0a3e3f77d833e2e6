//! Machines that are unlike the judge's: other compilers and runtimes, and a small stack.

use std::process::Command;
use std::{env, fs};

use crate::solution::Solution;
use crate::{Desk, Ran};

/// A folder of shell scripts that stand in for tools.
pub struct Tools(Desk);

impl Tools {
    pub fn new(scripts: &[(&str, &str)]) -> Self {
        let desk = Desk::new();
        for (name, script) in scripts {
            desk.put("script", format!("#!/bin/sh\n{script}\n"));
            // Written by this process, it might still be open in another test's child, and so too busy to run.
            let mut install = Command::new("install");
            assert!(install.args([desk.path("script"), desk.path(name)]).status().unwrap().success());
        }
        fs::remove_file(desk.path("script")).unwrap();
        Self(desk)
    }

    pub fn put_first<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("PATH", format!("{}:{}", self.0.path("").display(), env::var("PATH").unwrap()))
    }
}

/// A script that runs the real tool.
fn real(tool: &str, flags: &str) -> String {
    format!(r#"exec '{}' {flags} "$@""#, which::which(tool).unwrap().display())
}

#[test]
#[ignore = "needs Clang and libc++"]
fn clang_alone_builds_c_and_cpp() {
    let (clang, clang_cpp) = (real("clang", ""), real("clang++", "-stdlib=libc++"));
    let tools = Tools::new(&[("clang", &clang), ("clang++", &clang_cpp), ("ld", &real("ld", ""))]);
    for extension in ["c", "cpp"] {
        Solution::right(extension)
            .check_after("--tests 3", |command| _ = command.env("PATH", tools.0.path("")))
            .passed();
    }
}

#[test]
#[ignore = "needs g++"]
fn bounds_checks_stand_in_for_a_missing_sanitizer() {
    let script = format!(r#"case "$*" in *-fsanitize=address*) exit 1;; esac; {}"#, real("g++", ""));
    let tools = Tools::new(&[("g++", &script)]);
    let check = |program: Solution| program.check_after("--tests 1", |command| _ = tools.put_first(command));
    let right = Solution::right("cpp").with("bits/stdc++.h", "cstdio");
    let beside = right.with_main("$\nvolatile int beside = cheese[1][n - n - 1];");
    check(beside).is("passed").notes(&[("undefined-behaviour", Some("beside"))]);
    let without_return = right.with("void flood", "int flood").with("]) return;", "]) return 0;");
    check(without_return).notes(&[("undefined-behaviour", Some("int flood"))]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn gcc_refuses_a_constant_that_narrows() {
    Solution::right("cpp").with_main("int far[] = {1e9}; $").check("--tests 1").is("compile-error").at("1e9");
}

#[test]
fn a_stub_of_a_compiler_is_not_the_programs_fault() {
    let tools = Tools::new(&[("gcc", "echo 'No developer tools were found' >&2; exit 1")]);
    let desk = Desk::new();
    let mut check = desk.put("a.c", "").command("check cheese a.c");
    Ran::from(tools.put_first(&mut check).output().unwrap()).was_refused("install GCC or Clang");
}

/// As on Windows. The board is nearly all air, which one flood crosses.
#[track_caller]
fn assert_passes_on_a_small_stack(program: &Solution) {
    let desk = Desk::new();
    let mut cells = vec!["0"; 100 * 100];
    cells[5050] = "1";
    let rows: Vec<_> = cells.chunks(100).map(|row| row.join(" ")).collect();
    desk.put("board", format!("100 100\n{}\n", rows.join("\n")));
    let on_a_small_stack = |check: &mut Command| {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -s 1024; exec "$@""#, "sh"]).arg(check.get_program()).args(check.get_args());
        shell.arg("--input").arg(desk.path("board"));
        *check = shell;
    };
    program.check_after("--tests 3", on_a_small_stack).passed();
}

#[test]
fn rust_recurses_deeply_on_a_small_stack() {
    let roomy = "let room = [0_u8; 999];\nstd::hint::black_box(&room);\ntouched[at] += 1;";
    assert_passes_on_a_small_stack(&Solution::right("rs").with("touched[at] += 1;", roomy));
}

#[test]
fn rusts_main_is_still_its_own_on_a_small_stack() {
    let inner = "mod inner {\n    pub fn main() {}\n}\npub fn main() -> Result<(), ()> {";
    assert_passes_on_a_small_stack(
        &Solution::right("rs").with("fn main() {", inner).with_main("inner::main(); $ Ok(())"),
    );
}

#[test]
#[ignore = "needs Python"]
fn python_recurses_deeply_on_a_small_stack() {
    // From 3.11 on, only a call that goes through C uses the stack.
    let through_c = "any(map(flood, [board], [touched], [r], [c]))";
    assert_passes_on_a_small_stack(&Solution::right("py").with("flood(board, touched, r, c)", through_c));
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_recurses_deeply_on_a_small_stack() {
    let events = "let text = '';
        require('readline').createInterface({ input: process.stdin })
          .on('line', (line) => (text += line + '\\n'))
          .on('close', () => process.exit(console.log(solve(text))));";
    assert_passes_on_a_small_stack(&Solution::right("js"));
    assert_passes_on_a_small_stack(&Solution::right("js").with_main(events));
}

#[test]
#[ignore = "needs PyPy"]
fn pypy_is_checked_as_python_is() {
    let right = Solution::right("py");
    right.with_main("assert sys.implementation.name == 'pypy'\n$\nexit()").check("--python pypy3 --tests 30").passed();
    right.mistaken().check("--python pypy3").names_the_mistake();
    right.with_main("[].pop()").check("--python pypy3").is("runtime-error").says("empty list").at("[].pop()");
}

#[test]
#[ignore = "needs Python and PyPy"]
fn a_program_too_slow_for_cpython_is_told_whether_pypy_passes() {
    let slow_if = |condition| {
        let code = format!("    if n * m > 5000 and {condition}: sum(range(10**13))\n    hours = 0");
        Solution::right("py").with("    hours = 0", &code).check("--time-limit 2")
    };
    let checked = slow_if("sys.implementation.name != 'pypy'");
    checked.is("time-limit").says("PyPy passes").expect(checked.json["clues"] == serde_json::json!([]), "no clues");
    slow_if("True").is("time-limit").says("PyPy fails");
}
