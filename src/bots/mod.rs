//! Bots read the scene and press buttons.

use strum::{Display, EnumString, VariantArray};

use crate::intent::Input;
use crate::scene::{Scene, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Character {
    Loyal,
    Greedy,
    Traitor,
    Coward,
}

impl Character {
    /// The character of the `nth` plain bot at a table, from 0. A newcomer among three greedy
    /// bots almost never wins, so only every third is greedy.
    pub fn of_plain_bot(nth: usize) -> Self {
        if nth % 3 == 2 { Self::Greedy } else { Self::Loyal }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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

#[derive(Clone)]
pub struct Bot;

impl Bot {
    pub fn new(_seat: Seat, _profile: Profile, _seed: u64) -> Self {
        Self
    }

    /// Looks at the last tick's scene, and adds this tick's presses and releases to `inputs`.
    pub fn play(&mut self, _scene: &Scene, _inputs: &mut Vec<Input>) {}
}
