//! Mistakes, and the sets that they combine into.

use super::{Puzzle, words};
use crate::text::Text;

/// A way to get one rule wrong. [`shark::MISTAKES`](crate::shark::MISTAKES) and
/// [`cheese::MISTAKES`](crate::cheese::MISTAKES) list them.
#[derive(Debug)]
pub struct Mistake<Rules> {
    /// Its name in the command and in JSON, which no language changes.
    pub id: &'static str,
    /// Its name for people.
    pub title: Text,
    /// The name of the rule. Mistakes with the same one cannot be combined.
    pub rule: Text,
    pub(crate) apply: fn(&mut Rules),
    /// What the program does.
    pub does: Text,
    /// What it should do.
    pub fix: Text,
    /// The text of a smallest board on which it goes wrong.
    pub example: &'static str,
}

/// The rules with some mistakes, each of a different rule.
pub struct MistakeSet<P: Puzzle>(Vec<&'static Mistake<P::Rules>>);

impl<Rules> Mistake<Rules> {
    /// What the program does and how to fix it, a line each.
    pub fn explain(&self) -> String {
        format!("{}\n{}", self.does, words::fix(self.fix))
    }

    /// The rules with this mistake alone.
    pub(crate) fn rules(&self) -> Rules
    where
        Rules: Default,
    {
        let mut rules = Rules::default();
        (self.apply)(&mut rules);
        rules
    }
}

impl<P: Puzzle> MistakeSet<P> {
    /// The error is a message.
    pub fn from_ids(ids: &[String]) -> Result<Self, String> {
        let known = || P::MISTAKES.iter().map(|mistake| mistake.id);
        if let Some(id) = ids.iter().find(|id| !known().any(|known| known == *id)) {
            return Err(words::unknown_mistake(id, known().collect::<Vec<_>>().join(", ")));
        }
        let mut mistakes: Vec<&Mistake<P::Rules>> = Vec::new();
        for mistake in P::MISTAKES.iter().filter(|mistake| ids.iter().any(|id| id == mistake.id)) {
            if let Some(other) = mistakes.iter().find(|other| other.rule == mistake.rule) {
                return Err(words::same_rule(other.id, mistake.id, mistake.rule));
            }
            mistakes.push(mistake);
        }
        Ok(Self(mistakes))
    }

    pub fn single(mistake: &'static Mistake<P::Rules>) -> Self {
        Self(vec![mistake])
    }

    /// Every mistake that the judge would catch alone, then every two of those that combine.
    pub fn judged_singles_and_pairs() -> Vec<Self> {
        let judged: Vec<_> = P::MISTAKES.iter().filter(|it| !P::built_in(it.example).is_never_judged()).collect();
        let pairs = judged.iter().enumerate().flat_map(|(index, &first)| {
            let seconds = judged[index + 1..].iter().filter(move |second| second.rule != first.rule);
            seconds.map(move |&second| Self(vec![first, second]))
        });
        judged.iter().copied().map(Self::single).chain(pairs).collect()
    }

    /// This set with each of its mistakes put right in turn.
    pub fn without_each(&self) -> impl Iterator<Item = Self> {
        (0..self.0.len()).map(|index| Self([&self.0[..index], &self.0[index + 1..]].concat()))
    }

    pub fn passes_samples(&self) -> bool {
        P::SAMPLES
            .iter()
            .map(|text| P::built_in(text))
            .all(|board| board.play(self.rules()).answer == Some(board.answer()))
    }

    pub fn mistakes(&self) -> &[&'static Mistake<P::Rules>] {
        &self.0
    }

    pub fn ids(&self) -> Vec<&'static str> {
        self.0.iter().map(|mistake| mistake.id).collect()
    }

    /// The titles, as one label.
    pub fn title(&self) -> String {
        self.0.iter().map(|mistake| mistake.title.get()).collect::<Vec<_>>().join(" + ")
    }

    pub fn rules(&self) -> P::Rules {
        let mut rules = P::Rules::default();
        self.0.iter().for_each(|mistake| (mistake.apply)(&mut rules));
        rules
    }
}

impl<P: Puzzle> Default for MistakeSet<P> {
    /// No mistakes.
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P: Puzzle> Clone for MistakeSet<P> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
