//! A check in a browser, where being slow is no fault: a time limit counts only if a loop is seen not to end.

use std::path::Path;

use gridwhy::check::{self, Failure, Findings, Outcome, Plan, Progress, Verdict};
use gridwhy::follow::Hang;
use gridwhy::language::{Language, Source};
use gridwhy::puzzle::Puzzle;
use gridwhy::puzzle::steps::Steps;
use gridwhy::render::page::ReportData;
use gridwhy::render::report::Json;
use gridwhy::{Locale, cheese, shark};
use serde_json::{Value, json};

use crate::bridge;
use crate::program::{LONGEST, Program};

/// The command's default, so that both try the same boards.
const SEED: u64 = 1;

/// `name` ends in `.py` or `.js`. A thorough check tries every board, however long that takes.
pub fn check<P: Steps>(name: &str, text: &str, thorough: bool) -> Value {
    let language = Language::of(Path::new(name)).expect("the page names the file");
    let source = Source::new(language, name, text);
    let tests = thorough.then_some(check::DEFAULT_TESTS);
    let (mut findings, excused) = examine::<P>(&source, tests, false);
    if let Some(failure) = findings.failure().filter(|failure| is_only_slow(failure)) {
        return json!({ "tooSlow": failure.board.size() });
    }
    // The report would advise a flag of the command. The page offers a button.
    let has_more = match &mut findings.outcome {
        Outcome::Passed { out_of_time, .. } => std::mem::take(out_of_time),
        _ => false,
    };
    // Both, so that switching the language needs no new check.
    let [en, ko] = [Locale::English, Locale::Korean].map(|locale| {
        locale.choose();
        json!({ "report": ReportData::new(&findings, None), "json": Json::new(&findings) })
    });
    let meant_for = findings.failure().and_then(|_| solved_puzzle(&source)).filter(|&name| name != P::NAME);
    json!({ "en": en, "ko": ko, "excused": excused, "hasMore": has_more, "meantFor": meant_for })
}

/// The puzzle whose first sample the program gets right. The page has one chosen from the start, perhaps the other.
fn solved_puzzle(source: &Source) -> Option<&'static str> {
    fn solved<P: Puzzle>(source: &Source) -> Option<&'static str> {
        Program::<P>::build(source, false).ok()?.solves(&P::built_in(P::SAMPLES[0])).then_some(P::NAME)
    }
    solved::<shark::Board>(source).or_else(|| solved::<cheese::Board>(source))
}

/// With how many boards were excused.
fn examine<P: Steps>(source: &Source, tests: Option<usize>, is_patient: bool) -> (Findings<P>, usize) {
    let program = match Program::<P>::build(source, is_patient) {
        Ok(program) => program,
        Err(complaint) => return (Findings::does_not_build(SEED, source, &complaint), 0),
    };
    let progress = |progress| match progress {
        Progress::Searching { tried, of } => {
            program.record().found = None;
            bridge::tell(json!({ "kind": "progress", "stage": "searching", "done": tried, "of": of }));
        }
        Progress::Narrowing => {
            program.record().found = Some(bridge::now());
            bridge::tell(json!({ "kind": "progress", "stage": "narrowing", "done": 0, "of": 0 }));
        }
    };
    let plan = Plan { seed: SEED, tests, own: Vec::new(), progress: &progress };
    let mut findings = check::check(&program, &plan).expect("no run fails to start");

    let has_ended = program.record().has_ended;
    if let Outcome::Failed(failure) = &mut findings.outcome
        && needs_longer(failure, has_ended)
    {
        bridge::tell(json!({ "kind": "progress", "stage": "waiting", "done": 0, "of": 0 }));
        if program.ends_on(&failure.board) {
            return examine(source, tests, true);
        }
        failure.run.time = LONGEST;
    }

    let record = program.record();
    findings.runs = findings.runs.saturating_sub(record.excused.len());
    match &mut findings.outcome {
        Outcome::Passed { largest, out_of_time } => {
            *largest = record.largest;
            *out_of_time &= tests.is_none();
        }
        Outcome::Failed(failure) if failure.verdict == Verdict::TimeLimit => {
            failure.limits.time = std::time::Duration::from_millis(failure.run.time.as_millis() as u64 / 100 * 100);
        }
        _ => {}
    }
    (findings, record.excused.len())
}

/// A program that ends at once on other boards, and is seen stuck in its game on a small one, hangs. Any other loop
/// may be long and still end.
fn needs_longer<P: Steps>(failure: &Failure<P>, has_ended: bool) -> bool {
    let is_in_the_game = match failure.hang {
        Some(Hang::Rounds { .. } | Hang::Queue { .. }) => true,
        Some(Hang::Loop { .. }) => is_blamed(failure),
        Some(Hang::Slow { .. }) | None => !failure.mistakes.mistakes().is_empty(),
    };
    failure.verdict == Verdict::TimeLimit && failure.run.time < LONGEST && !(has_ended && is_in_the_game)
}

fn is_blamed<P: Steps>(failure: &Failure<P>) -> bool {
    failure.followed.as_ref().is_some_and(|followed| followed.blamed().next().is_some())
}

fn is_only_slow<P: Steps>(failure: &Failure<P>) -> bool {
    let is_endless = failure.hang.as_ref().is_some_and(|hang| hang.line().is_some());
    failure.verdict == Verdict::TimeLimit
        && !is_endless
        && !is_blamed(failure)
        && failure.mistakes.mistakes().is_empty()
}
