//! Every allowance of time in a check.
//!
//! Most are in planned time: what a run should cost by its board and its language's [`Pace`], whatever it really took.
//! So a seed gives the same report on any machine. The deadlines are in real time, and only a slow program meets them.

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

/// A search by default ends at the first round number of boards after this time, so that its count seldom varies…
const SEARCH: Duration = Duration::from_secs(8);
/// …and at this time whatever the count. That leaves room for a last run and its confirming, within 20 s.
const SEARCH_AT_MOST: Duration = Duration::from_secs(11);
/// However long building took, the search gets this long.
const SEARCH_AT_LEAST: Duration = Duration::from_secs(4);
const ROUND_NUMBERS: [usize; 13] = [30, 40, 50, 70, 100, 150, 200, 300, 400, 500, 700, 1000, 1500];

/// Nothing optional is begun after this time…
const NARROWING_ENDS: Duration = Duration::from_secs(14);
/// …unless that leaves narrowing less than this, or less than the second if the count of boards was the user's choice.
const NARROWING_AT_LEAST: Duration = Duration::from_secs(2);
const NARROWING_BY_CHOICE: Duration = Duration::from_secs(10);

/// A run far slower than its board's planned cost is taken to hang, and cut short. It gets this much, at the least.
pub const LEAST_PATIENCE: Duration = Duration::from_millis(80);
/// The first run gets more, since nothing is yet known of the program.
pub const FIRST_PATIENCE: Duration = Duration::from_millis(250);

/// For running the untouched program on the boards that are followed, to see that probes change nothing.
pub const COMPARING: Duration = Duration::from_millis(600);
/// A probed run stops itself long before this, unless a statement of its own takes that long.
pub const PROBED_PATIENCE: Duration = Duration::from_secs(1);
/// The real time for a batch of probed runs.
pub const WATCHING: Duration = Duration::from_millis(1500);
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

/// `began` is when the search did.
pub fn search_is_over(tried: usize, began: Duration, now: Duration) -> bool {
    let is_round = ROUND_NUMBERS.contains(&tried) || tried.is_multiple_of(1000);
    now > began + SEARCH_AT_LEAST && now > if is_round { SEARCH } else { SEARCH_AT_MOST }
}

/// When narrowing and explaining must end, given when the search did.
pub fn deadline(searched: Duration, count_was_chosen: bool) -> Duration {
    NARROWING_ENDS.max(searched + if count_was_chosen { NARROWING_BY_CHOICE } else { NARROWING_AT_LEAST })
}
