//! Which upgrade a table of bots takes.

use crate::scene::Upgrade;

/// What keeps a bot alive comes first, and then what helps without a change in its play.
const FAVOURITES: [Upgrade; 9] = [
    Upgrade::Plating,
    Upgrade::SpareClone,
    Upgrade::Drill,
    Upgrade::RunAndGun,
    Upgrade::Broadside,
    Upgrade::Bloodlust,
    Upgrade::ChainBurn,
    Upgrade::HairTrigger,
    Upgrade::Weedkiller,
];

/// An index into `offer`.
pub fn choose_upgrade(offer: &[Upgrade]) -> usize {
    FAVOURITES.iter().find_map(|liked| offer.iter().position(|upgrade| upgrade == liked)).unwrap_or(0)
}
