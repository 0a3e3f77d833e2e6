//! From a check's findings to its diagnostics, the likeliest cause first.

use super::diagnostic::{Diagnostic, Id, Message};
use super::{excerpt, sentences, steps, words};
use crate::check::{End, Extra, Failure, Findings, Outcome, Pattern, Verdict};
use crate::language::{Note, Source, Span};
use crate::puzzle::Mistake;
use crate::puzzle::steps::{ANSWER, Steps};
use crate::steps::{Hang, HangKind};

pub fn all<P: Steps>(findings: &Findings<P>, source: Option<&Source>) -> Vec<Diagnostic> {
    let at = |line: Option<usize>| Vec::from_iter(source.zip(line).and_then(|(source, line)| source.line(line)));
    // With its logic right, a program fails only by what the notes say.
    let has_wrong_logic = findings.right_behind_habits.is_none();
    let is_cause = |note: &&Note| !has_wrong_logic || note.kind.explains_a_failure();
    let (causes, others): (Vec<&Note>, Vec<&Note>) = findings.notes.iter().partition(is_cause);
    let note = |it: &Note| note(it, findings.failure().is_some(), at(it.line));

    let mut all: Vec<_> = causes.into_iter().map(note).collect();
    match &findings.outcome {
        Outcome::Passed { .. } => {}
        Outcome::DoesNotBuild { complaint, line } => all.push(compile_error(complaint, *line, at(*line))),
        Outcome::Failed(failure) => {
            all.extend(crash(failure, at(failure.crash.and_then(|crash| crash.line))));
            all.extend(failure.hang.as_ref().map(hang::<P>));
            all.extend(wrong_steps_and_output(failure).into_iter().filter(|_| has_wrong_logic));
            all.extend(failure.mistakes.mistakes().iter().map(|&mistake| known_mistake(mistake)));
            if all.is_empty() && failure.verdict == Verdict::WrongAnswer {
                all.push(hint(words::UNNAMED, vec![words::compare_with_trace(P::NAME)]));
            }
            let clues: Vec<_> = failure.clues.iter().map(|clue| format!("- {}", clue.description)).collect();
            all.extend((!clues.is_empty()).then(|| hint(words::CLUES, clues)));
        }
    }
    all.extend(others.into_iter().map(note));
    all.extend(
        findings.failure().filter(|_| has_wrong_logic).and_then(|failure| steps::unseen(failure.grades.as_ref()?)),
    );
    all
}

fn compile_error(complaint: &str, line: Option<usize>, spans: Vec<Span>) -> Diagnostic {
    let (text, error) = (excerpt::start_of(complaint), excerpt::error_line(complaint.lines()));
    Diagnostic {
        brief: line.map(words::line),
        message: Some(Message { label: words::COMPILER.to_string(), text, error }),
        spans,
        ..Diagnostic::new(Id::CompileError, line.map_or(words::DOES_NOT_BUILD.to_string(), words::first_error_at))
    }
}

fn crash<P: Steps>(failure: &Failure<P>, spans: Vec<Span>) -> Option<Diagnostic> {
    let (crash, stderr) = (failure.crash?, &failure.run.stderr);
    let cause = sentences::cause(crash.cause);
    let heading = crash.line.map_or(cause.clone(), |line| words::on_line(line, cause));
    let survived = (failure.run.end == End::Finished).then_some(words::SURVIVED_ERROR);
    let message = |text: String| Message {
        label: words::STDERR.to_string(),
        error: excerpt::error_line(text.lines().rev()),
        text,
    };
    Some(Diagnostic {
        brief: Some(heading.clone()),
        paragraphs: sentences::remedy(crash.cause).into_iter().chain(survived).map(|text| text.to_string()).collect(),
        message: (!failure.verdict.is_limit() && !stderr.trim().is_empty()).then(|| message(excerpt::error_in(stderr))),
        spans,
        ..Diagnostic::new(Id::Crash, heading)
    })
}

