//! Names a fault by behaviour alone: the smallest set of known mistakes that predicts every run.
//!
//! A false name is worse than none, so a set must beat each rival on a board where they differ, and then predict the
//! program's wrong answers on boards that were chosen for it.

use std::collections::HashSet;
use std::io;

use super::lab::Lab;
use super::suite;
use super::trial::Trial;
use super::witness::witness;
use crate::puzzle::{MistakeSet, Outcome, Puzzle};

/// Boards run at once to tell rivals apart.
const TELLING_BOARDS: usize = 4;

/// Fresh boards on which the mistakes must show as predicted, shared between them. Few may be hangs, which are slow.
const CONFIRMATIONS: usize = 10;
const CONFIRMED_HANGS: usize = 2;

/// How many random boards the models look through for those.
const CANDIDATES: usize = 1500;

/// The mistakes, and the program's failure on their smallest board.
pub fn name<P: Puzzle>(lab: &mut Lab<P>, seed: u64) -> io::Result<Option<(MistakeSet<P>, Trial<P>)>> {
    let mut survivors = MistakeSet::<P>::judged_singles_and_pairs();
    let mut weighed = 0;
    while !lab.is_late() {
        // Small failures are the quickest to play, and leave few sets for the rest.
        let mut fresh: Vec<_> = lab.evidence().trials()[weighed..].iter().collect();
        weighed += fresh.len();
        fresh.sort_by_key(|trial| (trial.is_right(), trial.board.cells()));
        survivors.retain(|set| fresh.iter().all(|trial| trial.fits(&trial.board.play(set.rules()))));
        let Some((favourite, rivals)) = survivors.split_first() else { break };

        let telling = telling_boards(favourite, rivals);
        if !telling.is_empty() {
            predicts(lab, favourite, telling)?;
            continue;
        }
        let Some(witness) = witness(favourite) else { break };
        if !predicts(lab, favourite, [vec![witness.clone()], confirmations(favourite, seed)].concat())? {
            continue;
        }

        let is_ambiguous = rivals.iter().any(|rival| rival.mistakes().len() == favourite.mistakes().len());
        let answers: HashSet<_> = lab.evidence().trials().iter().filter_map(|trial| trial.answer.as_ref()).collect();
        if is_ambiguous || answers.len() < 2 {
            break;
        }
        return Ok(lab.evidence().of(&witness).map(|trial| (favourite.clone(), trial.clone())));
    }
    Ok(None)
}

/// Runs boards until the program does something that these mistakes would not.
fn predicts<P: Puzzle>(lab: &mut Lab<P>, mistakes: &MistakeSet<P>, boards: Vec<P>) -> io::Result<bool> {
    let surprise = lab.find(boards.into_iter(), |trial| !trial.fits(&trial.board.play(mistakes.rules())))?;
    Ok(surprise.is_none())
}

fn differ(first: &Outcome, second: &Outcome) -> bool {
    first.determined && second.determined && first.answer != second.answer
}

/// Boards on each of which the favourite differs from some rival that the others leave.
fn telling_boards<P: Puzzle>(favourite: &MistakeSet<P>, rivals: &[MistakeSet<P>]) -> Vec<P> {
    let mut rivals: Vec<_> = rivals.iter().map(MistakeSet::rules).collect();
    let mut boards = Vec::new();
    for board in suite::pool::<P>().filter(|board| !board.is_never_judged()) {
        if rivals.is_empty() || boards.len() == TELLING_BOARDS {
            break;
        }
        let (outcome, before) = (board.play(favourite.rules()), rivals.len());
        rivals.retain(|&rival| !differ(&outcome, &board.play(rival)));
        if rivals.len() < before {
            boards.push(board);
        }
    }
    boards
}

/// For each of some mistakes, boards of mixed sizes on which leaving it out changes the answer.
fn confirmations<P: Puzzle>(mistakes: &MistakeSet<P>, seed: u64) -> Vec<P> {
    let mut boards = Vec::new();
    for (index, without) in mistakes.without_each().enumerate() {
        let mut hangs = 0;
        let shows = |board: &P| {
            let outcome = board.play(mistakes.rules());
            let differs = differ(&outcome, &board.play(without.rules()));
            hangs += usize::from(differs && outcome.answer.is_none());
            differs && (outcome.answer.is_some() || hangs <= CONFIRMED_HANGS)
        };
        let candidates = suite::for_confirming::<P>(seed, index).take(CANDIDATES);
        boards.extend(candidates.filter(shows).take(CONFIRMATIONS / mistakes.mistakes().len()));
    }
    boards
}
