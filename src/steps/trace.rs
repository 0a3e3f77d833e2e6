//! What probes are told, and what they report.
//!
//! They read [`Settings`] from a file, and write lines to standard error:
//!
//! | Line | Meaning |
//! |---|---|
//! | `@@ 7 3 4` | Statement 7 is about to run. Since the last such line, 3 and 4 have run unreported |
//! | `@@= board:3 [[1,0],[null,2]]` | A variable now has this value, which [`super::table`] describes |
//! | `@@! 5,90,2;…` | The run was stopped. For each statement: its visits, the step of its last, and its milliseconds |

use std::collections::BTreeMap;
use std::fmt;

use super::table::{self, Table};
use crate::input::Size;
use crate::language::outline::Site;

pub const SETTINGS_FILE: &str = "gridwhy.probe";

/// What begins each line that a probe writes.
pub const PROBE_MARK: &str = "@@";

pub struct Settings {
    /// The board's size. With it, variables are shown, and the run is stopped at the first visit that is not reported.
    pub size: Option<Size>,
    /// The run is stopped after this many statements.
    pub fuel: u64,
    /// Unless it is 0, statements are timed, and the run is stopped after this many milliseconds.
    pub milliseconds: u64,
    /// For each statement, how many of its visits are reported. One with 0 stops no run.
    pub shown: Vec<usize>,
}

/// A place in [`Trace::visits`]. What is seen at a moment is what its statement is about to be given.
pub type Moment = usize;

#[derive(Default)]
pub struct Trace {
    pub visits: Vec<Visit>,
    /// Each table's contents, from each moment at which they were seen to have changed.
    pub tables: BTreeMap<String, Vec<(Moment, Table)>>,
    /// If the run was stopped, a count for each statement.
    pub counts: Option<Vec<Count>>,
}

/// A statement that was reported.
pub struct Visit {
    pub site: Site,
    /// Those that ran unreported after it, before the next visit.
    pub within: Vec<Site>,
}

#[derive(Clone, Copy)]
pub struct Count {
    pub visits: u64,
    /// How many statements had run at its last visit.
    pub last_seen: u64,
    pub milliseconds: u64,
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (height, width) = self.size.unwrap_or_default();
        write!(f, "{height} {width} {} {}", self.fuel, self.milliseconds)?;
        self.shown.iter().try_for_each(|shown| write!(f, " {shown}"))
    }
}

impl Trace {
    /// The program may print to standard error too, so what is no report of one of `site_count` statements is skipped.
    pub fn parse(stderr: &str, site_count: usize) -> Self {
        let mut trace = Self::default();
        for (kind, rest) in stderr.lines().filter_map(|line| line.strip_prefix(PROBE_MARK)?.split_once(' ')) {
            match kind {
                "" => trace
                    .add_visit(rest.split(' ').filter_map(|site| site.parse().ok()).filter(|&site| site < site_count)),
                "=" => _ = trace.add_value(rest),
                "!" => {
                    let counts: Option<Vec<Count>> = rest.split_terminator(';').map(Count::parse).collect();
                    trace.counts = counts.filter(|counts| counts.len() == site_count);
                    break;
                }
                _ => {}
            }
        }
        trace
    }

    fn add_visit(&mut self, mut sites: impl Iterator<Item = Site>) {
        let Some(site) = sites.next() else { return };
        if let Some(last) = self.visits.last_mut() {
            last.within.extend(sites);
        }
        self.visits.push(Visit { site, within: Vec::new() });
    }

    fn add_value(&mut self, report: &str) -> Option<()> {
        let (label, value) = report.split_once(' ')?;
        let (now, prefix) = (self.visits.len().checked_sub(1)?, format!("{label} "));
        let mut fresh = table::in_value(&prefix, &serde_json::from_str(value).ok()?);
        // An empty list does not tell what it would hold, so whatever the variable held before is now empty.
        for (name, history) in self.tables.range(prefix.clone()..).take_while(|(name, _)| name.starts_with(&prefix)) {
            fresh.entry(name.clone()).or_insert_with(|| history[0].1.emptied());
        }
        for (name, table) in fresh {
            let history = self.tables.entry(name).or_default();
            if history.last().is_none_or(|(_, last)| *last != table) {
                history.push((now, table));
            }
        }
        Some(())
    }

    pub fn moments_of(&self, site: Site) -> impl Iterator<Item = Moment> {
        (0..self.visits.len()).filter(move |&moment| self.visits[moment].site == site)
    }

    /// Every statement that ran in some moments, perhaps more than once.
    pub fn ran(&self, moments: std::ops::Range<Moment>) -> impl Iterator<Item = Site> {
        let visits = self.visits.get(moments).unwrap_or_default();
        visits.iter().flat_map(|visit| std::iter::once(visit.site).chain(visit.within.iter().copied()))
    }

    /// A table's changes up to a moment.
    pub fn history(&self, name: &str, until: Moment) -> &[(Moment, Table)] {
        let history = self.tables.get(name).map_or(&[][..], Vec::as_slice);
        &history[..history.partition_point(|&(moment, _)| moment <= until)]
    }
}

impl Count {
    fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(',').map(|number| number.parse().ok());
        Some(Self { visits: numbers.next()??, last_seen: numbers.next()??, milliseconds: numbers.next()?? })
    }
}
