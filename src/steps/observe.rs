//! Comparing each step that a program took with the rules' step on the same board.

use std::ops::Range;

use super::align::{Boards, Piece, Played, Rounds};
use super::grade::{Example, Fault};
use super::marks::{self, Marks};
use super::recording::Ending;
use super::structure::LoopStructure;
use super::trace::Moment;
use crate::puzzle::Answer;
use crate::puzzle::steps::{ANSWER, Cells, END, READ, Step, Steps, differences};

/// One way to understand a program.
pub struct Explanation<'a, P> {
    pub structure: &'a LoopStructure,
    pub boards: &'a Boards<'a, P>,
    pub pieces: Vec<Piece>,
    pub marks: Option<Marks>,
}

/// One step of one game.
pub struct Observation<'a, P: Steps> {
    pub step: &'static Step,
    pub game: &'a Rounds<'a, P>,
    /// When its statements ran.
    pub moments: Range<Moment>,
    /// For a step that changes the board.
    pub played: Option<Played<'a>>,
    pub outcome: Outcome<P>,
}

pub enum Outcome<P: Steps> {
    Right,
    Wrong(Example<P>),
    /// It is one of several that are done in one piece, which is wrong.
    Tangled,
    /// It went by wrong marks.
    Unjudged,
}

impl<P: Steps> Observation<'_, P> {
    pub fn is_right(&self) -> bool {
        matches!(self.outcome, Outcome::Right)
    }

    pub fn example(&self) -> Option<&Example<P>> {
        if let Outcome::Wrong(example) = &self.outcome { Some(example) } else { None }
    }
}

impl<'a, P: Steps> Explanation<'a, P> {
    /// In the order in which they happened, up to any crash.
    pub fn observe(&self, game: &'a Rounds<'a, P>) -> Vec<Observation<'a, P>> {
        let mut seen = vec![read(game)];
        if !seen[0].is_right() {
            return seen;
        }
        let (is_still, in_play) = (self.boards.writers.is_empty(), game.rounds_in_play());
        // A board that never changes is no fault, if the answers show that the program works them out elsewhere.
        if is_still && self.boards.games.iter().any(|it| it.game.printed() > Some(1)) {
            return seen;
        }
        let moves = |rounds: Range<usize>| {
            let moves = rounds.flat_map(|round| self.pieces.iter().filter_map(move |piece| game.played(round, piece)));
            // With no writers, what looks like rounds may be one search that never ends.
            moves.take(if is_still { 1 } else { usize::MAX })
        };
        let mut sum = earned::<P>(moves(0..in_play));
        // Many remove a lone block in the round that finds the game over. That is a fault only if they count it.
        let beyond = earned::<P>(moves(in_play..game.rounds.len()));
        let counts_beyond = beyond > 0 && game.game.printed() == Some(sum + beyond);
        for played in moves(0..in_play) {
            self.observe_move(game, played, &mut seen);
        }

