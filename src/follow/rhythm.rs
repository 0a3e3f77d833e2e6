//! Which loop plays the rounds, and which statements run about once a round.
//!
//! Those are the "outer" statements. Between them a step is whole, so they are where the board is looked at.

use std::collections::BTreeSet;

use super::{Ending, Settings, Trace};
use crate::input::Size;
use crate::language::outline::{Definition, Kind, Outline, Site, Statement};

/// How often an outer statement may run in a round: blocks fall twice.
const TIMES_A_ROUND: usize = 2;

/// Enough visits to see two rounds, and to see a statement exceed that.
const SCOUTED_VISITS: usize = 3 * TIMES_A_ROUND;

pub struct Rhythm {
    pub outline: Outline,
    /// The first statement of a round, in a loop or in a function that calls itself.
    pub head: Option<Site>,
    is_outer: Vec<bool>,
}

impl Rhythm {
    /// For the runs that [`Self::find`] needs.
    pub fn scouting(outline: &Outline, fuel: u64) -> Settings {
        Settings { size: None, fuel, milliseconds: 0, shown: vec![SCOUTED_VISITS; outline.statements.len()] }
    }

    /// The traces are of boards with several rounds.
    pub fn find(outline: Outline, traces: &[Trace]) -> Self {
        let head = find_head(&outline, traces);
        let mut rhythm = Self { is_outer: vec![true; outline.statements.len()], outline, head };
        rhythm.drop_frequent(traces);
        rhythm.drop_inner_loops(traces);
        while rhythm.drop_inner_functions() {}
        rhythm
    }

    /// For following a game that should have this many rounds.
    pub fn settings(&self, size: Size, rounds: usize, fuel: u64) -> Settings {
        let visits = TIMES_A_ROUND * (most_rounds(rounds) + 1);
        let shown = self.is_outer.iter().map(|&is_outer| if is_outer { visits } else { 0 }).collect();
        Settings { size: Some(size), fuel, milliseconds: 0, shown }
    }

    /// Cuts a trace where its rounds have gone on for too long, and says if they did.
    pub fn cut(&self, trace: &mut Trace, rounds: usize) -> Option<Ending> {
        let last = trace.visits_to(self.head?).nth(most_rounds(rounds))?;
        trace.end_at(last);
        Some(if trace.counts.is_some() { Ending::GoesOn } else { Ending::CutOff })
    }

    pub fn is_outer(&self, site: Site) -> bool {
        self.is_outer[site]
    }

    pub fn round_loop(&self) -> Option<Site> {
        self.outline.statements[self.head?].parent
    }

    /// Whether a trace ends before or after the loop of rounds, or in a function that was called from there.
    pub fn ends_beside_the_rounds(&self, trace: &Trace) -> bool {
        let Some(rounds) = self.head.and_then(|head| Loop::starting_with(&self.outline, head)) else { return false };
        trace.sites.iter().rev().find_map(|&site| rounds.holds(site)) != Some(true)
    }

    /// Whether a statement is in a function that only answers a question for the loop of rounds or a way out of it, such
    /// as whether cheese is left.
    pub fn only_tests(&self, site: Site) -> bool {
        let Outline { statements, definitions, .. } = &self.outline;
        let Some(function) = statements[site].function.map(|function| &definitions[function]) else { return false };
        let (Some(name), Some(round_loop)) = (&function.name, self.round_loop()) else { return false };
        let is_way_out = |caller: Site| {
            let mut inside = self.outline.sites_in(&statements[caller].code.span).skip(1).peekable();
            let leaves = inside.peek().is_some()
                && inside.all(|inner| statements[inner].prints || statements[inner].code.names.is_empty());
            statements[caller].parent == Some(round_loop) && statements[caller].code.assigned.is_empty() && leaves
        };
        let mut callers = (0..statements.len()).filter(|&caller| statements[caller].code.names.contains(name));
        let has_effects =
            self.outline.sites_in(&function.code.span).any(|site| statements[site].pushes || statements[site].stores);
        let calls = definitions
            .iter()
            .any(|other| other.name.as_ref().is_some_and(|other| function.code.names.contains(other)));
        let sets_a_global = function.code.assigned.iter().any(|name| self.outline.is_global(name));
        !has_effects && !calls && !sets_a_global && callers.all(|caller| caller == round_loop || is_way_out(caller))
    }

    /// The visit with which the first round begins.
    pub fn first_round(&self, trace: &Trace) -> Option<usize> {
        trace.visits_to(self.head?).next()
    }

    fn drop_frequent(&mut self, traces: &[Trace]) {
        for round in traces.iter().flat_map(|trace| trace.sites.split(|&site| Some(site) == self.head)) {
            for &site in round {
                self.is_outer[site] &= round.iter().filter(|&&other| other == site).count() <= TIMES_A_ROUND;
            }
        }
    }

