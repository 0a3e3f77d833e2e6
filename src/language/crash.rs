//! Reading why and where a program crashed from what its runtime printed.

use serde::{Deserialize, Serialize};

use super::Source;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash {
    pub cause: Cause,
    /// In the learner's source, from 1.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    OutOfRange,
    MissingKey,
    EmptyCollection,
    /// A value is `None`, `null` or `undefined`.
    NoValue,
    UndefinedName,
    WrongType,
    WrongValue,
    DivisionByZero,
    /// A line of the input is not what the program takes it for.
    MisreadInput,
    InputEnded,
    MissingFile,
    MissingModule,
    ChangedWhileLooping,
    RecursionLimit,
    StackOverflow,
    OutOfMemory,
    BadAddress,
    MissingReturn,
    /// A variable is read before it is set.
    UnsetVariable,
    VoidMain,
    FailedAssertion,
    Aborted,
    /// An error of no known kind was thrown and not caught.
    Uncaught,
    /// It chose to end with this status.
    Status(i32),
    Signal(i32),
}

impl Source {
    /// The crash that standard error tells of. Of several errors the last counts, since the others were survived.
    pub fn crash_in(&self, stderr: &str) -> Option<Crash> {
        let signs = self.language.crash_signs;
        let cause_on = |line: &str| signs.iter().find(|(sign, _)| line.contains(sign)).map(|&(_, cause)| cause);
        let lines: Vec<&str> = stderr.lines().collect();
        let causes = lines.iter().enumerate().filter_map(|(at, line)| Some((at, cause_on(line)?)));
        let (at, cause) = causes.max_by_key(|&(_, cause)| cause != Cause::Uncaught)?;
        // The line must be that error's own, and not where it was thrown again.
        let (before, after) = lines.split_at(if cause == Cause::Uncaught { 0 } else { at });
        let mut from_the_error = after.iter().chain(before).filter_map(|line| self.lines_in(line).next());
        let line =
            if self.language.innermost_call_is_last { from_the_error.next_back() } else { from_the_error.next() };
        Some(Crash { cause, line })
    }

    /// Why a program that printed no error ended with a status other than 0.
    pub fn crash_with_status(&self, status: i32) -> Crash {
        let syntax = self.syntax();
        if let Some(main) = syntax.spans("void-main").next() {
            return Crash { cause: Cause::VoidMain, line: Some(main.first_line) };
        }
        let mut exits = syntax.spans("exit-status").filter(|span| syntax.text(span) != "0");
        let line = match (exits.next(), exits.next()) {
            (Some(only), None) => Some(only.first_line),
            _ => None,
        };
        Crash { cause: Cause::Status(status), line }
    }

    /// The line of the first error in a compiler's complaint.
    pub fn first_error_in(&self, complaint: &str) -> Option<usize> {
        let mut errors = complaint.lines().filter(|line| line.contains("error:"));
        errors.find_map(|line| self.lines_in(line).next()).or_else(|| self.lines_in(complaint).next())
    }

    /// The lines of the source that a message cites, as `main.c:12` or `"main.py", line 12`.
    pub(super) fn lines_in<'a>(&self, message: &'a str) -> impl Iterator<Item = usize> + use<'a> {
        let (stem, unseen) = (self.language.copy, self.unseen_breaks());
        message.match_indices(stem).filter_map(move |(at, _)| {
            if message[..at].ends_with(|before: char| before.is_alphanumeric() || before == '_') {
                return None;
            }
            let rest = &message[at + stem.len()..];
            let number = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
            let line: usize = number.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()?;
            Some(line - unseen.iter().filter(|&&ended| ended < line).count())
        })
    }

    /// The lines, as the language counts them, that end where no editor ends one.
    fn unseen_breaks(&self) -> Vec<usize> {
        let breaks = self.text.chars().filter(|it| *it == '\n' || self.language.other_line_breaks.contains(it));
        breaks.zip(1..).filter(|&(character, _)| character != '\n').map(|(_, line)| line).collect()
    }
}
