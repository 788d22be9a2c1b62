//! When the nests hatch, which one does, and what comes out.

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom, SliceRandom};

use super::{SPECIES, Species};
use crate::game::round::Round;
use crate::scene::{Activity, Creature, CreatureKind, Direction, Event, TilePos};

const HATCHING: u32 = 40;
/// Each brood comes from the nearest to the top burner of this many random nests.
const NESTS_COMPARED: usize = 5;
/// At full pace, the nests wait while this many are about.
const MOST_ABOUT: u32 = 8;
/// The pace of hatching, in percent, while the last marine waits for the Company.
const LAST_STAND: u32 = 500;
/// A brood that cannot hatch tries again after this long.
const RETRY: u32 = 30;

impl Round {
    pub(super) fn hatch(&mut self) {
        if self.scene.extraction.is_none() && self.is_down_to_one_side() {
            // The countdown begins on this tick, and so does the last stand.
            self.next_hatch = self.next_hatch.min(self.scene.tick.max(self.rules.safe_start));
        }
        if !self.rules.creatures || self.scene.tick < self.next_hatch {
            return;
        }
        let sources = self.sources();
        let nests = [(); NESTS_COMPARED].map(|()| sources.choose(&mut self.dice).copied());
        // It answers whoever hurts it most, which also gives the weakest some room.
        let busiest = self
            .scene
            .marines()
            .max_by_key(|&(seat, _)| (self.scene.players[seat].burned, self.players[seat].lot));
        let Some(foe) = busiest.map(|(_, marine)| marine.tile) else { return };
        let nest = nests.into_iter().flatten().min_by_key(|nest| nest.distance(foe));
        let pace = if self.is_down_to_one_side() { LAST_STAND } else { self.pace() };
        let has_room = (self.scene.creatures.len() as u32) < MOST_ABOUT * pace / 100;
        let hatched = nest.is_some_and(|nest| has_room && self.hatch_brood(nest));
        self.next_hatch = self.scene.tick + if hatched { self.hatch_period(pace) } else { RETRY };
    }

    /// The nests, or for a last stand with none left, the cells.
    fn sources(&self) -> Vec<TilePos> {
        if self.scene.nests > 0 || !self.is_down_to_one_side() {
            return self.nests.standing.clone();
        }
        self.scene.contents.iter().filter(|(_, content)| content.is_alive()).map(|(pos, _)| pos).collect()
    }

    fn hatch_period(&self, pace: u32) -> u32 {
        let percent = self.rules.kreep.percent_at(self.rules.difficulty).max(1);
        self.rules.fight.hatch_period * 100 * 100 / (pace * percent)
    }

    /// Returns whether anything came out.
    pub fn hatch_brood(&mut self, nest: TilePos) -> bool {
        let mut choices: Vec<(&Species, Vec<Direction>)> = Vec::new();
        for species in &SPECIES {
            let is_due = self.scene.round >= species.first_round;
            if self.mission.as_ref().map_or(is_due, |mission| mission.creatures.contains(&species.kind)) {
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
            self.lay_egg(species.kind, nest.next(way), way);
        }
        true
    }

    pub fn lay_egg(&mut self, kind: CreatureKind, at: TilePos, facing: Direction) {
        let egg = Creature::new(kind, at, facing, Activity::Hatching, self.warning(HATCHING));
        self.scene.creatures.push(egg);
        self.emit(Event::Hatch { kind, at });
    }

    /// The free sides of a nest from which this species could get to a marine.
    fn ways_out(&mut self, nest: TilePos, species: &Species) -> Vec<Direction> {
        let is_way_out = |&way: &Direction| {
            let pos = nest.next(way);
            self.steps_to_prey(pos, species.travel).is_some()
                && species.travel.crosses(&self.scene, pos)
                && self.scene.holder_of(pos).is_none()
                && !self.has_creature_on(pos)
        };
        Direction::ALL.into_iter().filter(is_way_out).collect()
    }
}
