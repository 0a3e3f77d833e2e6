//! The boards that a program went through, as a run to play beside the right one.

use super::{excerpt, words};
use crate::check::{End, Failure};
use crate::puzzle::steps::{Cells, Move, Steps};
use crate::puzzle::{Frame, Outcome};
use crate::render::story::Parting;
use crate::render::{Scene, Story};
use crate::steps::{Grades, OwnMove};

/// `right` is the failing board by the rules alone.
pub fn beside<P: Steps>(right: &Story, failure: &Failure<P>, grades: &Grades<P>) -> Story {
    let right: Vec<Frame> = right.scenes().flat_map(|scene| scene.frames).map(as_a_program_holds_it::<P>).collect();
    let own = frames(&right, failure, grades);
    let was_cut_off = failure.run.end != End::Finished;

    let scene = |index: usize| {
        let frames = [&right, &own].map(|run| run[index.min(run.len() - 1)].clone());
        let [expected, got] = frames.each_ref().map(|frame| values::<P>(frame));
        let is_seen = (!was_cut_off || index < own.len() - 1) && frames[1].notes != [words::STEP_NOT_SEEN.get()];
        let differing = got.positions().filter(|&at| is_seen && expected[at] != got[at]).collect();
        Scene { index, frames: frames.into(), differing }
    };
    let scenes: Vec<Scene> = (0..right.len().max(own.len())).map(scene).collect();
    // With the same boards all the way, a program that finished parts by its end or by its answer.
    let first_end = (!was_cut_off || own.len() > right.len()).then(|| right.len().min(own.len()) - 1);
    let parts_at = scenes.iter().position(|scene| !scene.differing.is_empty()).into_iter().chain(first_end).min();
    let parting = parts_at.map(|index| Parting { index, why: String::new() });
    Story::of_scenes::<P>(words::YOUR_PROGRAM.to_string(), parting, scenes)
}

/// One for each of the right run's steps that the program reached, one for each beyond those, and its end.
fn frames<P: Steps>(right: &[Frame], failure: &Failure<P>, grades: &Grades<P>) -> Vec<Frame> {
    let start: Cells = failure.board.values().map(|&value| Some(value));
    let frame = |index: usize, board: &Cells| {
        let title = match right.get(index).filter(|frame| frame.outcome.is_none()) {
            Some(frame) => frame.title.clone(),
            None => words::own_step((index - 1) / P::ROUND.len() + 1, P::ROUND[(index - 1) % P::ROUND.len()].name),
        };
        Frame::new("own", index.div_ceil(P::ROUND.len()), title, String::new(), P::looks(board))
    };

    let (mut frames, mut before) = (vec![frame(0, &start)], &start);
    for &OwnMove { round, place, board: ref got } in &grades.own_moves {
        let index = 1 + round * P::ROUND.len() + place;
        // A last look at a finished board is how many programs decide to stop.
        if failure.run.end == End::Finished && place == 0 && got == before && P::is_over(got) {
            break;
        }
        // Of steps that are done in one piece, only the last board is seen.
        let is_before_seen = frames.len() == index;
        while frames.len() < index {
            frames.push(Frame { notes: vec![words::STEP_NOT_SEEN.to_string()], ..frame(frames.len(), before) });
        }
        let mut taken = frame(index, got);
        if is_before_seen && grades.blames(P::ROUND[place]) && P::right(place, before) != *got {
            let fault = P::fault(&Move { start: &start, round, place, before, got }).to_string();
            taken.notes = fault.lines().map(str::to_owned).collect();
        }
        if place == 0 {
            let (looks, emptied) =
                (P::looks(before), got.positions().filter(|&at| before[at].is_some() && got[at].is_none()));
            taken.removed = emptied.map(|at| (at, looks[at])).collect();
        }
        frames.push(taken);
        before = got;
    }
    frames.push(end(failure, &right[right.len() - 1], before));
    frames
}

fn end<P: Steps>(failure: &Failure<P>, right_end: &Frame, board: &Cells) -> Frame {
    let mut end = Frame::new("end", right_end.round, right_end.title.clone(), String::new(), P::looks(board));
    if failure.run.end == End::Finished {
        let last_line = failure.run.stdout.trim_end().lines().last();
        end.notes.push(format!(
            "{}: {}",
            words::OUTPUT,
            last_line.map_or(words::NOTHING.to_string(), excerpt::ends_of)
        ));
        end.outcome = Some(Outcome { answer: None, determined: true, rounds: end.round });
    } else {
        end.notes.push(words::SEEN_NO_FURTHER.to_string());
    }
    end
}

fn values<P: Steps>(frame: &Frame) -> Cells {
    frame.cells.map(|&look| P::LEGEND.value(look))
}

/// Drawn as the program's boards are, so that equal boards look alike.
fn as_a_program_holds_it<P: Steps>(frame: Frame) -> Frame {
    Frame { cells: P::looks(&values::<P>(&frame)), ..frame }
}
