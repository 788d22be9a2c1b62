//! The dead fly on: free flight at any angle, and a dash that burns a cell, kills a creature or stuns a marine.

use super::actions::Buffers;
use super::beacon::Blend;
use super::collision::{self, length};
use super::harm::Hit;
use super::round::Round;
use crate::intent::{Command, Direction, Stick};
use crate::scene::{Body, Drone, Event, Scene, Seat, TILE, TileContent, WorldPos};

/// A little faster than a marine's 20.
const SPEED: i32 = 26;
const DASH_TICKS: i32 = 10;
const DASH_LENGTH: i32 = 640;

#[derive(Clone, Copy, Debug)]
struct Dash {
    travel: WorldPos,
    ticks_done: i32,
}

/// What the rules know of a drone beyond what the scene shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct DroneState {
    dash: Option<Dash>,
    blend: Blend,
    /// The dead are usually still holding fire, and should not spend a dash on that.
    armed: bool,
}

impl Round {
    pub fn launch_drone(&mut self, seat: Seat, at: WorldPos, facing: Direction) {
        self.players[seat].drone_state = DroneState::default();
        self.scene.players[seat].body = Body::Drone(Drone {
            at: collision::pushed_clear(&self.scene, at).unwrap_or(self.players[seat].spawn.centre()),
            heading: WorldPos::default().moved(facing, TILE),
            dashing: false,
            dash_timer: 0,
            beacon: None,
        });
    }

    pub fn fly_drones(&mut self, commands: &[Command]) {
        for seat in self.seats() {
            let Body::Drone(mut drone) = self.scene.players[seat].body else { continue };
            let velocity = self.steer_drone(seat, &mut drone, &commands[seat]);
            let (drone_state, fire) = (&mut self.players[seat].drone_state, commands[seat].fire);
            drone_state.armed |= fire.pressed;
            if drone_state.armed && drone.dash_timer == 0 && self.take_fire_press(seat, &commands[seat]) {
                let travel = assisted(&self.scene, drone.at, drone.heading, self.forgiveness.corner_assist);
                self.players[seat].drone_state.dash = Some(Dash { travel, ticks_done: 0 });
                drone.dash_timer = self.rules.dash_recharge;
                self.emit(Event::Dash { seat });
            }
            match self.players[seat].drone_state.dash {
                Some(dash) => self.players[seat].drone_state.dash = self.dash(seat, &mut drone, dash),
                None => drone.at = collision::slide(&self.scene, drone.at, velocity),
            }
            drone.dashing = self.players[seat].drone_state.dash.is_some();
            self.scene.players[seat].body = Body::Drone(drone);
        }
    }

    /// Moves the beacon and turns the drone. Returns how it would fly in this tick.
    fn steer_drone(&mut self, seat: Seat, drone: &mut Drone, command: &Command) -> WorldPos {
        let drone_state = &mut self.players[seat].drone_state;
        if command.flight != Stick::CENTRE {
            (drone.beacon, drone_state.blend) = (None, Blend::default());
        } else if let Some(finger) = command.finger.filter(|finger| finger.landed || drone.beacon.is_some()) {
            let from = drone.beacon.unwrap_or(drone.at);
            drone.beacon =
                Some(drone_state.blend.follow(from, finger, &self.scene.deck, self.rules.beacon_blend));
        }
        let (way, speed) = match drone.beacon {
            Some(beacon) => {
                let way = WorldPos::new(beacon.x - drone.at.x, beacon.y - drone.at.y);
                (way, length(way).min(SPEED))
            }
            None => {
                let way = WorldPos::new(command.flight.x.into(), command.flight.y.into());
                (way, (length(way) * SPEED / i32::from(i8::MAX)).min(SPEED))
            }
        };
        if way != WorldPos::default() && drone_state.dash.is_none() {
            drone.heading = scaled(way, TILE);
        }
        scaled(way, speed)
    }

    /// Flies one tick of a dash. Returns what is left of it.
    fn dash(&mut self, seat: Seat, drone: &mut Drone, dash: Dash) -> Option<Dash> {
        let after = |ticks| WorldPos::default().toward(dash.travel, ticks, DASH_TICKS);
        let (from, to) = (after(dash.ticks_done), after(dash.ticks_done + 1));
        drone.at = collision::slide(&self.scene, drone.at, WorldPos::new(to.x - from.x, to.y - from.y));
        let struck = self.hit_creature(drone.at, WorldPos::default().way_to(dash.travel), seat)
            || self.stun_marine_at(seat, drone.at)
            || self.burn_cell_at(seat, drone.at);
        (!struck && dash.ticks_done + 1 < DASH_TICKS)
            .then_some(Dash { ticks_done: dash.ticks_done + 1, ..dash })
    }

