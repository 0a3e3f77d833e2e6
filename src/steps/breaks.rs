//! Which step was under way when a game crashed or got stuck.

use std::collections::BTreeSet;

use super::align::Rounds;
use super::grade::{Example, Fault};
use super::lines;
use super::observe::{Explanation, Observation, Outcome};
use super::recording::Ending;
use crate::language::outline::Site;
use crate::puzzle::steps::{ANSWER, END, Step, Steps};

/// `seen` has every game's observations, from which it is known where each step runs.
pub fn observe<'a, P: Steps>(
    explanation: &Explanation<'a, P>,
    game: &'a Rounds<'a, P>,
    seen: &[&Observation<'a, P>],
) -> Option<Observation<'a, P>> {
    let fault = match game.game.ending {
        Ending::Crashes => Fault::Crashes,
        Ending::IsStuck => Fault::IsStuck,
        _ => return None,
    };
    let (structure, trace, round) = (explanation.structure, &game.game.trace, game.rounds.len() - 1);
    let (site, (changed, board)) = (trace.visits.last()?.site, game.timeline.boards.last()?);
    let sites_of = |step: &Step| -> BTreeSet<Site> {
        let in_rounds = |it: &&Observation<P>| {
            let trace = &it.game.game.trace;
            trace
                .ran(it.moments.start.max(structure.first_round(trace).unwrap_or(0))..it.moments.end)
                .collect::<Vec<_>>()
        };
        seen.iter().filter(|it| it.step == step).flat_map(in_rounds).collect()
    };
    let writing = game.rounds[round].writes.iter().position(|write| *write == Some(trace.visits.len() - 1));
    let piece = match writing {
        Some(writer) => explanation.pieces.iter().find(|piece| piece.writers.contains(&writer))?,
        None => explanation
            .pieces
            .iter()
            .find(|piece| game.played(round, piece).is_none())
            .unwrap_or(&explanation.pieces[0]),
    };
    let (place, marking) = (piece.places.start, P::MARKING.map(|it| it.step));
    let breaks_only_when_over = explanation.boards.games.iter().all(|it| {
        !matches!(it.game.ending, Ending::Crashes | Ending::IsStuck) || P::is_over(it.timeline.at(usize::MAX))
    });

    let may_be_marking = writing.is_none() || explanation.marks.as_ref().is_some_and(|marks| marks.are_seen_after);
    let candidates: Vec<&Step> = marking.filter(|_| may_be_marking).into_iter().chain([P::ROUND[place]]).collect();
    let step = if lines::counting(&structure.outline).contains(&site) {
        ANSWER
    } else if place == 0 && writing.is_none() && breaks_only_when_over {
        Some(END).filter(|_| candidates.iter().any(|step| sites_of(step).contains(&site)))?
    } else {
        // A step that never came to its end has no statements to be known by, and is taken to come next.
        let runs_here = candidates.iter().find(|step| sites_of(step).contains(&site));
        let has_begun =
            place > 0 || structure.first_round(trace).is_some() || lines::searches(&structure.outline, site);
        let never_ends = || candidates.iter().find(|step| sites_of(step).is_empty() && has_begun);
        runs_here.or_else(never_ends).filter(|_| piece.places.len() == 1)?
    };
    let outcome = Outcome::Wrong(Example::on(board, &P::right(place, board), fault));
    Some(Observation { step, game, moments: *changed..trace.visits.len(), played: None, outcome })
}
