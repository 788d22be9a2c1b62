//! A map's supply sites, which take the place of the fair drops. Each has its own kind of pickup.

use super::Mission;
use crate::game::round::Round;
use crate::scene::{Pickup, SiteKind, TICKS_PER_SECOND};

/// A site's mark shows for this long before its pickup lands.
const FALL: u32 = 90;
const LIFE: u32 = 500 * TICKS_PER_SECOND;

impl Round {
    pub(super) fn restock(&mut self, mission: &Mission) {
        let scene = &mut self.scene;
        if !scene.tick.is_multiple_of(self.rules.fight.drop_period) {
            return;
        }
        let lands_at = if scene.tick == 0 { 1 } else { FALL };
        for (at, &kind) in scene.deck.sites_of(SiteKind::Supply).zip(mission.drops.iter().cycle()) {
            if !scene.is_flooded(at) && scene.pickups.iter().all(|pickup| pickup.at != at) {
                scene.pickups.push(Pickup { kind, at, age: 0, lands_at, fades_at: LIFE });
            }
        }
    }
}
