//! Every allowance of time in a check.
//!
//! Most are in planned time: what a run should cost by its board and its language's [`Pace`], whatever it really took.
//! So a seed gives the same report on any machine. [`Deadlines`] are in real time, and only a slow program meets them.

use std::time::Duration;

use crate::language::Pace;

/// After a limit is reached: for looking on for a smaller board or a worse failure, and then for shrinking. With
/// building, these must fit in the 2 s by which a hang's report may follow its time limit.
pub const LOOKING_ON: Duration = Duration::from_millis(350);
pub const SHRINKING_A_HANG: Duration = Duration::from_millis(300);

pub const SHRINKING: Duration = Duration::from_secs(6);
pub const CLUES: Duration = Duration::from_millis(1200);

/// For running a passing program's sanitized build, which is this many times slower than its plain one.
pub const SANITIZING: Duration = Duration::from_millis(1200);
pub const SANITIZED_SLOWDOWN: u32 = 8;
/// Enough for a sanitizer to write its report.
pub const SANITIZED_PATIENCE: Duration = Duration::from_millis(700);

/// The real times by which a slow program's check moves on.
#[derive(Clone, Copy)]
pub struct Deadlines {
    /// A search by default ends at the first round number of boards after this, so that its count seldom varies.
    pub search: Duration,
    /// Nothing optional is begun after this.
    pub narrowing: Duration,
    /// For each batch of runs with probes.
    pub recording: Duration,
}

const ROUND_NUMBERS: [usize; 13] = [30, 40, 50, 70, 100, 150, 200, 300, 400, 500, 700, 1000, 1500];

/// With a count of boards that the user chose, a seed is to give one report even on a busy machine.
const BY_CHOICE: u32 = 5;

/// A run far slower than its board's planned cost is taken to hang, and cut short. It gets this much, at the least.
pub const LEAST_PATIENCE: Duration = Duration::from_millis(80);
/// The first run gets more, since nothing is yet known of the program.
pub const FIRST_PATIENCE: Duration = Duration::from_millis(250);

/// For running the untouched program on the boards that are followed, to see that probes change nothing.
pub const COMPARING: Duration = Duration::from_millis(600);
/// A probed run stops itself long before this, unless a statement of its own takes that long.
pub const PROBED_PATIENCE: Duration = Duration::from_secs(1);
/// How long a hang is watched, to see where its time goes.
pub const TIMING_A_HANG: Duration = Duration::from_millis(250);

/// What remains of an allowance.
#[derive(Clone, Copy)]
pub struct Budget(pub Duration);

impl Budget {
    pub fn spend(&mut self, cost: Duration) {
        self.0 = self.0.saturating_sub(cost);
    }

    pub fn is_spent(self) -> bool {
        self.0.is_zero()
    }
}

/// `work` is a board's cells times its rounds.
pub fn planned_cost(pace: Pace, start: Duration, work: usize) -> Duration {
    start + pace.per_cell * work as u32
}

/// How long to wait for a run before taking it to hang.
pub fn patience(least: Duration, pace: Pace, start: Duration, work: usize) -> Duration {
    least + 2 * start + 8 * pace.per_cell * work as u32
}

/// The least patience, once a run that was cut short has turned out to need `needed`.
pub fn more_patience(least: Duration, needed: Duration) -> Duration {
    4 * least.max(needed)
}

/// How many statements a probed run may take. A plain solution takes some 25 for each unit of work, and one that searches
/// from every cell 150. The rest is for clearing oversized arrays, which faster languages can afford.
pub fn fuel(pace: Pace, work: usize) -> u64 {
    200 * work as u64 + (Duration::from_millis(120).as_nanos() / pace.per_cell.as_nanos()) as u64
}

/// A program that hangs burns all its fuel on many boards, so it gets this many times less.
pub const HANG_FUEL_DIVISOR: u64 = 4;

impl Deadlines {
    /// These leave room for a last run and its confirming, within 20 s.
    pub const USUAL: Self = Self {
        search: Duration::from_secs(8),
        narrowing: Duration::from_secs(14),
        recording: Duration::from_millis(1500),
    };

    /// For a program that has only its share of the cores.
    pub fn times(self, factor: u32) -> Self {
        Self { search: self.search * factor, narrowing: self.narrowing * factor, recording: self.recording * factor }
    }

    /// However long building took, the search gets half its time. With no round number, it gets three eighths more.
    pub(super) fn search_is_over(self, tried: usize, began: Duration, now: Duration) -> bool {
        let is_round = ROUND_NUMBERS.contains(&tried) || tried.is_multiple_of(1000);
        now > began + self.search / 2 && now > if is_round { self.search } else { self.search * 11 / 8 }
    }

    /// Those that hold once the search has ended, at `now`. However late that is, narrowing gets a seventh of its time.
    pub(super) fn after_search(self, now: Duration, count_was_chosen: bool) -> Self {
        let factor = if count_was_chosen { BY_CHOICE } else { 1 };
        Self {
            narrowing: self.narrowing.max(now + self.narrowing / 7 * factor),
            recording: self.recording * factor,
            ..self
        }
    }
}
