//! A program that is checked as one puzzle may be a solution of another.

use std::io;
use std::sync::atomic::AtomicBool;

use super::lab::Lab;
use super::output::Place;
use super::suite::work;
use crate::puzzle::Puzzle;
use crate::puzzles::{self, Identity};

/// The other puzzle whose samples a source answers, if it fails this one's. `lab` has just been opened.
pub fn find<P: Puzzle>(lab: &Lab<P>) -> io::Result<Option<&'static str>> {
    let (runner, opening) = (lab.runner(), &lab.evidence().trials()[0]);
    if opening.is_right() || runner.subject.source().is_none() {
        return Ok(None);
    }
    let solves = |puzzle: &Identity| {
        for (text, answer) in (puzzle.samples)() {
            let run = runner.run_text(text, work(&opening.board), &AtomicBool::new(false))?.run;
            // A program that always prints one number may happen to print this one.
            let is_constant = opening.answer.as_ref() == Some(&answer);
            if is_constant || Place::Last.read(&run.stdout, answer.0.len()) != Some(answer) {
                return Ok(false);
            }
        }
        io::Result::Ok(true)
    };
    for puzzle in puzzles::ALL.iter().filter(|puzzle| puzzle.name != P::NAME) {
        if solves(puzzle)? {
            return Ok(Some(puzzle.name));
        }
    }
    Ok(None)
}
