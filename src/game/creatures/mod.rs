//! Creatures. Each kind is a file and a row of [`SPECIES`], moved by the routines here.

mod charger;
mod crawler;
mod hatching;
mod pod;

use std::ops::RangeInclusive;

use super::paths::Travel;
use super::round::Round;
use crate::scene::{Activity, Creature, CreatureKind, Direction, Event, Seat, TILE, TilePos, WorldPos};

/// In the order of [`CreatureKind`].
const SPECIES: [Species; 3] = [crawler::SPECIES, charger::SPECIES, pod::SPECIES];

/// A creature with no way forward looks again after this long.
const PAUSE: u32 = 8;

struct Species {
    kind: CreatureKind,
    /// The round of a match that brings it in.
    first_round: u32,
    /// Its share of the broods.
    weight: u32,
    brood: RangeInclusive<u32>,
    travel: Travel,
    /// Ticks to cross a tile.
    pace: u32,
    /// One in this many leaves a pickup.
    pickup_odds: u32,
    /// What it does on every tick.
    act: fn(&mut Round, &mut Creature) -> Fate,
    /// What else happens when it is killed.
    die: fn(&mut Round, &Creature),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Lives,
    Gone,
}

fn species(kind: CreatureKind) -> &'static Species {
    &SPECIES[kind as usize]
}

impl Creature {
    fn is_done(&self) -> bool {
        self.age >= self.lasts
    }

    /// Starts `activity` on the tile that the last one led to.
    fn begin(&mut self, activity: Activity, lasts: u32) {
        *self = Self { activity, from: self.to, age: 0, lasts, ..*self };
    }

    fn touches(&self, point: WorldPos) -> bool {
        self.at().box_distance(point) <= TILE / 2
    }
}

impl Round {
    pub fn move_creatures(&mut self) {
        let mut index = 0;
        while let Some(mut creature) = self.scene.creatures.get(index).copied() {
            creature.age += 1;
            if (species(creature.kind).act)(self, &mut creature) == Fate::Gone {
                self.scene.creatures.remove(index);
            } else {
                self.scene.creatures[index] = creature;
                index += 1;
            }
        }
        self.hatch();
    }

    /// Sets off for the next tile on the way to the nearest marine, or waits.
    fn pursue(&mut self, creature: &mut Creature) {
        let (here, species) = (creature.to, species(creature.kind));
        let mut best = (self.steps_to_prey(here, species.travel).unwrap_or(u16::MAX), None);
        // Straight on first: long legs can be lined up and shot.
        for way in std::iter::once(creature.facing).chain(Direction::ALL) {
            let next = here.next(way);
            if let Some(steps) = self.steps_to_prey(next, species.travel)
                && steps < best.0
                && species.travel.crosses(&self.scene, next)
                && !self.has_creature_on(next)
            {
                best = (steps, Some(way));
            }
        }
        match best.1 {
            Some(way) => {
                creature.begin(Activity::Moving, species.pace);
                (creature.to, creature.facing) = (here.next(way), way);
            }
            None => creature.begin(Activity::Waiting, PAUSE),
        }
    }

    fn has_creature_on(&self, pos: TilePos) -> bool {
        self.scene.creatures.iter().any(|creature| creature.tile() == pos)
    }

    /// Hits the nearest creature that touches `at`, with a bolt or a dash. Returns whether there was one.
    pub fn hit_creature(&mut self, at: WorldPos, heading: Direction, by: Seat) -> bool {
        let touched = self.scene.creatures.iter().enumerate().filter(|(_, creature)| creature.touches(at));
        let Some((index, creature)) = touched.min_by_key(|(_, creature)| creature.at().distance_squared(at))
        else {
            return false;
        };
        if creature.deflects(heading) {
            self.emit(Event::Glanced { at });
        } else {
            let creature = self.scene.creatures.remove(index);
            self.slay(&creature, by);
        }
        true
    }

    /// Kills every creature on `pos`, armoured or not.
    pub fn slay_creatures_on(&mut self, pos: TilePos, by: Seat) {
        while let Some(index) = self.scene.creatures.iter().position(|creature| creature.at().tile() == pos) {
            let creature = self.scene.creatures.remove(index);
            self.slay(&creature, by);
        }
    }

    fn slay(&mut self, creature: &Creature, by: Seat) {
        let species = species(creature.kind);
        self.credit_burn(by);
        self.emit(creature.slain(Some(by)));
        (species.die)(self, creature);
        self.maybe_leave_pickup(creature.at().tile(), species.pickup_odds);
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_kind_has_its_own_row() {
        assert_eq!(SPECIES.map(|species| species.kind), CreatureKind::VARIANTS);
    }
}
