//! The checker against fake programs, which are the models with a fault put in.

use std::io;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::trial::Start;
use super::{
    End, Extra, Findings, Input, Limits, Outcome, Pattern, Plan, Profile, Run, Smallness, Subject, Verdict, check,
    suite,
};
use crate::grid::Grid;
use crate::input::Format;
use crate::language::Cause;
use crate::puzzle::steps::Steps;
use crate::puzzle::{Answer, MistakeSet, Puzzle};
use crate::render::report::{Json, Report};
use crate::{Locale, cheese, shark};

const LIMIT: Duration = Duration::from_secs(1);

/// Its program takes a board, the time that it is allowed, and how it is started. Its clock moves only by what the
/// runs say that they took.
struct Fake<P, F> {
    program: F,
    microseconds: AtomicU64,
    puzzle: PhantomData<P>,
}

impl<P: Steps, F: Fn(&P, Duration, Start) -> Run + Send + Sync> Fake<P, F> {
    fn check(program: F, seed: u64, tests: Option<usize>) -> Findings<P> {
        let fake = Self { program, microseconds: AtomicU64::new(0), puzzle: PhantomData };
        check(&fake, &Plan { seed, tests, ..Plan::default() }).unwrap()
    }

    fn run(&self, input: Input, time: Duration, start: Start) -> Run {
        if input.stdin.lines().next().is_some_and(|first| !first.contains(' ')) {
            return ends(End::Crashed(Cause::MisreadInput));
        }
        let board = P::built_in(input.stdin);
        assert!(board.is_within_contest() && !input.stdin.contains(" \n"), "{}", input.stdin);
        let run = (self.program)(&board, time, start);
        self.microseconds.fetch_add(run.time.as_micros() as u64, Ordering::Relaxed);
        run
    }
}

impl<P: Steps, F: Fn(&P, Duration, Start) -> Run + Send + Sync> Subject for Fake<P, F> {
    fn profile(&self) -> Profile {
        let limits = Limits { time: LIMIT, memory: 1 << 30, output: 1 << 20, kept: 1 << 16 };
        Profile { limits, pace: crate::language::ALL[0].runtime.pace, cores: 1 }
    }

    fn elapsed(&self) -> Duration {
        Duration::from_micros(self.microseconds.load(Ordering::Relaxed))
    }

    fn run_cold(&self, input: Input, time: Duration, _: &AtomicBool) -> io::Result<Run> {
        Ok(self.run(input, time, Start::Cold))
    }

    fn run_warm(&self, input: Input, time: Duration, _: &AtomicBool) -> io::Result<Option<Run>> {
        Ok(Some(self.run(input, time, Start::Warm)))
    }
}

fn examine<P: Steps>(seed: u64, program: impl Fn(&P, Duration) -> Run + Send + Sync) -> Findings<P> {
    Fake::check(|board: &P, time, _| program(board, time), seed, None)
}

fn prints(output: impl ToString) -> Run {
    Run { stdout: output.to_string() + "\n", ..Run::default() }
}

fn ends(end: End) -> Run {
    Run { end, ..Run::default() }
}

fn reads<P: Steps>(board: &P, mistakes: &MistakeSet<P>) -> Run {
    board.play(mistakes.rules()).answer.map_or(ends(End::TimeLimit), prints)
}

fn mistake<P: Steps>(id: &str) -> MistakeSet<P> {
    MistakeSet::from_ids(&[id.to_owned()]).unwrap()
}

/// Right, except one too many on the boards that `trigger` picks.
fn off_by_one<P: Steps>(trigger: impl Fn(&P) -> bool + Send + Sync) -> Findings<P> {
    examine(1, |board: &P, _| prints(board.answer().0[0] + u64::from(trigger(board))))
}

impl<P: Steps> Findings<P> {
    fn board(&self) -> &P {
        &self.failure().unwrap().board
    }

    fn ids(&self) -> Vec<&str> {
        self.failure().unwrap().mistakes.ids()
    }

    fn clue_ids(&self) -> Vec<&str> {
        self.failure().unwrap().clues.iter().map(|clue| clue.id).collect()
    }

    fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(Json::new(self, &Report::new(self, None, Locale::English))).unwrap()
    }
}

