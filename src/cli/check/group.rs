//! `gridwhy check` of several programs, side by side.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;

use serde::Serialize;

use super::members::{self, Member, Members};
use super::{FAULTY, PASSED, cores, examine, exit, write_styled};
use crate::check::{Findings, Verdict};
use crate::cli::args::Check;
use crate::cli::failure::{ERROR, Failure};
use crate::cli::progress::Progress;
use crate::cli::{files, words};
use crate::language::Source;
use crate::puzzle::steps::Steps;
use crate::render::page::{self, ReportData};
use crate::render::report::table::{Row, Table};
use crate::render::report::{Json, Report};
use crate::{Locale, interrupt, parallel, process};

struct Checked<P: Steps> {
    file: String,
    result: Result<(Source, Findings<P>), Failure>,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    #[serde(flatten)]
    result: Option<Json<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run<P: Steps>(args: &Check, members: Members, own: &[P]) -> Result<ExitCode, Failure> {
    let Members { taken: members, left_out } = members;
    let short_names = members::short_names(&members);
    let all = check_all(args, members, own)?;
    let rows: Vec<Row> = all.iter().map(|checked| checked.row(&checked.file)).collect();
    let status = rows.iter().map(status).max().unwrap_or(PASSED);

    let printed = files::print(|out| {
        if args.json {
            all.iter().try_for_each(|checked| checked.write_json(out))
        } else {
            write_styled(out, &Table::new(rows).write())
        }
    });
    if left_out > 0 {
        let remark = words::left_out(left_out, P::NAME);
        // Each line of JSON is a result. Nothing is lost if the remark cannot be written.
        if args.json { writeln!(io::stderr(), "{remark}") } else { writeln!(io::stdout(), "{remark}") }.ok();
    }
    if let Some(path) = &args.report {
        let table = Table::new(all.iter().zip(&short_names).map(|(checked, name)| checked.row(name)).collect());
        let reports = all.iter().map(|checked| {
            let (source, findings) = checked.result.as_ref().ok()?;
            Some(ReportData::new(findings, report(source, findings), Some(source)))
        });
        files::save([(&**path, &*page::of_group(&P::heading(), table, reports.collect()))])?;
    }
    exit(printed, status)
}

fn check_all<P: Steps>(args: &Check, members: Vec<Member>, own: &[P]) -> io::Result<Vec<Checked<P>>> {
    let at_once = cores().min(members.len());
    let bar = Progress::start(words::TESTING);
    bar.describe(words::TESTING, Some(members.len() as u64));
    let check_source = |path: &Path| {
        let source = process::read_source(path)?;
        let findings = examine(args, Some(&source), own, cores() / at_once, &Progress::default())?;
        Ok((source, findings))
    };
    let check = |Member { path, obstacle }: Member, _: &AtomicBool| {
        let result = match obstacle {
            Some(obstacle) => Err(obstacle),
            None => check_source(&path),
        };
        bar.advance(1);
        Checked { file: path.display().to_string(), result }
    };
    let mut all = Vec::new();
    let keep = |checked| {
        all.push(checked);
        interrupt::check()
    };
    parallel::in_order(at_once, members.into_iter(), check, keep)?;
    Ok(all)
}

fn report<P: Steps>(source: &Source, findings: &Findings<P>) -> Report {
    Report::new(findings, Some(source), Locale::current())
}

fn status(row: &Row) -> u8 {
    match row.verdict {
        Some(Verdict::Passed) => PASSED,
        Some(_) => FAULTY,
        None => ERROR,
    }
}

impl<P: Steps> Checked<P> {
    fn row(&self, name: &str) -> Row {
        match &self.result {
            Ok((source, findings)) => Row::new(name.to_owned(), &report(source, findings)),
            Err(failure) => Row::unchecked(name.to_owned(), failure.message().replace(&self.file, name)),
        }
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let result = self.result.as_ref().ok().map(|(source, findings)| Json::new(findings, &report(source, findings)));
        let error = self.result.as_ref().err().map(Failure::message);
        serde_json::to_writer(&mut *out, &Line { file: &self.file, result, error })?;
        writeln!(out)
    }
}
