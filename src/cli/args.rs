//! Every command and flag. Their help is in `words`, so no field here has a doc comment.

use std::ffi::OsString;
use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::words::help;
use super::{Entry, PUZZLES};
use crate::puzzle::{MistakeSet, Puzzle};

#[derive(Parser)]
#[command(name = "gridwhy", bin_name = "gridwhy", version, about = help::ABOUT.get(), after_help = help::EXAMPLES.get())]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    // `usage::language` reads this before there is any help to show.
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"], display_order = 100, help = help::LANG.get())]
    lang: Option<String>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 101, help = help::HELP.get())]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102, help = help::VERSION.get())]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    OnPuzzle(Box<PuzzleCommand>),
    #[command(about = help::COMPLETIONS.get())]
    Completions {
        #[arg(help = help::SHELL.get())]
        shell: Shell,
    },
}

// Only the command that is used has its flags set up, since one board takes less time to solve than all of them would.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum PuzzleCommand {
    #[command(about = help::SOLVE.get())]
    Solve(Solve),
    #[command(about = help::TRACE.get())]
    Trace(Trace),
    #[command(about = help::REPLAY.get())]
    Replay(Replay),
    #[command(about = help::CHECK.get(), after_help = help::NO_SANDBOX.get())]
    Check(Check),
    #[command(about = help::RULES.get())]
    Rules(Which),
    #[command(about = help::GEN.get())]
    Gen(Gen),
    #[command(about = help::EXPORT.get())]
    Export(Export),
}

impl PuzzleCommand {
    pub(super) fn puzzle(&self) -> Entry {
        match self {
            Self::Solve(Solve { which, .. })
            | Self::Trace(Trace { which, .. })
            | Self::Replay(Replay { which, .. })
            | Self::Check(Check { which, .. })
            | Self::Rules(which)
            | Self::Gen(Gen { which, .. })
            | Self::Export(Export { which, .. }) => which.puzzle,
        }
    }
}

#[derive(Args)]
pub struct Which {
    #[arg(value_parser = puzzle(), display_order = 0, help = PUZZLES.iter().map(|it| format!("{} ({})", it.name, it.number)).collect::<Vec<_>>().join(", "))]
    puzzle: Entry,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    which: Which,
    #[arg(value_name = "FILE", default_value = "-", help = help::FILES.get())]
    pub files: Vec<PathBuf>,
    #[arg(long, help = help::BATCH.get())]
    pub batch: bool,
    #[arg(long, value_name = "N", value_parser = whole(1..=1024), help = help::THREADS.get())]
    pub threads: Option<u64>,
    #[arg(long, help = help::PAD.get())]
    pub pad: bool,
}

// What `trace` and `replay` show.
#[derive(Args)]
pub struct Shown {
    #[arg(help = help::FILE.get())]
    file: Option<PathBuf>,
    #[arg(long = "mistake", value_name = "ID", num_args = 1.., value_delimiter = ',', help = help::MISTAKE.get())]
    mistakes: Vec<String>,
    #[arg(long, help = help::PAD.get())]
    pub pad: bool,
}

