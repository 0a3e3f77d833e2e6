//! The report on a terminal, and the data of its page. `tests/page` has the page in browsers.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::Desk;
use crate::check::example;
use crate::solution::Solution;

/// What is left on a terminal of 80×24, above the prompt.
fn screen(out: &str) -> String {
    let mut rows = 0;
    let mut lines: Vec<_> = (out.lines().rev())
        .take_while(|line| {
            rows += line.width().div_ceil(80).max(1);
            rows < 24
        })
        .collect();
    lines.reverse();
    lines.join("\n") + "\n"
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("`{part}` is missing or out of order in:\n{text}")).1;
    }
}

pub fn page_data(page: &str) -> Value {
    let data = page.split_once(r#"type="application/json">"#).unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(data).unwrap()
}

/// What is printed, and the page's report.
fn check(puzzle: &str, name: &str, source: &str, flags: &str) -> (String, Value) {
    let desk = Desk::new();
    let ran = desk.put(name, source).run(&format!("check {puzzle} {name} --report out.html {flags}"), "");
    assert_eq!(ran.err, "");
    (ran.out, page_data(&desk.text("out.html"))["report"].take())
}

#[test]
fn a_known_mistake_ends_on_one_screen_with_the_verdict_and_the_board() {
    let wrong = example("shark.rs").replace("visited[row][column] = false;", "");
    for (language, parts) in [
        ("en", ["Wrong answer", "rainbow-stays-visited", "Fix: ", "Right answer: 9   Your output: 8\n2 2\n0 2\n1 1\n"]),
        ("ko", ["틀렸습니다", "rainbow-stays-visited", "고치는 법", "정답: 9   내 출력: 8\n2 2\n0 2\n1 1\n"]),
    ] {
        assert_in_order(&screen(&check("shark", "a.rs", &wrong, &format!("--lang {language}")).0), &parts);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_board_too_large_for_the_screen_comes_whole_before_the_verdict() {
    let wrong = Solution::right("py").with("return hours", "return hours + (n >= 25 and m >= 41)");
    let (out, _) = check("cheese", "a.py", &wrong.text, "");
    let board = out.split_once("board found\n").unwrap().1.split_once("Right answer").unwrap().0;
    let answer = crate::run("solve cheese", board).succeeded();
    assert_in_order(&screen(&out), &[&format!("Right answer: {answer}"), "Wrong answer"]);
}

#[test]
fn a_long_compile_error_leaves_its_first_error_on_screen() {
    let source = format!("fn main() {{\n{}}}", format!("    {};\n", "oops".repeat(45)).repeat(9));
    let (out, report) = check("shark", "a.rs", &source, "");
    assert_in_order(&screen(&out), &["Compile error", "line 2", "error[E0425]"]);
    assert_eq!(report["points"][0]["lines"], json!([{ "start": 2, "end": 2 }]));
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_step_leads_with_its_example_and_its_lines() {
    let (out, _) = check("shark", "a.py", &example("shark_wrong.py"), "");
    let parts =
        ["Wrong answer", "read ✓   remove ✗", "is wrong in", "before", "should be", "but is", "2 2\n0 2\n1 1\n"];
    assert_in_order(&screen(&out), &parts);
    assert!(out.contains(" | def "), "{out}");
    assert_eq!(out.matches("rainbow-stays-visited").count(), 1);
}

#[test]
#[ignore = "needs Python"]
fn the_replay_has_the_programs_own_boards() {
    let (_, report) = check("cheese", "a.py", &Solution::right("py").mistaken().text, "");
    let story = &report["story"];
    let (scenes, parting) = (story["scenes"].as_array().unwrap(), story["parting"].as_u64().unwrap() as usize);
    assert_eq!(story["labels"][1], "Your program");
    assert!(scenes[parting]["differs"] == true && scenes[parting - 1]["differs"].is_null());
    assert!(scenes[parting]["frames"][1]["notes"][0].as_str().unwrap().contains("melts"));
    let output = format!("Your output: {}", report["case"]["output"].as_str().unwrap());
    assert_eq!(scenes.last().unwrap()["frames"][1]["notes"], json!([output]));
}

#[test]
#[ignore = "needs Python"]
fn a_crash_gives_its_line_once_with_its_error() {
    let (out, report) = check("cheese", "a.py", &Solution::right("py").with_main("[][7]\n$").text, "--tests 1");
    assert_in_order(&screen(&out), &["Runtime error", "An index is outside", "[][7]", "IndexError"]);
    assert_eq!(out.matches("[][7]").count(), 1);
    assert_eq!(report["points"][0]["message"]["error"], "IndexError: list index out of range");
}

#[test]
#[ignore = "needs Python, GCC, a JDK and Node.js"]
fn a_source_is_highlighted_and_loses_no_text() {
    for (name, source) in [
        ("a.py", "# 풀이\nif \"</script>\": )\n"),
        ("a.c", "// 풀이\nint main() { if (\"</script>\") oops; }\n"),
        ("a.cpp", "// 풀이\nint main() { if (\"</script>\") oops; }\n"),
        ("Main.java", "// 풀이\nclass Main { void f() { if (\"</script>\") {} } }\n"),
        ("a.js", "// 풀이\nif (\"</script>\") {} )\n"),
    ] {
        let (_, report) = check("cheese", name, source, "--tests 1");
        let lines = report["source"]["lines"].as_array().unwrap().iter().map(|line| line.as_array().unwrap());
        let text = |line: &Vec<Value>| line.iter().map(|piece| piece[1].as_str().unwrap()).collect::<String>() + "\n";
        assert_eq!(lines.clone().map(text).collect::<String>(), source);
        assert_eq!(report["source"]["lines"][0][0][0], "comment");
        for piece in [json!(["keyword", "if"]), json!(["string", "\"</script>\""])] {
            assert!(lines.clone().flatten().any(|found| *found == piece), "{name}: {piece}");
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn undefined_behaviour_on_the_failing_board_leads_the_report() {
    let source = Solution::right("c").mistaken().with_main("int small[2]; volatile int at = 2; small[at] = 0; $");
    let (out, _) = check("cheese", "a.c", &source.text, "");
    assert_in_order(&screen(&out), &["Wrong answer", "outside its array", "Mend this first"]);
    assert!(!out.contains("may work here"), "{out}");
}
