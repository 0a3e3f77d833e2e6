//! A step's lines are those that ran in it, with the constants that they read.

use std::collections::BTreeSet;

use super::observe::Observation;
use super::structure::LoopStructure;
use crate::language::Span;
use crate::language::outline::{Kind, Names, Outline, Site};
use crate::puzzle::steps::{ANSWER, END, READ, Step, Steps};

type Sites = BTreeSet<Site>;

/// How far back the answer is followed: `print(solve())`, `return score`, `score += size * size`.
const ANSWER_DEPTH: usize = 3;

/// `seen` has the step's observations.
pub fn of<P: Steps>(structure: &LoopStructure, step: &Step, seen: &[&Observation<P>]) -> Vec<Span> {
    let outline = &structure.outline;
    let ran = |it: &&Observation<P>| {
        // What a program sets up before its rounds is no part of the first step, unless that step never ends.
        let (trace, is_whole) = (&it.game.game.trace, it.played.is_some());
        let start = structure.first_round(trace).filter(|&first| is_whole && it.moments.contains(&first));
        trace.ran(start.unwrap_or(it.moments.start)..it.moments.end).collect::<Sites>()
    };
    let is_written = |site: &Site| !matches!(outline.statements[*site].kind, Kind::AfterLoop(_));
    let mut sites: Sites = seen.iter().flat_map(ran).filter(is_written).collect();
    if step == ANSWER {
        sites = feeding_the_output(outline, ANSWER_DEPTH);
    } else if step != READ {
        sites = &sites - &counting(outline);
    }
    // A step that has no statements is missing from the loop of rounds.
    if step == END || sites.is_empty() {
        sites.extend(structure.round_loop);
    }
    let names: Names = sites.iter().flat_map(|&site| outline.statements[site].code.names.clone()).collect();
    let constants = outline.constants().filter(|code| !code.assigned.is_disjoint(&names));
    let mut spans: Vec<Span> =
        outline.spans_of(&sites).into_iter().chain(constants.map(|code| code.span.clone())).collect();
    spans.sort_by_key(|span| span.bytes.start);
    spans
}

/// The statements that do nothing but add to the answer, or print it.
pub fn counting(outline: &Outline) -> Sites {
    let is_plain = |site: &Site| outline.statements[*site].kind == Kind::Plain && !outline.calls_a_function(*site);
    feeding_the_output(outline, 1).into_iter().filter(is_plain).collect()
}

/// Whether a statement is in a function that has a queue, or calls itself.
pub fn searches(outline: &Outline, site: Site) -> bool {
    outline.statements[site].function.map(|function| &outline.functions[function]).is_some_and(|function| {
        function.is_recursive() || outline.sites_in(&function.code.span).any(|site| outline.statements[site].pushes)
    })
}

/// The statements that print, those that give values to the names in them, and so on back.
fn feeding_the_output(outline: &Outline, depth: usize) -> Sites {
    let all = || outline.statements.iter().enumerate();
    let mut sites: Sites = all().filter(|(_, statement)| statement.prints).map(|(site, _)| site).collect();
    for _ in 0..depth {
        let feeds = |site: Site| sites.iter().any(|&user| outline.gives_a_value_to(site, user));
        sites.extend(all().map(|(site, _)| site).filter(|&site| feeds(site)).collect::<Vec<_>>());
    }
    sites
}
