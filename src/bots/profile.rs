//! Who a bot is: what it wants, and how quick it is.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use strum::{Display, VariantArray};

pub use crate::scene::Character;
use crate::scene::MAX_SEATS;

/// What plain bots are dealt from. A newcomer among three greedy bots almost never wins, so most are loyal.
const DECK: [Character; MAX_SEATS] = {
    use Character::{Greedy, Loyal, Traitor};
    [Loyal, Loyal, Loyal, Loyal, Loyal, Loyal, Greedy, Traitor]
};

/// A secret character for each seat of the match with this seed.
pub fn deal_characters(seed: u64) -> [Character; MAX_SEATS] {
    let mut deck = DECK;
    // Inverted, so that the deal says nothing about the order of the arenas.
    deck.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!seed));
    deck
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
