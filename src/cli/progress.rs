//! A progress bar that appears only on a terminal, and only once a job has proved long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::text::Text;

const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

/// Erased when dropped.
#[derive(Default)]
pub struct Progress(Option<Shown>);

struct Shown {
    bar: ProgressBar,
    stop: mpsc::Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    pub fn start(doing: Text) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let bar = ProgressBar::hidden();
        let (stop, stopped) = mpsc::channel();
        let ticking = bar.clone();
        let ticker = thread::spawn(move || {
            if stopped.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                ticking.set_draw_target(ProgressDrawTarget::stderr());
                while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    ticking.tick();
                }
            }
        });
        let progress = Self(Some(Shown { bar, stop, ticker }));
        progress.describe(doing, None);
        progress
    }

    /// Says what is being done, and of how many steps if that is known.
    pub fn describe(&self, doing: Text, steps: Option<u64>) {
        let Some(Shown { bar, .. }) = &self.0 else { return };
        let template =
            if steps.is_some() { "{msg} [{bar:30}] {pos}/{len} {elapsed}" } else { "{spinner} {msg} {elapsed}" };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> "));
        bar.set_length(steps.unwrap_or(0));
        bar.set_message(doing.get());
    }

    pub fn advance(&self, steps: u64) {
        if let Some(Shown { bar, .. }) = &self.0 {
            bar.inc(steps);
        }
    }

    /// Takes the bar away while `print` writes to the terminal.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(Shown { bar, .. }) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Shown { bar, stop, ticker }) = self.0.take() {
            drop(stop);
            ticker.join().ok();
            bar.finish_and_clear();
        }
    }
}