    /// A loop of one turn, such as one over tests, may hold the rounds. Every other loop is part of a step.
    fn drop_inner_loops(&mut self, traces: &[Trace]) {
        for site in self.outline.loops() {
            let Some(body) = self.outline.body_of(site) else { continue };
            let span = &self.outline.statements[site].code.span;
            let holds_head = self.head.is_some_and(|head| span.contains(&self.outline.statements[head].code.span));
            let is_entered_first = |trace: &Trace| trace.sites[..self.first_round(trace).unwrap_or(0)].contains(&body);
            if !(holds_head || (most_visits(traces, body) == 1 && traces.iter().any(is_entered_first))) {
                let is_after = |inner: &Site| self.outline.statements[*inner].kind == Kind::AfterLoop(site);
                for inner in self.outline.sites_in(span).filter(|inner| *inner != site && !is_after(inner)) {
                    self.is_outer[inner] = false;
                }
            }
        }
    }

    /// A function that an inner statement calls is inner too, however seldom that happens. Returns whether any was found.
    fn drop_inner_functions(&mut self) -> bool {
        let statements = &self.outline.statements;
        let inner = || statements.iter().zip(&self.is_outer).filter(|(_, is_outer)| !**is_outer);
        let called: BTreeSet<&String> = inner().flat_map(|(statement, _)| &statement.code.names).collect();
        let mut dropped = Vec::new();
        for (index, function) in self.outline.definitions.iter().enumerate().filter(|(_, it)| it.is_function) {
            let sites: Vec<Site> = self.outline.sites_in(&function.code.span).collect();
            let is_inner = function.name.as_ref().is_some_and(|name| called.contains(name))
                || is_recursive(function)
                || sites
                    .iter()
                    .find(|&&site| statements[site].function == Some(index))
                    .is_some_and(|&first| !self.is_outer[first]);
            if is_inner && !self.head.is_some_and(|head| sites.contains(&head)) {
                dropped.extend(sites.into_iter().filter(|&site| self.is_outer[site]));
            }
        }
        dropped.iter().for_each(|&site| self.is_outer[site] = false);
        !dropped.is_empty()
    }
}

/// A faulty program may play more rounds than it should, and still end.
fn most_rounds(rounds: usize) -> usize {
    2 * rounds + 6
}

fn is_recursive(function: &Definition) -> bool {
    function
        .name
        .as_ref()
        .is_some_and(|name| function.code.names.contains(name) && !function.code.assigned.contains(name))
}

fn most_visits(traces: &[Trace], site: Site) -> usize {
    traces.iter().map(|trace| trace.visits_to(site).count()).max().unwrap_or(0)
}

/// Of the loops that are entered once, and the recursive functions, that whose first turn does the most.
fn find_head(outline: &Outline, traces: &[Trace]) -> Option<Site> {
    let loops = outline.loops().filter(|&site| most_visits(traces, site) == 1).filter_map(|site| outline.body_of(site));
    let recursive = outline.definitions.iter().filter(|it| it.is_function && is_recursive(it));
    let candidates = loops.chain(recursive.filter_map(|function| outline.sites_in(&function.code.span).next()));
    let first_turn = |trace: &Trace, head: Site| {
        let mut visits = trace.visits_to(head);
        let (first, second) = (visits.next()?, visits.next());
        let turn = trace.sites[first..second.unwrap_or(trace.sites.len())].iter().copied();
        let the_loop = Loop::starting_with(outline, head);
        let has_left = |site: Site| the_loop.as_ref().is_some_and(|it| it.holds(site) == Some(false));
        let sites: BTreeSet<Site> = turn.take_while(|&site| !has_left(site)).collect();
        let loops = sites.iter().filter(|&&site| outline.statements[site].kind == Kind::Loop).count();
        // A loop that turns again is likelier than one around it that ends without doing so.
        Some((if second.is_some() && trace.is_whole { 2 * loops } else { loops }, sites.len()))
    };
    let merit = |head: Site| traces.iter().filter_map(|trace| first_turn(trace, head)).max();
    candidates.filter(|&head| merit(head).is_some()).max_by_key(|&head| merit(head))
}

/// A loop, and the code that leads to it.
struct Loop<'a> {
    outline: &'a Outline,
    site: Site,
    /// Its own function, and those that call that, at any remove. `None` is the top level.
    leading: Vec<Option<usize>>,
}

impl<'a> Loop<'a> {
    /// `None` if `head` begins a function.
    fn starting_with(outline: &'a Outline, head: Site) -> Option<Self> {
        let site = outline.statements[head].parent?;
        let mut leading = vec![None, outline.statements[site].function];
        let is_called_in = |function: &Option<usize>, caller: &Statement| {
            let name = function.and_then(|function| outline.definitions[function].name.as_ref());
            name.is_some_and(|name| caller.code.names.contains(name))
        };
        while let Some(caller) = outline
            .statements
            .iter()
            .find(|it| !leading.contains(&it.function) && leading.iter().any(|function| is_called_in(function, it)))
        {
            leading.push(caller.function);
        }
        Some(Self { outline, site, leading })
    }

    /// Whether a statement is in the loop. `None` if that depends on where its function was called from.
    fn holds(&self, site: Site) -> Option<bool> {
        let statements = &self.outline.statements;
        let is_inside = || statements[self.site].code.span.contains(&statements[site].code.span);
        self.leading.contains(&statements[site].function).then(is_inside)
    }
}