/// The sets of mistakes that are not named as themselves, or not on a board of at most `cells`.
fn misnamed<P: Steps>(cells: usize) -> Vec<String> {
    let sets = MistakeSet::<P>::judged_singles_and_pairs().into_iter().zip(0..);
    let misnamed = sets.filter_map(|(mistakes, seed)| {
        let report = examine(seed, |board: &P, _| {
            let run = reads(board, &mistakes);
            if seed % 3 == 0 { Run { stdout: format!("round 1: [3, -2]\nanswer={}", run.stdout), ..run } } else { run }
        });
        let board = report.board();
        assert_ne!(board.play(mistakes.rules()).answer, Some(board.answer()), "{:?}", mistakes.ids());
        let (ids, named) = (mistakes.ids().join(" + "), report.ids().join(" + "));
        (ids != named || board.cells() > cells).then(|| format!("{ids} is `{named}` on {:?}", board.size()))
    });
    misnamed.collect()
}

#[test]
fn every_shark_mistake_and_pair_is_named_on_a_tiny_board() {
    // This pair removes every normal block and so always hangs, which is no behaviour to name.
    assert_eq!(misnamed::<shark::Board>(9), ["hangs-without-colours + single-block-scores is `` on (1, 1)"]);
}

#[test]
fn every_cheese_mistake_and_pair_is_named_on_a_tiny_board() {
    // Both pairs melt any board in one hour, so nothing tells them apart.
    let twins = ["holes-are-air", "line-of-sight"].map(|air| format!("{air} + melts-during-scan is `` on (5, 5)"));
    assert_eq!(misnamed::<cheese::Board>(30), twins);
}

#[test]
fn a_right_program_passes_every_board() {
    for json in [off_by_one::<shark::Board>(|_| false).to_json(), off_by_one::<cheese::Board>(|_| false).to_json()] {
        assert_eq!((&json["verdict"], &json["runs"]), (&"passed".into(), &2000.into()));
    }
}

#[test]
fn a_program_that_is_slow_but_in_time_passes() {
    let report = examine(1, |board: &shark::Board, time| {
        if time < LIMIT { ends(End::TimeLimit) } else { Run { time: LIMIT / 1000, ..prints(board.solve()) } }
    });
    assert_eq!(report.verdict(), Verdict::Passed);
}

#[test]
fn a_program_that_always_does_one_thing_has_no_name() {
    let crash = End::Crashed(Cause::Status(1));
    for (run, verdict) in [
        (prints(1), Verdict::WrongAnswer),
        (prints(0), Verdict::WrongAnswer),
        (prints(""), Verdict::WrongAnswer),
        (ends(End::TimeLimit), Verdict::TimeLimit),
        (ends(End::MemoryLimit), Verdict::MemoryLimit),
        (ends(crash), Verdict::RuntimeError),
    ] {
        let (shark, cheese) =
            (examine::<shark::Board>(1, |_, _| run.clone()), examine::<cheese::Board>(1, |_, _| run.clone()));
        assert_eq!((shark.verdict(), shark.ids(), shark.clue_ids()), (verdict, vec![], vec![]));
        assert_eq!((cheese.verdict(), cheese.ids(), cheese.clue_ids()), (verdict, vec![], vec![]));
        assert!(shark.board().cells() <= 4 && cheese.board().cells() == 25 && !cheese.board().is_never_judged());
    }
}

#[test]
fn a_mistake_made_only_some_of_the_time_is_not_named() {
    fn check_each<P: Steps>() {
        for mistake in P::MISTAKES.iter().filter(|mistake| !P::built_in(mistake.example).is_never_judged()) {
            let small = |board: &P| board.size() == P::built_in(mistake.example).size();
            let report = examine(1, |board: &P, _| {
                if small(board) { reads(board, &MistakeSet::single(mistake)) } else { prints(board.answer()) }
            });
            assert_ne!(report.verdict(), Verdict::Passed);
            assert_eq!(report.ids(), [""; 0], "{}", mistake.id);
        }
    }
    check_each::<shark::Board>();
    check_each::<cheese::Board>();
}

#[test]
fn an_unnamed_fault_is_shrunk_and_given_clues() {
    let report = off_by_one(|board: &shark::Board| board.values().cells().contains(&0) && board.solve() > 0);
    assert_eq!((report.board().size(), report.clue_ids()), ((2, 2), vec!["rainbow"]));

    let report = off_by_one(|board: &shark::Board| board.size().0 >= 12);
    assert_eq!((report.board().size(), report.clue_ids()), ((12, 12), vec!["large"]));

    let report = off_by_one(|board: &cheese::Board| board.size().0 < board.size().1);
    assert_eq!((report.board().size(), report.clue_ids()), ((5, 6), vec!["non-square"]));

    let report =
        off_by_one(|board: &cheese::Board| board.steps().any(|step| step.board.cells().contains(&cheese::Cell::Hole)));
    assert_eq!((report.board().size(), report.clue_ids()), ((5, 5), vec!["hole"]));
}

