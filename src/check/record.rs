//! Runs a copy of the program with probes in it, for `steps` to grade.

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::budget::{self, Budget};
use super::lab::Lab;
use super::runner::Runner;
use super::trial::Trial;
use super::{End, Run, Verdict, output, suite};
use crate::language::{Purpose, Source};
use crate::parallel;
use crate::puzzle::steps::Steps;
use crate::steps::{self, Ending, Game, Grades, Hang, HangKind, LoopStructure, Recording, Settings, Trace, Unseen};

/// How many boards of each of two sizes show the program's loops, and the rounds that each must have.
const SCOUTS: usize = 3;
const SCOUTED_ROUNDS: usize = 3;

/// Besides the mistakes' examples, so many boards are followed: failures already found, small ones, and middling ones.
const FAILURES: usize = 10;
const SMALL: usize = 12;
const MIDDLING: usize = 20;

/// For a program that hangs, a game may take all its fuel, so there are only this many.
const GAMES_OF_A_HANG: usize = 14;

/// A board with more work than this takes too long to follow.
const MAX_WORK: usize = 50_000;

/// The percentage of its games in which the copy must do as the program does. Undefined behaviour may differ now and then.
const FAITHFUL: usize = 75;

/// `trial` is the failure, or any trial of a program that has none.
pub fn grade<P: Steps>(
    lab: &mut Lab<P>,
    source: &Source,
    trial: &Trial<P>,
    seed: u64,
) -> io::Result<(Grades<P>, Option<Hang>)> {
    let unseen = |reason| Ok((Grades::unseen(reason), None));
    let Some((probed, outline)) = source.with_probes() else {
        return unseen(if source.language.has_probes() { Unseen::Probes } else { Unseen::Language });
    };
    let Some(probed) = lab.runner().subject.variant(&probed, Purpose::Probe)? else { return unseen(Unseen::Probes) };
    let recorder = Recorder {
        runner: Runner { subject: &*probed, least_patience: budget::PROBED_PATIENCE, ..lab.runner() },
        sites: outline.statements.len(),
        hangs: trial.verdict.is_limit(),
        time: lab.deadlines.recording,
    };
    let scouted =
        recorder.run_all(scouts(seed), |board: &P| LoopStructure::scouting(&outline, recorder.fuel(board)))?;
    let structure = LoopStructure::find(outline, &Vec::from_iter(scouted.into_iter().map(|it| it.trace)));

    let boards = boards(lab, trial, seed);
    if !recorder.hangs {
        lab.find_within(&mut Budget(budget::COMPARING), boards.clone().into_iter(), |_| false)?;
    }
    let runs =
        recorder.run_all(boards, |board| structure.settings(board.size(), board.rounds(), recorder.fuel(board)))?;
    let (count, stuck) =
        (runs.len(), runs.iter().find_map(|it| it.hang(&structure).filter(|hang| hang.line().is_some())));
    let games: Vec<_> = runs.into_iter().filter_map(|it| it.into_game(lab, &structure, recorder.hangs)).collect();
    if 100 * games.len() < FAITHFUL * count {
        return unseen(Unseen::Probes);
    }
    let recording = Recording { structure, games };
    let grades = if trial.verdict.is_decisive()
        && suite::work(&trial.board) > MAX_WORK
        && !recording.games.iter().any(|game| game.fails)
    {
        Grades::unseen(Unseen::LargeBoard)
    } else {
        steps::grade(&recording, &trial.board)
    };
    if !recorder.hangs {
        return Ok((grades, None));
    }
    // On a large board a queue takes longer to run away than it is timed for, so a smaller game may show more.
    let timed = recorder.time_a_hang(&trial.board)?.hang(&recording.structure);
    let start = trial.board.values().map(|&value| Some(value));
    let timed = timed.map(|hang| hang.with_moves(&start, &grades.own_moves));
    let stuck = stuck.filter(|hang| !matches!(hang.kind, HangKind::Rounds { .. }));
    Ok((grades, timed.clone().filter(|hang| hang.line().is_some()).or(stuck).or(timed)))
}

fn scouts<P: Steps>(seed: u64) -> Vec<P> {
    let smallest = suite::smallest::<P>();
    let scouts =
        |sides| suite::for_clues::<P>(seed, sides).filter(|board| board.rounds() >= SCOUTED_ROUNDS).take(SCOUTS);
    scouts(smallest + 5..=smallest + 6).chain(scouts(smallest + 2..=smallest + 3)).collect()
}

/// The failure first. No two are the same.
fn boards<P: Steps>(lab: &Lab<P>, trial: &Trial<P>, seed: u64) -> Vec<P> {
    let mut failures: Vec<&P> =
        lab.evidence().trials().iter().filter(|it| !it.is_right()).map(|it| &it.board).collect();
    failures.sort_by_key(|board| board.cells());
    let smallest = suite::smallest::<P>();
    let small = suite::for_clues(seed, smallest + 1..=smallest + 2).take(SMALL);
    let mut others: Vec<P> = suite::for_clues(seed, smallest + 3..=smallest + 7).take(MIDDLING).collect();
    others.splice(SMALL / 2..SMALL / 2, failures.into_iter().take(FAILURES).cloned().chain(small));
    others.extend(suite::examples().map(|case| case.board));

    let mut boards = Vec::new();
    for board in std::iter::once(trial.board.clone()).chain(others) {
        if suite::work(&board) <= MAX_WORK && !board.is_never_judged() && !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards.truncate(if trial.verdict.is_limit() { GAMES_OF_A_HANG } else { usize::MAX });
    boards
}

struct Recorder<'a> {
    runner: Runner<'a>,
    sites: usize,
    /// Whether the program meets a limit.
    hangs: bool,
    /// The real time for a batch of runs.
    time: Duration,
}

