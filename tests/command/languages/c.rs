//! C and C++. `.ci/run` runs these with GCC, and again with Clang and libc++.

use super::{assert_habit_is_seen_past, assert_is_checked};
use crate::solution::Solution;

/// With only these headers, which is also quicker to build.
pub fn cpp_with(headers: &str) -> Solution {
    let includes: Vec<_> = headers.split(' ').map(|header| format!("#include <{header}>")).collect();
    Solution::right("cpp").with("#include <bits/stdc++.h>", &includes.join("\n"))
}

#[test]
#[ignore = "needs a C compiler"]
fn c_is_checked() {
    assert_is_checked(&Solution::right("c"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_checked() {
    assert_is_checked(&cpp_with("cstdio"));
}

#[test]
#[ignore = "needs a C compiler"]
fn the_judges_macros_are_defined() {
    let code = "\n#if !defined ONLINE_JUDGE || !defined BOJ\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n$";
    Solution::right("c").with_main(code).check("--tests 1").passed();
}

#[test]
#[ignore = "needs a C compiler"]
fn the_stack_is_large_and_a_char_is_signed_as_at_the_judge() {
    let code = "volatile char room[100 << 20]; room[0] = -1; if (room[0] < 0) $";
    Solution::right("c").with_main(code).check("--tests 1 --memory-limit 512").passed();
}

#[test]
#[ignore = "needs a C compiler"]
fn old_c_builds_as_at_the_judge() {
    let implicit = Solution::right("c").with("#include <string.h>", "").with("int main(void)", "main()");
    implicit.with_main("int bool = 0, *none = 1; $ exit(bool);").check("--tests 1").passed();
}

#[test]
#[ignore = "needs a C++ compiler"]
fn all_of_the_judges_library_is_there_after_the_programs_own_macros() {
    let code = "mt19937 random(1); complex<double> z(DBL_MAX); chrono::steady_clock::now();
        vector<int> v{__gcd(4, 6), __lg(4)}; random_shuffle(v.begin(), v.end()); assert(v[0] == 2); $";
    let debugging = Solution::right("cpp").with("#include <bits", "#define _GLIBCXX_DEBUG\n#include <bits");
    debugging.with_main(code).check("--tests 1").passed();
}

#[test]
#[ignore = "needs a C++ compiler"]
fn what_only_the_judges_gcc_takes_is_taken() {
    let declarations = "bool visit[9];
        struct Member { int size; bool operator<(const Member& other) { return size < other.size; } };
        struct Free { int size; };
        bool operator<(Free& a, Free& b) { return a.size < b.size; }
        int n,";
    let code = "register uint8_t side = 3; long long wide = 3; int narrow[] = {wide};
        int zeros[side][side] = {0,}, more[side] = {};
        Member members[] = {{2}, {1}}; sort(members, members + 2);
        Free frees[] = {{2}, {1}};
        if (zeros[2][2] + more[2] + visit[0] + members[0].size + max_element(frees, frees + 2)->size == 3) $";
    let program = cpp_with("algorithm iostream queue").with("int n,", declarations).with_main(code);
    program.check("--tests 1").passed();
    program.with("return hours;", "return missing;").check("--tests 1").is("compile-error").at("missing");
}

#[test]
#[ignore = "needs C and C++ compilers"]
fn what_the_judges_gcc_refuses_is_refused() {
    let without_header = cpp_with("cstring").with("#include <stdio.h>", "");
    without_header.check("--tests 1").is("compile-error").at("FILE");
    Solution::right("c").with_main("int zeros[n + 1] = {0}; $").check("--tests 1").is("compile-error").at("zeros");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_complaint_has_the_errors_and_nothing_else() {
    let program = cpp_with("cstdio").with("int n,", "int warned() {}\nint n,").with("return hours;", "return missing;");
    let checked = program.check("--tests 1");
    let complaint = checked.is("compile-error").at("missing").json["stderr"].as_str().unwrap();
    checked.expect(!["warned", "warning:", "global scope"].iter().any(|noise| complaint.contains(noise)), "no noise");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn another_standard_is_tried_and_named() {
    cpp_with("set").with_main("if (!set<int>().contains(1)) $").check("--tests 1").passed_as("C++20");
    cpp_with("vector").with("int n,", "int size, n,").with_main("size = 1; $").check("--tests 1").passed_as("C++14");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler and its sanitizers"]
fn a_crash_has_its_cause_and_line() {
    crate::solution::assert_crashes(
        &cpp_with("cassert vector"),
        &[
            ("volatile int zero = 0;\nzero = 7 / zero; __builtin_trap();", "divides by zero"),
            ("volatile int* volatile nowhere = 0;\n*nowhere = 1;", "not its own"),
            ("touched[n + 20000000][0] = 1;", "outside its array"),
            ("vector<int>(3).at(n + 3);", "outside its array"),
            ("assert(n > 0);", "assertion failed"),
            ("throw 1;", "error was thrown"),
        ],
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn a_status_other_than_zero_is_explained() {
    let right = Solution::right("c");
    right.with_main("$\nreturn 3;").check("--tests 1").is("runtime-error").says("exit status 3").at("return 3");
    // The status is whatever the last call left behind.
    let void = right.with("int main", "int seven(void) { return puts(\"\") ? 7 : 8; }\nvoid main");
    void.with_main("$ seven();").check("--tests 1").is("runtime-error").says("Write int main").at("void main");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_missing_return_is_found_whatever_it_leads_to() {
    let program = cpp_with("cstdio").with("void flood", "int flood").with("]) return;", "]) return 0;");
    program.check("--tests 1").notes(&[("undefined-behaviour", Some("int flood"))]);
}

#[test]
#[ignore = "needs a C compiler"]
fn an_array_that_is_too_small_is_found_on_a_large_board() {
    let program = Solution::right("c").with("cheese[100][100]", "cheese[100][99]");
    program.check("--tests 60").notes(&[("undefined-behaviour", Some("left +="))]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_passing_program_that_leaves_an_array_is_told_so() {
    let program = cpp_with("cstdio").with_main("$\nvolatile int beside = cheese[1][n - n - 1];");
    program.check("--tests 1").is("passed").notes(&[("undefined-behaviour", Some("beside"))]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_address_of_an_arrays_end_is_no_fault() {
    let filling = |call: &str| cpp_with("algorithm").with("memset(touched, 0, sizeof touched)", call);
    for end in ["&touched[99][100]", "&touched[100][0]", "touched[100]"] {
        filling(&format!("fill(&touched[0][0], {end}, 0)")).check("--tests 1").passed();
    }
    let too_far = filling("fill(&touched[0][0], &touched[100][1], 0)");
    too_far.check("--tests 1").notes(&[("undefined-behaviour", Some("fill("))]);
}

#[test]
#[ignore = "needs C and C++ compilers"]
fn a_file_or_a_count_of_tests_is_noted_and_the_logic_still_checked() {
    let (right, file) = (Solution::right("c"), ("reads-file", Some("in.txt")));
    assert_habit_is_seen_past(&right.with("(stdin)", r#"(fopen("data/in.txt", "r"))"#), file);
    assert_habit_is_seen_past(&right.with_main(r#"freopen("in.txt", "r", stdin); $"#), file);
    let streams = cpp_with("fstream").with_main(r#"ifstream in("in.txt"); if (in) $"#);
    assert_habit_is_seen_past(&streams, file);
    let writing = right.with_main(r#"freopen("out.txt", "w", stdout); $"#);
    assert_habit_is_seen_past(&writing, ("writes-file", Some("out.txt")));
    let counting = right.with_main(r#"int tests; scanf("%d", &tests); while (tests--) $"#);
    counting.mistaken().check("--tests 3").names_the_mistake().notes(&[("test-count", None)]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs a C compiler"]
fn short_naps_add_up_to_the_time_limit() {
    let naps = "for (int nap = 0; nap < 15; nap++) { for (volatile int i = 0; i < 999999; i++); usleep(200000); } $";
    Solution::right("c").with_main(naps).check("--tests 1 --time-limit 0.5").is("time-limit");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_second_byte_order_mark_is_refused() {
    let right = cpp_with("cstdio");
    let saved = format!("\u{feff}\u{feff}{}", right.text);
    right.check_saved_as(saved.as_bytes(), "--tests 1", |_| {}).is("compile-error").at("#include");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn streams_that_are_mixed_without_synchronisation_are_noted() {
    let unsynchronised = |code: &str| cpp_with("iostream").with_main(&format!("ios::sync_with_stdio(0);\n{code}"));
    let input = unsynchronised("$\nif (!n) cin >> n,\ngetchar();");
    input.check("--tests 1").notes(&[("mixed-input", Some("getchar"))]);
    unsynchronised("cout << \"\";\n$").check("--tests 1").notes(&[("mixed-input", Some("printf"))]);
    input.with("sync_with_stdio(0)", "sync_with_stdio(1)").check("--tests 1").passed();
    let debugging = unsynchronised("cout.tie(0); $\n#ifdef LOCAL\ncout << n;\n#endif");
    debugging.with("int main", "void show() { cout << n; }\nint main").check("--tests 1").passed();
}

#[test]
#[ignore = "needs C and C++ compilers"]
fn a_variable_that_is_read_before_it_is_set_is_found() {
    for right in [Solution::right("c"), cpp_with("cstdio")] {
        right.with("hours = 0", "hours").check("--tests 1").notes(&[("undefined-behaviour", Some("hours++"))]);
    }
    let flag = cpp_with("cstdio").with_main("$\nbool found; if (!n) found = true;\nif (found) m++;");
    flag.check("--tests 1").is("passed").notes(&[("undefined-behaviour", Some("if (found)"))]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_variable_that_is_set_in_time_is_no_fault() {
    let code = r#"$
        int last, read, scanned, shared, hidden;
        for (int i = 0; i < n; i++) { if (i && last > i) m++; last = i; }
        istringstream in("1"); in >> read; sscanf("2", "%d", &scanned); [&] { shared = 3; }();
        { string hidden; hidden += "4"; }
        m += read + scanned + shared;"#;
    cpp_with("sstream").with_main(code).check("--tests 1").passed();
}

#[test]
#[ignore = "needs a C++ compiler"]
fn reads_that_cannot_be_checked_cost_no_other_check() {
    let code = "$\nint one; { enum { one = 1 }; m += one + 1; }\nvolatile int beside = cheese[1][n - n - 1];";
    cpp_with("cstdio").with_main(code).check("--tests 1").notes(&[("undefined-behaviour", Some("beside"))]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_command_of_windows_prints_nothing() {
    cpp_with("cstdlib").with_main(r#"system("cls"); $ system("pause");"#).check("--tests 1").passed();
}

#[test]
#[ignore = "needs a C compiler"]
fn what_only_windows_has_is_refused() {
    Solution::right("c").with("fscanf(", "fscanf_s(").check("--tests 1").is("compile-error");
    Solution::right("c").with("<string.h>", "<conio.h>").check("--tests 1").is("compile-error").at("conio");
}
