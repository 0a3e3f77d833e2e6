//! Java.

mod crashes;
mod probe;
mod recipes;

use std::time::Duration;

use super::{Allowance, Grammar, Language, Pace, Runtime, Tool};
use crate::text::Text;

pub const LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    copy: "Main.java",
    tool: Tool {
        names: &["javac"],
        runner: Some("java"),
        version: &["-version"],
        install: Text("a JDK (adoptium.net)", "JDK(adoptium.net)"),
    },
    runtime: Runtime {
        seconds: Allowance { times: 2, plus: 1 },
        megabytes: Allowance { times: 2, plus: 16 },
        pace: Pace {
            cold_start: Duration::from_millis(90),
            warm_start: Duration::from_millis(2),
            per_cell: Duration::from_nanos(200),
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

static GRAMMAR: Grammar = Grammar::new(|| tree_sitter_java::LANGUAGE.into(), &[include_str!("queries.scm")]);
static STEP_GRAMMAR: Grammar = Grammar::new(|| tree_sitter_java::LANGUAGE.into(), &[include_str!("steps.scm")]);
