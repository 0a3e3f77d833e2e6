//! The result of `check --json`. `docs/formats.md` explains each key.

use serde::Serialize;

use super::{sentences, steps};
use crate::check::{Failure, Findings, KEPT_OUTPUT, Outcome, Verdict};
use crate::follow::{Example, Grade, State};
use crate::puzzle::Answer;
use crate::puzzle::steps::{Cells, Steps};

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
    pub fn new<P: Steps>(findings: &'a Findings<P>) -> Self {
        let failure = findings.failure();
        let notes = findings.notes.iter();
        Self {
            puzzle: P::NAME,
            verdict: findings.verdict(),
            runs: findings.runs,
            seed: findings.seed,
            counterexample: failure.map(Counterexample::new),
            mistakes: failure.map(|failure| failure.mistakes.ids()).unwrap_or_default(),
            clues: failure.iter().flat_map(|failure| &failure.clues).map(|clue| clue.id).collect(),
            steps: failure
                .iter()
                .flat_map(|failure| &failure.followed)
                .flat_map(|it| &it.grades)
                .map(Step::new)
                .collect(),
            line: findings.line(),
            notes: notes
                .map(|note| Note {
                    id: note.kind.id(),
                    line: note.line,
                    text: sentences::note(note.kind, failure.is_some()),
                })
                .collect(),
            summary: sentences::summary(findings),
            stderr: match &findings.outcome {
                Outcome::DoesNotBuild { complaint, .. } => Some(complaint.clone()),
                _ => failure.and_then(sentences::error_message),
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
        let example = grade.example.as_ref().map(|example| match example {
            Example::Boards { before, expected, got, .. } => {
                Sample::Boards { before: rows(before), expected: rows(expected), got: rows(got) }
            }
            Example::Answer { start, expected, got } => Sample::Answer { before: rows(start), expected, got },
        });
        let seen = Seen {
            checked: grade.checked,
            wrong: grade.wrong,
            lines: grade.lines.ranges.iter().map(|lines| [*lines.start(), *lines.end()]).collect(),
            rule: grade.rule(),
            text: steps::fault(grade),
            example,
        };
        Self { step: grade.step.id, state: grade.state(), seen: (grade.state() != State::Unseen).then_some(seen) }
    }
}
