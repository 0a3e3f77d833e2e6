//! A check in a browser, where being slow is no fault: a time limit counts only if a loop is seen not to end.

use std::path::Path;
use std::time::Duration;

use gridwhy::Locale;
use gridwhy::check::{self, Deadlines, Failure, Findings, Plan, Progress, Verdict};
use gridwhy::language::{Language, NoteKind, Source};
use gridwhy::puzzle::steps::Steps;
use gridwhy::render::page::ReportData;
use gridwhy::render::report::{Json, Report};
use serde_json::{Value, json};

use crate::bridge;
use crate::program::Program;

/// The search ends sooner than the command's, so that a pass is not long in coming. The rest gets longer, so that one
/// slow core sees as much as the command does.
const DEADLINES: Deadlines = Deadlines {
    search: Duration::from_millis(4600),
    narrowing: Duration::from_secs(40),
    recording: Duration::from_secs(6),
};

const WAIT_WHEN_STUCK: Duration = Duration::from_millis(250);

/// `name` ends in `.py` or `.js`. A thorough check tries every board, however long that takes.
pub fn check<P: Steps>(name: &str, text: &str, thorough: bool) -> Value {
    let language = Language::of(Path::new(name)).expect("the page names the file");
    let source = Source::new(language, name, text);
    let plan = Plan::<P> {
        tests: thorough.then_some(check::DEFAULT_TESTS),
        deadlines: DEADLINES,
        wait_when_stuck: Some(WAIT_WHEN_STUCK),
        progress: &tell,
        ..Plan::default()
    };
    let findings = match Program::build(&source) {
        Ok(program) => check::check(&program, &plan).expect("no run fails to start"),
        Err(complaint) => Findings::does_not_build(plan.seed, &source, &complaint),
    };
    if let Some(failure) = findings.failure().filter(|failure| is_only_slow(failure)) {
        return json!({ "tooSlow": failure.board.size() });
    }
    // Both, so that switching the language needs no new check.
    let reports = [Locale::English, Locale::Korean].map(|locale| Report::new(&findings, Some(&source), locale));
    let has_more = reports[0].has_more;
    let [en, ko] = reports.map(
        |report| json!({ "json": Json::new(&findings, &report), "report": ReportData::new(&findings, report, None) }),
    );
    let meant_for = findings
        .notes
        .iter()
        .find_map(|note| if let NoteKind::OtherProblem(name) = note.kind { Some(name) } else { None });
    json!({ "en": en, "ko": ko, "excused": findings.skipped, "hasMore": has_more, "meantFor": meant_for })
}

fn tell(progress: Progress) {
    let (stage, done, of) = match progress {
        Progress::Searching { tried, of } => ("searching", tried, of),
        Progress::Narrowing => ("narrowing", 0, 0),
        Progress::Waiting => ("waiting", 0, 0),
    };
    bridge::tell(json!({ "kind": "progress", "stage": stage, "done": done, "of": of }));
}

fn is_only_slow<P: Steps>(failure: &Failure<P>) -> bool {
    let is_endless = failure.hang.as_ref().is_some_and(|hang| hang.line().is_some());
    let is_blamed = failure.grades.as_ref().is_some_and(|grades| grades.blamed().next().is_some());
    failure.verdict == Verdict::TimeLimit && !is_endless && !is_blamed && failure.mistakes.mistakes().is_empty()
}
