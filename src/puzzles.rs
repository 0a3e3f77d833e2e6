//! Every puzzle, as much as is needed to tell which one a program is for.

use crate::puzzle::{Answer, Puzzle};
use crate::{cheese, shark};

pub const ALL: [Identity; 2] = [Identity::of::<shark::Board>(), Identity::of::<cheese::Board>()];

#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command tells a puzzle by a file's name"))]
pub struct Identity {
    pub name: &'static str,
    pub number: &'static str,
    pub spellings: &'static [&'static str],
    /// The published samples, with their answers.
    pub samples: fn() -> Vec<(&'static str, Answer)>,
}

impl Identity {
    const fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            number: P::NUMBER,
            spellings: P::SPELLINGS,
            samples: || P::SAMPLES.iter().map(|&text| (text, P::built_in(text).answer())).collect(),
        }
    }
}