        let (_, last) = &game.timeline.boards[game.timeline.boards.len() - 1];
        let mut is_over = in_play < game.rounds.len() || P::is_over(last);
        // A program may see that the next round is the last, and count it without playing it.
        let next = P::right(0, last);
        if !is_over && P::is_over(&next) && game.game.printed() == Some(sum + P::earned(0, last, &next)) {
            (sum, is_over) = (sum + P::earned(0, last, &next), true);
        }
        let since = seen
            .iter()
            .filter_map(|it| it.played.as_ref())
            .next_back()
            .map_or(game.timeline.start(), |it| it.moments.end);
        let rest = since..game.game.trace.visits.len();
        let at_the_end = |step, example: Option<Example<P>>| Observation {
            step,
            game,
            moments: rest.clone(),
            played: None,
            outcome: example.map_or(Outcome::Right, Outcome::Wrong),
        };
        match (&game.game.ending, is_over) {
            (ending, true) if counts_beyond || (*ending == Ending::GoesOn && !is_still) => {
                let over = game.rounds.get(in_play).map_or(last, |round| game.timeline.at(round.moments.start));
                seen.push(at_the_end(END, Some(Example::on(over, over, Fault::GoesOn))));
            }
            (Ending::Answered { answer, prints_more }, true) => {
                // What a wrong move should earn is anyone's guess.
                let can_add_up = seen.iter().all(|it| it.is_right() || it.step != P::ROUND[0]);
                let expected = Answer(vec![sum]);
                let is_wrong = *prints_more || answer.as_ref() != Some(&expected);
                let example = Example::Answer { start: game.game.input.clone(), expected, got: answer.clone() };
                seen.push(at_the_end(END, None));
                seen.extend(can_add_up.then(|| at_the_end(ANSWER, is_wrong.then_some(example))));
            }
            (Ending::Answered { .. }, false) => {
                let look = game.last_look(&self.pieces[0]).filter(|look| self.marks_anew(game, look));
                match look {
                    // A board that never changes is no fault of the test that then stops the game.
                    Some(look) if is_still => self.observe_move(game, look, &mut seen),
                    _ if is_still => {}
                    _ => {
                        seen.extend(look.and_then(|look| self.observe_marks(game, &look)));
                        seen.push(at_the_end(END, Some(Example::on(last, &next, Fault::StopsEarly))));
                    }
                }
            }
            _ => {}
        }
        seen
    }

    fn marks_anew(&self, game: &Rounds<P>, look: &Played) -> bool {
        self.marks
            .as_ref()
            .is_some_and(|marks| game.game.trace.ran(look.moments.clone()).any(|site| marks.makers.contains(&site)))
    }

    fn observe_move(&self, game: &'a Rounds<'a, P>, played: Played<'a>, seen: &mut Vec<Observation<'a, P>>) {
        let mut moments = played.moments.clone();
        if let Some(marking) = self.observe_marks(game, &played) {
            // What counts the sides as it floods is part of both steps.
            let also_changes = |(name, history): (&String, &Vec<(Moment, _)>)| {
                self.marks.as_ref().is_some_and(|marks| *name != marks.table)
                    && history.iter().any(|it| it.0 == marking.moments.end)
            };
            let shares = game.game.trace.tables.iter().any(also_changes);
            moments.start = if shares { marking.moments.start } else { marking.moments.end }.min(played.first_write);
            let is_right = marking.is_right();
            seen.push(marking);
            if !is_right {
                return seen.push(Observation {
                    step: P::ROUND[0],
                    game,
                    moments,
                    played: Some(played),
                    outcome: Outcome::Unjudged,
                });
            }
        }
        let expected = played.expected::<P>();
        for place in played.piece.places.clone() {
            let outcome = if expected == *played.after {
                Outcome::Right
            } else if played.piece.places.len() > 1 {
                Outcome::Tangled
            } else {
                let (before, got, fault) =
                    (played.before.clone(), played.after.clone(), P::fault(&played.as_move(game)));
                Outcome::Wrong(Example::Boards { before, expected: expected.clone(), got, fault: Fault::Own(fault) })
            };
            seen.push(Observation {
                step: P::ROUND[place],
                game,
                moments: moments.clone(),
                played: Some(played.clone()),
                outcome,
            });
        }
    }

    fn observe_marks(&self, game: &'a Rounds<'a, P>, played: &Played) -> Option<Observation<'a, P>> {
        let (marking, marks) = (P::MARKING?, self.marks.as_ref()?);
        let right = (marking.right)(played.before);
        let marked = marks.before(game, played, &right)?;
        let outcome = match marks::wrong_cells(&marking, played.before, &marked.cells, &right).first() {
            None => Outcome::Right,
            Some(&at) => {
                let [expected, got] = [&right, &marked.cells].map(|marks| (marking.with_marks)(played.before, marks));
                let is_searched =
                    !self.boards.reading.tables.contains(&marks.table) || marked.seen > played.moments.start;
                let fault = Fault::Own((marking.fault)(at, marked.cells[at], is_searched));
                Outcome::Wrong(Example::Boards { before: played.before.clone(), expected, got, fault })
            }
        };
        let moments = marks.making(game, played, &self.structure.outline);
        Some(Observation { step: marking.step, game, moments, played: None, outcome })
    }
}

fn read<'a, P: Steps>(game: &'a Rounds<'a, P>) -> Observation<'a, P> {
    let (input, got) = (&game.game.input, game.timeline.at(0));
    // The last statement may have been filling the board, and what it did is never seen.
    let is_cut_short = game.game.ending == Ending::Crashes && game.game.trace.visits.len() <= game.timeline.start() + 2;
    let outcome = differences(input, got).first().map_or(Outcome::Right, |&at| {
        Outcome::Wrong(if is_cut_short {
            Example::on(input, input, Fault::Crashes)
        } else {
            Example::Boards {
                before: input.clone(),
                expected: input.clone(),
                got: got.clone(),
                fault: Fault::Misread(at),
            }
        })
    });
    Observation { step: READ, game, moments: 0..game.timeline.start(), played: None, outcome }
}

/// What some moves add up to.
pub fn earned<'a, P: Steps>(moves: impl Iterator<Item = Played<'a>>) -> u64 {
    let of_move = |played: Played| {
        let after: Cells =
            if played.piece.places.len() > 1 { P::right(0, played.before) } else { played.after.clone() };
        P::earned(played.piece.places.start, played.before, &after)
    };
    moves.map(of_move).sum()
}
