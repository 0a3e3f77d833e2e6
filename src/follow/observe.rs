//! Comparing each step that a program took with the model's step on the same board.

use super::finder::Finder;
use super::grades::{Example, Fault};
use super::marks::{self, Marks};
use super::moves::{Play, Played, Taken};
use super::{Ending, Game, view};
use crate::grid::Grid;
use crate::puzzle::Answer;
use crate::puzzle::steps::{ANSWER, Cells, END, Marking, Move, READ, Step, Steps, differences};

/// One step of one game.
pub struct Observation<P: Steps> {
    pub step: &'static Step,
    pub game: usize,
    /// For a step of a round, its index among the game's moves.
    pub taken: Option<usize>,
    pub wrong: Option<Example<P>>,
}

/// In the order in which they happened.
pub fn observe<P: Steps>(
    games: &[Game<P>],
    played: &Played<P>,
    marks: Option<&Marks>,
    finder: &Finder<P>,
) -> Vec<Observation<P>> {
    let mut all = Vec::new();
    for (index, (game, play)) in games.iter().zip(&played.games).enumerate() {
        let Some(play) = play else { continue };
        let mut see = |step, taken, wrong| all.push(Observation { step, game: index, taken, wrong });
        see(READ, None, read(game, play));

        for (number, taken) in play.moves.iter().enumerate() {
            let mut before = play.before(taken).clone();
            let mut expected = P::right(taken.place, &before);
            if let Some(marking) = P::MARKING
                && let Some(marked) = marks.and_then(|marks| marks.games[index][number].as_ref())
            {
                see(marking.step, Some(number), wrong_marks(&marking, &before, &marked.cells));
                if expected != *play.after(taken) {
                    before = (marking.with_marks)(&before, &marked.cells);
                    expected = (marking.then)(&before);
                }
            }
            see(P::ROUND[taken.place], Some(number), wrong_move(play, taken, &before, expected));
        }

        if let Some((step, place)) = finder.step_that_breaks(index) {
            let (before, fault) =
                (play.last_board(), if game.ending == Ending::Crashes { Fault::Crashes } else { Fault::IsStuck });
            let (expected, got) = (P::right(place, before), before.clone());
            see(step, None, Some(Example::Boards { before: before.clone(), expected, got, fault }));
        }

        // The last round is not seen if the program ends within it, or without bringing its board up to date.
        let (mut last, mut sum) = (play.last_board().clone(), earned::<P>(play, &play.moves));
        if played.lags || play.ends_within == Some(0) {
            let caught_up = P::right(0, &last);
            (sum, last) = (sum + P::earned(0, &last, &caught_up), caught_up);
        }
        let is_wrong_at = |taken: &Taken| taken.place == 0 && is_wrong::<P>(play, taken);
        let gave_up = play.moves.last().is_some_and(|last| is_wrong_at(last) && !play.changes(last));
        let extra = &play.moves[play.moves_to_the_end::<P>()..];
        match (&game.ending, P::is_over(&last)) {
            _ if earned::<P>(play, extra) > 0 && !is_wrong_at(&extra[0]) => {
                see(END, None, Some(goes_on(play.before(&extra[0]))))
            }
            (Ending::GoesOn, true) => see(END, None, Some(goes_on(&last))),
            (Ending::Answered { .. }, false) if !gave_up => see(END, None, Some(stops_early(&last))),
            (Ending::Answered { answer, prints_more }, true) => {
                see(END, None, None);
                // What a wrong move should earn is anyone's guess.
                if !play.moves.iter().any(is_wrong_at) {
                    see(ANSWER, None, wrong_answer(play, sum, answer, *prints_more));
                }
            }
            _ => {}
        }
    }
    all
}

impl<P: Steps> Observation<P> {
    pub fn breaks(&self) -> bool {
        matches!(self.wrong, Some(Example::Boards { fault: Fault::Crashes | Fault::IsStuck, .. }))
    }
}

pub fn is_wrong<P: Steps>(play: &Play, taken: &Taken) -> bool {
    P::right(taken.place, play.before(taken)) != *play.after(taken)
}

/// What the moves of a game add up to.
pub fn earned<P: Steps>(play: &Play, moves: &[Taken]) -> u64 {
    moves.iter().map(|taken| P::earned(taken.place, play.before(taken), play.after(taken))).sum()
}

pub fn as_move<'a>(play: &'a Play, taken: &Taken) -> Move<'a> {
    Move {
        start: play.timeline.first(),
        round: taken.round,
        place: taken.place,
        before: play.before(taken),
        got: play.after(taken),
    }
}

fn read<P: Steps>(game: &Game<P>, play: &Play) -> Option<Example<P>> {
    let (input, got) = (view::input(&game.board), play.timeline.first());
    let fault = Fault::Misread(*differences(&input, got).first()?);
    Some(Example::Boards { before: input.clone(), expected: input, got: got.clone(), fault })
}

fn wrong_marks<P: Steps>(marking: &Marking<P>, before: &Cells, marks: &Grid<bool>) -> Option<Example<P>> {
    let at = marks::first_wrong(marking, before, marks)?;
    let [expected, got] = [&(marking.right)(before), marks].map(|marks| (marking.with_marks)(before, marks));
    Some(Example::Boards { before: before.clone(), expected, got, fault: Fault::Own((marking.fault)(at, marks[at])) })
}

fn wrong_move<P: Steps>(play: &Play, taken: &Taken, before: &Cells, expected: Cells) -> Option<Example<P>> {
    let got = play.after(taken);
    (*got != expected).then(|| {
        let fault = Fault::Own(P::fault(&Move { before, ..as_move(play, taken) }));
        Example::Boards { before: before.clone(), expected, got: got.clone(), fault }
    })
}

fn stops_early<P: Steps>(last: &Cells) -> Example<P> {
    Example::Boards { before: last.clone(), expected: P::right(0, last), got: last.clone(), fault: Fault::StopsEarly }
}

pub fn goes_on<P: Steps>(last: &Cells) -> Example<P> {
    Example::Boards { before: last.clone(), expected: last.clone(), got: last.clone(), fault: Fault::GoesOn }
}

fn wrong_answer<P: Steps>(play: &Play, sum: u64, got: &Option<Answer>, prints_more: bool) -> Option<Example<P>> {
    let expected = Answer(vec![sum]);
    (prints_more || got.as_ref() != Some(&expected)).then(|| Example::Answer {
        start: play.timeline.first().clone(),
        expected,
        got: got.clone(),
    })
}
