//! What a report on a page is given. `types.js` declares the same shapes.

use serde::{Serialize, Serializer};

use super::player::{LegendData, StoryData};
use super::words::{self, Words};
use crate::check::Findings;
use crate::language::{Source, Token};
use crate::puzzle::steps::Steps;
use crate::render::report::{self, Report};
use crate::render::terminal::escape_controls;

#[derive(Serialize)]
#[serde(remote = "Self")]
pub struct ReportData {
    words: Words,
    #[serde(flatten)]
    report: Report,
    legend: LegendData,
    source: Option<Listing>,
    story: Option<StoryData>,
}

#[derive(Serialize)]
struct Listing {
    name: String,
    lines: Vec<Vec<(Token, String)>>,
}

impl ReportData {
    /// `source` is listed, if it is given.
    pub fn new<P: Steps>(findings: &Findings<P>, report: Report, source: Option<&Source>) -> Self {
        report.locale.within(|| Self {
            words: words::REPORT,
            report,
            legend: LegendData::new(P::LEGEND),
            source: source.map(Listing::new),
            story: report::story(findings).as_ref().map(StoryData::new),
        })
    }

    pub(super) fn file(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.name)
    }
}

impl Serialize for ReportData {
    /// Its fixed wording is chosen as it is written.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.report.locale.within(|| Self::serialize(self, serializer))
    }
}

impl Listing {
    fn new(source: &Source) -> Self {
        let shown = |line: Vec<_>| line.into_iter().map(|(token, text)| (token, escape_controls(text))).collect();
        Self { name: source.name.clone(), lines: source.highlighted().into_iter().map(shown).collect() }
    }
}