#[test]
fn a_trait_that_the_failure_has_by_chance_is_no_clue() {
    // The highest-scoring board happens to be all of the last colour.
    let report = examine(1, |board: &shark::Board, _| prints(board.solve() % (1 << 17)));
    assert_eq!(report.clue_ids(), ["large"]);
}

#[test]
fn a_flood_that_was_first_taken_for_a_hang_is_an_output_limit() {
    let report =
        examine::<shark::Board>(1, |_, time| ends(if time < LIMIT { End::TimeLimit } else { End::OutputLimit }));
    assert_eq!(report.verdict(), Verdict::OutputLimit);
}

#[test]
fn a_program_that_fails_only_with_no_cheese_passes_with_a_note() {
    for failure in [prints(1), prints(""), prints("0\n0"), ends(End::TimeLimit), ends(End::Crashed(Cause::Uncaught))] {
        let program =
            |board: &cheese::Board, _| if board.solve() == 0 { failure.clone() } else { prints(board.solve()) };
        let json = examine(1, program).to_json();
        assert_eq!((&json["verdict"], &json["notes"][0]["id"]), (&"passed".into(), &"no-cheese".into()));
    }
}

#[test]
fn the_empty_board_hides_no_other_fault() {
    let at_least_one = mistake("at-least-one-hour");
    let report = examine(
        1,
        |board: &cheese::Board, _| if board.solve() == 97 { prints(0) } else { reads(board, &at_least_one) },
    );
    assert_eq!((report.board().solve(), report.ids()), (97, vec![]));
}

#[test]
fn a_wrong_answer_outranks_slowness_and_stray_output() {
    let report = examine(1, |board: &shark::Board, _| match board.size().0 {
        5 => ends(End::TimeLimit),
        2 => prints(-1),
        _ => prints(format!("debug\n{}", board.solve())),
    });
    assert_eq!((report.verdict(), report.board().size()), (Verdict::WrongAnswer, (2, 2)));
    let report = examine(1, |board: &shark::Board, _| prints(format!("Score: {}", board.solve())));
    assert_eq!((report.verdict(), report.board().size()), (Verdict::ExtraOutput, (1, 1)));
}

#[test]
fn a_seed_gives_one_report() {
    let report = |seed| examine(seed, |board: &shark::Board, _| prints(board.solve() % 997)).to_json();
    assert_eq!(report(5), report(5));
    assert_eq!(report(5)["verdict"], "wrong-answer");
}

#[test]
fn a_fault_that_only_a_host_shows_is_not_reported() {
    for failure in [prints(-1), ends(End::TimeLimit), ends(End::Crashed(Cause::Uncaught))] {
        let program = |board: &shark::Board, _, start| {
            if start == Start::Warm && board.size().0 == 7 { failure.clone() } else { prints(board.solve()) }
        };
        let findings = Fake::check(program, 1, None);
        assert_eq!(findings.verdict(), Verdict::Passed);
        assert!(findings.runs >= 2000);
    }
}

#[test]
fn time_and_memory_are_judged_cold() {
    for (end, verdict) in [(End::TimeLimit, Verdict::TimeLimit), (End::MemoryLimit, Verdict::MemoryLimit)] {
        let program = |board: &cheese::Board, _, start| {
            if start == Start::Cold && board.cells() >= 9000 { ends(end) } else { prints(board.solve()) }
        };
        assert_eq!(Fake::check(program, 1, None).verdict(), verdict);
    }
}

#[test]
fn a_slow_program_gets_fewer_boards_unless_the_count_was_chosen() {
    let slow = |board: &shark::Board, _, _| Run { time: Duration::from_millis(45), ..prints(board.solve()) };
    let findings = Fake::check(slow, 1, None);
    assert!(matches!(findings.outcome, Outcome::Passed { out_of_time: true, .. }));
    assert!((200..=202).contains(&findings.runs), "{}", findings.runs);
    assert_eq!(Fake::check(slow, 1, Some(600)).runs, 600);
}

#[test]
fn a_slow_program_does_not_pass_without_its_hardest_board() {
    let program = |board: &cheese::Board, _, _| match board.solve() {
        97 => ends(End::TimeLimit),
        hours => Run { time: LIMIT * 9 / 10, ..prints(hours) },
    };
    assert_eq!(Fake::check(program, 1, None).verdict(), Verdict::TimeLimit);
}

