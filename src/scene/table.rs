//! What holds for a whole match: who plays, for what, and under which mutators.

use strum::{Display, VariantArray};

use super::{STEP_TICKS, TILE, Thing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mutator {
    Shield,
    Adrenaline,
    Chaos,
    SlowShots,
    Volatile,
    Ricochet,
    Piercing,
    Blackout,
    Truce,
    Clones,
    Spores,
    Underdog,
    Scarce,
    TailGun,
}

/// A set of mutators.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mutators(u16);

impl Mutators {
    pub fn has(self, mutator: Mutator) -> bool {
        self.0 & (1 << mutator as u16) != 0
    }

    pub fn toggle(&mut self, mutator: Mutator) {
        self.0 ^= 1 << mutator as u16;
    }

    /// In [`Point`](super::Point) units a tick.
    pub fn bolt_speed(self) -> i32 {
        TILE / if self.has(Mutator::SlowShots) { STEP_TICKS as i32 } else { 3 }
    }

    /// Whether `thing` blows up when it is shot.
    pub fn explodes(self, thing: Thing) -> bool {
        thing == Thing::Barrel || thing == Thing::Crate && self.has(Mutator::Volatile)
    }

    pub fn iter(self) -> impl Iterator<Item = Mutator> {
        let all = Mutator::VARIANTS.iter().copied();
        all.filter(move |&mutator| self.has(mutator))
    }
}

impl FromIterator<Mutator> for Mutators {
    fn from_iter<I: IntoIterator<Item = Mutator>>(mutators: I) -> Self {
        Self(mutators.into_iter().fold(0, |set, m| set | 1 << m as u16))
    }
}

/// What the table plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The Company's offer. With two seats it is a duel.
    Party,
    /// The longest run of purges.
    Survival,
    /// No KREEP, no clock and no ending.
    Practice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Free of control characters.
    pub name: String,
    /// Played by a person, so the camera must show them.
    pub human: bool,
}

/// The pay, in credits, as the status line states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    pub purge: u32,
    pub top_burner: u32,
    pub bounty: u32,
    pub to_win: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// By seat.
    pub members: Vec<Member>,
    pub mode: Mode,
    pub mutators: Mutators,
    pub stakes: Stakes,
}
