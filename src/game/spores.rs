//! The `spores` mutator: nests lob buds at the marines.

use rand::seq::IndexedRandom;

use super::kreep::is_free_floor;
use super::mutators::{SPORE_FLIGHT, SPORE_PERIOD, SPORE_SCATTER};
use super::round::Round;
use crate::scene::{Spore, TilePos};

impl Round {
    pub fn lob_spores(&mut self) {
        for mut spore in std::mem::take(&mut self.scene.spores) {
            spore.age += 1;
            if spore.age < spore.lands_at {
                self.scene.spores.push(spore);
            } else {
                self.sow(spore.to, None);
            }
        }
        // The nests take turns, so that each lobs once a period.
        let nests = self.scene.nests;
        if nests == 0 || !(self.scene.tick + 1).is_multiple_of((SPORE_PERIOD / nests).max(1)) {
            return;
        }
        let marines = self.marine_tiles();
        let from = self.nests.standing.choose(&mut self.dice).copied();
        if let (Some(from), Some(target)) = (from, marines.choose(&mut self.dice)) {
            let scatter = -SPORE_SCATTER..=SPORE_SCATTER;
            let near = scatter
                .clone()
                .flat_map(|dy| scatter.clone().map(move |dx| TilePos::new(target.x + dx, target.y + dy)));
            let landings: Vec<TilePos> = near.filter(|&pos| is_free_floor(&self.scene, pos)).collect();
            if let Some(&to) = landings.choose(&mut self.dice) {
                self.scene.spores.push(Spore { from, to, age: 0, lands_at: SPORE_FLIGHT });
            }
        }
    }
}
