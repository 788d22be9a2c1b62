//! When the nests hatch, which one does, and what comes out.

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom, SliceRandom};

use super::{SPECIES, Species};
use crate::game::round::Round;
use crate::scene::{Activity, Creature, Direction, Event, GameKind, TilePos};

const HATCHING: u32 = 40;
/// Each brood comes from the nearest to a marine of this many random nests.
const NESTS_COMPARED: usize = 2;
/// With this many about for each fighter, the nests wait.
const MOST_EACH: usize = 2;
/// The last marine, waiting for the Company, draws as many broods as this many fighters would.
const LAST_STAND: u32 = 10;
/// A brood that cannot hatch tries again after this long.
const RETRY: u32 = 30;

impl Round {
    pub(super) fn hatch(&mut self) {
        if self.scene.extraction.is_none() && self.is_down_to_one() {
            // The countdown begins on this tick, and so does the last stand.
            self.next_hatch = self.next_hatch.min(self.scene.tick.max(self.rules.safe_start));
        }
        if !self.rules.creatures || self.scene.tick < self.next_hatch {
            return;
        }
        let nests = [(); NESTS_COMPARED].map(|()| self.nests.standing.choose(&mut self.dice).copied());
        let nest = nests.into_iter().flatten().min_by_key(|&nest| self.distance_to_a_marine(nest));
        let pressure = if self.is_down_to_one() { LAST_STAND } else { self.fighters().max(1) };
        let has_room = self.scene.creatures.len() < MOST_EACH * pressure as usize;
        let hatched = nest.is_some_and(|nest| has_room && self.hatch_brood(nest));
        self.next_hatch = self.scene.tick + if hatched { self.hatch_period(pressure) } else { RETRY };
    }

    fn is_down_to_one(&self) -> bool {
        self.scene.info.kind == GameKind::Party && self.contenders().count() == 1
    }

    /// The setting is for four fighters.
    fn hatch_period(&self, fighters: u32) -> u32 {
        let percent = self.rules.kreep.percent_at(self.rules.difficulty).max(1);
        self.rules.fight.hatch_period * 4 * 100 / (fighters * percent)
    }

    /// Returns whether anything came out.
    pub fn hatch_brood(&mut self, nest: TilePos) -> bool {
        let mut choices: Vec<(&Species, Vec<Direction>)> = Vec::new();
        for species in &SPECIES {
            if self.scene.round >= species.first_round {
                choices.push((species, self.ways_out(nest, species)));
            }
        }
        choices.retain(|(_, ways)| !ways.is_empty());
        let Ok((species, ways)) = choices.choose_weighted_mut(&mut self.dice, |(species, _)| species.weight)
        else {
            return false;
        };
        ways.shuffle(&mut self.dice);
        let count = self.dice.random_range(species.brood.clone());
        for &way in ways.iter().take(count as usize) {
            let (kind, at, lasts) = (species.kind, nest.next(way), self.warning(HATCHING));
            let activity = Activity::Hatching;
            self.scene.creatures.push(Creature {
                kind,
                activity,
                from: at,
                to: at,
                facing: way,
                age: 0,
                lasts,
                prey: None,
            });
            self.emit(Event::Hatch { kind, at });
        }
        true
    }

    /// The free sides of a nest from which this species could get to a marine.
    fn ways_out(&mut self, nest: TilePos, species: &Species) -> Vec<Direction> {
        let is_way_out = |&way: &Direction| {
            let pos = nest.next(way);
            self.steps_to_a_marine(pos, species.travel).is_some()
                && species.travel.crosses(&self.scene, pos)
                && self.scene.holder_of(pos).is_none()
                && !self.has_creature_on(pos)
        };
        Direction::ALL.into_iter().filter(is_way_out).collect()
    }
}
