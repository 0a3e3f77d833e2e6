//! Timing whole processes side by side.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub const GRIDWHY: &str = env!("CARGO_BIN_EXE_gridwhy");

pub fn in_project(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// A path in the benchmark's own folder.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn save(name: &str, text: &str) -> PathBuf {
    fs::write(scratch(name), text).expect("the board can be saved");
    scratch(name)
}

/// As installing does. The file that the linker wrote starts a little more slowly than a copy of it.
pub fn install() {
    fs::copy(GRIDWHY, scratch("gridwhy")).expect("the command can be copied");
}

pub fn build_baseline(puzzle: &str) {
    let source = in_project(&format!("benches/baseline/{puzzle}.cpp"));
    let built = Command::new("g++").args(["-O3", "-march=native", "-o"]).arg(scratch(puzzle)).arg(source).status();
    assert!(built.is_ok_and(|status| status.success()), "the baseline needs g++");
}

/// A command, with a file for its standard input.
pub struct Contestant {
    pub command: Command,
    pub input: PathBuf,
}

impl Contestant {
    pub fn baseline(puzzle: &str, batch: bool, input: &Path) -> Self {
        let mut command = Command::new(scratch(puzzle));
        command.args(batch.then_some("--batch"));
        Self { command, input: input.to_owned() }
    }

    pub fn solve(puzzle: &str, batch: bool, threads: usize, input: &Path) -> Self {
        let mut solve = Self::gridwhy(&format!("solve {puzzle} --threads {threads}"), input);
        solve.command.args(batch.then_some("--batch"));
        solve
    }

    pub fn gridwhy(arguments: &str, input: &Path) -> Self {
        let mut command = Command::new(scratch("gridwhy"));
        command.args(arguments.split(' ')).current_dir(scratch(""));
        Self { command, input: input.to_owned() }
    }

    /// Seconds, and what it printed if that is wanted.
    pub fn run(&mut self, stdout: Stdio) -> (f64, Vec<u8>) {
        self.command.stdin(File::open(&self.input).expect("the board was saved")).stdout(stdout);
        let start = Instant::now();
        let output = self.command.output().expect("the command starts");
        assert!(
            output.status.code().is_some_and(|code| code < 2),
            "{:?}: {}",
            self.command,
            String::from_utf8_lossy(&output.stderr)
        );
        (start.elapsed().as_secs_f64(), output.stdout)
    }

    /// Its peak memory, as GNU time reports it.
    pub fn megabytes(&self) -> String {
        let mut timed = Command::new("time");
        timed.args(["-f", "%M"]).arg(self.command.get_program()).args(self.command.get_args());
        let output = timed.stdin(File::open(&self.input).expect("the board was saved")).output().ok();
        let kilobytes = output.and_then(|output| String::from_utf8_lossy(&output.stderr).trim().parse::<f64>().ok());
        kilobytes.map_or("?".to_owned(), |kilobytes| format!("{:.0} MB", kilobytes / 1024.0))
    }
}

/// The least seconds of each, taking turns. They must all print the same.
pub fn race<const N: usize>(turns: usize, mut contestants: [Contestant; N]) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    let mut agreed = None;
    for _ in 0..turns {
        for (contestant, times) in contestants.iter_mut().zip(&mut times) {
            let (time, printed) = contestant.run(Stdio::piped());
            assert!(*agreed.get_or_insert_with(|| printed.clone()) == printed, "{:?} disagrees", contestant.command);
            times.push(time);
        }
    }
    times.map(least)
}

/// Whatever else a shared machine is doing can only add time.
pub fn least(times: Vec<f64>) -> f64 {
    times.into_iter().fold(f64::INFINITY, f64::min)
}

/// To three figures or so.
pub fn show(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..0.0005 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    format!("{value:.*} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}
