//! Rust.

mod crashes;
mod recipes;

use super::{Allowance, Language, Runtime, Tool, c};
use crate::text::Text;

pub const LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    copy: "main.rs",
    tool: Tool {
        names: &["rustc"],
        runner: None,
        version: &["--version"],
        install: Text("Rust (rustup.rs)", "Rust(rustup.rs)"),
    },
    runtime: Runtime { megabytes: Allowance { times: 1, plus: 16 }, ..c::LANGUAGE.runtime },
    recipes: recipes::recipes,
    reword: |_, _| None,
    stricter: None,
    grammar: None,
    step_grammar: None,
    probe: None,
    crash_signs: crashes::SIGNS,
    innermost_call_is_last: false,
    other_line_breaks: &[],
};
