//! One thing that a report has to tell. The terminal, JSON, the table, the page and the site all draw these.

use std::ops::RangeInclusive;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::grid::Position;
use crate::language::Span;

#[derive(Serialize)]
pub struct Diagnostic {
    #[serde(rename = "kind")]
    pub id: Id,
    /// One sentence.
    pub heading: String,
    /// The same in a few words, if it is worth a place in a table.
    #[serde(skip)]
    pub brief: Option<String>,
    pub example: Option<Boards>,
    pub paragraphs: Vec<String>,
    pub message: Option<Message>,
    /// In the learner's source, in order.
    #[serde(flatten, serialize_with = "as_lines")]
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    CompileError,
    Crash,
    EndlessLoop,
    Slow,
    /// A wrong step.
    Step(&'static str),
    /// What is wrong with what it prints, whatever the board.
    Output,
    Mistake(&'static str),
    /// What to try, where no cause was found.
    Hint,
    Note(&'static str),
    /// Why some steps were not graded.
    Unseen,
}

/// How a diagnostic is drawn.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Fault,
    Advice,
    Note,
}

/// A board before a step, as it should be after it, and as it is. Just the first, where no board comes of the step.
#[derive(Serialize)]
pub struct Boards {
    pub labels: Vec<String>,
    /// Rows of indexes into the legend.
    pub looks: Vec<Vec<Vec<u8>>>,
    /// Between the second and the third.
    pub differing: Vec<Position>,
}

/// What a compiler or a crash printed.
#[derive(Serialize)]
pub struct Message {
    pub label: String,
    pub text: String,
    /// The line of it that names the error.
    pub error: Option<String>,
}

impl Diagnostic {
    pub fn new(id: Id, heading: impl ToString) -> Self {
        let (paragraphs, spans) = (Vec::new(), Vec::new());
        Self { id, heading: heading.to_string(), brief: None, example: None, paragraphs, message: None, spans }
    }

    pub fn first_line(&self) -> Option<usize> {
        self.spans.first().map(|span| span.first_line)
    }
}

impl Id {
    pub fn kind(self) -> Kind {
        match self {
            Self::CompileError | Self::Crash | Self::EndlessLoop | Self::Slow | Self::Step(_) | Self::Output => {
                Kind::Fault
            }
            Self::Mistake(_) | Self::Hint => Kind::Advice,
            Self::Note(_) | Self::Unseen => Kind::Note,
        }
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.kind().serialize(serializer)
    }
}

/// The lines of some spans that are in order, with those that touch joined.
pub fn lines_of(spans: &[Span]) -> Vec<RangeInclusive<usize>> {
    let mut ranges: Vec<RangeInclusive<usize>> = Vec::new();
    for span in spans {
        match ranges.last_mut() {
            Some(last) if span.first_line <= last.end() + 1 => *last = *last.start()..=span.last_line.max(*last.end()),
            _ => ranges.push(span.first_line..=span.last_line),
        }
    }
    ranges
}

/// A page marks `lines`, and brings `focus` into view.
fn as_lines<S: Serializer>(spans: &[Span], serializer: S) -> Result<S::Ok, S::Error> {
    let (lines, mut map) = (lines_of(spans), serializer.serialize_map(Some(2))?);
    map.serialize_entry("lines", &lines)?;
    map.serialize_entry("focus", &lines.first().zip(lines.last()).map(|(first, last)| *first.start()..=*last.end()))?;
    map.end()
}
