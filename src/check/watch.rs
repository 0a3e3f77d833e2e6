//! Runs a copy of the program with probes in it, for `follow` to grade.

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::budget::{self, Budget};
use super::lab::Lab;
use super::runner::Runner;
use super::trial::Trial;
use super::{End, Run, Verdict, output, suite};
use crate::follow::{self, Ending, Followed, Game, Hang, Rhythm, SETTINGS_FILE, Settings, Trace};
use crate::language::Purpose;
use crate::parallel;
use crate::puzzle::steps::Steps;

/// How many boards of each of two sizes show the program's rhythm, and the rounds that each must have.
const SCOUTS: usize = 3;
const SCOUTED_ROUNDS: usize = 3;

/// Besides the mistakes' examples, so many boards are followed: failures already found, small ones, and middling ones.
const FAILURES: usize = 8;
const SMALL: usize = 12;
const MIDDLING: usize = 20;

/// A step that is seldom wrong gets more boards, until this many faults show what kind they are.
const AMPLE: usize = 6;
const MORE_MIDDLING: usize = 100;

/// For a program that hangs, each game takes all its fuel, so there are only this many.
const GAMES_OF_A_HANG: usize = 14;

/// A board with more work than this takes too long to follow.
const MAX_WORK: usize = 50_000;

pub struct Watched<P: Steps> {
    pub followed: Followed<P>,
    pub hang: Option<Hang>,
}

/// `None` for a command, which has no source to watch.
pub fn watch<P: Steps>(lab: &mut Lab<P>, failure: &Trial<P>, seed: u64) -> io::Result<Option<Watched<P>>> {
    let subject = lab.runner().subject;
    let Some(source) = subject.source() else { return Ok(None) };
    let mut watched = Watched { followed: Followed::unseen(), hang: None };
    let Some((probed, outline)) = source.with_probes() else { return Ok(Some(watched)) };
    let Some(probed) = subject.rebuilt(&probed, Purpose::Probe)? else { return Ok(Some(watched)) };
    let watcher = Watcher {
        runner: Runner { subject: &*probed, least_patience: budget::PROBED_PATIENCE, ..lab.runner() },
        sites: outline.statements.len(),
        hangs: failure.verdict.is_limit(),
    };

    let smallest = suite::smallest::<P>();
    let scouts =
        |sides| suite::for_clues::<P>(seed, sides).filter(|board| rounds(board) >= SCOUTED_ROUNDS).take(SCOUTS);
    let scouts = scouts(smallest + 5..=smallest + 6).chain(scouts(smallest + 2..=smallest + 3));
    let scouted = watcher.run_all(scouts.collect(), |board| Rhythm::scouting(&outline, watcher.fuel(board)))?;
    let rhythm = Rhythm::find(outline, &scouted.into_iter().map(|(_, _, trace)| trace).collect::<Vec<_>>());

    let Some(mut games) = watcher.games(lab, &rhythm, boards(lab, failure, seed))? else {
        return Ok(Some(watched));
    };
    watched.followed = follow::follow(&rhythm, &games);
    let is_thin = watched.followed.blamed().any(|grade| grade.wrong < AMPLE && grade.checked > 4 * grade.wrong);
    if is_thin && !failure.verdict.is_limit() {
        let more = middling::<P>(seed).skip(MIDDLING).take(MORE_MIDDLING).collect();
        games.extend(watcher.games(lab, &rhythm, more)?.unwrap_or_default());
        watched.followed = follow::follow(&rhythm, &games);
    }
    if games.first().is_none_or(|first| first.board != failure.board) {
        watched.followed.own_steps.clear();
    }
    if failure.verdict.is_limit() {
        let start = failure.board.values().map(|&value| Some(value));
        let timed =
            watcher.hang(&rhythm, &failure.board)?.map(|hang| hang.with_steps(&start, &watched.followed.own_steps));
        // On a large board a queue takes longer to run away than it is watched for, so a smaller game may show more.
        let in_a_game =
            games.into_iter().find_map(|game| if let Ending::IsStuck(hang) = game.ending { Some(hang) } else { None });
        watched.hang =
            if timed.as_ref().is_some_and(|hang| hang.line().is_some()) { timed } else { in_a_game.or(timed) };
    }
    Ok(Some(watched))
}

