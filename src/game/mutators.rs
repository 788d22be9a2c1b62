//! The mutators' numbers, and what the lobby says about them. Each takes effect in the rule it bends.

use rand::seq::SliceRandom;
use strum::VariantArray;

use crate::scene::{Mutator, Mutators};

pub(super) const ADRENALINE_TICKS: u32 = 120;
pub(super) const ADRENALINE_PERIOD_PERCENT: u32 = 60;
/// Under `chaos`, one cell in this many crawls each second.
pub(super) const CELLS_PER_CRAWL: u32 = 10;
pub(super) const CLONE_SPARE_LIVES: u8 = 2;
pub(super) const SCARCE_RELOAD: u32 = 90;
/// The KREEP slows with the guns, or no crew could keep up.
pub(super) const SCARCE_GROWTH_PERCENT: u64 = 55;
/// Each nest lobs a spore this often.
pub(super) const SPORE_PERIOD: u32 = 300;
pub(super) const SPORE_FLIGHT: u32 = 60;
/// A spore lands within this many tiles of a marine.
pub(super) const SPORE_SCATTER: i32 = 2;
pub(super) const UNDERDOG_GAP: u32 = 4;

pub struct Preset {
    pub name: &'static str,
    pub mutators: &'static [Mutator],
}

pub const PRESETS: [Preset; 6] = [
    Preset { name: "Classic", mutators: &[] },
    Preset { name: "First night", mutators: &[Mutator::Shield, Mutator::Adrenaline] },
    Preset { name: "Bug hunt", mutators: &[Mutator::Truce, Mutator::Adrenaline, Mutator::Spores] },
    Preset { name: "Lights out", mutators: &[Mutator::Blackout, Mutator::Chaos, Mutator::Shield] },
    Preset { name: "Bullet ballet", mutators: &[Mutator::SlowShots, Mutator::Ricochet, Mutator::TailGun] },
    Preset { name: "Demolition", mutators: &[Mutator::Volatile, Mutator::Piercing, Mutator::Clones] },
];

pub fn help(mutator: Mutator) -> &'static str {
    match mutator {
        Mutator::Shield => "Each marine survives one hit",
        Mutator::Adrenaline => "Burning KREEP speeds up your gun",
        Mutator::Chaos => "Cells crawl as well as bud",
        Mutator::SlowShots => "Bolts fly at walking speed",
        Mutator::Volatile => "Crates explode, and chain",
        Mutator::Ricochet => "Bolts bounce back once",
        Mutator::Piercing => "Bolts burn through a whole row of cells",
        Mutator::Blackout => "Only torches, bolts and blasts give light",
        Mutator::Truce => "No friendly fire and no bounty: survive together",
        Mutator::Clones => "Three lives each",
        Mutator::Spores => "Nests lob buds across the deck",
        Mutator::Underdog => "Whoever trails by 4 credits starts with a shield",
        Mutator::Scarce => "Six bolts, then a slow reload. KREEP slows too",
        Mutator::TailGun => "Every shot also fires backward",
    }
}

/// The chosen mutator, if any, that leaves `mutator` with nothing to do.
pub fn made_pointless_by(mutator: Mutator, chosen: Mutators) -> Option<Mutator> {
    // Everyone has a shield already, or nobody is racing for credits.
    let rivals: &[Mutator] =
        if mutator == Mutator::Underdog { &[Mutator::Shield, Mutator::Truce] } else { &[] };
    rivals.iter().copied().find(|&rival| chosen.has(rival))
}

/// Three that all matter together. Never `truce`, which would change the kind of match.
pub fn random_three(dice: &mut impl rand::Rng) -> Mutators {
    let mut pool: Vec<Mutator> = Mutator::VARIANTS.iter().copied().filter(|&m| m != Mutator::Truce).collect();
    loop {
        pool.shuffle(dice);
        let three: Mutators = pool[..3].iter().copied().collect();
        if three.iter().all(|mutator| made_pointless_by(mutator, three).is_none()) {
            return three;
        }
    }
}
