//! Cheese, as the commands see it.

use super::model::{Melt, Rules};
use super::{Board, frames, mistakes, suite, words};
use crate::input::Size;
use crate::puzzle::{Answer, Clue, Contest, Frame, Legend, Mistake, Model, Outcome, Puzzle, Random};
use crate::text::Text;

impl Puzzle for Board {
    type Rules = Rules;
    type Model = Melt;

    const NAME: &str = "cheese";
    const NUMBER: &str = "2638";
    const TITLE: Text = words::TITLE;
    const SPELLINGS: &[&str] = &["치즈", "cheese"];
    const RULES: &[Text] = words::RULES;
    const CONTEST: Contest =
        Contest { sides: 5..=100, header: 5..=100, values: 0..=1, seconds: 1.0, time_allowance: true, megabytes: 128 };
    const MISTAKES: &[Mistake<Rules>] = mistakes::MISTAKES;
    const CLUES: &[Clue<Self>] = suite::CLUES;
    const LEGEND: &Legend = &frames::LEGEND;
    const SAMPLES: &[&str] = &[include_str!("../../samples/cheese/1.in")];
    const FILLER: i8 = 0;
    const FILLER_IS_INERT: bool = true;
    const LIGHT_WORK: usize = 4500;

    fn answer(&self) -> Answer {
        Answer(vec![self.solve()])
    }

    fn model(&self, rules: Rules) -> Melt {
        Melt::new(self, rules)
    }

    fn rounds(&self) -> usize {
        self.solve() as usize
    }

    fn extremes() -> Vec<(&'static str, Self)> {
        suite::extremes()
    }

    fn fine_points(random: Random) -> impl Iterator<Item = (String, Self)> + Send {
        suite::fine_points::boards(random)
    }

    fn random(random: &mut Random, size: Size) -> Self {
        suite::random(random, size)
    }

    fn is_never_judged(&self) -> bool {
        self.words.cells().iter().all(|&word| word == 0)
    }
}

impl Model for Melt {
    type Facts = frames::Facts;

    fn next_frame(&mut self) -> Option<(Frame, Self::Facts)> {
        self.next().map(|step| frames::describe(step, self.is_stuck()))
    }

    fn skip_step(&mut self) -> bool {
        self.wait().is_some()
    }

    fn outcome(&self) -> Outcome {
        // A program that stops when nothing melts prints a number where another would hang.
        let ends = !self.is_stuck();
        Outcome { answer: ends.then(|| Answer(vec![self.hour as u64])), determined: ends, rounds: self.hour }
    }
}
