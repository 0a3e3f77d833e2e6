//! C, and all that C++ shares with it.

mod crashes;
pub mod probe;
pub mod recipes;
mod unset;
mod windows;

use std::time::Duration;

use super::{Allowance, Grammar, Language, Pace, Runtime, Tool};
use crate::text::Text;

pub const LANGUAGE: Language = Language {
    name: "C",
    extensions: &["c"],
    copy: "main.c",
    tool: Tool {
        names: &["gcc", "clang"],
        runner: None,
        version: &["--version"],
        install: Text(
            "GCC or Clang (`apt install g++`, `xcode-select --install`, or MSYS2 on Windows)",
            "GCC 또는 Clang(`apt install g++`, `xcode-select --install`, Windows에서는 MSYS2)",
        ),
    },
    runtime: Runtime {
        seconds: Allowance::NONE,
        megabytes: Allowance::NONE,
        pace: Pace {
            cold_start: Duration::from_micros(1500),
            warm_start: Duration::from_micros(1500),
            per_cell: Duration::from_nanos(30),
        },
    },
    recipes: recipes::recipes,
    reword: |_, _| None,
    stricter: None,
    grammar: Some(&GRAMMAR),
    step_grammar: Some(&STEP_GRAMMAR),
    probe: Some(probe::PROBE),
    crash_signs: crashes::SIGNS,
    innermost_call_is_last: false,
    other_line_breaks: &[],
};

pub const QUERIES: &str = include_str!("queries.scm");
pub const STEP_QUERIES: &str = include_str!("steps.scm");

static GRAMMAR: Grammar = Grammar::new(|| tree_sitter_c::LANGUAGE.into(), &[QUERIES]);
static STEP_GRAMMAR: Grammar = Grammar::new(|| tree_sitter_c::LANGUAGE.into(), &[STEP_QUERIES]);
