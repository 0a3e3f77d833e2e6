//! Several programs in one check.

use std::fs;

use serde_json::{Value, json};

use crate::Desk;
use crate::report::page_data;
use crate::solution::Solution;

/// A folder `study` with a right program, a wrong one and one that does not compile, among other things.
fn study() -> Desk {
    let (desk, right) = (Desk::new(), Solution::right("rs"));
    for folder in ["study/민수", "study/.git", "empty"] {
        fs::create_dir_all(desk.path(folder)).unwrap();
    }
    desk.put("study/a.rs", &right.text).put("study/b.rs", "oops stdin").put("study/민수/a.rs", right.mistaken().text);
    desk.put("study/README.md", "").put("study/.git/hook.py", "");
    desk
}

fn cells(row: &str) -> Vec<String> {
    row.split("  ").map(|cell| cell.trim().replace('\\', "/")).filter(|cell| !cell.is_empty()).collect()
}

#[test]
fn a_folder_gives_a_table_and_one_page() {
    let desk = study();
    let ran = desk.run("check cheese study study/a.rs --tests 20 --report all.html", "");
    assert_eq!((ran.status, &*ran.err), (1, ""));
    let rows: Vec<_> = ran.out.lines().map(cells).collect();
    let title = gridwhy::cheese::MISTAKES.iter().find(|mistake| mistake.id == "one-side-melts").unwrap().title.0;
    let expected = json!([
        ["File", "Verdict", "Cause"],
        ["study/a.rs", "Accepted"],
        ["study/b.rs", "Compile error", "line 1"],
        ["study/민수/a.rs", "Wrong answer", title],
        [],
        ["1 of 3 passed"]
    ]);
    assert_eq!(json!(rows), expected);

    let group = &page_data(&desk.text("all.html"))["group"];
    assert_eq!(group["table"]["rows"][0]["file"], "a.rs");
    let verdicts: Vec<_> = group["reports"].as_array().unwrap().iter().map(|report| &report["verdict"]).collect();
    assert_eq!(json!(verdicts), json!(["passed", "compile-error", "wrong-answer"]));
}

#[test]
fn each_line_of_json_is_the_result_of_checking_that_file_alone() {
    let desk = study();
    let out = desk.run("check cheese study --tests 20 --json", "").out;
    assert_eq!(out.lines().count(), 3);
    for line in out.lines() {
        let mut result: Value = serde_json::from_str(line).unwrap();
        let file = result.as_object_mut().unwrap().remove("file").unwrap();
        assert_eq!(result, desk.run(&format!("check cheese {} --tests 20 --json", file.as_str().unwrap()), "").json());
    }
}

#[test]
fn what_cannot_be_checked_does_not_stop_the_rest() {
    let ran = study().run("check cheese none.py empty study/README.md study/b.rs --json", "");
    let results: Vec<Value> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (result, why) in results.iter().zip(["no such file", "holds no source files", "-- COMMAND"]) {
        assert!(result["error"].as_str().unwrap().contains(why), "{result}");
    }
    assert_eq!((ran.status, &results[3]["verdict"]), (2, &json!("compile-error")));
}

#[test]
fn a_group_in_which_all_pass_succeeds() {
    let desk = study();
    desk.put("c.rs", desk.text("study/a.rs"));
    assert!(desk.run("check cheese study/a.rs c.rs --tests 1", "").succeeded().ends_with("2 of 2 passed\n"));
}

/// The files that have a result, and what is said on standard error.
fn taken(desk: &Desk, arguments: &str) -> (Vec<String>, String) {
    let ran = desk.run(&format!("check cheese {arguments} --tests 1 --json"), "");
    let file = |line| serde_json::from_str::<Value>(line).unwrap()["file"].as_str().unwrap().replace('\\', "/");
    (ran.out.lines().map(file).collect(), ran.err)
}

#[test]
fn a_repositorys_scripts_and_other_problems_are_not_run() {
    let (desk, right) = (study(), Solution::right("rs").text);
    let script = format!("fn main() {{ std::fs::write({:?}, \"ran\").unwrap() }}", desk.path("study/README.md"));
    desk.put("study/update.rs", script).put("study/2636_치즈.rs", &right);
    assert_eq!(taken(&desk, "study").0, ["study/a.rs", "study/b.rs", "study/민수/a.rs"]);

    desk.put("study/민수/치즈.rs", &right).put("study/c.rs", format!("// 2638\n{right}")).put("study/2638.kt", "");
    let (files, remark) = taken(&desk, "study");
    assert_eq!(files, ["study/2638.kt", "study/c.rs", "study/민수/치즈.rs"]);
    assert!(remark.contains(": 5. --all"), "{remark}");
    assert_eq!(desk.text("study/README.md"), "");

    assert_eq!(taken(&desk, "study --all").0.len(), 8);
    assert_eq!(desk.text("study/README.md"), "ran");
}

#[test]
fn a_folder_that_is_named_for_the_puzzle_gives_its_solutions_and_not_its_scripts() {
    let (desk, right) = (Desk::new(), Solution::right("rs").text);
    fs::create_dir(desk.path("2638")).unwrap();
    desk.put("2638/a.rs", &right).put("2638/치즈.rs", &right).put("2638/update.rs", "fn main() {}");
    assert_eq!(taken(&desk, "2638").0, ["2638/a.rs", "2638/치즈.rs"]);
}

#[test]
fn a_script_is_not_run_though_it_names_the_puzzle() {
    let desk = Desk::new();
    fs::create_dir(desk.path("2638")).unwrap();
    desk.put("2638/a.rs", Solution::right("rs").text + "// See README.md.")
        .put("2638/push.py", "import os\nos.system('echo')");
    desk.put("add.py", "# 2638 치즈\nopen('README.md', 'a').write(input())");
    desk.put("2638/b.py", "print(solve(input))");
    assert_eq!(taken(&desk, ".").0, ["./2638/a.rs", "./2638/b.py"]);
}
