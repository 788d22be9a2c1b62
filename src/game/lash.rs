//! The KREEP answers fire: a lane that has carried a few bolts lights up, and then a tendril strikes down it.

use super::round::Round;
use crate::scene::{Attacker, Direction, Event, Lane, Lash, Marine, Scene, TilePos};

const REACH: i32 = 8;
/// A lane forgets its bolts after this long without one.
const COOLING: u32 = 150;
/// Bolts count together while they land this near the last, as the KREEP is burned back.
const SAME_SPOT: i32 = 4;

/// A lane that bolts have lately come down.
#[derive(Clone, Copy, Debug)]
pub struct HotLane {
    last_hit: TilePos,
    heading: Direction,
    bolts: u32,
    tick: u32,
}

/// A marine who has begun to step out of a lane is out of it, and one who steps in is not in it until halfway.
pub fn is_caught_in(lane: Lane, marine: &Marine) -> bool {
    marine.is_exposed() && lane.contains(marine.tile) && lane.contains(marine.at.tile())
}

/// Whether a lash or a charger can pass along `pos`.
pub fn is_open_lane(scene: &Scene, pos: TilePos) -> bool {
    !scene.deck.tiles.get(pos).is_solid() && scene.contents.get(pos).is_low() && !scene.has_queen_on(pos)
}

impl Round {
    /// Counts a bolt that has hit the KREEP on `at`.
    pub fn provoke_lash(&mut self, at: TilePos, heading: Direction) {
        let (tick, rules) = (self.scene.tick, self.rules.fight);
        let back = heading.opposite();
        let is_answered = |lash: &Lash| lash.lane.direction == back && is_same_spot(lash.lane.from, at, back);
        if rules.lash_bolts == 0 || self.scene.lashes.iter().any(is_answered) {
            return;
        }
        self.hot_lanes.retain(|lane| tick - lane.tick <= COOLING);
        let is_same = |lane: &HotLane| lane.heading == heading && is_same_spot(lane.last_hit, at, heading);
        let bolts = 1 + self.hot_lanes.iter().position(is_same).map_or(0, |i| self.hot_lanes.remove(i).bolts);
        let strikes_at = self.warning(rules.lash_warning);
        let is_due = bolts >= rules.lash_bolts && tick + strikes_at >= self.rules.safe_start;
        match Lane::beyond(at, back, REACH, |pos| is_open_lane(&self.scene, pos)).filter(|_| is_due) {
            Some(lane) => {
                self.scene.lashes.push(Lash { lane, age: 0, strikes_at });
                self.emit(Event::LashWarning { lane });
            }
            None => self.hot_lanes.push(HotLane { last_hit: at, heading, bolts, tick }),
        }
    }

    pub fn strike_lashes(&mut self) {
        for mut lash in std::mem::take(&mut self.scene.lashes) {
            lash.age += 1;
            if lash.age == lash.strikes_at {
                self.emit(Event::Lash { lane: lash.lane });
            }
            if lash.age == lash.strikes_at + Lash::STRIKE {
                continue;
            }
            for seat in self.seats().filter(|_| lash.is_striking()) {
                if self.marine(seat).is_some_and(|marine| is_caught_in(lash.lane, &marine)) {
                    self.maul(seat, Attacker::Lash);
                }
            }
            self.scene.lashes.push(lash);
        }
    }
}

fn is_same_spot(a: TilePos, b: TilePos, along: Direction) -> bool {
    a.centre().bearing(along, b.centre()).1 == 0 && a.distance(b) <= SAME_SPOT
}