fn hang<P: Steps>(Hang { kind, span }: &Hang) -> Diagnostic {
    let (line, place) = (span.first_line, steps::place(std::slice::from_ref(span)));
    let (id, brief, heading, more) = match kind {
        HangKind::Rounds { useful } => {
            (Id::EndlessLoop, words::ENDLESS_LOOP, words::endless(line), useful.map(P::stalls_after))
        }
        HangKind::Loop => (Id::EndlessLoop, words::ENDLESS_LOOP, words::endless(line), None),
        HangKind::Queue => {
            (Id::EndlessLoop, words::RUNAWAY_QUEUE, words::runaway_queue(line), Some(words::QUEUE_ONCE.to_string()))
        }
        HangKind::Slow => (Id::Slow, words::SLOW, words::JUST_SLOW.to_string(), Some(words::time_goes_on(&place))),
    };
    let (brief, paragraphs) = (Some(format!("{brief}, {place}")), Vec::from_iter(more));
    Diagnostic { brief, paragraphs, spans: vec![span.clone()], ..Diagnostic::new(id, heading) }
}

/// What holds of its output on every board says more than one example of a wrong answer, and so takes its place.
fn wrong_steps_and_output<P: Steps>(failure: &Failure<P>) -> Vec<Diagnostic> {
    let blamed = failure.grades.iter().flat_map(|grades| grades.blamed().map(move |(step, seen)| (grades, step, seen)));
    let mut all: Vec<_> = blamed.map(|(grades, step, seen)| steps::wrong(grades, step, seen, &failure.board)).collect();
    if let Some(output) = output(failure) {
        let answer = all.pop_if(|last| last.id == Id::Step(ANSWER.id));
        all.push(Diagnostic { spans: answer.map(|it| it.spans).unwrap_or_default(), ..output });
    }
    all
}

fn output<P: Steps>(failure: &Failure<P>) -> Option<Diagnostic> {
    let more = |heading, remedy| (words::MORE_THAN_ANSWER, ToString::to_string(&heading), Some(remedy));
    let (brief, heading, remedy) = match (failure.extra, &failure.pattern) {
        (Some(Extra::Before), _) => more(words::PRINTS_BEFORE, words::PRINTS_BEFORE_REMEDY),
        (Some(Extra::After), _) => more(words::PRINTS_AFTER, words::PRINTS_AFTER_REMEDY),
        (Some(Extra::Label), _) => more(words::PRINTS_LABEL, words::PRINTS_LABEL_REMEDY),
        (Some(Extra::Repeat), _) => more(words::PRINTS_TWICE, words::PRINTS_TWICE_REMEDY),
        (None, Some(Pattern::Nothing)) if failure.crash.is_none() => {
            (words::NO_OUTPUT, words::PRINTS_NOTHING.to_string(), Some(words::PRINTS_NOTHING_REMEDY))
        }
        (None, Some(Pattern::Always(answer))) => (words::SAME_OUTPUT, words::always_prints(answer), None),
        _ => return None,
    };
    let paragraphs = remedy.iter().map(ToString::to_string).collect();
    Some(Diagnostic { brief: Some(brief.to_string()), paragraphs, ..Diagnostic::new(Id::Output, heading) })
}

fn known_mistake<Rules>(mistake: &Mistake<Rules>) -> Diagnostic {
    Diagnostic {
        brief: Some(mistake.title.to_string()),
        paragraphs: mistake.explain().lines().map(str::to_owned).collect(),
        ..Diagnostic::new(Id::Mistake(mistake.id), words::known_mistake(mistake.title, mistake.id))
    }
}

fn note(note: &Note, has_failed: bool, spans: Vec<Span>) -> Diagnostic {
    Diagnostic {
        brief: Some(sentences::note_in_brief(note.kind)),
        paragraphs: vec![sentences::note(note.kind, has_failed)],
        spans,
        ..Diagnostic::new(Id::Note(note.kind.id()), note.line.map_or(words::NOTE.to_string(), words::note_at))
    }
}

fn hint(heading: impl ToString, paragraphs: Vec<String>) -> Diagnostic {
    Diagnostic { paragraphs, ..Diagnostic::new(Id::Hint, heading) }
}
