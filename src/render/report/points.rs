//! The things that a report has to tell, each with its evidence and its lines.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{excerpt, sentences, steps, words};
use crate::check::{Failure, Findings, Outcome, Pattern, Verdict};
use crate::follow::{Example, Fault, Grade, Hang};
use crate::grid::{Grid, Position};
use crate::language::Note;
use crate::puzzle::Mistake;
use crate::puzzle::steps::{ANSWER, Steps};
use crate::text::Text;

#[derive(Default, Serialize)]
pub struct Point {
    pub kind: Kind,
    pub heading: String,
    /// The same in a few words, if it is worth a place in a table.
    #[serde(skip)]
    pub brief: Option<String>,
    pub example: Option<Boards>,
    pub paragraphs: Vec<String>,
    pub message: Option<Message>,
    /// Of the source, from 1.
    pub lines: Vec<RangeInclusive<usize>>,
    /// Those of them to read first.
    pub focus: Option<RangeInclusive<usize>>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Fault,
    Advice,
    Note,
}

/// A board before a step, as it should be after it, and as it is. Just the first, where no board comes of the step.
#[derive(Serialize)]
pub struct Boards {
    pub labels: Vec<String>,
    /// Rows of indexes into the legend.
    pub looks: Vec<Vec<Vec<u8>>>,
    /// Between the second and the third.
    pub differing: Vec<Position>,
}

/// What a compiler or a crash printed.
#[derive(Serialize)]
pub struct Message {
    pub label: Text,
    pub text: String,
    /// The line of it that names the error.
    pub error: Option<String>,
}

pub fn of<P: Steps>(findings: &Findings<P>) -> Vec<Point> {
    let mut points = match &findings.outcome {
        Outcome::Passed { .. } => Vec::new(),
        Outcome::Failed(failure) => of_failure(failure),
        Outcome::DoesNotBuild { complaint, line } => vec![compile_error(complaint, *line)],
    };
    // With its logic right, a program fails only by what the notes say.
    let is_cause = |note: &&Note| findings.right_behind_habits.is_some() || note.kind.explains_a_failure();
    let (causes, others): (Vec<&Note>, Vec<&Note>) = findings.notes.iter().partition(is_cause);
    let has_failed = findings.failure().is_some();
    if !causes.is_empty() {
        points.retain(|point| point.heading != words::UNNAMED.get());
    }
    points.splice(0..0, causes.into_iter().map(|it| note(it, has_failed)));
    points.extend(others.into_iter().map(|it| note(it, has_failed)));
    points
}

fn of_failure<P: Steps>(failure: &Failure<P>) -> Vec<Point> {
    let mut points = Vec::new();
    points.extend(crash(failure));
    points.extend(failure.hang.as_ref().map(hang::<P>));
    let blamed = || failure.followed.iter().flat_map(|followed| followed.blamed());
    points.extend(blamed().map(|grade| wrong_step(grade, failure)));
    points.extend(failure.mistakes.mistakes().iter().map(|&mistake| known_mistake(mistake)));
    if !blamed().any(|grade| grade.step == ANSWER) {
        points.extend(output(failure));
    }
    if points.is_empty() && failure.verdict == Verdict::WrongAnswer {
        points.push(advice(words::UNNAMED, vec![words::compare_with_trace(P::NAME)]));
    }
    if !failure.clues.is_empty() {
        points.push(advice(words::CLUES, failure.clues.iter().map(|clue| format!("- {}", clue.description)).collect()));
    }
    points
}

fn compile_error(complaint: &str, line: Option<usize>) -> Point {
    let error = excerpt::error_line(complaint.lines());
    Point {
        brief: line.map(words::line),
        message: Some(Message { label: words::COMPILER, text: excerpt::start_of(complaint), error }),
        ..at(line, line.map_or(words::DOES_NOT_BUILD.to_string(), words::first_error_at))
    }
}

fn crash<P: Steps>(failure: &Failure<P>) -> Option<Point> {
    let (crash, heading) = (failure.crash?, sentences::crash(failure)?);
    let message = |text: String| Message { label: words::STDERR, error: excerpt::error_line(text.lines().rev()), text };
    let (first, rest) = first_sentence(&heading);
    Some(Point {
        brief: Some(first.trim_end_matches('.').to_owned()),
        paragraphs: rest.into_iter().chain(sentences::survived(failure)).collect(),
        message: sentences::error_message(failure).map(message),
        ..at(crash.line, first)
    })
}

