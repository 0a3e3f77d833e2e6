//! A built source or a command, as the checker's [`Subject`].

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, io};

use tempfile::TempDir;

use super::build::{Builder, Built};
use super::capture::ends_of;
use super::folder::Folder;
use super::host::Hosts;
use super::tools::Tools;
use super::{BuildError, Options, environment, os, run, words};
use crate::check::{End, Input, KEPT_OUTPUT, KEPT_PROBED_OUTPUT, Limits, MEGABYTE, Profile, Run, Subject};
use crate::language::{Call, Note, Purpose, Runtime, Source};
use crate::parallel;
use crate::puzzle::Contest;

const OUTPUT_MEGABYTES: u64 = 64;

pub struct Program {
    /// First, so that they have ended before their folder is removed.
    hosts: Hosts,
    built: Built,
    profile: Profile,
    began: Instant,
    /// `None` for a command.
    origin: Option<(Source, Tools)>,
    sanitized: Option<Box<Program>>,
}

impl Program {
    /// A command, run as it is from the current folder.
    pub fn from_command(
        name: &Path,
        arguments: &[OsString],
        contest: &Contest,
        options: Options,
    ) -> Result<Self, BuildError> {
        let executable = which::which(name).map_err(|_| BuildError::Refused(words::no_command(name.display())))?;
        let built = Built {
            run: Call::new(&executable).args(arguments),
            host: None,
            notes: Vec::new(),
            folder: Folder::new()?,
        };
        os::enlarge_stack();
        Ok(Self::new(built, profile(contest, Runtime::UNKNOWN, options), Instant::now(), None))
    }

    /// Builds a copy of a source in a temporary folder.
    pub fn from_source(source: &Source, contest: &Contest, options: Options) -> Result<Self, BuildError> {
        let began = Instant::now();
        let tools = Tools::find(source.language, options.python)?;
        Self::build_with_sanitized(source, &tools, profile(contest, tools.runtime, options), began)
    }

    fn new(built: Built, profile: Profile, began: Instant, origin: Option<(Source, Tools)>) -> Self {
        Self { hosts: Hosts::default(), built, profile, began, origin, sanitized: None }
    }

    fn build(source: &Source, builder: &Builder, profile: Profile, began: Instant) -> Result<Self, BuildError> {
        let built = builder.build(source, profile.limits)?;
        Ok(Self::new(built, profile, began, Some((source.clone(), builder.tools.clone()))))
    }

    /// A compiler keeps only one core busy, so the second build costs little time.
    fn build_with_sanitized(
        source: &Source,
        tools: &Tools,
        profile: Profile,
        began: Instant,
    ) -> Result<Self, BuildError> {
        let failed = AtomicBool::new(false);
        let build =
            |purpose, profile| Self::build(source, &Builder { tools, purpose, cancelled: &failed }, profile, began);
        let as_the_judge = || build(Purpose::Judge, profile).inspect_err(|_| failed.store(true, Ordering::Relaxed));
        // Sanitizers multiply the memory that a program uses.
        let roomy = Profile { limits: Limits { memory: 4 * profile.limits.memory, ..profile.limits }, ..profile };
        let (program, sanitized) = parallel::join(profile.cores, as_the_judge, || build(Purpose::Sanitize, roomy));
        Ok(Self { sanitized: sanitized.ok().map(Box::new), ..program? })
    }

    fn run_source(&self, input: Input, limits: Limits, cancelled: &AtomicBool) -> io::Result<Run> {
        let Built { run: call, folder, .. } = &self.built;
        // In an empty folder a source meets no stale `input.txt`, and writes beside nothing.
        let empty = TempDir::new_in(folder.path())?;
        for (name, text) in input.files {
            fs::write(empty.path().join(name), text)?;
        }
        let run = run::run(folder.command(call, empty.path()), input.stdin, folder.path(), limits, cancelled);
        let run = run.map_err(|error| folder.explain(error, call))?;
        let written = input.output_file.filter(|_| run.stdout.is_empty() && run.end == End::Finished);
        let written = written.and_then(|name| fs::read(empty.path().join(name)).ok());
        let stdout = written.map_or(run.stdout, |bytes| ends_of(&bytes, limits.kept));
        Ok(Run { stdout, stderr: folder.hidden_in(run.stderr), ..run })
    }

