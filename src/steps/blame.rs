//! From what one explanation observes to the steps that it blames. A false cause is worse than none.

use std::cmp::Reverse;

use super::breaks;
use super::grade::{Fault, Unseen};
use super::observe::{self, Explanation, Observation, Outcome};
use crate::puzzle::steps::{self, ANSWER, Cells, END, READ, Step, Steps};

/// So many right answers that should have been wrong are no chance, if they are this percentage of those.
const CONTRADICTIONS: usize = 3;
const CONTRADICTED: usize = 60;

/// A step that only ever goes wrong after another has is blamed too, if it does so in this percentage of its moves.
const WRONG_BY_ITSELF: usize = 75;

pub struct Observed<'a, P: Steps> {
    /// Each game's observations, in the order in which they happened.
    pub games: Vec<Vec<Observation<'a, P>>>,
    marks_and_moves_at_once: bool,
}

impl<'a, P: Steps> Observed<'a, P> {
    pub fn new(explanation: &Explanation<'a, P>) -> Self {
        let games = &explanation.boards.games;
        let marks_and_moves_at_once = explanation.marks.as_ref().is_some_and(|marks| marks.are_seen_after);
        let mut observed =
            Self { games: games.iter().map(|game| explanation.observe(game)).collect(), marks_and_moves_at_once };
        let all: Vec<_> = observed.games.iter().flatten().collect();
        let breaks: Vec<_> = games.iter().map(|game| breaks::observe(explanation, game, &all)).collect();
        observed
            .games
            .iter_mut()
            .zip(breaks)
            .filter(|(seen, _)| seen[0].is_right())
            .for_each(|(seen, broken)| seen.extend(broken));
        observed
    }

