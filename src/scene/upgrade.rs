//! What a survival crew has chosen between decks.

use strum::VariantArray;

use super::{Mutator, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Upgrade {
    Drill,
    Broadside,
    JumpJets,
    RunAndGun,
    Bloodlust,
    Plating,
    Scavenger,
    Railgun,
    ChainBurn,
    SixthSense,
    SpareClone,
    HairTrigger,
    Weedkiller,
}

impl Scene {
    /// Whether a mutator's rule is in force, for the whole match or by an upgrade.
    #[inline]
    pub fn has(&self, mutator: Mutator) -> bool {
        self.info.mutators.has(mutator)
            || match mutator {
                Mutator::Piercing => self.upgrades.contains(&Upgrade::Drill),
                Mutator::Adrenaline => self.upgrades.contains(&Upgrade::Bloodlust),
                _ => false,
            }
    }
}