impl Shown {
    /// `--mistake` takes every word after it, so a last word that is a file and no id is the input.
    pub fn file_and_mistakes<P: Puzzle>(&self) -> Result<(&Path, MistakeSet<P>), String> {
        let is_file =
            |word: &str| (word == "-" || Path::new(word).exists()) && P::MISTAKES.iter().all(|it| it.id != word);
        match (&self.file, &self.mistakes[..]) {
            (None, [ids @ .., last]) if !ids.is_empty() && is_file(last) => {
                Ok((Path::new(last), MistakeSet::from_ids(ids)?))
            }
            (file, ids) => Ok((file.as_deref().unwrap_or(Path::new("-")), MistakeSet::from_ids(ids)?)),
        }
    }
}

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    which: Which,
    #[arg(long, value_name = "text|jsonl", default_value = "text", help = help::TRACE_FORMAT.get())]
    pub format: TraceFormat,
    #[command(flatten)]
    pub shown: Shown,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TraceFormat {
    Text,
    Jsonl,
}

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    which: Which,
    #[arg(short, long, value_name = "OUT", help = help::REPLAY_OUTPUT.get())]
    pub output: PathBuf,
    #[arg(long, value_name = "A-B", value_parser = steps, help = help::STEPS.get())]
    pub steps: Option<Range<usize>>,
    #[command(flatten)]
    pub shown: Shown,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    which: Which,
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command", help = help::SOURCE.get())]
    pub sources: Vec<PathBuf>,
    #[arg(last = true, display_order = 1000, help = help::COMMAND.get())]
    pub command: Vec<OsString>,
    #[arg(long, conflicts_with = "command", help = help::ALL.get())]
    pub all: bool,
    #[arg(long, help = help::JSON.get())]
    pub json: bool,
    #[arg(long, value_name = "OUT.html", help = help::REPORT.get())]
    pub report: Option<PathBuf>,
    #[arg(long = "input", value_name = "FILE", help = help::INPUT.get())]
    pub inputs: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = whole(1..=1_000_000), help = help::TESTS.get())]
    pub tests: Option<u64>,
    #[command(flatten)]
    pub seed: Seed,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help::TIME_LIMIT.get())]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = whole(1..=1 << 20), help = help::MEMORY_LIMIT.get())]
    pub memory_limit: Option<u64>,
    #[arg(long, value_name = "MB", value_parser = whole(1..=1 << 20), help = help::OUTPUT_LIMIT.get())]
    pub output_limit: Option<u64>,
    #[arg(long, value_name = "PATH", conflicts_with = "command", help = help::PYTHON.get())]
    pub python: Option<PathBuf>,
}

#[derive(Args)]
pub struct Gen {
    #[command(flatten)]
    which: Which,
    #[arg(long, value_name = "N[xM]", value_parser = size, help = help::SIZE.get())]
    pub size: Option<(usize, usize)>,
    #[command(flatten)]
    pub seed: Seed,
    #[arg(long, value_name = "K", value_parser = whole(0..=u64::MAX), help = help::COUNT.get())]
    pub count: Option<u64>,
    #[arg(long, value_name = "ID", help = help::GEN_MISTAKE.get())]
    pub mistake: Option<String>,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    which: Which,
    #[arg(short, long, value_name = "PATH", help = help::EXPORT_OUTPUT.get())]
    pub output: PathBuf,
    #[arg(long, value_name = "files|cph", default_value = "files", help = help::EXPORT_FORMAT.get())]
    pub format: ExportFormat,
    #[command(flatten)]
    pub seed: Seed,
    #[arg(long, help = help::FORCE.get())]
    pub force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExportFormat {
    Files,
    Cph,
}

#[derive(Args)]
pub struct Seed {
    #[arg(long = "seed", id = "seed", value_name = "S", default_value_t = 1, value_parser = whole(0..=u64::MAX), help = help::SEED.get())]
    pub value: u64,
}

fn puzzle() -> impl TypedValueParser<Value = Entry> {
    PossibleValuesParser::new(PUZZLES.iter().map(|it| PossibleValue::new(it.name).alias(it.number)))
        .map(|name| *PUZZLES.iter().find(|it| name == it.name || name == it.number).expect("it is a possible value"))
}

fn whole(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| help::bad_number(range.start(), range.end()))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(help::BAD_SECONDS.get())
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (height, width) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    height.parse().ok().zip(width.parse().ok()).ok_or(help::BAD_SIZE.get())
}

/// Steps are numbered from 1, and the result is their indexes.
fn steps(text: &str) -> Result<Range<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '~']).unwrap_or((text, text));
    let last = if last.is_empty() { Ok(usize::MAX) } else { last.parse() };
    match (first.parse(), last) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first - 1..last),
        _ => Err(help::BAD_STEPS.get()),
    }
}
