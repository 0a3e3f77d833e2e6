//! Shark, as the commands see it.

use super::model::{Game, Rules};
use super::{Board, frames, mistakes, suite, words};
use crate::input::Size;
use crate::puzzle::{Answer, Clue, Contest, Frame, Legend, Mistake, Model, Outcome, Puzzle, Random};
use crate::text::Text;

impl Puzzle for Board {
    type Rules = Rules;
    type Model = Game;

    const NAME: &str = "shark";
    const NUMBER: &str = "21609";
    const TITLE: Text = words::TITLE;
    const SPELLINGS: &[&str] = &["상어중학교", "sharkmiddleschool", "sharkschool"];
    const RULES: &[Text] = words::RULES;
    const CONTEST: Contest =
        Contest { sides: 1..=20, header: 1..=5, values: -1..=5, seconds: 1.0, time_allowance: false, megabytes: 1024 };
    const MISTAKES: &[Mistake<Rules>] = mistakes::MISTAKES;
    const CLUES: &[Clue<Self>] = suite::CLUES;
    const LEGEND: &Legend = &frames::LEGEND;
    const SAMPLES: &[&str] = &[
        include_str!("../../samples/shark/1.in"),
        include_str!("../../samples/shark/2.in"),
        include_str!("../../samples/shark/3.in"),
    ];
    const FILLER: i8 = -1;
    /// Under one mistake, black blocks fall.
    const FILLER_IS_INERT: bool = false;
    const LIGHT_WORK: usize = 25_000;

    fn answer(&self) -> Answer {
        Answer(vec![self.solve()])
    }

    /// The rounds, and the work of each, both grow with the cells.
    fn effort(&self) -> u64 {
        2000 + (self.cells() as u64).pow(2) / 5
    }

    fn model(&self, rules: Rules) -> Game {
        Game::new(self, rules)
    }

    fn extremes() -> Vec<(&'static str, Self)> {
        suite::extremes()
    }

    fn fine_points(random: Random) -> impl Iterator<Item = (String, Self)> + Send {
        suite::ties::boards(random)
    }

    fn random(random: &mut Random, (side, _): Size) -> Self {
        suite::random(random, side)
    }
}

impl Model for Game {
    type Facts = frames::Facts;

    fn next_frame(&mut self) -> Option<(Frame, Self::Facts)> {
        self.next().map(|step| frames::describe(step, self.rules))
    }

    fn skip_step(&mut self) -> bool {
        self.act().is_some()
    }

    fn outcome(&self) -> Outcome {
        let answer = (!self.hangs()).then(|| Answer(vec![self.score]));
        Outcome { answer, determined: !self.undetermined, rounds: self.round }
    }
}
