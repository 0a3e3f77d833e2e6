//! Warm runs: processes that stay up, and run the program afresh for each request.
//!
//! A request is the input's length in bytes, a newline, and the input. A reply is the line `gridwhy STATUS OUT ERR`,
//! then `OUT` bytes of standard output and `ERR` of standard error. A host gives one empty reply when it is ready.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use super::capture::ends_of;
use super::clock::{Clock, POLL};
use super::folder::Folder;
use super::os::{Tree, Usage};
use crate::check::{End, Input, Limits, Run};
use crate::interrupt;
use crate::language::{Call, Cause};

/// The status with which a host tells that the program printed more than it can hold.
const FLOODED: i32 = -1;

/// The status with which a host tells that the program did something which it cannot see.
const UNHELD: i32 = -2;

const STARTING: Duration = Duration::from_secs(10);

/// The time of all of a host's runs together.
const LIFETIME: Duration = Duration::from_secs(600);

/// As many as there are runs at once.
#[derive(Default)]
pub struct Hosts {
    idle: Mutex<Vec<Host>>,
    /// Set once the program has ended a host, or done what a host cannot hold.
    gave_up: AtomicBool,
}

struct Host {
    tree: Tree,
    requests: ChildStdin,
    replies: mpsc::Receiver<Reply>,
    /// Where it runs. Last, so that the host has ended before this is removed.
    within: TempDir,
}

struct Reply {
    status: i32,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

enum Awaited {
    Reply(Reply),
    /// At a limit, or because the run was cancelled.
    Stopped(End),
    HostEnded,
}

impl Hosts {
    /// `None` if a host cannot hold this program. A host's first run loads the libraries, so it gets `warming_up` more.
    pub fn run(
        &self,
        call: &Call,
        folder: &Folder,
        input: Input,
        limits: Limits,
        warming_up: Duration,
        cancelled: &AtomicBool,
    ) -> io::Result<Option<Run>> {
        interrupt::check()?;
        if self.gave_up.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let idle = self.idle().pop();
        let (mut host, limits) = match idle {
            Some(host) => (host, limits),
            None => {
                let mut host = Host::start(call, folder)?;
                // It is not cancelled, since the next run will want it.
                match host.await_reply(Limits { time: STARTING, ..limits }, &AtomicBool::new(false))? {
                    Awaited::Reply(_) => (host, Limits { time: limits.time + warming_up, ..limits }),
                    _ => return Ok(self.give_up()),
                }
            }
        };
        let began = Instant::now();
        Ok(match host.ask(input, limits, cancelled)? {
            Awaited::HostEnded | Awaited::Reply(Reply { status: UNHELD, .. }) => self.give_up(),
            Awaited::Stopped(end) => Some(Run { end, time: limits.time, ..Run::default() }),
            Awaited::Reply(reply) => {
                self.idle().push(host);
                Some(reply.into_run(began.elapsed(), limits))
            }
        })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Host>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn give_up(&self) -> Option<Run> {
        self.gave_up.store(true, Ordering::Relaxed);
        None
    }
}

impl Host {
    fn start(call: &Call, folder: &Folder) -> io::Result<Self> {
        let within = TempDir::new_in(folder.path())?;
        let mut command = folder.command(call, within.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (tree, pipes) = Tree::spawn(command, LIFETIME)?;
        let mut stdout = BufReader::with_capacity(1 << 16, pipes.stdout.expect("it is piped"));
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || std::iter::from_fn(|| Reply::read(&mut stdout)).try_for_each(|reply| sender.send(reply)));
        Ok(Self { tree, requests: pipes.stdin.expect("it is piped"), replies, within })
    }

    fn ask(&mut self, input: Input, limits: Limits, cancelled: &AtomicBool) -> io::Result<Awaited> {
        for (name, text) in input.files {
            fs::write(self.within.path().join(name), text)?;
        }
        // A contest board fits in the pipe, so this does not block.
        match self.requests.write_all(format!("{}\n{}", input.stdin.len(), input.stdin).as_bytes()) {
            Ok(()) => self.await_reply(limits, cancelled),
            Err(_) => Ok(Awaited::HostEnded),
        }
    }

    fn await_reply(&mut self, limits: Limits, cancelled: &AtomicBool) -> io::Result<Awaited> {
        // Most runs are over before the first look, and so cost no look at all. The clock starts there.
        let mut started: Option<(Clock, Duration)> = None;
        loop {
            match self.replies.recv_timeout(POLL) {
                Ok(reply) => return Ok(Awaited::Reply(reply)),
                Err(RecvTimeoutError::Disconnected) => return Ok(Awaited::HostEnded),
                Err(RecvTimeoutError::Timeout) => interrupt::check()?,
            }
            let usage = self.tree.usage();
            let (clock, earlier_runs) = started.get_or_insert_with(|| (Clock::start(Instant::now()), usage.cpu));
            let time = clock.charge(Instant::now(), Usage { cpu: usage.cpu.saturating_sub(*earlier_runs), ..usage });
            if let Some(end) = limits.exceeded(time, usage.memory, 0) {
                return Ok(Awaited::Stopped(end));
            }
            // A run that is nearly over costs less than a new host.
            if cancelled.load(Ordering::Relaxed) && time >= POLL {
                return Ok(Awaited::Stopped(End::TimeLimit));
            }
        }
    }
}

impl Reply {
    fn read(pipe: &mut impl BufRead) -> Option<Self> {
        let mut header = String::new();
        pipe.by_ref().take(64).read_line(&mut header).ok()?;
        let mut fields = header.strip_prefix("gridwhy ")?.split_whitespace();
        let status = fields.next()?.parse().ok()?;
        let mut output = || {
            let (length, mut bytes) = (fields.next()?.parse().ok()?, Vec::new());
            pipe.by_ref().take(length).read_to_end(&mut bytes).ok()?;
            (bytes.len() as u64 == length).then_some(bytes)
        };
        Some(Self { status, stdout: output()?, stderr: output()? })
    }

    fn into_run(self, time: Duration, limits: Limits) -> Run {
        let end = match self.status {
            status if status == FLOODED || self.stdout.len() as u64 > limits.output => End::OutputLimit,
            0 => End::Finished,
            status => End::Crashed(Cause::Status(status)),
        };
        Run { end, time, stdout: ends_of(&self.stdout, limits.kept), stderr: ends_of(&self.stderr, limits.kept) }
    }
}