/// A run of the copy. Its standard error has only what the program wrote.
struct Probed<P> {
    board: P,
    run: Run,
    trace: Trace,
}

impl Recorder<'_> {
    fn fuel<P: Steps>(&self, board: &P) -> u64 {
        let fuel = budget::fuel(self.runner.profile().pace, suite::work(board));
        if self.hangs { fuel / budget::HANG_FUEL_DIVISOR } else { fuel }
    }

    fn run<P: Steps>(&self, board: P, settings: &Settings, cancelled: &AtomicBool) -> io::Result<Probed<P>> {
        let settings = settings.to_string();
        let runner = Runner { probe_settings: Some((steps::SETTINGS_FILE, &settings)), ..self.runner };
        let run = runner.run_text(&board.to_string(), suite::work(&board).min(MAX_WORK), cancelled)?.run;
        let trace = Trace::parse(&run.stderr, self.sites);
        let own_errors = run.stderr.lines().filter(|line| !line.is_empty() && !line.starts_with(steps::PROBE_MARK));
        Ok(Probed { board, run: Run { stderr: own_errors.flat_map(|line| [line, "\n"]).collect(), ..run }, trace })
    }

    /// Stops early if the program is so slow that its time runs out.
    fn run_all<P: Steps>(
        &self,
        boards: Vec<P>,
        settings: impl Fn(&P) -> Settings + Sync,
    ) -> io::Result<Vec<Probed<P>>> {
        let (mut runs, subject) = (Vec::new(), self.runner.subject);
        let deadline = subject.elapsed() + self.time;
        let run = |board: P, cancelled: &AtomicBool| self.run(board.clone(), &settings(&board), cancelled);
        parallel::find_in_order(self.runner.profile().cores, boards.into_iter(), run, |run| {
            runs.push(run);
            if subject.elapsed() > deadline { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(runs)
    }

    fn time_a_hang<P: Steps>(&self, board: &P) -> io::Result<Probed<P>> {
        let milliseconds = budget::TIMING_A_HANG.as_millis() as u64;
        let settings = Settings { size: None, fuel: i32::MAX as u64, milliseconds, shown: vec![0; self.sites] };
        self.run(board.clone(), &settings, &AtomicBool::new(false))
    }
}

impl<P: Steps> Probed<P> {
    fn hang(&self, structure: &LoopStructure) -> Option<Hang> {
        Hang::find(structure, self.trace.counts.as_ref()?, self.board.cells(), self.board.rounds())
    }

    /// `None` if the copy did not do as the untouched program does.
    fn into_game(self, lab: &Lab<P>, structure: &LoopStructure, hangs: bool) -> Option<Game<P>> {
        let (run, expected) = (&self.run, self.board.answer());
        let answer = lab.runner().place.read(&run.stdout, expected.0.len());
        let untouched = lab.evidence().of(&self.board);
        let may_hang = untouched.map_or(hangs, |it| it.verdict.is_limit());
        // An error that was caught, or that ended only a thread, cuts a game short without the program choosing to stop.
        let has_crashed = matches!(run.end, End::Crashed(_))
            || lab.runner().subject.source()?.crash_in(&run.stderr).is_some_and(|crash| crash.line.is_some());
        let ending = if self.trace.counts.is_some() {
            let rounds = structure.rounds(&self.trace, 0).len();
            match self.hang(structure).map(|hang| hang.kind).filter(|_| may_hang) {
                Some(HangKind::Queue | HangKind::Loop) => Ending::IsStuck,
                _ if may_hang && rounds > 2 * (self.board.rounds() + 3) => Ending::GoesOn,
                _ => Ending::CutOff,
            }
        } else if untouched.is_some_and(|it| match it.verdict {
            Verdict::RuntimeError => run.end == End::Finished,
            verdict => !verdict.is_limit() && (run.end != End::Finished || it.answer != answer),
        }) {
            return None;
        } else if has_crashed && answer != Some(expected) && (untouched.is_some() || !hangs) {
            Ending::Crashes
        } else if run.end == End::Finished {
            Ending::Answered {
                prints_more: answer.as_ref().is_some_and(|it| !output::is_exactly(&run.stdout, it)),
                answer,
            }
        } else {
            Ending::CutOff
        };
        let fails = match ending {
            Ending::Answered { .. } => !output::is_exactly(&run.stdout, &self.board.answer()),
            Ending::CutOff => untouched.is_some_and(|it| it.verdict != Verdict::Passed),
            _ => true,
        };
        Some(Game::new(self.board, self.trace, ending, fails))
    }
}
