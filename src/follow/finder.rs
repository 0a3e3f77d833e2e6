//! Which statements belong to each step.

use super::grades::Lines;
use super::lines::{Program, Sites};
use super::marks::Marks;
use super::moves::{Play, Played};
use super::{Ending, Game, Rhythm, Trace, segments, trace, view};
use crate::language::outline::{Kind, Site};
use crate::puzzle::steps::{ANSWER, END, READ, Step, Steps};

/// How far back a value is followed: `print(solve())`, `return score`, `score += size * size`, `size = len(group)`.
const SLICE_DEPTH: usize = 3;

pub struct Finder<'a, P> {
    rhythm: &'a Rhythm,
    program: Program<'a>,
    played: &'a Played<P>,
    marks: Option<&'a Marks>,
    /// Those that have a board, each with its index.
    games: Vec<(usize, &'a Trace, &'a Play)>,
    endings: Vec<&'a Ending>,
    /// Where marks were ever seen to be made.
    markers: Sites,
}

impl<'a, P: Steps> Finder<'a, P> {
    pub fn new(rhythm: &'a Rhythm, games: &'a [Game<P>], played: &'a Played<P>, marks: Option<&'a Marks>) -> Self {
        let endings = games.iter().map(|game| &game.ending).collect();
        let followed = games.iter().zip(&played.games).enumerate();
        let games: Vec<_> =
            followed.filter_map(|(index, (game, play))| Some((index, &game.trace, play.as_ref()?))).collect();
        let run = games.iter().flat_map(|(_, trace, _)| trace.sites.iter().copied()).collect();
        let setup = games
            .iter()
            .flat_map(|(_, trace, _)| trace.sites[..rhythm.first_round(trace).unwrap_or(0)].iter().copied())
            .collect();
        let markers_of = |&(index, trace, _): &(usize, &Trace, &Play)| {
            let marked = marks.into_iter().flat_map(|marks| marks.games[index].iter().flatten());
            marked.filter_map(|marked| Some(trace.sites[marked.made_by? - 1])).collect::<Vec<_>>()
        };
        let markers = games.iter().flat_map(markers_of).collect();
        Self {
            rhythm,
            program: Program { outline: &rhythm.outline, run, setup },
            played,
            marks,
            games,
            endings,
            markers,
        }
    }

    /// For a game that crashes or is stuck: the step that was under way, and the place of the next move.
    pub fn step_that_breaks(&self, game: usize) -> Option<(&'static Step, usize)> {
        let &(_, trace, play) = self.games.iter().find(|(index, ..)| *index == game)?;
        if !self.breaks(game) {
            return None;
        }
        let (&site, last) = (trace.sites.last()?, play.moves.last());
        let place = play.ends_within.unwrap_or(last.map_or(0, |last| (last.place + 1) % P::ROUND.len()));
        let since = last.map_or(play.timeline.start, |last| last.visits.end);
        let is_beside = self.rhythm.ends_beside_the_rounds(trace);
        let has_marked = trace.sites[since..trace.sites.len() - 1].iter().any(|site| self.markers.contains(site));
        let step = match P::MARKING {
            _ if self.program.counting().contains(&site) => ANSWER,
            _ if self.rhythm.only_tests(site) || self.breaks_only_when_over() => END,
            Some(marking)
                if self.marks.is_some()
                    && play.ends_within.is_none()
                    && (!(has_marked || is_beside) || self.markers.contains(&site)) =>
            {
                marking.step
            }
            _ if is_beside => return None,
            _ => P::ROUND[place],
        };
        Some((step, place))
    }

    fn breaks(&self, game: usize) -> bool {
        matches!(self.endings[game], Ending::Crashes | Ending::IsStuck(_))
    }

    fn breaks_only_when_over(&self) -> bool {
        self.games.iter().filter(|(index, ..)| self.breaks(*index)).all(|(.., play)| P::is_over(play.last_board()))
    }

    pub fn lines_of(&self, steps: &[&Step]) -> Lines {
        let (sites, given): (Vec<Sites>, Vec<Sites>) = steps.iter().map(|step| self.sites_of(step)).unzip();
        let reading = if steps[0] == READ { Sites::new() } else { self.reading() };
        self.program.gather(&sites.into_iter().flatten().collect(), &given.into_iter().flatten().collect(), &reading)
    }

