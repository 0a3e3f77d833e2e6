//! A check's findings in words. A [`Report`] says each thing once, and [`screen`] and the page lay it out.

mod diagnose;
mod diagnostic;
mod excerpt;
mod json;
mod own_run;
pub mod screen;
mod sentences;
mod steps;
pub mod table;
pub(super) mod words;

use serde::Serialize;

use self::diagnostic::Diagnostic;
pub use self::json::Json;
use super::Story;
use crate::check::{Failure, Findings, Outcome, Verdict};
use crate::language::Source;
use crate::puzzle::MistakeSet;
use crate::puzzle::steps::Steps;
use crate::steps::State;
use crate::text::Locale;

/// In the order in which it is read.
#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    pub locale: Locale,
    verdict: Verdict,
    title: String,
    /// How many boards were tried.
    tried: String,
    summary: String,
    /// In the order of a game. Empty if none was seen.
    steps: Vec<StepState>,
    /// The likeliest cause first.
    #[serde(rename = "points")]
    diagnostics: Vec<Diagnostic>,
    case: Option<Case>,
    /// Whether it passed on fewer boards than were planned.
    #[serde(skip)]
    pub has_more: bool,
}

#[derive(Serialize)]
struct StepState {
    name: String,
    state: State,
    mark: char,
}

/// The failing board, as `solve` takes it.
#[derive(Serialize)]
struct Case {
    board: String,
    expected: String,
    /// `None` if the program was stopped.
    output: Option<String>,
}

impl Report {
    /// `source` is `None` for a command.
    pub fn new<P: Steps>(findings: &Findings<P>, source: Option<&Source>, locale: Locale) -> Self {
        let failure = findings.failure();
        locale.within(|| Self {
            locale,
            verdict: findings.verdict(),
            title: sentences::verdict(findings.verdict()).to_string(),
            tried: sentences::tried(findings),
            summary: sentences::under_the_verdict(findings),
            steps: failure.and_then(|failure| failure.grades.as_ref()).map(steps::strip).unwrap_or_default(),
            diagnostics: diagnose::all(findings, source),
            case: failure.map(Case::new),
            has_more: matches!(findings.outcome, Outcome::Passed { out_of_time: true, .. }),
        })
    }

    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Passed
    }

    /// The cause in a few words.
    fn cause(&self) -> String {
        let briefs: Vec<&str> =
            self.diagnostics.iter().filter_map(|it| Some(it.brief.as_ref()?.trim_end_matches('.'))).collect();
        briefs.join("; ")
    }
}

impl Case {
    fn new<P: Steps>(failure: &Failure<P>) -> Self {
        let stdout = &failure.run.stdout;
        let output = if stdout.trim().is_empty() { words::NOTHING.to_string() } else { excerpt::ends_of(stdout) };
        Self {
            board: failure.board.to_string(),
            expected: format!("{:#}", failure.expected),
            output: (!failure.verdict.is_limit()).then_some(output),
        }
    }
}

/// The failing board by the rules. Beside it go the program's own boards, or else its mistakes if they have names.
pub fn story<P: Steps>(findings: &Findings<P>) -> Option<Story> {
    let failure = findings.failure()?;
    let by = |mistakes| Story::new(failure.board.clone(), mistakes);
    Some(match &failure.grades {
        Some(grades) if !grades.own_moves.is_empty() => own_run::beside(&by(MistakeSet::default()), failure, grades),
        _ => by(failure.mistakes.clone()),
    })
}