/// The failure first. No two are the same.
fn boards<P: Steps>(lab: &Lab<P>, failure: &Trial<P>, seed: u64) -> Vec<P> {
    let mut failures: Vec<&P> =
        lab.evidence().trials().iter().filter(|trial| !trial.is_right()).map(|trial| &trial.board).collect();
    failures.sort_by_key(|board| board.cells());
    let smallest = suite::smallest::<P>();
    let small = suite::for_clues(seed, smallest + 1..=smallest + 2).take(SMALL);
    let mut others: Vec<P> = middling(seed).take(MIDDLING).collect();
    others.splice(SMALL / 2..SMALL / 2, failures.into_iter().take(FAILURES).cloned().chain(small));
    others.extend(suite::examples().map(|case| case.board));

    let mut boards = Vec::new();
    for board in std::iter::once(failure.board.clone()).chain(others) {
        if suite::work(&board) <= MAX_WORK && !board.is_never_judged() && !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards.truncate(if failure.verdict.is_limit() { GAMES_OF_A_HANG } else { usize::MAX });
    boards
}

fn middling<P: Steps>(seed: u64) -> impl Iterator<Item = P> {
    suite::for_clues(seed, suite::smallest::<P>() + 3..=suite::smallest::<P>() + 7)
}

/// `None` if the copy did not do as the untouched program does.
fn as_game<P: Steps>(lab: &Lab<P>, rhythm: &Rhythm, board: P, run: &Run, mut trace: Trace) -> Option<Game<P>> {
    let answer = lab.runner().place.read(&run.stdout, board.answer().0.len());
    let was_stopped = trace.counts.is_some();
    let is_faithful = |untouched: &Trial<P>| match untouched.verdict {
        _ if was_stopped || untouched.verdict.is_limit() => true,
        Verdict::RuntimeError => run.end != End::Finished,
        _ => run.end == End::Finished && untouched.answer == answer,
    };
    let untouched = lab.evidence().of(&board);
    if !untouched.is_none_or(is_faithful) {
        return None;
    }
    let hang = trace.counts.as_ref().and_then(|counts| Hang::find(rhythm, counts, board.cells(), rounds(&board)));
    let is_stuck = |hang: &Hang| {
        matches!(hang, Hang::Queue { .. } | Hang::Loop { .. }) && untouched.is_none_or(|it| it.verdict.is_limit())
    };
    let stopped = hang.filter(is_stuck).map_or(Ending::CutOff, Ending::IsStuck);
    let ending = match rhythm.cut(&mut trace, rounds(&board)) {
        // Its fuel may have run out on a long game that does end.
        Some(Ending::GoesOn) if untouched.is_some_and(|untouched| !untouched.verdict.is_limit()) => Ending::CutOff,
        Some(ending) => ending,
        None if was_stopped => stopped,
        None if run.end != End::Finished => {
            if untouched.is_some_and(|untouched| untouched.verdict == Verdict::RuntimeError) {
                Ending::Crashes
            } else {
                Ending::CutOff
            }
        }
        // An error that was caught, or that ended only a thread, cuts a game short without the program choosing to stop.
        None if answer != Some(board.answer()) && tells_of_a_crash(lab, run) => {
            trace.is_whole = false;
            Ending::Crashes
        }
        None => Ending::Answered {
            prints_more: answer.as_ref().is_some_and(|it| !output::is_exactly(&run.stdout, it)),
            answer,
        },
    };
    Some(Game { board, trace, ending })
}

fn tells_of_a_crash<P: Steps>(lab: &Lab<P>, run: &Run) -> bool {
    let crash = lab.runner().subject.source().and_then(|source| source.crash_in(&run.stderr));
    crash.is_some_and(|crash| crash.line.is_some())
}

fn rounds<P: Steps>(board: &P) -> usize {
    board.play(P::Rules::default()).rounds
}

struct Watcher<'a> {
    runner: Runner<'a>,
    sites: usize,
    /// Whether the program meets a limit.
    hangs: bool,
}

impl Watcher<'_> {
    fn fuel<P: Steps>(&self, board: &P) -> u64 {
        let fuel = budget::fuel(self.runner.profile().pace, suite::work(board));
        if self.hangs { fuel / budget::HANG_FUEL_DIVISOR } else { fuel }
    }

    fn run<P: Steps>(&self, board: &P, settings: &Settings, cancelled: &AtomicBool) -> io::Result<(Run, Trace)> {
        let settings = settings.to_string();
        let runner = Runner { probe_settings: Some((SETTINGS_FILE, &settings)), ..self.runner };
        let run = runner.run_text(&board.to_string(), suite::work(board).min(MAX_WORK), cancelled)?.run;
        let trace = Trace::parse(&run.stderr, self.sites, run.end == End::Finished);
        let own_errors = run.stderr.lines().filter(|line| !line.is_empty() && !line.starts_with("@@"));
        Ok((Run { stderr: own_errors.flat_map(|line| [line, "\n"]).collect(), ..run }, trace))
    }

    /// Stops early if the program is so slow that the deadline comes.
    fn run_all<P: Steps>(
        &self,
        boards: Vec<P>,
        settings: impl Fn(&P) -> Settings + Sync,
    ) -> io::Result<Vec<(P, Run, Trace)>> {
        let (mut runs, subject) = (Vec::new(), self.runner.subject);
        let deadline = subject.elapsed() + budget::WATCHING;
        let run = |board: P, cancelled: &AtomicBool| {
            self.run(&board, &settings(&board), cancelled).map(|(run, trace)| (board, run, trace))
        };
        parallel::find_in_order(self.runner.profile().cores, boards.into_iter(), run, |run| {
            runs.push(run);
            if subject.elapsed() > deadline { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(runs)
    }

    /// `None` if the probes change what the program does. Undefined behaviour may differ between builds now and then.
    fn games<P: Steps>(&self, lab: &mut Lab<P>, rhythm: &Rhythm, boards: Vec<P>) -> io::Result<Option<Vec<Game<P>>>> {
        if !self.hangs {
            lab.find_within(&mut Budget(budget::COMPARING), boards.clone().into_iter(), |_| false)?;
        }
        let runs = self.run_all(boards, |board| rhythm.settings(board.size(), rounds(board), self.fuel(board)))?;
        let count = runs.len();
        let games: Vec<_> =
            runs.into_iter().filter_map(|(board, run, trace)| as_game(lab, rhythm, board, &run, trace)).collect();
        Ok((4 * games.len() >= 3 * count).then_some(games))
    }

    fn hang<P: Steps>(&self, rhythm: &Rhythm, board: &P) -> io::Result<Option<Hang>> {
        let milliseconds = budget::TIMING_A_HANG.as_millis() as u64;
        let settings = Settings { size: None, fuel: i32::MAX as u64, milliseconds, shown: vec![0; self.sites] };
        let (_, trace) = self.run(board, &settings, &AtomicBool::new(false))?;
        Ok(trace.counts.and_then(|counts| Hang::find(rhythm, &counts, board.cells(), rounds(board))))
    }
}
