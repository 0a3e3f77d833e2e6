//! A subject that answers from a tape of earlier runs, and so needs none of the program's tools.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fs::File;
use std::io::{self, BufReader, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};
use gridwhy::check::{End, Input, Profile, Run, Subject};
use gridwhy::language::{Purpose, Source};
use gridwhy::process::{self, Options, Program};
use gridwhy::puzzle::Contest;
use gridwhy::steps::PROBE_MARK;

const OPTIONS: Options = Options { time: None, megabytes: None, output_megabytes: None, python: None, cores: 1 };

/// Of what a program itself writes to standard error. Java lists up to 1,024 calls after an error.
const KEPT_LINES: usize = 1100;
const KEPT_COLUMNS: usize = 300;

/// Each run by a checksum of what was asked. `None` is a copy that does not build, or a run that no host could hold.
pub struct Tape {
    path: PathBuf,
    runs: Mutex<BTreeMap<u32, Option<Run>>>,
    /// Whether a run that is not on the tape is made, and added to it.
    is_live: bool,
    has_grown: AtomicBool,
}

type Live = LazyLock<Option<Box<dyn Subject>>, Box<dyn FnOnce() -> Option<Box<dyn Subject>> + Send>>;

pub struct Replayed {
    tape: Arc<Tape>,
    /// Which copy of the program this is.
    name: String,
    source: Source,
    profile: Profile,
    /// Built only if the tape lacks a run.
    live: Arc<Live>,
    sanitized: Option<Box<Self>>,
}

impl Tape {
    pub fn blank(path: &Path) -> Self {
        Self { path: path.to_owned(), runs: Mutex::default(), is_live: true, has_grown: AtomicBool::new(false) }
    }

    pub fn open(path: &Path, is_live: bool) -> Self {
        let read = |file| serde_json::from_reader(BufReader::new(GzDecoder::new(file))).unwrap();
        Self { runs: File::open(path).map(read).unwrap_or_default(), is_live, ..Self::blank(path) }
    }

    pub fn save(&self) {
        if self.has_grown.load(Ordering::Relaxed) {
            let file = GzEncoder::new(File::create(&self.path).unwrap(), Compression::best());
            serde_json::to_writer(BufWriter::new(file), &self.runs).unwrap();
        }
    }

    /// A run that was stopped answers only for as much `time` as it was given.
    fn play(
        &self,
        asked: &str,
        time: Duration,
        run: impl FnOnce() -> io::Result<Option<Run>>,
    ) -> io::Result<Option<Run>> {
        let mut runs = self.runs.lock().unwrap();
        let is_too_brief = |run: &Run| run.end == End::TimeLimit && run.time < time;
        let mut key = checksum(asked);
        while runs.get(&key).is_some_and(|run| run.as_ref().is_some_and(is_too_brief)) {
            key += 1;
        }
        if let Entry::Vacant(place) = runs.entry(key) {
            assert!(
                self.is_live,
                "{} lacks a run; record it again, as tests/corpus/README.md says",
                self.path.display()
            );
            place.insert(run()?.map(|run| fit_to_keep(run, time)));
            self.has_grown.store(true, Ordering::Relaxed);
        }
        Ok(runs[&key].clone())
    }
}

fn checksum(text: &str) -> u32 {
    let mut crc = Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}

/// Without the paths of the machine that made it, floods of output, or more digits of time than matter.
fn fit_to_keep(run: Run, allowed: Duration) -> Run {
    let is_probes = |line: &str| line.starts_with(PROBE_MARK);
    let mut own_lines_left = run.stderr.lines().filter(|line| !is_probes(line)).count();
    let mut stderr = String::new();
    for line in run.stderr.lines() {
        own_lines_left -= usize::from(!is_probes(line));
        match (line.find("\"/").or(line.find("(/")).or(line.find(" /")), line.rfind('/')) {
            _ if is_probes(line) => stderr.push_str(line),
            _ if own_lines_left > KEPT_LINES || line.len() > KEPT_COLUMNS || line.is_empty() => continue,
            (Some(start), Some(end)) if end > start + 2 => stderr.extend([&line[..=start], &line[end + 1..]]),
            _ => stderr.push_str(line),
        }
        stderr.push('\n');
    }
    match run.end {
        End::TimeLimit | End::OutputLimit => Run { end: run.end, time: allowed, ..Run::default() },
        _ => Run { stderr, time: Duration::from_millis(run.time.as_millis() as u64 / 10 * 10), ..run },
    }
}

impl Replayed {
    /// `None` if the program does not build.
    pub fn new(tape: Arc<Tape>, source: &Source, contest: Contest) -> Option<Self> {
        let (copy, profile) = (source.clone(), process::profile(&contest, source.language.runtime, OPTIONS));
        let build = move || Some(Box::new(Program::from_source(&copy, &contest, OPTIONS).ok()?) as _);
        let live = Arc::new(Live::new(Box::new(build)));
        Self { tape, name: checksum(&source.text).to_string(), source: source.clone(), profile, live, sanitized: None }
            .built()
    }

    fn built(self) -> Option<Self> {
        let exists = |it: &Self| {
            it.tape.play(&it.name, Duration::ZERO, || Ok(it.subject().map(|_| Run::default()))).unwrap().is_some()
        };
        let sanitized = self.copy(" sanitized", &self.source, Arc::clone(&self.live));
        exists(&self).then(|| Self { sanitized: Some(Box::new(sanitized)).filter(|it| exists(it)), ..self })
    }

    fn copy(&self, suffix: &str, source: &Source, live: Arc<Live>) -> Self {
        let (tape, name) = (Arc::clone(&self.tape), format!("{}{suffix}", self.name));
        Self { tape, name, source: source.clone(), profile: self.profile, live, sanitized: None }
    }

    fn subject(&self) -> Option<&dyn Subject> {
        let subject = self.live.as_deref()?;
        if self.name.ends_with("sanitized") { subject.sanitized() } else { Some(subject) }
    }

    fn asked(&self, start: &str, input: Input) -> String {
        format!("{} {start} {} {:?} {:?}", self.name, input.stdin, input.files, input.output_file)
    }
}

impl Subject for Replayed {
    fn profile(&self) -> Profile {
        self.profile
    }

    /// No deadline comes, so the same runs are asked for each time.
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn run_cold(&self, input: Input, time: Duration, cancelled: &AtomicBool) -> io::Result<Run> {
        let run = || self.subject().unwrap().run_cold(input, time, cancelled).map(Some);
        Ok(self.tape.play(&self.asked("cold", input), time, run)?.unwrap())
    }

    fn run_warm(&self, input: Input, time: Duration, cancelled: &AtomicBool) -> io::Result<Option<Run>> {
        self.tape.play(&self.asked("warm", input), time, || self.subject().unwrap().run_warm(input, time, cancelled))
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn sanitized(&self) -> Option<&dyn Subject> {
        Some(self.sanitized.as_deref()?)
    }

    /// A copy is known by its text, so a change to a probe calls for new tapes.
    fn variant(&self, source: &Source, purpose: Purpose) -> io::Result<Option<Box<dyn Subject>>> {
        let (original, copy) = (Arc::clone(&self.live), source.clone());
        let live = Arc::new(Live::new(Box::new(move || original.as_ref().as_ref()?.variant(&copy, purpose).unwrap())));
        Ok(self.copy(&format!(" {}", checksum(&source.text)), source, live).built().map(|it| Box::new(it) as _))
    }
}
