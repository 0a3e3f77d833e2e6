//! What is known of each language: how the judge builds and runs it, its syntax, and how it crashes.
//!
//! Nothing here starts a process. A language says what to do, as a [`Recipe`], and `process` does it.

mod c;
mod cpp;
mod crash;
mod highlight;
mod java;
mod javascript;
mod note;
pub mod outline;
mod probe;
mod python;
mod recipe;
mod rust;
mod source;
mod syntax;

use std::path::Path;
use std::time::Duration;

pub use self::crash::{Cause, Crash};
pub use self::highlight::Token;
pub use self::note::{Note, NoteKind};
use self::probe::Probe;
pub use self::python::PYPY;
pub use self::recipe::{Call, Purpose, Recipe, Setting};
pub use self::source::{INPUT_FILE, OUTPUT_FILE, Source, StreamFile};
use self::syntax::Grammar;
pub use self::syntax::Span;
use crate::text::Text;

pub const ALL: [&Language; 6] =
    [&python::LANGUAGE, &c::LANGUAGE, &cpp::LANGUAGE, &java::LANGUAGE, &javascript::LANGUAGE, &rust::LANGUAGE];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The name of the source's copy, which messages give in place of the learner's.
    pub copy: &'static str,
    pub tool: Tool,
    pub runtime: Runtime,
    /// The ways to build a source, the judge's usual one first.
    pub recipes: fn(&Source, &Setting) -> Vec<Recipe>,
    /// Given a complaint, the source reworded for a compiler that refuses what the judge's accepts.
    pub reword: fn(&Source, &str) -> Option<Source>,
    pub stricter: Option<Stricter>,
    /// With the queries for building it, and those for following its steps. Few checks need both.
    grammar: Option<&'static Grammar>,
    step_grammar: Option<&'static Grammar>,
    probe: Option<Probe>,
    /// What its runtime prints for each cause of a crash, the more telling first.
    crash_signs: &'static [(&'static str, Cause)],
    /// Whether a trace ends with the innermost call.
    innermost_call_is_last: bool,
    /// What else its tools count as the end of a line.
    other_line_breaks: &'static [char],
}

/// For a language whose newer versions run what the judge's crashes on.
pub struct Stricter {
    /// The first such version.
    pub standard: &'static str,
    /// A copy that crashes there under any version, if the source has such a place.
    pub copy: fn(&Source) -> Option<Source>,
    /// The learner's line for a crash on a line of the copy, unless that is no such place.
    pub own_line: fn(&Source, usize) -> Option<usize>,
}

/// The compiler or interpreter.
pub struct Tool {
    /// The first of these on PATH is used.
    pub names: &'static [&'static str],
    /// What runs the program, if that is another tool of the same kit.
    pub runner: Option<&'static str>,
    /// Arguments with which a working tool succeeds.
    pub version: &'static [&'static str],
    pub install: Text,
}

/// What the judge allows a kind of program, and how fast such programs are.
#[derive(Clone, Copy)]
pub struct Runtime {
    pub seconds: Allowance,
    pub megabytes: Allowance,
    pub pace: Pace,
}

/// What the judge makes of a problem's limit for a language.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub times: u32,
    pub plus: u32,
}

/// About how long a learner's program takes, to plan how many runs there is time for.
#[derive(Clone, Copy)]
pub struct Pace {
    pub cold_start: Duration,
    pub warm_start: Duration,
    /// For each cell of each round.
    pub per_cell: Duration,
}

/// Whether standard error says, in the way of any language, that memory ran out.
pub fn tells_of_no_memory(stderr: &str) -> bool {
    let mut signs = ALL.iter().flat_map(|language| language.crash_signs);
    signs.any(|&(sign, cause)| cause == Cause::OutOfMemory && stderr.contains(sign))
}

/// Whether some code takes a solution's input, in the way of any language. `input("Sure?")` is a script's.
pub fn reads_input(code: &str) -> bool {
    const SIGNS: &str = "input() stdin open(0 scanf cin getchar System.in readLine( nextInt( nextToken( readFileSync(0";
    let mut found = SIGNS.split(' ').flat_map(|sign| code.match_indices(sign));
    found.any(|(at, _)| !code[..at].ends_with(char::is_alphanumeric))
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        ALL.into_iter().find(|language| language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known)))
    }

    pub fn has_probes(&self) -> bool {
        self.probe.is_some()
    }

    pub fn is_python(&self) -> bool {
        self.name == python::LANGUAGE.name
    }
}

impl Runtime {
    /// For a command, whose language is not known: the most that any gets.
    pub const UNKNOWN: Self = Self {
        pace: Pace {
            cold_start: Duration::from_millis(10),
            warm_start: Duration::from_millis(10),
            per_cell: Duration::from_nanos(200),
        },
        ..PYPY
    };
}

impl Allowance {
    const NONE: Self = Self { times: 1, plus: 0 };

    pub fn on(self, limit: f64) -> f64 {
        limit * f64::from(self.times) + f64::from(self.plus)
    }
}
