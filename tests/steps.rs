//! Grading a program's own steps, on right programs of many styles and on small edits of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridwhy::follow::State;
use gridwhy::process::{Options, Program, read_source};
use gridwhy::puzzle::steps::Steps;
use gridwhy::{check, cheese, shark};
use serde::Deserialize;
use serde_json::{Value, json};

/// `programs/slips/README.md` explains each field.
#[derive(Deserialize)]
struct Slip {
    name: String,
    program: PathBuf,
    edits: Vec<(String, String)>,
    wrong: Vec<String>,
    says: String,
    rule: Option<String>,
    mistakes: Option<Vec<String>>,
    line: Option<String>,
}

fn in_project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn check(name: &Path, source: &str) -> Value {
    let (folder, name) = (tempfile::tempdir().unwrap(), name.file_name().unwrap().to_str().unwrap());
    fs::write(folder.path().join(name), source).unwrap();
    let puzzle = name.split(['.', '_']).next().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridwhy"));
    command.args(["--lang=en", "check", puzzle, name, "--json", "--time-limit=1", "--tests=300"]);
    serde_json::from_slice(&command.current_dir(&folder).output().unwrap().stdout).unwrap()
}

fn wrong_steps(result: &Value) -> Vec<&Value> {
    result["steps"].as_array().unwrap().iter().filter(|step| step["state"] == "wrong").collect()
}

impl Slip {
    /// What is amiss with the result, if anything.
    fn complaint(&self) -> Option<String> {
        let right = fs::read_to_string(in_project(&self.program)).unwrap();
        let source = self.edits.iter().fold(right.clone(), |source, (from, to)| {
            assert!(source.contains(from), "{}: {from}", self.name);
            source.replacen(from, to, 1)
        });
        let edited = 1 + right.lines().zip(source.lines()).position(|(right, edited)| right != edited).unwrap();
        let result = check(&self.program, &source);
        let (wrong, first) = (wrong_steps(&result), &result["steps"][0]);
        let ranges: Vec<[usize; 2]> = serde_json::from_value(first["lines"].clone()).unwrap_or_default();
        let lines: Vec<usize> = ranges.into_iter().flat_map(|[first, last]| first..=last).collect();
        let holds_the_edit = if self.edits.len() == 1 { lines.contains(&edited) } else { !lines.is_empty() };
        let line = result["line"].as_u64().and_then(|line| source.lines().nth(line as usize - 1));
        let holds = [
            result["verdict"] != "passed",
            wrong.iter().map(|step| &step["step"]).eq(self.wrong.iter()),
            wrong.is_empty()
                || (holds_the_edit && lines.len() < source.lines().count() * 9 / 10 && result["clues"] == json!([])),
            format!("{} {}", first["text"], result["summary"]).contains(&self.says),
            self.rule.as_ref().is_none_or(|rule| first["rule"] == *rule),
            self.mistakes.as_ref().is_none_or(|mistakes| result["mistakes"] == json!(mistakes)),
            self.line.as_ref().is_none_or(|text| line.is_some_and(|line| line.contains(text))),
        ];
        holds.contains(&false).then(|| format!("{}: {holds:?}\n{result}", self.name))
    }
}

fn assert_slips(extensions: &[&str]) {
    let mut slips: Vec<Slip> = serde_json::from_str(include_str!("programs/slips/slips.json")).unwrap();
    slips.retain(|slip| extensions.iter().any(|extension| slip.program.extension().unwrap() == *extension));
    let complaints: Vec<String> = slips.iter().filter_map(Slip::complaint).collect();
    assert!(!slips.is_empty() && complaints.is_empty(), "{}", complaints.join("\n\n"));
}

