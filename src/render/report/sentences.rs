//! Which words go with each finding.

use super::{excerpt, steps, words};
use crate::check::{End, Extra, Failure, Findings, MEGABYTE, Outcome, Pattern, Smallness, Verdict};
use crate::language::{Cause, NoteKind};
use crate::puzzle::steps::Steps;
use crate::text::Text;

/// As the judge words it.
pub fn verdict(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Passed => words::PASSED,
        Verdict::ExtraOutput => words::EXTRA_OUTPUT,
        Verdict::TimeLimit => words::TIME_LIMIT,
        Verdict::OutputLimit => words::OUTPUT_LIMIT,
        Verdict::MemoryLimit => words::MEMORY_LIMIT,
        Verdict::RuntimeError => words::RUNTIME_ERROR,
        Verdict::WrongAnswer => words::WRONG_ANSWER,
        Verdict::CompileError => words::COMPILE_ERROR,
    }
}

/// For JSON: all that is said outside the steps, the mistakes and the notes.
pub fn summary<P: Steps>(findings: &Findings<P>) -> String {
    let mut sentences = vec![tried(findings), under_the_verdict(findings)];
    if let Some(failure) = findings.failure() {
        sentences.extend(failure.hang.as_ref().map(steps::hang::<P>));
        sentences.extend([survived(failure), crash(failure), output(failure)].into_iter().flatten());
    }
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

/// Empty unless a board failed.
pub fn tried<P: Steps>(findings: &Findings<P>) -> String {
    findings.failure().map_or(String::new(), |_| words::tried(findings.runs, findings.seed))
}

pub fn under_the_verdict<P: Steps>(findings: &Findings<P>) -> String {
    let mut sentences = Vec::new();
    match &findings.outcome {
        Outcome::DoesNotBuild { .. } => {}
        Outcome::Passed { largest: (height, width), out_of_time } => {
            sentences.push(words::all_right(findings.runs, height, width, findings.seed));
            if *out_of_time {
                sentences.push(words::FEWER_BOARDS.to_string());
            }
        }
        Outcome::Failed(failure) => sentences = of_failure(failure),
    }
    sentences.extend(findings.right_behind_habits.map(words::right_behind_habits));
    sentences.join(" ")
}

pub fn crash<P: Steps>(failure: &Failure<P>) -> Option<String> {
    let crash = failure.crash?;
    Some(crash.line.map_or_else(|| cause(crash.cause), |line| words::on_line(line, cause(crash.cause))))
}

pub fn survived<P: Steps>(failure: &Failure<P>) -> Option<String> {
    (failure.crash.is_some() && failure.run.end == End::Finished).then(|| words::SURVIVED_ERROR.to_string())
}

pub fn error_message<P: Steps>(failure: &Failure<P>) -> Option<String> {
    let stderr = &failure.run.stderr;
    (failure.crash.is_some() && !failure.verdict.is_limit() && !stderr.trim().is_empty())
        .then(|| excerpt::error_in(stderr))
}

/// What is wrong with what it prints, whatever the board.
pub fn output<P: Steps>(failure: &Failure<P>) -> Option<String> {
    match (failure.extra, &failure.pattern) {
        (Some(extra), _) => Some(advice(extra).to_string()),
        (None, Some(Pattern::Nothing)) if failure.crash.is_none() => Some(words::PRINTS_NOTHING.to_string()),
        (None, Some(Pattern::Always(answer))) => Some(words::always_prints(answer)),
        _ => None,
    }
}

fn of_failure<P: Steps>(failure: &Failure<P>) -> Vec<String> {
    let mut sentences = Vec::new();
    match failure.verdict {
        Verdict::TimeLimit => sentences.push(words::over_time(failure.limits.time.as_secs_f64())),
        Verdict::MemoryLimit => sentences.push(words::over_memory(failure.limits.memory / MEGABYTE)),
        Verdict::OutputLimit => sentences.push(words::over_output(failure.limits.output / MEGABYTE)),
        _ => {}
    }
    match failure.pypy_passes {
        Some(true) => sentences.push(words::PYPY_PASSES.to_string()),
        Some(false) => sentences.push(words::PYPY_FAILS.to_string()),
        None => {}
    }
    if failure.also_prints_more {
        sentences.push(words::ALSO_EXTRA.to_string());
    }
    if failure.smallness == Smallness::OutOfTime {
        sentences.push(words::MAY_BE_SMALLER.to_string());
    }
    sentences
}

fn advice(extra: Extra) -> Text {
    match extra {
        Extra::Before => words::PRINTS_BEFORE,
        Extra::After => words::PRINTS_AFTER,
        Extra::Label => words::PRINTS_LABEL,
        Extra::Repeat => words::PRINTS_TWICE,
    }
}

pub fn note(kind: NoteKind, has_failed: bool) -> String {
    match kind {
        NoteKind::ReadsFile => words::READS_FILE.to_string(),
        NoteKind::WritesFile => words::WRITES_FILE.to_string(),
        NoteKind::OtherProblem(name) => words::other_problem(name),
        NoteKind::TestCount => words::TEST_COUNT.to_string(),
        NoteKind::NoCheese => words::NO_CHEESE.to_string(),
        NoteKind::ClassNotMain => words::CLASS_NOT_MAIN.to_string(),
        NoteKind::UndefinedBehaviour(fault) if has_failed => words::undefined_in_failure(cause(fault)),
        NoteKind::UndefinedBehaviour(fault) => words::undefined(cause(fault)),
        NoteKind::MixedInput => words::MIXED_INPUT.to_string(),
        NoteKind::NarrowLong => words::NARROW_LONG.to_string(),
        NoteKind::Standard(name) => words::standard(name),
    }
}

pub fn note_in_brief(kind: NoteKind) -> String {
    match kind {
        NoteKind::ReadsFile => words::READS_FILE_IN_BRIEF.to_string(),
        NoteKind::WritesFile => words::WRITES_FILE_IN_BRIEF.to_string(),
        NoteKind::OtherProblem(name) => words::other_problem_in_brief(name),
        NoteKind::TestCount => words::TEST_COUNT_IN_BRIEF.to_string(),
        NoteKind::NoCheese => words::NO_CHEESE_IN_BRIEF.to_string(),
        NoteKind::ClassNotMain => words::CLASS_NOT_MAIN_IN_BRIEF.to_string(),
        NoteKind::UndefinedBehaviour(_) => words::UNDEFINED_IN_BRIEF.to_string(),
        NoteKind::MixedInput => words::MIXED_INPUT_IN_BRIEF.to_string(),
        NoteKind::NarrowLong => words::NARROW_LONG_IN_BRIEF.to_string(),
        NoteKind::Standard(name) => words::standard_in_brief(name),
    }
}

pub fn cause(cause: Cause) -> String {
    let text = match cause {
        Cause::OutOfRange => words::OUT_OF_RANGE,
        Cause::MissingKey => words::MISSING_KEY,
        Cause::EmptyCollection => words::EMPTY_COLLECTION,
        Cause::NoValue => words::NO_VALUE,
        Cause::UndefinedName => words::UNDEFINED_NAME,
        Cause::WrongType => words::WRONG_TYPE,
        Cause::WrongValue => words::WRONG_VALUE,
        Cause::DivisionByZero => words::DIVISION_BY_ZERO,
        Cause::MisreadInput => words::MISREAD_INPUT,
        Cause::InputEnded => words::INPUT_ENDED,
        Cause::MissingFile => words::MISSING_FILE,
        Cause::MissingModule => words::MISSING_MODULE,
        Cause::ChangedWhileLooping => words::CHANGED_WHILE_LOOPING,
        Cause::RecursionLimit => words::RECURSION_LIMIT,
        Cause::StackOverflow => words::STACK_OVERFLOW,
        Cause::OutOfMemory => words::OUT_OF_MEMORY,
        Cause::BadAddress => words::BAD_ADDRESS,
        Cause::MissingReturn => words::MISSING_RETURN,
        Cause::UnsetVariable => words::UNSET_VARIABLE,
        Cause::VoidMain => words::VOID_MAIN,
        Cause::FailedAssertion => words::FAILED_ASSERTION,
        Cause::Aborted => words::ABORTED,
        Cause::Uncaught => words::UNCAUGHT,
        Cause::Status(status) => return words::status(status),
        Cause::Signal(signal) => return words::signal(signal),
    };
    text.to_string()
}