    /// The outer statements that run in a step, and the others that give it its values.
    fn sites_of(&self, step: &Step) -> (Sites, Sites) {
        let mut sites = Sites::new();
        let mut given = Sites::new();
        if step == READ {
            sites = self.reading();
        } else if step == ANSWER {
            sites = self.program.printing();
            given = self.program.slice(&sites, SLICE_DEPTH);
            // If nothing in the rounds adds to it, that is what they lack.
            if given.iter().all(|site| {
                self.program.setup.contains(site) || self.rhythm.outline.statements[*site].kind == Kind::Return
            }) {
                given.extend(self.rhythm.round_loop().into_iter().flat_map(|site| self.program.children(site)));
            }
            // Stray output may come from any function.
            if self.endings.iter().any(|ending| matches!(ending, Ending::Answered { prints_more: true, .. })) {
                let statements = &self.rhythm.outline.statements;
                given.extend((0..statements.len()).filter(|&site| statements[site].prints));
            }
        } else if step == END {
            sites.extend(self.rhythm.round_loop());
            for &(_, trace, play) in &self.games {
                let last = segments::last::<P>(self.rhythm, trace, play);
                sites.extend(trace.sites[last].iter().filter(|&&site| !self.program.prints(site)));
            }
            let is_test = |site: &Site| self.program.children(*site).any(|child| self.rhythm.is_outer(child));
            given = self.program.slice(&sites.iter().copied().filter(is_test).collect(), 1);
        } else {
            let counting = self.program.counting();
            sites = self
                .of_round(step)
                .into_iter()
                .filter(|&site| !counting.contains(&site) && !self.rhythm.only_tests(site))
                .collect();
        }
        if let Some(marking) = P::MARKING
            && step == P::ROUND[0]
            && self.program.lists_for(&self.of_round(marking.step), &sites)
        {
            sites.extend(self.of_round(marking.step));
        }
        for &(index, trace, play) in &self.games {
            if self.step_that_breaks(index).is_some_and(|(broken, _)| broken == step) {
                sites.extend(&trace.sites[segments::last::<P>(self.rhythm, trace, play)]);
            }
        }
        if sites.is_empty() && step != READ {
            // A step that has no code belongs in the loop of rounds.
            given.extend(self.rhythm.round_loop());
        } else if P::MARKING.is_some_and(|marking| marking.step == step) {
            given = self.program.feeding(&sites);
            given.extend(
                self.marks.into_iter().flat_map(|marks| self.program.storing_in(trace::name_in(&marks.variable))),
            );
        }
        (sites, given)
    }

    /// The statements that fill the board.
    fn reading(&self) -> Sites {
        let of_game = |&(_, trace, play): &(usize, &Trace, &Play)| {
            let changes = self.played.view.variables.iter().flat_map(|label| trace.changes(label, play.timeline.start));
            changes.filter_map(|(visit, _)| Some(trace.sites[visit.checked_sub(1)?])).collect::<Vec<_>>()
        };
        self.games.iter().flat_map(of_game).collect()
    }

    fn of_round(&self, step: &Step) -> Sites {
        let is_marking = P::MARKING.is_some_and(|marking| marking.step == step);
        let mut sites = Sites::new();
        for &(_, trace, play) in &self.games {
            let segments = segments::of_moves::<P>(self.rhythm, trace, play);
            for (number, taken) in
                play.moves.iter().enumerate().filter(|(_, taken)| is_marking || P::ROUND[taken.place] == step)
            {
                let mut segment = segments[number].clone();
                let marked = (play.timeline.start..taken.visits.start)
                    .rfind(|&visit| self.markers.contains(&trace.sites[visit]));
                match marked.map(|visit| segments::end_of_function(self.rhythm, trace, visit + 1, taken.visits.start)) {
                    Some(marked) if is_marking && number == 0 => segment = play.timeline.start..marked,
                    Some(marked) if is_marking => segment.end = marked.max(segment.start),
                    Some(marked) if marked < segment.end && !self.counts_while_marking(trace, play, marked) => {
                        segment.start = marked.max(segment.start)
                    }
                    None if is_marking => continue,
                    // It takes in the marking, which may begin before the rounds do.
                    _ if number == 0 && P::MARKING.is_some() => segment.start = play.timeline.start,
                    _ => {}
                }
                sites.extend(&trace.sites[segment]);
            }
        }
        sites
    }

    /// Whether the statement that marks also writes to cells that it does not mark, as when it counts their sides.
    fn counts_while_marking(&self, trace: &Trace, play: &Play, marked: usize) -> bool {
        let (Some(marks), Some(marking)) = (self.marks, P::MARKING) else { return false };
        let Some(&(visit, _)) = trace.changes(&marks.variable, marked).last() else { return false };
        let board = play.timeline.at(visit);
        let unmarkable = (marking.with_marks)(board, &board.map(|_| true));
        trace.variables.keys().any(|label| match trace.changes(label, visit) {
            [.., (_, old), (changed, new)] if *changed == visit => board.positions().any(|at| {
                let value = |array| view::cell(array, at, self.played.view.offset);
                unmarkable[at] == board[at] && value(new) != value(old) && value(new).is_some_and(|count| count > 1)
            }),
            _ => false,
        })
    }
}
