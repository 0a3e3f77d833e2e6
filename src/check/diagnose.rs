//! Names a fault by behaviour alone: the smallest reading of the rules that predicts every run.
//!
//! A false name is worse than none, so a reading must beat each rival on a board where they differ,
//! and then predict the program's wrong answers on boards that were chosen for it.

use std::collections::HashSet;
use std::io;

use super::lab::{Lab, Trial};
use super::suite::Case;
use super::{Verdict, shrink, suite};
use crate::grid::{Grid, on_border};
use crate::puzzle::{Outcome, Puzzle, Reading};

/// How many boards the models screen before two readings are taken to be the same.
const SCREENED: usize = 12_000;

/// Boards run at once to tell rivals apart.
const PROBES: usize = 4;

/// Fresh boards on which the mistakes must show as predicted, shared between them.
const CONFIRMATIONS: usize = 10;

/// The reading, and the program's failure on its smallest witness.
pub fn diagnose<P: Puzzle>(
    lab: &mut Lab<P>,
    failure: &Trial<P>,
    seed: u64,
) -> io::Result<Option<(Reading<P>, Trial<P>)>> {
    if failure.verdict == Verdict::ExtraOutput {
        return Ok(None);
    }
    let mut survivors = Reading::<P>::singles_and_pairs();
    let mut weighed = 0;
    loop {
        // The smallest boards are the quickest to play, and leave few readings for the rest.
        let mut fresh = lab.evidence()[weighed..].to_vec();
        weighed += fresh.len();
        fresh.sort_by_key(|trial| (trial.verdict <= Verdict::ExtraOutput, trial.board.cells()));
        survivors.retain(|reading| fresh.iter().all(|trial| trial.fits(&trial.board.play(reading.rules()))));
        let Some((favourite, rivals)) = survivors.split_first() else { return Ok(None) };

        let mut boards = probes(favourite, rivals);
        if !boards.is_empty() {
            predicts(lab, favourite, boards)?;
            continue;
        }
        let Some(witness) = witness(favourite) else { return Ok(None) };
        boards.push(witness.clone());
        boards.extend(confirmations(favourite, seed));
        if !predicts(lab, favourite, boards)? {
            continue;
        }

        let is_ambiguous = rivals.iter().any(|rival| rival.mistakes().len() == favourite.mistakes().len());
        let answers: HashSet<_> = lab.evidence().iter().filter_map(|trial| trial.answer()).collect();
        let shown =
            lab.evidence().iter().find(|trial| trial.board == witness).filter(|_| !is_ambiguous && answers.len() >= 2);
        return Ok(shown.map(|trial| (favourite.clone(), trial.clone())));
    }
}

/// Runs boards until the program does something that a reading would not.
fn predicts<P: Puzzle>(lab: &mut Lab<P>, reading: &Reading<P>, boards: Vec<P>) -> io::Result<bool> {
    let surprise = lab.find(boards.into_iter(), |trial| !trial.fits(&trial.board.play(reading.rules())))?;
    Ok(surprise.is_none())
}

fn differ(first: &Outcome, second: &Outcome) -> bool {
    first.determined && second.determined && first.answer != second.answer
}

/// Boards to screen: a few on which most mistakes show, the special ones, then small ones of every
/// kind. No seed changes them, so what the tests show to be told apart always is.
fn pool<P: Puzzle>() -> impl Iterator<Item = P> {
    let smallest = *P::CONTEST.sides.start();
    let middling = suite::random(0, 4, move |_| smallest + 5..=smallest + 7).take(3);
    let special = suite::examples().chain(suite::extremes().filter(|case: &Case<P>| case.board.cells() <= 100));
    let small = suite::random(0, 5, move |random| smallest + 1..=smallest + random.pick(&[2, 3, 4, 6]));
    middling.chain(special).chain(small).take(SCREENED).map(|case| case.board)
}

