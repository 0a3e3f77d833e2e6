//! `gridwhy check`

mod group;
mod members;
mod topic;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::args::Check;
use super::failure::Failure;
use super::files::{self, Input};
use super::progress::Progress;
use super::words;
use crate::check::{self, Deadlines, Findings, Plan};
use crate::language::Source;
use crate::process::{self, BuildError, Options, Program};
use crate::puzzle::steps::Steps;
use crate::render::page::{self, ReportData};
use crate::render::report::{self, Report, screen};
use crate::{Locale, interrupt, parallel};

/// More than this many runs at once would only slow each other down.
const MAX_CORES: usize = 8;

/// Exit statuses.
const PASSED: u8 = 0;
const FAULTY: u8 = 1;

pub fn run<P: Steps>(args: &Check) -> Result<ExitCode, Failure> {
    let is_group = args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir());
    let members = members::find(&args.sources, (!args.all).then_some(P::NAME));
    if let Some(page) = &args.report {
        let inputs = args.inputs.iter().chain(members.taken.iter().map(|member| &member.path)).map(AsRef::as_ref);
        inputs.chain(args.command.iter().map(Path::new)).try_for_each(|path| Input(path).protect_from(page))?;
        if !files::is_page(page) {
            return Err(words::not_a_page(page.display()).into());
        }
        files::ensure_writable(page)?;
    }
    let own: Vec<P> = args.inputs.iter().map(|path| own_board(Input(path))).collect::<Result<_, _>>()?;
    interrupt::defer();
    if is_group { group::run(args, members, &own) } else { alone(args, &own) }
}

fn own_board<P: Steps>(input: Input) -> Result<P, Failure> {
    let board: P = input.board(false)?;
    if board.is_within_contest() { Ok(board) } else { Err(words::outside_contest(input.name(), P::NAME).into()) }
}

fn alone<P: Steps>(args: &Check, own: &[P]) -> Result<ExitCode, Failure> {
    let source = args.sources.first().map(|path| process::read_source(path)).transpose()?;
    let source = source.as_ref();
    let findings = examine(args, source, own, cores(), &Progress::start(words::BUILDING))?;
    let report = Report::new(&findings, source, Locale::current());
    let status = if report.passes() { PASSED } else { FAULTY };

    let printed = files::print(|out| {
        if args.json {
            serde_json::to_writer_pretty(&mut *out, &report::Json::new(&findings, &report))?;
            writeln!(out)
        } else {
            write_styled(out, &screen::write(&report, P::LEGEND, source, report::story(&findings).as_ref()))
        }
    });
    if let Some(path) = &args.report {
        files::save([(&**path, &*page::of_report(&P::heading(), ReportData::new(&findings, report, source)))])?;
    }
    exit(printed, status)
}

/// How many a program has when it is checked alone.
fn cores() -> usize {
    parallel::cores().min(MAX_CORES)
}

fn examine<P: Steps>(
    args: &Check,
    source: Option<&Source>,
    own: &[P],
    own_cores: usize,
    bar: &Progress,
) -> Result<Findings<P>, Failure> {
    let options = Options {
        time: args.time_limit,
        megabytes: args.memory_limit,
        output_megabytes: args.output_limit,
        python: args.python.as_deref(),
        cores: own_cores,
    };
    let program = match source {
        Some(source) => Program::from_source(source, &P::CONTEST, options),
        None => Program::from_command(Path::new(&args.command[0]), &args.command[1..], &P::CONTEST, options),
    };
    let program = match (program, source) {
        (Err(BuildError::Complaint(complaint)), Some(source)) => {
            return Ok(Findings::does_not_build(args.seed.value, source, &complaint));
        }
        (program, _) => program?,
    };
    let progress = |progress| match progress {
        check::Progress::Searching { tried: 1, of } => bar.describe(words::TESTING, Some(of as u64)),
        check::Progress::Searching { .. } => bar.advance(1),
        check::Progress::Narrowing | check::Progress::Waiting => bar.describe(words::NARROWING, None),
    };
    let tests = args.tests.map(|tests| tests as usize);
    // With fewer cores it gets as far as it would alone, so its verdict is the same.
    let deadlines = Deadlines::USUAL.times(cores().div_ceil(own_cores) as u32);
    let plan =
        Plan { seed: args.seed.value, tests, own: own.to_vec(), deadlines, wait_when_stuck: None, progress: &progress };
    Ok(check::check(&program, &plan).map_err(BuildError::from)?)
}

impl From<BuildError> for Failure {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Complaint(message) | BuildError::Refused(message) => Self::Message(message),
            BuildError::Io(action, error) => Self::Io(Some(action), error),
        }
    }
}

fn write_styled(out: &mut impl Write, text: &str) -> io::Result<()> {
    if files::has_colour() { write!(out, "{text}") } else { write!(out, "{}", anstream::adapter::strip_str(text)) }
}

/// A closed pipe must not turn a fault into a success.
fn exit(printed: Result<(), Failure>, status: u8) -> Result<ExitCode, Failure> {
    match printed {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(ExitCode::from(status)),
    }
}
