//! Which words go with each finding.

use super::words;
use crate::check::{Failure, Findings, MEGABYTE, Outcome, Smallness, Verdict};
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

fn of_failure<P: Steps>(failure: &Failure<P>) -> Vec<String> {
    let mut sentences = Vec::new();
    match failure.verdict {
        Verdict::TimeLimit => sentences.push(words::over_time(failure.limits.time.as_millis() as f64 / 1000.0)),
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

pub fn note(kind: NoteKind, has_failed: bool) -> String {
    match kind {
        NoteKind::ReadsFile => words::READS_FILE.to_string(),
        NoteKind::WritesFile => words::WRITES_FILE.to_string(),
        NoteKind::OtherProblem(name) => words::other_problem(name),
        NoteKind::TestCount => words::TEST_COUNT.to_string(),
        NoteKind::NoCheese => words::NO_CHEESE.to_string(),
        NoteKind::ClassNotMain => words::CLASS_NOT_MAIN.to_string(),
        NoteKind::UndefinedBehaviour(fault) if has_failed => words::undefined_in_failure(with_remedy(fault)),
        NoteKind::UndefinedBehaviour(fault) => words::undefined(with_remedy(fault)),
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

pub fn remedy(cause: Cause) -> Option<Text> {
    match cause {
        Cause::MissingModule => Some(words::MISSING_MODULE_REMEDY),
        Cause::RecursionLimit => Some(words::RECURSION_LIMIT_REMEDY),
        Cause::StackOverflow => Some(words::STACK_OVERFLOW_REMEDY),
        Cause::MissingReturn => Some(words::MISSING_RETURN_REMEDY),
        Cause::VoidMain => Some(words::VOID_MAIN_REMEDY),
        _ => None,
    }
}

fn with_remedy(fault: Cause) -> String {
    remedy(fault).map_or(cause(fault), |remedy| format!("{} {remedy}", cause(fault)))
}