#[test]
#[ignore = "needs Python"]
fn python_slips_are_blamed_on_their_steps() {
    assert_slips(&["py"]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_slips_are_blamed_on_their_steps() {
    assert_slips(&["js"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_slips_are_blamed_on_their_steps() {
    assert_slips(&["java"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_slips_are_blamed_on_their_steps() {
    assert_slips(&["c", "cpp"]);
}

/// The ids of the steps that are not graded right.
fn not_right<P: Steps>(path: &str) -> Vec<&'static str> {
    let options = Options { time: None, megabytes: None, output_megabytes: None, python: None, cores: 2 };
    let source = read_source(&in_project(path)).ok().unwrap();
    let program = Program::from_source(&source, &P::CONTEST, options).ok().unwrap();
    let followed = check::steps_of::<P>(&program, 1).unwrap().unwrap();
    assert_eq!(followed.blamed().count(), 0, "{path}");
    followed.grades.iter().filter(|grade| grade.state() != State::Right).map(|grade| grade.step.id).collect()
}

#[test]
#[ignore = "needs Python, a JDK, gcc and g++"]
fn every_step_that_a_right_program_shows_is_found_right() {
    let style = |name| format!("tests/programs/styles/{name}");
    for path in
        ["examples/shark.py".to_owned(), style("shark_recoded.py"), style("shark_inline.py"), style("shark_padded.cpp")]
    {
        assert_eq!(not_right::<shark::Board>(&path), [""; 0], "{path}");
    }
    for path in [style("cheese_field.java"), style("cheese_counts.c")] {
        assert_eq!(not_right::<cheese::Board>(&path), [""; 0], "{path}");
    }
    assert_eq!(not_right::<cheese::Board>(&style("cheese_lags.py")), ["air"]);
    assert_eq!(
        not_right::<shark::Board>(&style("shark_turns_gravity.py")),
        ["remove", "fall", "rotate", "end", "answer"]
    );
}

fn assert_all_unseen(result: &Value) {
    let states: Vec<_> = result["steps"].as_array().unwrap().iter().map(|step| &step["state"]).collect();
    assert_eq!(json!([result["verdict"], states]), json!(["wrong-answer", vec!["unseen"; 6]]), "{result}");
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_source_that_cannot_be_probed_keeps_its_verdict_and_has_no_step_blamed() {
    let read = |path| fs::read_to_string(in_project(path)).unwrap();
    let deep = format!("{}{}", "[".repeat(1000), "]".repeat(1000));
    let too_deep = read("benches/programs/shark.js").replace("** 2", "* 2") + &format!("const deep = {deep};");
    assert_all_unseen(&check(Path::new("shark.js"), &too_deep));

    let counts_its_globals = read("benches/programs/shark.py").replace("print(score)", "print(score + len(globals()))");
    assert_all_unseen(&check(Path::new("shark.py"), &counts_its_globals));
}

#[test]
fn a_language_with_no_probes_has_every_step_unseen() {
    assert_all_unseen(&check(Path::new("shark.rs"), "fn main() { println!(\"1\") }"));
}

#[test]
#[ignore = "needs Python"]
fn an_endless_loop_before_the_rounds_is_no_step_of_a_round() {
    let right = fs::read_to_string(in_project("tests/programs/cheese.py")).unwrap();
    let source = right.replacen("    hours = 0", "    while n * m > 50: pass\n    hours = 0", 1);
    let result = check(Path::new("cheese.py"), &source);
    let line = source.lines().position(|line| line.ends_with("pass")).unwrap() + 1;
    assert_eq!(json!([result["verdict"], result["line"], wrong_steps(&result)]), json!(["time-limit", line, []]));
}

#[test]
#[ignore = "needs Python"]
fn a_crash_in_a_function_that_is_called_beside_the_rounds_is_no_step_of_a_round() {
    let right = fs::read_to_string(in_project("tests/programs/cheese.py")).unwrap();
    let right =
        right.replacen("def solve", "def peek(board):\n    return board[len(board) // 11 * 99]\n\n\ndef solve", 1);
    let source = right.replacen("    hours = 0", "    peek(board)\n    hours = 0", 1);
    let result = check(Path::new("cheese.py"), &source);
    assert_eq!(json!([result["verdict"], result["line"], wrong_steps(&result)]), json!(["runtime-error", 16, []]));
}

#[test]
#[ignore = "needs Python"]
fn an_error_that_ends_only_a_thread_is_a_crash_in_its_step_and_not_a_wrong_stop() {
    let right = fs::read_to_string(in_project("tests/programs/cheese.py")).unwrap();
    let source = right.replacen("c < len(board[0])", "c < len(board[0]) + (len(board) > 9)", 1).replacen(
        "print(solve(input))",
        "import threading\nthreading.Thread(target=lambda: print(solve(input))).start()",
        1,
    );
    let result = check(Path::new("cheese.py"), &source);
    let wrong: Vec<_> = wrong_steps(&result).iter().map(|step| &step["step"]).collect();
    assert_eq!(json!([result["verdict"], result["line"], wrong]), json!(["wrong-answer", 10, ["air"]]));
}
