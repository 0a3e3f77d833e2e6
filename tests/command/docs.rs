//! The manual says what the command does.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use crate::{Desk, in_project, run};

const LESSONS: [&str; 4] = ["shark.md", "shark.ko.md", "cheese.md", "cheese.ko.md"];

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// Runs the `console` blocks of some pages. Only Linux takes its language from the environment.
#[cfg(target_os = "linux")]
fn assert_examples(pages: &str, language: &str) {
    trycmd::TestCases::new()
        .register_bin("gridwhy", Path::new(crate::GRIDWHY))
        .env("LANGUAGE", language)
        .case(pages)
        .run();
}

#[test]
#[cfg(target_os = "linux")]
fn the_examples_in_the_manual_are_real() {
    assert_examples("docs/*.md", "en");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn the_examples_in_both_readmes_are_real() {
    assert_examples("README.md", "en");
    assert_examples("README.ko.md", "ko");
}

/// One mistake's paragraph from `gridwhy rules`, as a row of a table.
fn table_row(paragraph: &str) -> String {
    let (title, rest) = paragraph.split_once('\n').unwrap();
    let (name, rule) = title.trim_end_matches(')').split_once(" (").unwrap();
    let (name, _) = name.split_once("  ").unwrap();
    let (id, star) = name.split_at(name.find(' ').unwrap_or(name.len()));
    let (board, prose): (Vec<_>, Vec<_>) = rest.lines().partition(|line| line.starts_with("    "));
    let prose = prose.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ");
    let (does, rest) = prose.split_once(" Fix: ").unwrap();
    let (right, wrong) =
        rest.split_once("(right: ").unwrap().1.trim_end_matches("):").split_once("; with the mistake: ").unwrap();
    let board = board[1..].iter().map(|row| row.trim()).collect::<Vec<_>>().join("/");
    format!("| `{id}`{star} | {rule} | {does} | `{board}` | {right} | {wrong} |\n")
}

#[test]
fn the_tables_of_mistakes_are_the_codes() {
    for puzzle in ["shark", "cheese"] {
        let table: String =
            run(&format!("rules {puzzle}"), "").succeeded().split("\n\n").skip(3).map(table_row).collect();
        let page = read(&format!("docs/{puzzle}.md"));
        assert!(page.contains(&format!("|\n{table}\n")), "docs/{puzzle}.md should have:\n{table}");
    }
}

/// Python without its comments, which each page has in its own language.
fn statements(code: &str) -> Vec<&str> {
    let lines = code.lines().map(|line| line.split('#').next().unwrap().trim_end());
    lines.filter(|line| !line.is_empty() && !line.trim_start().starts_with(r#"""""#)).collect()
}

#[test]
fn each_lesson_has_all_the_code_of_its_example_and_no_other() {
    for name in LESSONS {
        let page = read(&format!("docs/{name}"));
        let blocks = page.split("```python\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        let example = read(&format!("examples/{}.py", name.split_once('.').unwrap().0));
        let code = &example[example.find("from collections").unwrap()..example.find("if __name__").unwrap()];
        assert_eq!(blocks.flat_map(statements).collect::<Vec<_>>(), statements(code), "{name}");
    }
}

/// The pixels, since another version of the encoder may compress them differently.
fn pixels(path: &Path) -> Vec<u8> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(path).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels
}

#[test]
fn each_picture_in_a_lesson_is_what_the_command_above_it_draws() {
    for name in LESSONS {
        let page = read(&format!("docs/{name}"));
        let commands = page.lines().filter_map(|line| line.strip_prefix("<!-- gridwhy ")?.strip_suffix(" -->"));
        assert_eq!(commands.clone().count(), page.matches("![").count(), "{name}");
        for command in commands {
            let (desk, (arguments, picture)) = (Desk::new(), command.split_once(" -o docs/").unwrap());
            let mut replay = desk.command(arguments);
            assert!(replay.arg("-o").arg(desk.path("new.png")).current_dir(in_project("")).status().unwrap().success());
            let is_current = pixels(&desk.path("new.png")) == pixels(&in_project("docs").join(picture));
            assert!(is_current && page.contains(&format!("]({picture})")), "run: gridwhy {command}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_lessons_solutions_pass() {
    for puzzle in ["shark", "cheese"] {
        let desk = Desk::new();
        desk.put("main.py", read(&format!("examples/{puzzle}.py")));
        assert_eq!(desk.run(&format!("check {puzzle} main.py --json"), "").json()["verdict"], "passed");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_readmes_program_passes_once_its_slip_is_mended() {
    let desk = Desk::new();
    desk.put("main.py", read("examples/shark_slip.py").replace("range(n - 2, 0, -1)", "range(n - 2, -1, -1)"));
    assert_eq!(desk.run("check shark main.py --json --tests 100", "").json()["verdict"], "passed");
}
