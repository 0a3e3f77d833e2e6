//! What a learner should know, whatever the verdict.

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub kind: NoteKind,
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteKind {
    /// It opens an input file of its own.
    ReadsFile,
    /// It sends its output to a file.
    WritesFile,
    /// It reads a number of tests first.
    TestCount,
    /// It is wrong only on a board with no cheese, which the judge never tries.
    NoCheese,
    /// It solves the puzzle of this name instead.
    OtherProblem(&'static str),
    /// Its Java class or package is one that the judge would refuse.
    ClassNotMain,
    UndefinedBehaviour(Cause),
    /// It mixes C's streams with C++'s, after turning their synchronisation off.
    MixedInput,
    /// It needs a `long` of 64 bits, which the judge has and this system lacks.
    NarrowLong,
    /// It builds only under this standard of its language.
    Standard(&'static str),
}

impl NoteKind {
    /// Whether, beside a failure, it is the first thing to put right.
    pub fn explains_a_failure(self) -> bool {
        matches!(self, Self::OtherProblem(_) | Self::UndefinedBehaviour(_) | Self::MixedInput | Self::NarrowLong)
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::ReadsFile => "reads-file",
            Self::WritesFile => "writes-file",
            Self::OtherProblem(_) => "other-problem",
            Self::TestCount => "test-count",
            Self::NoCheese => "no-cheese",
            Self::ClassNotMain => "class-not-main",
            Self::UndefinedBehaviour(_) => "undefined-behaviour",
            Self::MixedInput => "mixed-input",
            Self::NarrowLong => "narrow-long",
            Self::Standard(_) => "standard",
        }
    }
}
