//! The parts of a source that a language's queries pick out, as plain spans.

use std::ops::Range;
use std::sync::OnceLock;

use tree_sitter::{Language, Parser, Query, QueryCursor, StreamingIterator, Tree};

/// A query's time grows with the square of a tree's depth. Real solutions are under 60 deep.
const MAX_DEPTH: u32 = 300;

pub struct Grammar {
    language: fn() -> Language,
    queries: &'static [&'static str],
    compiled: OnceLock<Query>,
}

/// Empty for a language with no grammar, and for a source that is nested too deeply.
pub struct Syntax<'a> {
    text: &'a str,
    /// Each capture's name and place, by where it starts, and the outer before the inner.
    captures: Vec<(&'static str, Span)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub bytes: Range<usize>,
    /// From 1.
    pub first_line: usize,
    pub last_line: usize,
}

impl Grammar {
    pub(super) const fn new(language: fn() -> Language, queries: &'static [&'static str]) -> Self {
        Self { language, queries, compiled: OnceLock::new() }
    }

    /// `parsed` is the text, perhaps with its spaces rearranged.
    fn captures(&'static self, text: &str, parsed: &str) -> Option<Vec<(&'static str, Span)>> {
        let language = (self.language)();
        let mut parser = Parser::new();
        parser.set_language(&language).expect("the grammar suits the library");
        let tree = parser.parse(parsed, None).filter(|tree| !is_too_deep(tree))?;
        let query =
            self.compiled.get_or_init(|| Query::new(&language, &self.queries.concat()).expect("the queries are valid"));

        let breaks: Vec<usize> = memchr::memchr_iter(b'\n', text.as_bytes()).collect();
        let line = |at: usize| 1 + breaks.partition_point(|&end| end < at);
        let mut captures = Vec::new();
        let mut cursor = QueryCursor::new();
        cursor.matches(query, tree.root_node(), text.as_bytes()).for_each(|found| {
            for capture in found.captures() {
                let node = capture.node;
                let (first_line, last_line) = (line(node.start_byte()), line(node.end_byte()));
                let span = Span { bytes: node.byte_range(), first_line, last_line };
                captures.push((query.capture_names()[capture.index as usize], span));
            }
        });
        captures.sort_by_key(|(name, span)| (span.bytes.start, std::cmp::Reverse(span.bytes.end), *name));
        captures.dedup();
        Some(captures)
    }
}

fn is_too_deep(tree: &Tree) -> bool {
    let (mut cursor, mut depth) = (tree.walk(), 0);
    while depth <= MAX_DEPTH {
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return false;
            }
            depth -= 1;
        }
    }
    true
}

impl<'a> Syntax<'a> {
    pub(super) fn parse(grammar: Option<&'static Grammar>, text: &'a str) -> Self {
        Self::parse_as(grammar, text, text)
    }

    pub(super) fn parse_as(grammar: Option<&'static Grammar>, text: &'a str, parsed: &str) -> Self {
        Self { text, captures: grammar.and_then(|grammar| grammar.captures(text, parsed)).unwrap_or_default() }
    }

    /// What the queries capture as `@name`, in order.
    pub fn spans(&self, name: &'static str) -> impl DoubleEndedIterator<Item = &Span> + Clone {
        self.captures.iter().filter(move |(captured, _)| *captured == name).map(|(_, span)| span)
    }

    /// Those of [`Self::spans`] that lie within another span.
    pub fn spans_in(&self, outer: &Span, name: &'static str) -> impl Iterator<Item = &Span> + use<'_> {
        let Range { start, end } = outer.bytes;
        let first = self.captures.partition_point(|(_, span)| span.bytes.start < start);
        let inside = self.captures[first..].iter().take_while(move |(_, span)| span.bytes.start < end);
        inside.filter(move |(captured, span)| *captured == name && span.bytes.end <= end).map(|(_, span)| span)
    }

    /// Some bytes, less the space at their end.
    pub fn trimmed(&self, bytes: Range<usize>) -> Span {
        Span::new(self.text, bytes.start..bytes.start + self.text[bytes].trim_end().len())
    }

    pub fn text(&self, span: &Span) -> &'a str {
        &self.text[span.bytes.clone()]
    }
}

impl Span {
    pub fn new(text: &str, bytes: Range<usize>) -> Self {
        let line = |at: usize| 1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..at]).count();
        Self { first_line: line(bytes.start), last_line: line(bytes.end), bytes }
    }

    /// From the start of this to the end of a later one.
    pub fn through(&self, last: &Self) -> Self {
        Self { bytes: self.bytes.start..last.bytes.end, first_line: self.first_line, last_line: last.last_line }
    }

    pub fn contains(&self, inner: &Self) -> bool {
        self.bytes.start <= inner.bytes.start && inner.bytes.end <= self.bytes.end
    }
}
