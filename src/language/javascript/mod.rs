//! JavaScript, on Node.js.

mod crashes;
mod probe;
mod recipes;

use std::time::Duration;

use super::{Allowance, Grammar, Language, Pace, Runtime, Tool};
use crate::text::Text;

pub const LANGUAGE: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    copy: "main.js",
    tool: Tool {
        names: &["node", "nodejs"],
        runner: None,
        version: &["--version"],
        install: Text("Node.js (nodejs.org)", "Node.js(nodejs.org)"),
    },
    runtime: Runtime {
        seconds: Allowance { times: 3, plus: 2 },
        megabytes: Allowance { times: 2, plus: 0 },
        pace: Pace {
            cold_start: Duration::from_millis(60),
            warm_start: Duration::from_micros(100),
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
    other_line_breaks: &['\u{2028}', '\u{2029}'],
};

static GRAMMAR: Grammar = Grammar::new(|| tree_sitter_javascript::LANGUAGE.into(), &[include_str!("queries.scm")]);
static STEP_GRAMMAR: Grammar = Grammar::new(|| tree_sitter_javascript::LANGUAGE.into(), &[include_str!("steps.scm")]);
