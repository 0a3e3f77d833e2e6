//! Shrinks a failing board, a move at a time.

use std::io;

use super::Smallness;
use super::budget::{self, Budget};
use super::lab::Lab;
use super::moves::{moves, one_move_from};
use super::trial::Trial;
use crate::puzzle::Puzzle;

/// Shrinks for as long as the program fails in the same way, and there is time.
pub fn shrink<P: Puzzle>(lab: &mut Lab<P>, failure: Trial<P>) -> io::Result<(Trial<P>, Smallness)> {
    let is_hang = failure.verdict.is_limit();
    let mut budget = if is_hang { lab.shrinking_a_hang } else { Budget(budget::SHRINKING) };
    let smallest = shrink_within(lab, &mut budget, failure)?;
    if is_hang {
        lab.shrinking_a_hang = budget;
    }
    let could_be_smaller = smallest.board.cells() > P::CONTEST.sides.start().pow(2);
    Ok((smallest, if budget.is_spent() && could_be_smaller { Smallness::OutOfTime } else { Smallness::Settled }))
}

fn shrink_within<P: Puzzle>(lab: &mut Lab<P>, budget: &mut Budget, mut smallest: Trial<P>) -> io::Result<Trial<P>> {
    let verdict = smallest.verdict;
    let mut resume = 0;
    loop {
        let (values, moves) = (smallest.board.values(), moves(&smallest.board));
        // Take up where the last move worked: the bolder ones before it have just failed.
        let order = (resume..moves.len()).chain(0..resume.min(moves.len()));
        let mut candidates = order.filter_map(|index| Some((index, moves[index].apply::<P>(&values)?)));
        let boards = candidates.clone().map(|(_, board)| board);
        let Some(trial) = lab.find_within(budget, boards, |trial| trial.verdict.is_like(verdict))? else {
            return Ok(smallest);
        };
        resume = candidates.find(|(_, board)| *board == trial.board).map_or(0, |(index, _)| index);
        smallest = trial;
    }
}

/// Shrinks for as long as `fails` holds, which costs no run.
pub fn by_model<P: Puzzle>(mut board: P, fails: impl Fn(&P) -> bool) -> P {
    while let Some(smaller) = one_move_from(&board).find(&fails) {
        board = smaller;
    }
    board
}
