//! Known faults that predict all that a wrong step was seen to do.

use std::collections::BTreeSet;

use super::grade::Example;
use super::observe::Observation;
use crate::puzzle::MistakeSet;
use crate::puzzle::steps::Steps;

/// Fewer wrong moves fit too many mistakes by chance.
const WRONG_MOVES: usize = 4;

/// The ids of the one smallest set of mistakes that predicts all of a step's moves.
pub fn mistakes<P: Steps>(seen: &[&Observation<P>]) -> Vec<&'static str> {
    let is_alone = |it: &&&Observation<P>| it.played.as_ref().is_some_and(|played| played.piece.places.len() == 1);
    let played = seen.iter().filter(is_alone).filter_map(|it| Some((it.played.as_ref()?, it.game)));
    let mut moves: Vec<_> =
        played.map(|(played, game)| (played.expected::<P>() == *played.after, played.as_move(game))).collect();
    // The wrong ones rule out the most.
    moves.sort_by_key(|&(is_right, _)| is_right);
    if moves.iter().filter(|(is_right, _)| !is_right).count() < WRONG_MOVES {
        return Vec::new();
    }
    let sets = MistakeSet::<P>::judged_singles_and_pairs().into_iter();
    let mut fitting = sets.filter(|set| moves.iter().all(|(_, made)| P::explains(set.rules(), made)));
    let smallest = fitting.next();
    let has_no_rival =
        |set: &MistakeSet<P>| fitting.next().is_none_or(|rival| rival.mistakes().len() > set.mistakes().len());
    smallest.filter(has_no_rival).map(|set| set.ids()).unwrap_or_default()
}

/// The smallest, if every wrong answer to a game of one round could be a miscount.
pub fn miscount<P: Steps>(seen: &[&Observation<P>]) -> Option<P::Fault> {
    let answers = seen.iter().filter(|it| it.game.rounds_in_play() == 1).filter_map(|it| match it.example()? {
        Example::Answer { expected, got, .. } if got.as_ref() != Some(expected) => {
            Some((expected.0[0], it.game.game.printed()))
        }
        _ => None,
    });
    let answers: BTreeSet<_> = answers.collect();
    let faults: Option<Vec<_>> = answers.into_iter().map(|(earned, printed)| P::miscount(earned, printed?)).collect();
    faults?.into_iter().next()
}
