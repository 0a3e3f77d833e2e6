//! A program's steps in words.

use std::ops::RangeInclusive;

use super::diagnostic::{self, Boards, Diagnostic, Id};
use super::{StepState, words};
use crate::grid::Grid;
use crate::language::Span;
use crate::puzzle::steps::{self, Step, Steps};
use crate::steps::{Example, Fault, Grade, Grades, Seen, State, Unseen};
use crate::text::Text;

/// In the order of a game, and empty if no step was seen.
pub(super) fn strip<P: Steps>(grades: &Grades<P>) -> Vec<StepState> {
    if grades.steps.iter().all(|grade| grade.seen.is_err()) {
        return Vec::new();
    }
    let entry = |grade: &Grade<P>| {
        let mark = match grade.state() {
            State::Right => '✓',
            State::Wrong => '✗',
            State::Unseen => '?',
        };
        StepState { name: grade.step.name.to_string(), state: grade.state(), mark }
    };
    in_order(grades).map(entry).collect()
}

fn in_order<P: Steps>(grades: &Grades<P>) -> impl Iterator<Item = &Grade<P>> {
    steps::in_order::<P>().into_iter().filter_map(|step| grades.steps.iter().find(|grade| grade.step == step))
}

pub fn wrong<P: Steps>(grades: &Grades<P>, step: &'static Step, seen: &Seen<P>, failing: &P) -> Diagnostic {
    let has_no_marks = grades.steps.iter().any(|grade| matches!(grade.seen, Err(Unseen::NoMarks)));
    let doing = match P::MARKING {
        Some(marking) if has_no_marks && step == P::ROUND[0] => words::either(marking.step.doing, step.name),
        _ => step.doing.to_string(),
    };
    let mut paragraphs: Vec<String> = fault(seen).iter().flat_map(|text| text.lines()).map(str::to_owned).collect();
    paragraphs.extend((!seen.spans.is_empty()).then(|| words::runs_on(place(&seen.spans))));
    Diagnostic {
        brief: Some(words::wrong_step(step.name)),
        example: seen.example.as_ref().and_then(|example| boards(example, &grades.variable, failing)),
        paragraphs,
        spans: seen.spans.clone(),
        ..Diagnostic::new(Id::Step(step.id), words::step_is_wrong(doing, seen.wrong, seen.checked, step.times))
    }
}

/// Why each unseen step is so, if any is.
pub fn unseen<P: Steps>(grades: &Grades<P>) -> Option<Diagnostic> {
    let unseen: Vec<_> = in_order(grades).filter_map(|grade| Some((grade.step, *grade.seen.as_ref().err()?))).collect();
    let paragraph = |alike: &[(&Step, Unseen)]| {
        let names = Vec::from_iter(alike.iter().map(|(step, _)| step.name.get())).join(", ");
        if alike.len() == grades.steps.len() {
            reason(alike[0].1).to_string()
        } else {
            format!("{names}: {}", reason(alike[0].1))
        }
    };
    let paragraphs: Vec<_> = unseen.chunk_by(|first, next| first.1 == next.1).map(paragraph).collect();
    (!paragraphs.is_empty()).then(|| Diagnostic { paragraphs, ..Diagnostic::new(Id::Unseen, words::NOT_GRADED) })
}

pub fn reason(reason: Unseen) -> Text {
    match reason {
        Unseen::Language => words::UNSEEN_LANGUAGE,
        Unseen::Probes => words::UNSEEN_PROBES,
        Unseen::LargeBoard => words::UNSEEN_LARGE_BOARD,
        Unseen::NoBoard => words::UNSEEN_NO_BOARD,
        Unseen::NeverChanges => words::UNSEEN_NEVER_CHANGES,
        Unseen::NotUnderstood => words::UNSEEN_NOT_UNDERSTOOD,
        Unseen::Doubtful => words::UNSEEN_DOUBTFUL,
        Unseen::NoMarks => words::UNSEEN_NO_MARKS,
        Unseen::Tangled => words::UNSEEN_TANGLED,
        Unseen::Harmless => words::UNSEEN_HARMLESS,
        Unseen::Downstream => words::UNSEEN_DOWNSTREAM,
        Unseen::NotReached => words::UNSEEN_NOT_REACHED,
    }
}

/// The lines of some spans, in words.
pub fn place(spans: &[Span]) -> String {
    let range = |lines: &RangeInclusive<usize>| {
        if lines.start() == lines.end() { lines.start().to_string() } else { words::range(lines.start(), lines.end()) }
    };
    match &diagnostic::lines_of(spans)[..] {
        [only] if only.start() == only.end() => words::line(only.start()),
        ranges => words::lines(Vec::from_iter(ranges.iter().map(range)).join(", ")),
    }
}

/// What is wrong with a step, if anything.
pub fn fault<P: Steps>(seen: &Seen<P>) -> Option<String> {
    let fault = match seen.example.as_ref()? {
        Example::Boards { fault: Fault::Own(fault), .. } => fault.to_string(),
        Example::Boards { fault: Fault::Misread((row, column)), .. } => words::misread_cell(row, column),
        Example::Boards { fault: Fault::StopsEarly, .. } => P::STOPS_EARLY.to_string(),
        Example::Boards { fault: Fault::GoesOn, .. } => P::GOES_ON.to_string(),
        Example::Boards { fault: Fault::Crashes, .. } => words::STEP_CRASHES.to_string(),
        Example::Boards { fault: Fault::IsStuck, .. } => words::STEP_IS_STUCK.to_string(),
        Example::Answer { expected, got: Some(got), .. } if got == expected => {
            words::PRINTS_MORE_THAN_ANSWER.to_string()
        }
        Example::Answer { expected, got: Some(got), .. } => words::adds_up_to(expected, got),
        Example::Answer { expected, got: None, .. } => words::adds_up_unprinted(expected),
    };
    Some(seen.miscount.as_ref().map_or(fault.clone(), |miscount| format!("{fault} {miscount}")))
}

fn boards<P: Steps>(example: &Example<P>, variable: &str, failing: &P) -> Option<Boards> {
    let rows = |looks: &Grid<u8>| looks.rows().map(<[u8]>::to_vec).collect();
    let alone = |cells| Boards {
        labels: vec![words::ON_THIS_BOARD.to_string()],
        looks: vec![rows(&P::looks(cells))],
        differing: Vec::new(),
    };
    match example {
        Example::Boards { before, fault: Fault::Crashes | Fault::IsStuck | Fault::GoesOn, .. } => Some(alone(before)),
        Example::Boards { before, expected, got, .. } => {
            let looks = [before, expected, got].map(P::looks);
            Some(Boards {
                labels: vec![words::before(variable), words::SHOULD_BE.to_string(), words::BUT_IS.to_string()],
                differing: got
                    .positions()
                    .filter(|&at| expected[at] != got[at] && looks[1][at] != looks[2][at])
                    .collect(),
                looks: looks.iter().map(rows).collect(),
            })
        }
        // The failing board is shown anyway.
        Example::Answer { start, .. } if *start == failing.values().map(|&value| Some(value)) => None,
        Example::Answer { start, .. } => Some(alone(start)),
    }
}
