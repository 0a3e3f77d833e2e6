//! The command line: one file a command.

mod args;
mod check;
mod export;
mod failure;
mod files;
mod generate;
mod progress;
mod replay;
mod rules;
mod solve;
mod trace;
mod usage;
#[cfg(windows)]
mod windows;
mod words;

use std::io::Write;
use std::process::ExitCode;

use self::args::{Command, PuzzleCommand};
use self::failure::Failure;
use crate::puzzle::steps::Steps;
use crate::{cheese, shark, simd};

const PUZZLES: &[Entry] = &[Entry::of::<shark::Board>(), Entry::of::<cheese::Board>()];

/// A puzzle, with the commands compiled for it.
#[derive(Clone, Copy)]
struct Entry {
    name: &'static str,
    number: &'static str,
    run: fn(PuzzleCommand) -> Result<ExitCode, Failure>,
}

impl Entry {
    const fn of<P: Steps>() -> Self {
        Self { name: P::NAME, number: P::NUMBER, run: run::<P> }
    }
}

/// Runs the command that the process's arguments give.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    #[cfg(windows)]
    let arguments = windows::mended(arguments);
    usage::language(&arguments).choose();
    dispatch(arguments).unwrap_or_else(|failure| failure.report())
}

fn dispatch(arguments: Vec<std::ffi::OsString>) -> Result<ExitCode, Failure> {
    if let Some(cap) = std::env::var(simd::CAP).ok().filter(|cap| !cap.is_empty() && !simd::NAMES.contains(&&**cap)) {
        return Err(words::unknown_level(simd::CAP, cap, simd::NAMES.join(", ")).into());
    }
    match usage::parse(arguments)? {
        None => Ok(ExitCode::SUCCESS),
        Some(Command::OnPuzzle(command)) => (command.puzzle().run)(*command),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::command(), "gridwhy", &mut script);
            std::io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn run<P: Steps>(command: PuzzleCommand) -> Result<ExitCode, Failure> {
    match command {
        PuzzleCommand::Solve(args) => return solve::run::<P>(&args),
        PuzzleCommand::Check(args) => return check::run::<P>(&args),
        PuzzleCommand::Trace(args) => trace::run::<P>(&args),
        PuzzleCommand::Replay(args) => replay::run::<P>(&args),
        PuzzleCommand::Rules(_) => rules::run::<P>(),
        PuzzleCommand::Gen(args) => generate::run::<P>(&args),
        PuzzleCommand::Export(args) => export::run::<P>(&args),
    }
    .map(|()| ExitCode::SUCCESS)
}