    fn burn_cell_at(&mut self, seat: Seat, at: WorldPos) -> bool {
        let burnable = match self.scene.contents.get(at.tile()) {
            // Only the living can finish a purge.
            TileContent::Cell => self.scene.kreep > 1,
            TileContent::Bud { .. } => true,
            _ => false,
        };
        if burnable {
            self.damage(at.tile(), Hit { by: seat, nest_hits: 1, heading: None });
        }
        burnable
    }

    fn stun_marine_at(&mut self, by: Seat, at: WorldPos) -> bool {
        const REACH: i32 = TILE / 2 + Drone::HALF / 2;
        let victim = self.scene.marines().find(|&(seat, marine)| {
            self.players[seat].stun_immunity_timer == 0
                && self.scene.info.may_harm(by, seat)
                && !marine.is_leaping()
                && marine.at.box_distance(at) < REACH
        });
        let Some((seat, _)) = victim else { return false };
        let stun = self.rules.stun;
        if let Some(marine) = self.marine_mut(seat) {
            marine.stun_timer = stun;
        }
        self.players[seat].stun_immunity_timer = stun + self.rules.stun_immunity;
        self.players[seat].buffers = Buffers::default();
        self.emit(Event::Stunned { seat, by });
        true
    }
}

/// A dash's whole travel, with the smallest bend, of up to `most_degrees`, that clears a corner.
fn assisted(scene: &Scene, at: WorldPos, heading: WorldPos, most_degrees: u32) -> WorldPos {
    let straight = scaled(heading, DASH_LENGTH);
    let Some(contact) = collision::first_contact(scene, at, straight) else { return straight };
    // A bend toward a flat wall gains a little room too, but only a cleared corner gains a tile.
    let clears = |&bent: &WorldPos| {
        collision::first_contact(scene, at, bent).is_none_or(|next| next >= contact + TILE)
    };
    let bends = (1..=i64::from(most_degrees)).flat_map(|degrees| [degrees, -degrees]);
    bends.map(|degrees| rotated(straight, degrees)).find(clears).unwrap_or(straight)
}

fn scaled(vector: WorldPos, to_length: i32) -> WorldPos {
    // Measured in sixteenths, since a whole number is too coarse a length for a short vector.
    let fine = WorldPos::new(vector.x * 16, vector.y * 16);
    let from_length = length(fine).max(1);
    let scale = |part: i32| (2 * part * to_length + part.signum() * from_length) / (2 * from_length);
    WorldPos::new(scale(fine.x), scale(fine.y))
}

/// Turns `vector` by up to 45 degrees, with series for the sine and cosine.
fn rotated(vector: WorldPos, degrees: i64) -> WorldPos {
    const ONE: i64 = 1_000_000;
    const RADIANS_A_DEGREE: i64 = 17_453;
    let angle = degrees * RADIANS_A_DEGREE;
    let squared = angle * angle / ONE;
    let sine = angle * (ONE - squared / 6 + squared * squared / ONE / 120) / ONE;
    let cosine = ONE - squared / 2 + squared * squared / ONE / 24;
    let (x, y) = (i64::from(vector.x), i64::from(vector.y));
    WorldPos::new(((x * cosine - y * sine) / ONE) as i32, ((x * sine + y * cosine) / ONE) as i32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::sketch::sketch;

    /// How far a dash to the right bends, with `overlap` units of its box behind the wall's corner.
    fn bend(overlap: i32, most_degrees: u32) -> i32 {
        let scene = sketch("1.......\n........\n...#....");
        let at = WorldPos::new(TILE * 3 / 2, 2 * TILE - Drone::HALF + overlap);
        -assisted(&scene, at, WorldPos::new(TILE, 0), most_degrees).y
    }

    #[test]
    fn a_dash_takes_the_smallest_bend_that_clears_a_corner() {
        assert_eq!(bend(0, 10), 0);
        assert_eq!(bend(3, 10), 11, "one degree");
        assert_eq!(bend(20, 10), 44, "four degrees");
    }

    #[test]
    fn ten_degrees_is_the_last_bend_accepted() {
        assert_eq!(bend(53, 10), 111);
        assert_eq!(bend(53, 9), 0);
        assert_eq!(bend(58, 10), 0);
    }

    #[test]
    fn a_dash_at_a_flat_wall_stays_straight() {
        let scene = sketch("1..#\n...#\n...#");
        let at = WorldPos::new(TILE * 3 / 2, TILE * 3 / 2);
        assert_eq!(assisted(&scene, at, WorldPos::new(TILE, 0), 10), WorldPos::new(DASH_LENGTH, 0));
    }
}
