//! When a mission's nests and vents hatch. Those far from the crew sleep.

use rand::seq::IndexedRandom;

use crate::game::paths::Travel;
use crate::game::round::Round;
use crate::scene::{SiteKind, TilePos};

/// In steps from a marine.
const WAKING: u16 = 24;
/// Under a wave, only what lies this far ahead of the crew hatches, as an ambush.
const AMBUSH: std::ops::RangeInclusive<i32> = 6..=14;
/// For one marine, the broods wait while this many are about.
const MOST_ABOUT: u32 = 6;
/// A brood that cannot hatch tries again after this long.
const RETRY: u32 = 12;

impl Round {
    pub(super) fn hatch_near_the_crew(&mut self, period: u32) {
        let has_room = (self.scene.creatures.len() as u32) < MOST_ABOUT * self.crew_pressure() / 100;
        if has_room && self.scene.tick >= self.next_hatch {
            self.hatch_within(WAKING, period);
        }
    }

    /// Hatches one brood, at most `steps` from a marine or a ward. Returns its size.
    pub(super) fn hatch_within(&mut self, steps: u16, period: u32) -> u32 {
        let vents = self.scene.deck.sites_of(SiteKind::Vent);
        let mut sources: Vec<TilePos> = self.nests.standing.iter().copied().chain(vents).collect();
        sources.retain(|source| source.neighbours().into_iter().any(|pos| self.is_awake(pos, steps)));
        let before = self.scene.creatures.len();
        let hatched = sources.choose(&mut self.dice).is_some_and(|&source| self.hatch_brood(source));
        self.next_hatch = self.scene.tick + if hatched { period * 100 / self.crew_pressure() } else { RETRY };
        (self.scene.creatures.len() - before) as u32
    }

    fn is_awake(&mut self, pos: TilePos, steps: u16) -> bool {
        let (scene, deck) = (&self.scene, &self.scene.deck);
        if scene.wave().is_some() {
            let foremost = scene.marines().map(|(_, marine)| deck.ring_of(marine.tile)).max();
            return foremost.is_some_and(|ring| AMBUSH.contains(&(deck.ring_of(pos) - ring)));
        }
        self.steps_to_prey(pos, Travel::Air).is_some_and(|found| found <= steps)
    }
}