/// Boards on each of which the favourite differs from some rival that the others leave.
fn probes<P: Puzzle>(favourite: &Reading<P>, rivals: &[Reading<P>]) -> Vec<P> {
    let mut rivals: Vec<_> = rivals.iter().map(Reading::rules).collect();
    let mut probes = Vec::new();
    for board in pool::<P>() {
        if rivals.is_empty() || probes.len() == PROBES {
            break;
        }
        let (outcome, before) = (board.play(favourite.rules()), rivals.len());
        rivals.retain(|&rival| !differ(&outcome, &board.play(rival)));
        probes.extend((rivals.len() < before).then_some(board));
    }
    probes
}

/// For each mistake of a reading, boards of mixed sizes on which leaving it out changes the answer.
fn confirmations<P: Puzzle>(reading: &Reading<P>, seed: u64) -> Vec<P> {
    let smallest = *P::CONTEST.sides.start();
    let boards_for = |(without, stream): (Reading<P>, u64)| {
        let boards =
            suite::random::<P>(seed, stream, move |random| smallest + 1..=smallest + random.pick(&[3, 4, 5, 5, 7, 12]));
        (boards.take(SCREENED / 8).map(|case| case.board))
            .filter(move |board| differ(&board.play(reading.rules()), &board.play(without.rules())))
            .take(CONFIRMATIONS / reading.mistakes().len())
    };
    reading.without_each().zip(6..).flat_map(boards_for).collect()
}

/// The smallest board on which a reading goes wrong. A wrong answer is preferred to a hang, and a
/// hang to a disputed board.
fn witness<P: Puzzle>(reading: &Reading<P>) -> Option<P> {
    let smallest = *P::CONTEST.sides.start();
    let merit = |board: &P| match board.play(reading.rules()) {
        outcome if !outcome.determined || outcome.answer == Some(board.answer()) => 0,
        _ if board.dispute().is_some() => 1,
        outcome => 2 + u8::from(outcome.answer.is_some()),
    };
    let own = reading.mistakes().iter().map(|mistake| P::built_in(mistake.example));
    let wanted = own.clone().map(|board| merit(&board)).max().filter(|_| reading.mistakes().len() == 1).unwrap_or(3);
    let tiny = suite::random(0, 8, move |_| smallest..=smallest + 2).take(SCREENED);
    let others = suite::examples().chain(tiny).map(|case| case.board).chain(pool());
    let found = own.chain(others).find(|board| merit(board) >= wanted)?;
    let found =
        if reading.mistakes().len() == 1 { found } else { shrink::by_model(found, |board| merit(board) >= wanted) };
    Some(every_board_under(found.cells()).find(|board| merit(board) >= wanted).unwrap_or(found))
}

/// All legal boards of fewer cells, smallest first, for the sizes that have few enough.
fn every_board_under<P: Puzzle>(cells: usize) -> impl Iterator<Item = P> {
    let (sides, values) = (P::CONTEST.sides.take(3), P::CONTEST.values);
    let mut sizes: Vec<_> = sides.clone().flat_map(|height| sides.clone().map(move |width| (height, width))).collect();
    sizes.retain(|&(height, width)| height * width < cells && (height == width || !P::SQUARE));
    sizes.sort_by_key(|(height, width)| height * width);
    sizes.into_iter().flat_map(move |size| {
        let is_free = move |at| !(P::EMPTY_BORDER && on_border(at, size));
        let free = Grid::filled(size.0, size.1, ()).positions().filter(|&at| is_free(at)).count();
        let (lowest, kinds) = (*values.start(), values.len());
        let count = kinds.checked_pow(free as u32).filter(|&count| count <= SCREENED).unwrap_or(0);
        // A board's cells are the digits of its number.
        (0..count).filter_map(move |mut number| {
            P::from_values(&Grid::from_fn(size.0, size.1, |at| match is_free(at) {
                true => {
                    let digit = number % kinds;
                    number /= kinds;
                    lowest + digit as i8
                }
                false => 0,
            }))
        })
    })
}
