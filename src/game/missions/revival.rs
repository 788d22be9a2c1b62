//! Coming back: a drone charges beside a living friend, and the last marine standing spends a spare life.

use crate::game::round::Round;
use crate::scene::{
    Body, Event, Marine, MissionEvent, Motion, Revival, Seat, TICKS_PER_SECOND, TILE, TilePos, WorldPos,
};

/// The first revival takes this long. Each later one adds half of that, up to the longest.
const FIRST: u32 = 2 * TICKS_PER_SECOND;
const LONGEST: u32 = 6 * TICKS_PER_SECOND;
/// Wide enough for a drone that is flown with taps to keep up with a running friend.
const REACH: i64 = 2 * TILE as i64;
/// Creatures within this many tiles die when a lone marine comes back.
const CLEARED: i32 = 4;

impl Round {
    pub(super) fn revive_friends(&mut self) {
        let before = std::mem::take(&mut self.state().revivals);
        for seat in self.seats() {
            let Body::Drone(drone) = self.scene.players[seat].body else { continue };
            let helper = self.helper_near(drone.at);
            let so_far =
                before.iter().find(|revival| revival.seat == seat).map_or(0, |revival| revival.charge);
            let charge = so_far + u32::from(helper.is_some());
            let full_at = LONGEST.min(FIRST + FIRST / 2 * self.mission_timers.revived[seat]);
            match helper.filter(|_| charge >= full_at) {
                Some((by, marine)) => {
                    self.mission_timers.revived[seat] += 1;
                    self.scene.players[seat].body = Body::Respawning { at: drone.at };
                    self.players[seat].spawn = self.last_footing(&marine);
                    self.report(MissionEvent::Revived { seat, by });
                }
                None => {
                    let helper = helper.map(|(by, _)| by);
                    self.state().revivals.push(Revival { seat, helper, charge, full_at });
                }
            }
        }
    }

    fn helper_near(&self, drone: WorldPos) -> Option<(Seat, Marine)> {
        let nearest = self.scene.marines().min_by_key(|(_, marine)| marine.at.distance_squared(drone))?;
        (nearest.1.at.distance_squared(drone) <= REACH * REACH).then_some((nearest.0, *nearest.1))
    }

    /// If `marine` was the last one standing and the crew has a spare life, it will come back where it fell.
    pub fn spend_spare_life(&mut self, seat: Seat, marine: &Marine) -> bool {
        let has_one = self.scene.mission.as_ref().is_some_and(|mission| mission.spare_lives > 0);
        if !has_one || self.contenders().any(|other| other != seat) {
            return false;
        }
        self.state().spare_lives -= 1;
        self.players[seat].spawn = self.last_footing(marine);
        self.drive_wave_back(self.scene.deck.ring_of(self.players[seat].spawn));
        true
    }

    /// Kills the creatures round a marine who has just come back alone, or they would take the next life too.
    pub(super) fn clear_the_way_back(&mut self) {
        let back = self.scene.events.iter().find_map(|event| match *event {
            Event::Spawn { at, .. } if self.scene.tick > 0 && self.contenders().count() == 1 => Some(at),
            _ => None,
        });
        let Some(at) = back else { return };
        let near = self.scene.creatures.extract_if(.., |creature| creature.tile().distance(at) <= CLEARED);
        let slain = near.map(|creature| creature.slain(None));
        self.scene.events.extend(slain);
    }

    fn last_footing(&self, marine: &Marine) -> TilePos {
        match marine.motion {
            Motion::Stepping { from, .. }
            | Motion::Leaping { from, .. }
            | Motion::Sliding { from, .. }
            | Motion::Teetering { from, .. }
                if !self.scene.deck.tiles.get(marine.tile).is_footing() =>
            {
                from
            }
            _ => marine.tile,
        }
    }
}
