//! Grading steps, on the whole programs in `tests/corpus`. Its README says how to record them, and to score others.

mod probes;
mod program;
mod replay;
mod scorecard;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use libtest_mimic::{Arguments, Trial};
use snapbox::{Data, assert_data_eq};

use self::program::{Checked, Program};
use self::replay::Tape;

/// Enough to find every fault in the corpus. Other programs get as many as a check gives them.
const TESTS: usize = 150;

const TAPE: &str = "tape";

fn main() {
    if let Some(folder) = env::var_os("SCORE") {
        return score(&PathBuf::from(folder));
    }
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let programs = Program::all_in(&corpus);
    let mut trials = vec![Trial::test("the five probes report alike", probes::report_alike).with_ignored_flag(true)];
    for program in &programs {
        trials.push(trial(program, "replayed", assert_report));
        trials.push(trial(program, "run afresh", assert_alike_afresh).with_ignored_flag(true));
    }
    trials.push(Trial::test("the scorecard", move || {
        let results: Vec<_> = programs.iter().map(|program| (program, replayed(program))).collect();
        assert_data_eq!(scorecard::write(&results), Data::read_from(&corpus.join("scorecard.txt"), None).raw());
        Ok(())
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(program: &Program, how: &str, assert: fn(&Program)) -> Trial {
    let program = program.clone();
    Trial::test(format!("{} {how}", program.source.name), move || {
        assert(&program);
        Ok(())
    })
}

fn replayed(program: &Program) -> Checked {
    program.check(&Arc::new(Tape::open(&program.beside(TAPE), false)), TESTS)
}

fn assert_report(program: &Program) {
    assert_data_eq!(replayed(program).report, Data::read_from(&program.beside("txt"), None).raw());
}

/// With `RECORD` set, the new tape and its report are kept.
fn assert_alike_afresh(program: &Program) {
    let tape = Arc::new(Tape::blank(&program.beside(TAPE)));
    let afresh = program.check(&tape, TESTS);
    if env::var_os("RECORD").is_some() {
        tape.save();
        std::fs::write(program.beside("txt"), &afresh.report).unwrap();
    }
    assert_eq!(afresh.blamed, replayed(program).blamed, "{}", afresh.report);
}

/// Each program's tape and report are left beside it, so that scoring it again is quick.
fn score(folder: &Path) {
    let programs = Program::all_in(folder);
    let check = |program: &Program| {
        let tape = Arc::new(Tape::open(&program.beside(TAPE), true));
        let checked = program.check(&tape, gridwhy::check::DEFAULT_TESTS);
        tape.save();
        std::fs::write(program.beside("txt"), &checked.report).unwrap();
        checked
    };
    print!("{}", scorecard::write(&Vec::from_iter(programs.iter().map(|program| (program, check(program))))));
}
