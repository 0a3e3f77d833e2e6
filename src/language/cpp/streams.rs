//! Streams that lose input or reorder output:
//!
//! ```text
//! ios::sync_with_stdio(false);
//! cin >> n >> m;
//! scanf("%d", &board[r][c]);
//! ```

use crate::language::syntax::{Span, Syntax};
use crate::language::{Note, NoteKind, Source};

/// At the first call of C's that shares a stream with C++.
pub fn mixed(source: &Source) -> Option<Note> {
    // Most programs need not be parsed.
    let mentions = |name: &str| source.text.contains(name);
    if !mentions("sync_with_stdio") || !["scanf", "getchar", "printf", "puts", "putchar"].into_iter().any(mentions) {
        return None;
    }
    let syntax = source.syntax();
    let first = |name| syntax.spans(name).find(|span| is_live(&syntax, span));
    first("unsynchronising")?;
    let pairs = [("cpp-input", "c-input"), ("cpp-output", "c-output")];
    let call = pairs.into_iter().find_map(|(cpp, c)| first(cpp).and(first(c)))?;
    Some(Note { kind: NoteKind::MixedInput, line: Some(call.first_line) })
}

/// Code for debugging is left under an `#ifdef`, or in a function that is no longer called.
fn is_live(syntax: &Syntax, code: &Span) -> bool {
    let around = |name| syntax.spans(name).rfind(|outer| outer.contains(code));
    let function = around("function").and_then(|function| syntax.spans_in(function, "function-name").next());
    let is_called = |name| name == "main" || syntax.spans("called").any(|called| syntax.text(called) == name);
    around("conditional").is_none() && function.is_some_and(|name| is_called(syntax.text(name)))
}
