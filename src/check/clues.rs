//! For a fault with no other explanation: what every failing board has, where boards like them without it pass.

use std::io;

use super::budget::{self, Budget};
use super::lab::Lab;
use super::suite;
use super::trial::Trial;
use crate::puzzle::{About, Clue, Puzzle};

/// How many boards of the failure's size are tried, and how many smaller ones.
const SAME_SIZE: usize = 300;
const SMALLER: usize = 20;

/// How many boards without a trait must have passed.
const PASSES: usize = 10;

/// How many of those should have failed, if the trait made no difference.
const MISSING_FAILURES: usize = 4;

pub fn find<P: Puzzle>(lab: &mut Lab<P>, failure: &Trial<P>, seed: u64) -> io::Result<Vec<&'static Clue<P>>> {
    if shared_by_failures(lab, failure).is_empty() {
        return Ok(Vec::new());
    }
    let (height, width) = failure.board.size();
    let smaller = suite::for_clues::<P>(seed, suite::smallest::<P>()..=suite::smallest::<P>() + 4).take(SMALLER);
    let near = suite::for_clues::<P>(seed, height.min(width)..=height.max(width)).take(4 * SAME_SIZE);
    let alike = near.filter(|board| is_as_large(board, &failure.board)).take(SAME_SIZE);
    lab.find_within(&mut Budget(budget::CLUES), smaller.chain(alike), |_| false)?;

    let mut clues = shared_by_failures(lab, failure);
    clues.retain(|clue| makes_a_difference(clue, lab.evidence().trials(), failure));
    Ok(clues)
}

fn shared_by_failures<P: Puzzle>(lab: &Lab<P>, failure: &Trial<P>) -> Vec<&'static Clue<P>> {
    let trials = lab.evidence().trials().iter();
    let failures = trials.filter(|trial| trial.verdict == failure.verdict);
    P::CLUES.iter().filter(|clue| failures.clone().all(|trial| (clue.holds)(&trial.board))).collect()
}

/// Large boards and long games have most traits by chance, so a trait is compared only between boards that are as large
/// and as long as the failure, unless it is about just that.
fn makes_a_difference<P: Puzzle>(clue: &Clue<P>, trials: &[Trial<P>], failure: &Trial<P>) -> bool {
    let rounds = |board: &P| board.play(P::Rules::default()).rounds;
    let failing_rounds = rounds(&failure.board);
    let is_comparable = |board: &P| match clue.about {
        About::Size => true,
        About::GameLength => is_as_large(board, &failure.board),
        About::Content => is_as_large(board, &failure.board) && rounds(board) >= failing_rounds,
    };
    let comparable = trials.iter().filter(|trial| is_comparable(&trial.board));
    let (with, without): (Vec<_>, Vec<_>) = comparable.partition(|trial| (clue.holds)(&trial.board));
    let passes = without.iter().filter(|trial| trial.is_right()).count();
    let failures = with.iter().filter(|trial| trial.verdict == failure.verdict).count();
    passes >= PASSES && (clue.about != About::Content || passes * failures >= MISSING_FAILURES * with.len())
}

/// The same size, or for an oblong, nearer the square of its longer side.
fn is_as_large<P: Puzzle>(board: &P, failing: &P) -> bool {
    let longer_side = |board: &P| board.size().0.max(board.size().1);
    longer_side(board) == longer_side(failing) && board.cells() >= failing.cells()
}
