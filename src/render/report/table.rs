//! Several programs' results, a row each.

use serde::Serialize;

use super::screen::styled;
use super::{Report, words};
use crate::check::Verdict;
use crate::render::terminal::{BAD, BOLD, DIM, GOOD, escape_controls, pad, width};
use crate::text::Text;

#[derive(Serialize)]
pub struct Table {
    headings: [Text; 3],
    rows: Vec<Row>,
    tally: String,
}

#[derive(Clone, Serialize)]
pub struct Row {
    pub file: String,
    /// `None` if it could not be checked.
    pub verdict: Option<Verdict>,
    title: String,
    cause: String,
}

impl Row {
    pub fn new(file: String, report: &Report) -> Self {
        Self { file, verdict: Some(report.verdict), title: report.title.clone(), cause: report.cause() }
    }

    pub fn unchecked(file: String, why: String) -> Self {
        Self { file, verdict: None, title: words::NOT_CHECKED.to_string(), cause: why }
    }
}

impl Table {
    pub fn new(rows: Vec<Row>) -> Self {
        let passed = rows.iter().filter(|row| row.verdict == Some(Verdict::Passed)).count();
        Self {
            headings: [words::FILE, words::VERDICT, words::CAUSE],
            tally: words::passed_of(passed, rows.len()),
            rows,
        }
    }

    /// With colours, which the caller may strip.
    pub fn write(&self) -> String {
        let mut rows = vec![self.headings.map(|heading| styled(BOLD, heading))];
        rows.extend(self.rows.iter().map(|row| {
            let style = match row.verdict {
                Some(Verdict::Passed) => GOOD,
                Some(_) => BAD,
                None => DIM,
            };
            let on_one_line = |text: &str| escape_controls(&text.replace(['\n', '\t'], " "));
            [on_one_line(&row.file), styled(style, &row.title), on_one_line(&row.cause)]
        }));
        let [files, verdicts] = [0, 1].map(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
        let line = |[file, verdict, cause]: &[String; 3]| {
            format!("{}  {}  {cause}", pad(file, files), pad(verdict, verdicts)).trim_end().to_owned() + "\n"
        };
        format!("{}\n{}\n", rows.iter().map(line).collect::<String>(), self.tally)
    }
}
