//! Where a round begins, and which statements run about once a round.
//!
//! Those are the "outer" statements. Between them a step is whole, so they are where the board is looked at. Both are
//! found from the order of each statement's first few visits, on a few boards.

use std::collections::BTreeSet;
use std::ops::Range;

use super::trace::{Moment, Settings, Trace};
use crate::input::Size;
use crate::language::outline::{Kind, Outline, Site};

/// How often an outer statement may run in a round: blocks fall twice.
const TIMES_A_ROUND: usize = 2;

/// How many turns of a statement are measured, and enough visits to see them.
const TURNS: usize = 2;
const SCOUTED_VISITS: usize = TIMES_A_ROUND * (TURNS + 1) + 1;

pub struct LoopStructure {
    pub outline: Outline,
    /// The first statement of a round. A program that never ends a round has none, or one that begins a part of it.
    pub head: Option<Site>,
    /// The loop that plays the rounds, unless a function calls itself to.
    pub round_loop: Option<Site>,
    is_outer: Vec<bool>,
}

impl LoopStructure {
    /// For the runs that [`Self::find`] needs.
    pub fn scouting(outline: &Outline, fuel: u64) -> Settings {
        Settings { size: None, fuel, milliseconds: 0, shown: vec![SCOUTED_VISITS; outline.statements.len()] }
    }

    /// The traces are of boards with several rounds.
    pub fn find(outline: Outline, traces: &[Trace]) -> Self {
        let head = find_head(&outline, traces);
        let mut structure = Self { is_outer: Vec::new(), outline, head, round_loop: None };
        structure.is_outer = structure.find_outer(traces);
        let turns = |site: Site| traces.iter().map(|trace| trace.moments_of(site).count()).sum::<usize>();
        let loops = structure.outline.loops().filter_map(|site| Some((site, structure.outline.body_of(site)?)));
        let outer_loops = loops.filter(|&(site, body)| structure.is_outer[body] && turns(site) <= traces.len());
        structure.round_loop = outer_loops.max_by_key(|&(_, body)| turns(body)).map(|(site, _)| site);
        structure
    }

    /// For a game that should have this many rounds. A faulty program may play many more, and still end.
    pub fn settings(&self, size: Size, rounds: usize, fuel: u64) -> Settings {
        let visits = TIMES_A_ROUND * (2 * rounds + 8);
        let shown = self.is_outer.iter().map(|&is_outer| if is_outer { visits } else { 0 }).collect();
        Settings { size: Some(size), fuel, milliseconds: 0, shown }
    }

    /// The moments of each round. The first begins at `start`, and the last takes in all that follows it.
    pub fn rounds(&self, trace: &Trace, start: Moment) -> Vec<Range<Moment>> {
        let heads = self.head.into_iter().flat_map(|head| trace.moments_of(head)).filter(|&moment| moment >= start);
        let bounds: Vec<Moment> = [start].into_iter().chain(heads.skip(1)).chain([trace.visits.len()]).collect();
        bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    pub fn first_round(&self, trace: &Trace) -> Option<Moment> {
        trace.moments_of(self.head?).next()
    }

    /// A statement is inner if it runs often, or if the one that leads to it is inner, however seldom it then runs.
    fn find_outer(&self, traces: &[Trace]) -> Vec<bool> {
        let statements = &self.outline.statements;
        let mut most = vec![0; statements.len()];
        for round in traces.iter().flat_map(|trace| trace.visits.split(|visit| Some(visit.site) == self.head)) {
            for visit in round {
                most[visit.site] = most[visit.site].max(round.iter().filter(|other| other.site == visit.site).count());
            }
        }
        let mut is_outer: Vec<bool> = Vec::new();
        for (site, statement) in statements.iter().enumerate() {
            let is_beside = |&other: &Site| {
                (statements[other].parent, statements[other].function) == (statement.parent, statement.function)
            };
            let has_run = most[site] > 0 || Some(site) == self.head;
            let is_led_to = match (0..site).rfind(is_beside).or(statement.parent) {
                Some(leader) => {
                    is_outer[leader] && (has_run || statements[leader].kind != Kind::Loop || is_beside(&leader))
                }
                None => has_run,
            };
            is_outer.push(Some(site) == self.head || (is_led_to && most[site] <= TIMES_A_ROUND));
        }
        is_outer
    }
}

/// In a turn of the loop of rounds, more of the program runs than in a turn of any other. The head is the first statement
/// that runs just once in each of those turns:
///
/// ```python
/// while remove_best():  # the round begins in this function, before the loop's body does
/// ```
fn find_head(outline: &Outline, traces: &[Trace]) -> Option<Site> {
    let recursive =
        outline.functions.iter().filter(|it| it.is_recursive()).filter_map(|it| outline.sites_in(&it.code.span).next());
    let bodies = outline.loops().filter_map(|site| outline.body_of(site)).chain(recursive);
    let breadth =
        |trace: &Trace, body| turns(trace, body).map(|turn| trace.ran(turn).collect::<BTreeSet<_>>().len()).min();
    let body = bodies.max_by_key(|&body| traces.iter().filter_map(|trace| breadth(trace, body)).sum::<usize>())?;
    let trace = traces.iter().find(|trace| breadth(trace, body).is_some())?;
    let keeps_time = |site: &Site| {
        let is_once_in =
            |trace: &Trace, turn| trace.moments_of(*site).filter(|moment| Range::contains(&turn, moment)).count() == 1;
        traces.iter().all(|trace| turns(trace, body).all(|turn| is_once_in(trace, turn)))
    };
    trace.visits.iter().map(|visit| visit.site).find(keeps_time)
}

/// From each of a statement's first visits to its next.
fn turns(trace: &Trace, site: Site) -> impl Iterator<Item = Range<Moment>> {
    trace.moments_of(site).zip(trace.moments_of(site).skip(1)).map(|(from, to)| from..to).take(TURNS)
}
