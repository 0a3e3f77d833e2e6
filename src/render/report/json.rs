//! The result of `check --json`. `docs/formats.md` explains each key.

use serde::Serialize;

use super::diagnostic::{self, Diagnostic, Id};
use super::{Report, steps};
use crate::check::{Failure, Findings, KEPT_OUTPUT, Outcome, Verdict};
use crate::puzzle::Answer;
use crate::puzzle::steps::{Cells, Steps};
use crate::steps::{Example, Grade, State};

#[derive(Serialize)]
pub struct Json<'a> {
    puzzle: &'static str,
    verdict: Verdict,
    runs: usize,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    mistakes: Vec<&'static str>,
    clues: Vec<&'static str>,
    steps: Vec<Step<'a>>,
    line: Option<usize>,
    notes: Vec<Note>,
    summary: String,
    stderr: Option<String>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: &'a Answer,
    output: &'a str,
}

#[derive(Serialize)]
struct Step<'a> {
    step: &'static str,
    state: State,
    #[serde(flatten)]
    seen: Option<Seen<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

#[derive(Serialize)]
struct Seen<'a> {
    checked: usize,
    wrong: usize,
    lines: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<Sample<'a>>,
}

type Rows<'a> = Vec<&'a [Option<i8>]>;

#[derive(Serialize)]
#[serde(untagged)]
enum Sample<'a> {
    Boards { before: Rows<'a>, expected: Rows<'a>, got: Rows<'a> },
    Answer { before: Rows<'a>, expected: &'a Answer, got: &'a Option<Answer> },
}

#[derive(Serialize)]
struct Note {
    id: &'static str,
    line: Option<usize>,
    text: String,
}

impl<'a> Json<'a> {
    pub fn new<P: Steps>(findings: &'a Findings<P>, report: &Report) -> Self {
        let (failure, diagnostics) = (findings.failure(), report.diagnostics.iter());
        let grades = failure.iter().flat_map(|failure| &failure.grades).flat_map(|grades| &grades.steps);
        let note = |it: &Diagnostic| {
            let Id::Note(id) = it.id else { return None };
            Some(Note { id, line: it.first_line(), text: it.paragraphs.join(" ") })
        };
        let told =
            diagnostics.clone().filter(|it| matches!(it.id, Id::Crash | Id::EndlessLoop | Id::Slow | Id::Output));
        let told = told.flat_map(|it| [&it.heading].into_iter().chain(&it.paragraphs));
        let summary = [&report.tried, &report.summary].into_iter().chain(told).filter(|sentence| !sentence.is_empty());
        let mut stops =
            diagnostics.clone().filter(|it| matches!(it.id, Id::CompileError | Id::Crash | Id::EndlessLoop));
        Self {
            puzzle: P::NAME,
            verdict: report.verdict,
            runs: findings.runs,
            seed: findings.seed,
            counterexample: failure.map(Counterexample::new),
            mistakes: failure.map(|failure| failure.mistakes.ids()).unwrap_or_default(),
            clues: failure.iter().flat_map(|failure| &failure.clues).map(|clue| clue.id).collect(),
            steps: report.locale.within(|| grades.map(Step::new).collect()),
            line: stops.clone().find_map(Diagnostic::first_line),
            notes: diagnostics.filter_map(note).collect(),
            summary: Vec::from_iter(summary.map(String::as_str)).join(" "),
            stderr: match &findings.outcome {
                Outcome::DoesNotBuild { complaint, .. } => Some(complaint.clone()),
                _ => stops.find_map(|it| Some(it.message.as_ref()?.text.clone())),
            },
        }
    }
}

impl<'a> Counterexample<'a> {
    fn new<P: Steps>(failure: &'a Failure<P>) -> Self {
        // What a stopped program had printed depends on the moment that it was stopped.
        let stdout = if failure.verdict.is_limit() { "" } else { &failure.run.stdout };
        let output = &stdout[stdout.ceil_char_boundary(stdout.len().saturating_sub(KEPT_OUTPUT))..];
        Self { input: failure.board.to_string(), expected: &failure.expected, output }
    }
}

impl<'a> Step<'a> {
    fn new<P: Steps>(grade: &'a Grade<P>) -> Self {
        let rows = |cells: &'a Cells| cells.rows().collect();
        let sample = |example: &'a Example<P>| match example {
            Example::Boards { before, expected, got, .. } => {
                Sample::Boards { before: rows(before), expected: rows(expected), got: rows(got) }
            }
            Example::Answer { start, expected, got } => Sample::Answer { before: rows(start), expected, got },
        };
        let seen = grade.seen.as_ref().ok().map(|seen| Seen {
            checked: seen.checked,
            wrong: seen.wrong,
            lines: diagnostic::lines_of(&seen.spans).iter().map(|lines| [*lines.start(), *lines.end()]).collect(),
            rule: seen.example.as_ref().and_then(Example::rule),
            text: steps::fault(seen),
            example: seen.example.as_ref().map(sample),
        });
        let reason = grade.seen.as_ref().err().map(|&reason| steps::reason(reason).get());
        Self { step: grade.step.id, state: grade.state(), seen, reason }
    }
}
