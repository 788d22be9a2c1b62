//! Who a bot is: what it wants, and how quick it is.

use strum::{Display, VariantArray};

pub use crate::scene::Character;

impl Character {
    /// The character of the `nth` plain bot at a table, from 0. A newcomer among three greedy
    /// bots almost never wins, so only every third is greedy.
    pub fn of_plain_bot(nth: usize) -> Self {
        if nth % 3 == 2 { Self::Greedy } else { Self::Loyal }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub character: Character,
    pub skill: Skill,
}

/// A skill in ticks. Care for friends is not here, because it is the same at every skill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reflexes {
    /// From something appearing to the soonest press that answers it.
    pub reaction: u32,
    /// The pause between finishing one task and picking the next.
    pub thought: u32,
    /// The longest that a ready gun is left unfired.
    pub trigger: u32,
    /// The most by which the lead on a moving target is misjudged.
    pub misjudgement: u32,
}

impl Skill {
    pub(super) fn reflexes(self) -> Reflexes {
        match self {
            Self::Easy => Reflexes { reaction: 23, thought: 24, trigger: 10, misjudgement: 12 },
            Self::Normal => Reflexes { reaction: 17, thought: 12, trigger: 3, misjudgement: 6 },
            Self::Hard => Reflexes { reaction: 12, thought: 5, trigger: 0, misjudgement: 2 },
        }
    }
}
