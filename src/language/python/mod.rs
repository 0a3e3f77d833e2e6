//! Python.

mod annotations;
mod crashes;
mod probe;
mod recipes;

use std::time::Duration;

use super::{Allowance, Grammar, Language, Pace, Runtime, Tool};
use crate::text::Text;

pub const LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py"],
    copy: "main.py",
    tool: Tool {
        names: &["python3", "python", "py"],
        runner: None,
        version: &["--version"],
        install: Text("Python 3 (python.org)", "Python 3(python.org)"),
    },
    runtime: CPYTHON,
    recipes: recipes::recipes,
    reword: |_, _| None,
    stricter: Some(annotations::STRICTER),
    grammar: Some(&GRAMMAR),
    step_grammar: Some(&STEP_GRAMMAR),
    probe: Some(probe::PROBE),
    crash_signs: crashes::SIGNS,
    innermost_call_is_last: true,
    other_line_breaks: &[],
};

static GRAMMAR: Grammar = Grammar::new(|| tree_sitter_python::LANGUAGE.into(), &[include_str!("queries.scm")]);
static STEP_GRAMMAR: Grammar = Grammar::new(|| tree_sitter_python::LANGUAGE.into(), &[include_str!("steps.scm")]);

const CPYTHON: Runtime = Runtime {
    seconds: Allowance { times: 3, plus: 2 },
    megabytes: Allowance { times: 2, plus: 32 },
    pace: Pace {
        cold_start: Duration::from_millis(20),
        warm_start: Duration::from_micros(200),
        per_cell: Duration::from_nanos(1500),
    },
};

pub const PYPY: Runtime = Runtime {
    megabytes: Allowance { times: 2, plus: 128 },
    pace: Pace { cold_start: Duration::from_millis(60), ..CPYTHON.pace },
    ..CPYTHON
};
