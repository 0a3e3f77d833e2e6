//! Why a program does not end in time, from the counts of a run that its probes stopped.

use super::grade::OwnMove;
use super::structure::LoopStructure;
use super::trace::Count;
use crate::language::Span;
use crate::language::outline::{Outline, Site};
use crate::puzzle::steps::Cells;

/// A right search takes a cell from its queue once a round, or once for each of its sides.
const TURNS_FOR_EACH_CELL: u64 = 5;

/// The percentage of the time that makes some lines the slow ones.
const HOT_SHARE: u64 = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Hang {
    pub kind: HangKind,
    /// The loop's first line, or the slow lines.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HangKind {
    /// The loop of rounds never ends. With how many rounds got anywhere, if that was seen.
    Rounds { useful: Option<usize> },
    /// A loop that adds to a queue turns far more often than the board has cells.
    Queue,
    /// Some other loop never ends.
    Loop,
    /// Every loop gets on.
    Slow,
}

impl Hang {
    /// The board has `cells`, and its game should have `rounds`.
    pub fn find(structure: &LoopStructure, counts: &[Count], cells: usize, rounds: usize) -> Option<Self> {
        let outline = &structure.outline;
        let steps = counts.iter().map(|count| count.last_seen).max()?;
        // It was entered long ago and still turns. The loops around it do not turn, and those in it are entered anew.
        let is_stuck =
            |&(site, body): &(Site, Site)| counts[site].last_seen < steps / 2 && counts[body].last_seen > steps / 4 * 3;
        let loops = outline.loops().filter_map(|site| Some((site, outline.body_of(site)?)));
        if let Some((site, body)) = loops.filter(is_stuck).max_by_key(|&(_, body)| counts[body].visits) {
            let (code, turns) = (&outline.statements[site].code, counts[body].visits);
            let keeps_pushing = |inner: Site| {
                let statement = &outline.statements[inner];
                let is_its_queue = statement.code.first_name.as_ref().is_some_and(|name| code.names.contains(name));
                statement.pushes && is_its_queue && 2 * counts[inner].visits >= turns
            };
            let at = |kind| Some(Self { kind, span: outline.statements[site].heading.clone() });
            let runs_away = turns > TURNS_FOR_EACH_CELL * cells as u64 * counts[site].visits;
            if runs_away && outline.sites_in(&code.span).any(keeps_pushing) {
                return at(HangKind::Queue);
            } else if Some(site) == structure.round_loop && turns > 2 * (rounds as u64 + 3) {
                return at(HangKind::Rounds { useful: None });
            } else if runs_away {
                return at(HangKind::Loop);
            }
        }
        hottest(outline, counts).map(|span| Self { kind: HangKind::Slow, span })
    }

    /// Adds what the failing game's own boards show.
    pub fn with_moves(self, start: &Cells, moves: &[OwnMove]) -> Self {
        let HangKind::Rounds { .. } = self.kind else { return self };
        let befores = std::iter::once(start).chain(moves.iter().map(|it| &it.board));
        let useful = moves.iter().zip(befores).filter(|(it, before)| it.place == 0 && it.board != **before);
        let useful = useful.last().map_or(0, |(it, _)| it.round + 1);
        Self {
            kind: HangKind::Rounds { useful: moves.last().filter(|last| last.round > useful).map(|_| useful) },
            ..self
        }
    }

    /// The line of the loop that does not end.
    pub fn line(&self) -> Option<usize> {
        (self.kind != HangKind::Slow).then_some(self.span.first_line)
    }
}

/// The smallest statement that takes a large share of the time, or else the one that takes the most.
fn hottest(outline: &Outline, counts: &[Count]) -> Option<Span> {
    let total: u64 = counts.iter().map(|count| count.milliseconds).sum();
    let within = |site: Site| {
        outline.sites_in(&outline.statements[site].code.span).map(|site| counts[site].milliseconds).sum::<u64>()
    };
    let timed = (0..counts.len()).filter(|&site| within(site) > 0);
    let hot = timed.clone().filter(|&site| 100 * within(site) >= HOT_SHARE * total);
    let site = hot
        .min_by_key(|&site| outline.statements[site].code.span.bytes.len())
        .or_else(|| timed.max_by_key(|&site| within(site)))?;
    let statement = &outline.statements[site];
    // The time may go on its condition, and not on the statements in it.
    Some(if 2 * counts[site].milliseconds > within(site) { &statement.heading } else { &statement.code.span }.clone())
}