    fn run_command(&self, input: Input, limits: Limits, cancelled: &AtomicBool) -> io::Result<Run> {
        let mut command = Command::new(&self.built.run.program);
        environment::without_forced_colour(command.args(&self.built.run.arguments));
        run::run(command, input.stdin, self.built.folder.path(), limits, cancelled)
    }
}

impl Subject for Program {
    fn profile(&self) -> Profile {
        self.profile
    }

    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn run_cold(&self, input: Input, time: Duration, cancelled: &AtomicBool) -> io::Result<Run> {
        let limits = Limits { time, ..self.profile.limits };
        match self.origin {
            Some(_) => self.run_source(input, limits, cancelled),
            None => self.run_command(input, limits, cancelled),
        }
    }

    fn run_warm(&self, input: Input, time: Duration, cancelled: &AtomicBool) -> io::Result<Option<Run>> {
        // A file that a run leaves open is whole only when its process ends.
        let Some(host) = self.built.host.as_ref().filter(|_| input.output_file.is_none()) else { return Ok(None) };
        let limits = Limits { time, ..self.profile.limits };
        self.hosts.run(host, &self.built.folder, input, limits, 2 * self.profile.pace.cold_start, cancelled)
    }

    fn source(&self) -> Option<&Source> {
        self.origin.as_ref().map(|(source, _)| source)
    }

    fn notes(&self) -> &[Note] {
        &self.built.notes
    }

    fn sanitized(&self) -> Option<&dyn Subject> {
        Some(self.sanitized.as_deref()?)
    }

    fn variant(&self, source: &Source, purpose: Purpose) -> io::Result<Option<Box<dyn Subject>>> {
        let Some((_, tools)) = &self.origin else { return Ok(None) };
        if purpose == Purpose::Judge {
            return if_it_builds(Self::build_with_sanitized(source, tools, self.profile, self.began));
        }
        let profile = Profile { limits: Limits { kept: KEPT_PROBED_OUTPUT, ..self.profile.limits }, ..self.profile };
        let builder = Builder { tools, purpose, cancelled: &AtomicBool::new(false) };
        if_it_builds(Self::build(source, &builder, profile, self.began))
    }

    fn under_pypy(&self) -> io::Result<Option<Box<dyn Subject>>> {
        let Some((source, tools)) = &self.origin else { return Ok(None) };
        if !source.language.is_python() || tools.is_pypy {
            return Ok(None);
        }
        let Ok(pypy) = Tools::find(source.language, Some(Path::new("pypy3"))) else { return Ok(None) };
        let more_memory = u64::from(pypy.runtime.megabytes.plus - tools.runtime.megabytes.plus) * MEGABYTE;
        let limits = Limits { memory: self.profile.limits.memory + more_memory, ..self.profile.limits };
        if_it_builds(Self::build_with_sanitized(source, &pypy, Profile { limits, ..self.profile }, self.began))
    }
}

/// For a build whose failure is no fault of the learner's.
fn if_it_builds(built: Result<Program, BuildError>) -> io::Result<Option<Box<dyn Subject>>> {
    match built {
        Ok(program) => Ok(Some(Box::new(program))),
        Err(BuildError::Io(_, error)) => Err(error),
        Err(BuildError::Complaint(_) | BuildError::Refused(_)) => Ok(None),
    }
}

/// The contest's limits with a language's allowances, unless the options replace them.
pub fn profile(contest: &Contest, runtime: Runtime, options: Options) -> Profile {
    let seconds = if contest.time_allowance { runtime.seconds.on(contest.seconds) } else { contest.seconds };
    let limits = Limits {
        time: options.time.unwrap_or(Duration::from_secs_f64(seconds)),
        memory: options.megabytes.unwrap_or(runtime.megabytes.on(contest.megabytes as f64) as u64) * MEGABYTE,
        output: options.output_megabytes.unwrap_or(OUTPUT_MEGABYTES) * MEGABYTE,
        kept: KEPT_OUTPUT,
    };
    Profile { limits, pace: runtime.pace, cores: options.cores }
}
