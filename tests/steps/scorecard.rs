//! How often the steps of some programs are graded as their marks say.

use std::fmt::Write;

use crate::program::{Checked, Program};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    /// Only faulty steps are blamed, and at least one is.
    Found,
    /// A step is faulty, and none is blamed.
    Unseen,
    /// A right step is blamed.
    False,
    /// No step is faulty, and all are found right.
    Cleared,
    /// No step is faulty, and some are unseen.
    NotCleared,
    /// It does not build, or it passes.
    NotGraded,
}

const SCORES: [Score; 6] =
    [Score::Found, Score::Unseen, Score::False, Score::Cleared, Score::NotCleared, Score::NotGraded];

/// A row for each language, and then each program that falls short.
pub fn write(results: &[(&Program, Checked)]) -> String {
    let mut text = format!("{:10}{}\n", "", SCORES.map(|score| format!("{:>11}", format!("{score:?}"))).concat());
    for language in gridwhy::language::ALL.map(|language| language.name).into_iter().chain(["All"]) {
        let of_language =
            || results.iter().filter(|(program, _)| [program.source.language.name, "All"].contains(&language));
        let count = |score| format!("{:11}", of_language().filter(|(_, checked)| checked.score == score).count());
        if of_language().next().is_some() {
            writeln!(text, "{language:10}{}", SCORES.map(count).concat()).unwrap();
        }
    }
    for (program, checked) in results.iter().filter(|(_, it)| ![Score::Found, Score::Cleared].contains(&it.score)) {
        let row = format!("{:?}: {} {}", checked.score, program.source.name, checked.blamed.join(" "));
        writeln!(text, "{}", row.trim_end()).unwrap();
    }
    text
}
