//! All that the commands know of a puzzle.

mod api;
mod frame;
mod mistakes;
mod playback;
mod random;
pub mod steps;
mod teaching;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;
use std::hash::Hash;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

pub(crate) use api::board_api;
pub use frame::{Candidate, DARK_INK, Frame, Legend, Look, Motion, Pattern, RAINBOW_BANDS, Rgb};
pub use mistakes::{Mistake, MistakeSet};
pub use playback::{Compare, Playback, Run};
pub use random::{Random, generate, generate_sized};
pub use teaching::generate_showing;

use crate::grid::Grid;
use crate::input::{self, Format, Size};
use crate::text::Text;

/// Implemented by each puzzle's board.
pub trait Puzzle: Format + fmt::Display + Clone + Eq + Hash + Send + Sync + 'static {
    /// A choice for each rule. The default has no mistake.
    type Rules: Copy + Default + 'static;
    type Model: Model;

    const NAME: &str;
    const NUMBER: &str;
    const TITLE: Text;
    /// How people write the title in a file's name, in lower case and without spaces.
    const SPELLINGS: &[&str];
    const RULES: &[Text];
    const CONTEST: Contest;
    const MISTAKES: &[Mistake<Self::Rules>];
    const CLUES: &[Clue<Self>];
    const LEGEND: &Legend;
    /// The published samples.
    const SAMPLES: &[&str];
    /// The value of a cell that takes no part in the game.
    const FILLER: i8;
    /// Whether filler around a board leaves its answer as it is, whatever the mistake.
    const FILLER_IS_INERT: bool;
    /// The most cells times rounds of an ordinary test board, so that Python gets through 2,000 in a few seconds.
    const LIGHT_WORK: usize;

    /// The right answer, from the engine.
    fn answer(&self) -> Answer;

    /// About how many nanoseconds [`Self::answer`] takes, to share boards fairly between threads.
    fn effort(&self) -> u64 {
        1000 + 3 * self.cells() as u64
    }

    fn model(&self, rules: Self::Rules) -> Self::Model;

    /// Boards at the edges of what the contest allows, each named for what it tests.
    fn extremes() -> Vec<(&'static str, Self)>;

    /// Endless small boards on which a fine point decides the answer, each named for it.
    fn fine_points(random: Random) -> impl Iterator<Item = (String, Self)> + Send;

    /// A board of any of the kinds that people test with.
    fn random(random: &mut Random, size: Size) -> Self;

    /// Whether the judge never tries such a board, though the rules allow it. A failure there is only a note.
    fn is_never_judged(&self) -> bool {
        false
    }

    fn heading() -> String {
        format!("{} {}", Self::NUMBER, Self::TITLE)
    }

    /// Plays the model to its end.
    fn play(&self, rules: Self::Rules) -> Outcome {
        let mut model = self.model(rules);
        while model.skip_step() {}
        model.outcome()
    }

    /// How many rounds the right game has.
    fn rounds(&self) -> usize {
        self.play(Self::Rules::default()).rounds
    }

    fn from_values(values: &Grid<i8>) -> Option<Self> {
        input::from_rows(values.rows()).ok()
    }

    /// One of the puzzle's own boards, which its tests show to be valid.
    fn built_in(text: &str) -> Self {
        input::Reader::new(text.as_bytes()).only_board().expect("a built-in board is valid")
    }

    fn cells(&self) -> usize {
        self.size().0 * self.size().1
    }

    fn is_within_contest(&self) -> bool {
        let Contest { sides, header, .. } = Self::CONTEST;
        sides.contains(&self.header()[0]) && header.contains(&self.header()[1])
    }
}

/// A puzzle's plain model, part way through a board.
pub trait Model: Clone + Send + Sync + 'static {
    /// A frame's notes again, for programs.
    type Facts: Serialize + Clone + Send + Sync;

    /// Takes a step and describes it, until there is none left.
    fn next_frame(&mut self) -> Option<(Frame, Self::Facts)>;

    /// Takes a step, and says whether there was one.
    fn skip_step(&mut self) -> bool;

    /// The result, once no step is left.
    fn outcome(&self) -> Outcome;
}

/// The limits of the problem at the judge.
pub struct Contest {
    pub sides: RangeInclusive<usize>,
    /// The second number of the header.
    pub header: RangeInclusive<usize>,
    pub values: RangeInclusive<i8>,
    pub seconds: f64,
    /// Whether slower languages get more time.
    pub time_allowance: bool,
    pub megabytes: u64,
}

/// Something that a board may have, to tell a learner what the failing boards share.
pub struct Clue<P> {
    pub id: &'static str,
    pub description: Text,
    pub about: About,
    pub holds: fn(&P) -> bool,
}

/// What a [`Clue`] tells of a board. Large boards and long games have most contents by chance, so each is tested apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum About {
    Size,
    GameLength,
    Content,
}

/// The numbers that a solution prints, one a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer(pub Vec<u64>);

/// How a game ends, with or without mistakes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` if it never does.
    pub answer: Option<Answer>,
    /// False if programs that share its mistakes may still differ here.
    pub determined: bool,
    pub rounds: usize,
}

impl Serialize for Answer {
    /// One number stands alone, and several make a list.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [number] => number.serialize(serializer),
            numbers => numbers.serialize(serializer),
        }
    }
}

impl fmt::Display for Answer {
    /// On one line; the alternate form is a line for each number.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if f.alternate() { "\n" } else { " " };
        for (index, number) in self.0.iter().enumerate() {
            write!(f, "{}{number}", if index == 0 { "" } else { separator })?;
        }
        Ok(())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.answer {
            Some(answer) => answer.fmt(f),
            None => words::NEVER_ENDS.fmt(f),
        }
    }
}
