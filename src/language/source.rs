//! A learner's source, and copies of it with small changes.

use std::ops::Range;

use super::Language;
use super::syntax::{Span, Syntax};

/// A file that a program may use in place of a standard stream.
#[derive(Clone, Copy, PartialEq)]
pub struct StreamFile {
    /// What a copy from [`Source::with_file`] calls it.
    pub name: &'static str,
    /// The queries' capture of its path.
    capture: &'static str,
}

pub const INPUT_FILE: StreamFile = StreamFile { name: "input.txt", capture: "input-path" };
pub const OUTPUT_FILE: StreamFile = StreamFile { name: "output.txt", capture: "output-path" };

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// The file's own name, without its folder.
    pub name: String,
    pub text: String,
}

/// Some bytes of a source, and what to put in their place.
pub type Edit = (Range<usize>, String);

impl Source {
    pub fn new(language: &'static Language, name: &str, text: &str) -> Self {
        Self { language, name: name.to_owned(), text: text.replace("\r\n", "\n").replace('\r', "\n") }
    }

    pub fn syntax(&self) -> Syntax<'_> {
        Syntax::parse(self.language.grammar, &self.text)
    }

    /// All of a line but its indent. Lines count from 1.
    pub fn line(&self, number: usize) -> Option<Span> {
        let start: usize = self.text.split_inclusive('\n').take(number.checked_sub(1)?).map(str::len).sum();
        let line = self.text[start..].lines().next()?;
        Some(Span::new(&self.text, start + line.len() - line.trim_start().len()..start + line.len()))
    }

    /// Edits must not overlap. Those at one place keep their order.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Self {
        let mut edits: Vec<Edit> = edits.into_iter().collect();
        edits.sort_by_key(|(bytes, _)| bytes.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (bytes, replacement) in edits {
            if bytes.start >= copied {
                text.extend([&self.text[copied..bytes.start], &replacement]);
                copied = bytes.end;
            }
        }
        text.push_str(&self.text[copied..]);
        Self { language: self.language, name: self.name.clone(), text }
    }

    /// The first line that opens such a file.
    pub fn line_that_opens(&self, file: StreamFile) -> Option<usize> {
        self.syntax().spans(file.capture).next().map(|path| path.first_line)
    }

    /// A copy that opens the file by its fixed name. The learner's path may lead anywhere, so it is not used.
    pub fn with_file(&self, file: StreamFile) -> Self {
        self.edited(self.syntax().spans(file.capture).map(|path| {
            let line_breaks = "\n".repeat(path.last_line - path.first_line);
            (path.bytes.clone(), format!("\"{}\"{line_breaks}", file.name))
        }))
    }

    /// Puts the learner's name for the file in place of its copy's.
    pub fn with_own_name(&self, message: &str) -> String {
        message.replace(self.language.copy, &self.name)
    }
}