fn hang<P: Steps>(hang: &Hang) -> Point {
    let (lines, brief) = match hang {
        Hang::Rounds { line, .. } | Hang::Loop { line } => (*line..=*line, words::ENDLESS_LOOP),
        Hang::Queue { line } => (*line..=*line, words::RUNAWAY_QUEUE),
        Hang::Slow { lines } => (lines.clone(), words::SLOW),
    };
    let (heading, rest) = first_sentence(&steps::hang::<P>(hang));
    Point {
        heading,
        brief: Some(format!("{brief}, {}", steps::span(&lines))),
        paragraphs: rest.into_iter().collect(),
        lines: vec![lines.clone()],
        focus: Some(lines),
        ..Point::default()
    }
}

fn wrong_step<P: Steps>(grade: &Grade<P>, failure: &Failure<P>) -> Point {
    // What holds on every board says more than one example.
    let always = if grade.step == ANSWER { sentences::output(failure) } else { None };
    let what = if always.is_some() { output_in_brief(failure) } else { grade.step.name };
    Point {
        heading: steps::headline(grade),
        brief: Some(format!("{what}: {}", steps::place(&grade.lines))),
        example: if always.is_none() { boards(grade, &failure.board) } else { None },
        paragraphs: paragraphs(&always.or(steps::fault(grade)).unwrap_or_default()),
        lines: grade.lines.ranges.clone(),
        focus: steps::focus(&grade.lines).cloned(),
        ..Point::default()
    }
}

fn boards<P: Steps>(grade: &Grade<P>, failing: &P) -> Option<Boards> {
    let rows = |looks: &Grid<u8>| looks.rows().map(<[u8]>::to_vec).collect();
    let alone = |cells| Boards {
        labels: vec![words::ON_THIS_BOARD.to_string()],
        looks: vec![rows(&P::looks(cells))],
        differing: Vec::new(),
    };
    match grade.example.as_ref()? {
        Example::Boards { before, fault: Fault::Crashes | Fault::IsStuck | Fault::GoesOn, .. } => Some(alone(before)),
        Example::Boards { before, expected, got, .. } => {
            let looks = [before, expected, got].map(P::looks);
            Some(Boards {
                labels: vec![words::before(&grade.variable), words::SHOULD_BE.to_string(), words::BUT_IS.to_string()],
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

fn known_mistake<Rules>(mistake: &Mistake<Rules>) -> Point {
    Point {
        brief: Some(mistake.title.to_string()),
        ..advice(words::known_mistake(mistake.title, mistake.id), paragraphs(&mistake.explain()))
    }
}

fn output<P: Steps>(failure: &Failure<P>) -> Option<Point> {
    let (heading, rest) = first_sentence(&sentences::output(failure)?);
    Some(Point { brief: Some(output_in_brief(failure).to_string()), ..advice(heading, rest.into_iter().collect()) })
}

fn output_in_brief<P: Steps>(failure: &Failure<P>) -> Text {
    match (failure.extra, &failure.pattern) {
        (Some(_), _) => words::MORE_THAN_ANSWER,
        (None, Some(Pattern::Nothing)) => words::NO_OUTPUT,
        (None, _) => words::SAME_OUTPUT,
    }
}

fn note(note: &Note, has_failed: bool) -> Point {
    Point {
        kind: Kind::Note,
        brief: Some(sentences::note_in_brief(note.kind)),
        paragraphs: vec![sentences::note(note.kind, has_failed)],
        ..at(note.line, note.line.map_or(words::NOTE.to_string(), words::note_at))
    }
}

fn advice(heading: impl ToString, paragraphs: Vec<String>) -> Point {
    Point { kind: Kind::Advice, heading: heading.to_string(), paragraphs, ..Point::default() }
}

fn at(line: Option<usize>, heading: String) -> Point {
    let focus = line.map(|line| line..=line);
    Point { heading, lines: focus.iter().cloned().collect(), focus, ..Point::default() }
}

pub fn paragraphs(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

/// The first sentence, which makes a heading, and any others.
fn first_sentence(text: &str) -> (String, Option<String>) {
    match text.split_once(". ") {
        Some((first, rest)) => (format!("{first}."), Some(rest.to_owned())),
        None => (text.to_owned(), None),
    }
}