    pub fn of(&self, step: &Step) -> Vec<&Observation<'a, P>> {
        self.games.iter().flatten().filter(|seen| seen.step == step).collect()
    }

    /// Whether a step is wrong, or why that cannot be told.
    pub fn is_wrong(&self, step: &Step) -> Result<bool, Unseen> {
        let seen = self.of(step);
        let wrong = seen.iter().filter(|it| it.example().is_some()).count();
        let is_first_in_a_failure =
            self.first_faults().any(|it| it.step == step && it.example().is_some() && it.game.game.fails);
        let is_mostly_wrong = 100 * wrong >= WRONG_BY_ITSELF * seen.len()
            && seen.iter().any(|it| it.example().is_some() && it.game.game.fails);
        // The answer adds up what the first step counts, so it is a fault of its own only if that step is right.
        let is_own_answer = step == ANSWER && is_mostly_wrong && self.of(P::ROUND[0]).iter().all(|it| it.is_right());
        match () {
            () if self.is_contradicted(|first| first == READ) => Err(Unseen::NotUnderstood),
            () if step != READ && self.is_contradicted(|first| first != READ) => Err(Unseen::NotUnderstood),
            () if self.follows_from_another(step) && !is_own_answer => Err(Unseen::Downstream),
            () if is_first_in_a_failure || (is_mostly_wrong && !self.is_hidden(step)) => Ok(true),
            () if seen.iter().any(|it| matches!(it.outcome, Outcome::Tangled)) => Err(Unseen::Tangled),
            () if self.first_faults().any(|it| it.step == step) => Err(Unseen::Harmless),
            () if seen.iter().any(|it| !it.is_right()) => Err(Unseen::Downstream),
            () if seen.iter().any(|it| it.is_right() && it.played.as_ref().is_none_or(|it| it.before != it.after)) => {
                Ok(false)
            }
            () => Err(Unseen::NotReached),
        }
    }

    /// The likeliest cause is the step that most often goes wrong first. A wrong answer may come of the same slip as
    /// any wrong step, so it is last.
    pub fn in_order_of_blame(&self) -> Vec<&'static Step> {
        let mut steps = steps::in_order::<P>();
        steps.sort_by_cached_key(|&step| {
            let times_first = self.first_faults().filter(|it| it.step == step && it.game.game.fails).count();
            Reverse((self.is_wrong(step) == Ok(true)).then_some((step == READ, step != ANSWER, times_first)))
        });
        steps
    }

    /// What goes wrong first in each game. Every later step was handed a board that the rules cannot give.
    fn first_faults(&self) -> impl Iterator<Item = &Observation<'a, P>> {
        self.games.iter().filter_map(|game| game.iter().find(|seen| !seen.is_right()))
    }

    /// Whether most games have an earlier fault after which their boards cannot be understood.
    fn is_hidden(&self, step: &Step) -> bool {
        use crate::puzzle::steps::Fault as _;
        let hides = |seen: &&Observation<P>| match &seen.outcome {
            Outcome::Wrong(example) => {
                seen.step != step && matches!(example.fault(), Some(Fault::Own(fault)) if !fault.is_an_attempt())
            }
            _ => false,
        };
        step != READ
            && 2 * self.first_faults().filter(hides).count() > self.first_faults().count()
            && self.of(step).iter().any(|it| !it.is_right())
    }

    /// Whether a step goes wrong in a way that another step's fault also brings about.
    fn follows_from_another(&self, step: &Step) -> bool {
        let times_first = |step: &Step| self.first_faults().filter(|it| it.step == step).count();
        let has_company = self.first_faults().any(|it| it.step != step && it.step != ANSWER);
        let faults = Vec::from_iter(self.of(step).into_iter().filter_map(Observation::example));
        let only_breaks = faults.iter().all(|it| matches!(it.fault(), Some(Fault::Crashes | Fault::IsStuck)));
        let (first, marking) = (P::ROUND[0], P::MARKING.map(|marking| marking.step));
        // Cheese that melts in mid-flood lets the air in. Otherwise a wrong flood is only now and then right by chance.
        let is_the_melting =
            self.marks_and_moves_at_once && marking.is_some_and(|it| times_first(first) > times_first(it));
        match marking {
            _ if faults.is_empty() => false,
            // What is misread may be the board's size, which every step goes by.
            _ if step != READ && self.first_faults().any(|it| it.step == READ && it.game.game.fails) => true,
            // Any fault may make a game stop at the wrong time, add up wrongly, or leave a board that breaks the next step.
            _ if step == END || step == ANSWER => has_company,
            Some(marking) if step == marking && is_the_melting => true,
            Some(marking) if step == first && times_first(marking) > 0 => !is_the_melting,
            _ => only_breaks && self.first_faults().any(|it| it.step != step && it.played.is_some()),
        }
    }

    /// Whether the program keeps giving right answers after wrong steps that should have changed them. Then its variable
    /// is not the board as the rules have it: it may turn gravity instead of the board, say.
    fn is_contradicted(&self, is_asked: fn(&Step) -> bool) -> bool {
        let (mut should_fail, mut right_anyway) = (0, 0);
        for seen in &self.games {
            let Some(index) = seen.iter().position(|it| !it.is_right()).filter(|&it| is_asked(seen[it].step)) else {
                continue;
            };
            let Some(index) =
                (index..seen.len()).find(|&it| seen[it].played.is_some() || [READ, END].contains(&seen[it].step))
            else {
                continue;
            };
            let (first, game) = (&seen[index], seen[index].game);
            let mut moves: Vec<_> = seen[..=index].iter().filter_map(|it| it.played.clone()).collect();
            moves.dedup_by_key(|played| (played.round, played.piece.clone()));
            let rest = match &first.played {
                Some(played) => rest_of_game::<P>(played.piece.places.end, played.after),
                None if first.step == READ => rest_of_game::<P>(0, game.timeline.at(0)),
                None => 0,
            };
            if observe::earned::<P>(moves.into_iter()) + rest != game.game.board.answer().0[0] {
                should_fail += 1;
                right_anyway += usize::from(game.game.is_right());
            }
        }
        right_anyway >= CONTRADICTIONS && 100 * right_anyway >= CONTRADICTED * should_fail
    }
}

/// What right play earns from a place in a round on.
fn rest_of_game<P: Steps>(first_place: usize, cells: &Cells) -> u64 {
    let (mut cells, mut earned) = (cells.clone(), 0);
    // A faulty board may be one that never ends, but no game has more rounds than cells.
    for place in (0..P::ROUND.len()).cycle().skip(first_place).take(P::ROUND.len() * (cells.cells().len() + 1)) {
        if place == 0 && P::is_over(&cells) {
            break;
        }
        let after = P::right(place, &cells);
        earned += P::earned(place, &cells, &after);
        cells = after;
    }
    earned
}