#[test]
fn shrinking_has_its_own_time_and_says_when_that_ran_out() {
    let long = |board: &cheese::Board| board.solve() >= 23;
    let program = |board: &cheese::Board, _, _| Run {
        time: Duration::from_millis(20),
        ..prints(board.solve() + u64::from(long(board)))
    };
    let findings = Fake::check(program, 1, Some(2000));
    assert!(findings.board().cells() < 700, "{}", findings.board());

    let findings = off_by_one(|board: &cheese::Board| board.solve() == 97);
    assert_eq!(findings.failure().unwrap().smallness, Smallness::OutOfTime);
}

#[test]
fn a_program_that_prints_nothing_or_one_number_is_told_so() {
    let pattern =
        |output: &'static str| examine::<cheese::Board>(1, |_, _| prints(output)).failure().unwrap().pattern.clone();
    assert_eq!([pattern(""), pattern("4")], [Some(Pattern::Nothing), Some(Pattern::Always(Answer(vec![4])))]);
    assert_eq!(off_by_one(|_: &cheese::Board| true).failure().unwrap().pattern, None);
}

#[test]
fn stray_output_is_told_apart_by_where_it_stands() {
    for (layout, extra) in [
        ("[[0, 1]]\n{}", Extra::Before),
        ("{}\n[[0, 1]]", Extra::After),
        ("hour 1:\n{}\n[[0, 1]]", Extra::After),
        ("#1 {}", Extra::Label),
        ("{}\n{}", Extra::Repeat),
    ] {
        let findings = examine(1, |board: &shark::Board, _| prints(layout.replace("{}", &board.solve().to_string())));
        assert_eq!(
            (findings.verdict(), findings.failure().unwrap().extra),
            (Verdict::ExtraOutput, Some(extra)),
            "{layout}"
        );
    }
}

#[test]
fn what_any_long_game_has_is_no_clue() {
    let findings = off_by_one(|board: &shark::Board| board.steps().any(|step| step.round > 80));
    assert!(findings.clue_ids().iter().all(|id| ["long", "large"].contains(id)), "{:?}", findings.clue_ids());
}

/// Both the suite and the export must have a board for each trigger, and for each mistake.
fn assert_covers<P: Steps>(triggers: &[fn(&P) -> bool]) {
    let exported: Vec<P> = suite::for_export(1).map(|case| case.board).collect();
    let checked: Vec<P> = suite::for_check(1).take(150).map(|case| case.board).collect();
    assert!(exported.len() <= 60);
    for boards in [exported, checked] {
        assert!(boards.iter().all(P::is_within_contest));
        for (index, trigger) in triggers.iter().enumerate() {
            assert!(boards.iter().any(trigger), "trigger {index}");
        }
        for mistakes in P::MISTAKES.iter().map(MistakeSet::<P>::single) {
            assert!(boards.iter().any(|board| board.play(mistakes.rules()).answer != Some(board.answer())));
        }
    }
}

#[test]
fn the_suite_has_the_boards_that_rare_faults_need() {
    fn all(values: &Grid<i8>, value: i8) -> bool {
        values.height() == 20 && values.cells().iter().all(|&cell| cell == value)
    }
    assert_covers::<shark::Board>(&[
        |board| board.solve() == 160_000,
        |board| all(&board.values(), -1),
        |board| all(&board.values(), 0),
        |board| board.size() == (1, 1),
        |board| board.steps().any(|step| step.round > 100),
        |board| {
            board.steps().any(|step| matches!(step.action, shark::Action::Remove { chosen, .. } if chosen.colour == shark::Cell::Normal(5)))
        },
        |board| {
            let far = |group: &shark::Group| group.standard.0 >= 17 && group.standard.1 >= 17;
            board.steps().any(|step| match step.action {
                shark::Action::Remove { chosen, others } => {
                    far(&chosen) && others.iter().any(|other| far(other) && other.blocks.len() == chosen.blocks.len())
                }
                _ => false,
            })
        },
    ]);
    assert_covers::<cheese::Board>(&[
        |board| board.solve() == 97,
        |board| board.solve() == 0,
        |board| board.size() == (5, 100),
        |board| board.size() == (100, 5),
        |board| board.size() == (100, 100) && board.values()[(98, 98)] == 1,
        |board| board.steps().any(|step| step.melted > 4500),
    ]);
}

#[test]
fn a_board_that_the_subject_skips_is_counted_as_that_and_as_nothing_else() {
    let program =
        |board: &cheese::Board, _| if board.cells() > 400 { ends(End::Skipped) } else { prints(board.solve()) };
    let findings = examine(1, program);
    assert!(matches!(findings.outcome, Outcome::Passed { largest: (height, width), .. } if height * width <= 400));
    assert!(
        findings.skipped > 20 && findings.runs + findings.skipped == 2000,
        "{} {}",
        findings.runs,
        findings.skipped
    );
}
