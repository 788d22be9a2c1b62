//! A dead bot flies on: it burns cells and creatures for the crew, or harries whoever must not win.

use std::task::Poll;

use super::hands::BotControls;
use super::motive::{Stance, is_too_late_to_purge};
use super::search::{Hop, Objective, Search};
use super::sight::Sight;
use crate::intent::{Button, Stick};
use crate::scene::{Direction, Drone, STEP_TICKS, Seat, TILE, Terrain, Tile, TileContent, TilePos, WorldPos};

/// A dash is made from no farther than this.
const STRIKE: i64 = TILE as i64 * 3 / 2;

/// While the dash recharges, the drone circles its target this far off.
const ORBIT: i32 = TILE;

// Worth is in ticks of flight.
const CELL: i32 = 40;
const RESCUE: i32 = 60;
const PREY: i32 = 400;
const REVIVAL: i32 = 4000;

#[derive(Clone, Copy, Debug)]
enum DroneTarget {
    Cell(TilePos),
    /// Whichever is nearest to where it was seen.
    Creature(TilePos),
    Marine(Seat),
    /// Someone to keep company with, to light the way for, and in a mission to be revived by.
    Friend(Seat),
}

#[derive(Clone)]
pub struct DroneBot {
    search: Search<DroneTarget>,
    is_searching: bool,
    target: Option<DroneTarget>,
    rethink_at: u32,
}

impl DroneBot {
    pub fn new(sight: &Sight) -> Self {
        let rethink_at = sight.scene.tick + 2 * sight.reflexes.reaction;
        Self { search: Search::new(sight), is_searching: false, target: None, rethink_at }
    }

    pub fn play(&mut self, sight: &Sight, stance: &Stance, me: &Drone) -> BotControls {
        let tick = sight.scene.tick;
        if tick >= self.rethink_at && !std::mem::replace(&mut self.is_searching, true) {
            self.search.start(me.at.tile());
        }
        if self.is_searching {
            let Poll::Ready(found) = self.search.resume(sight, &TargetSearch { sight, stance }) else {
                return BotControls::default();
            };
            (self.target, self.is_searching) = (found, false);
            self.rethink_at = tick + 2 * STEP_TICKS + sight.reflexes.thought + self.search.effort / 8;
        }
        let mut controls = BotControls::default();
        let Some(target) = self.target.and_then(|target| locate(sight, target)) else {
            if self.target.take().is_some() {
                self.rethink_at = tick + sight.reflexes.thought;
            }
            // With nothing to chase it banks round in a slow loop.
            controls.stick = stick(
                WorldPos::default(),
                WorldPos::new(8 * me.heading.x - me.heading.y, 8 * me.heading.y + me.heading.x),
                40,
            );
            return controls;
        };
        if let Some(passed) = self.search.route.iter().rposition(|hop| hop.to == me.at.tile()) {
            self.search.route.truncate(passed);
        }
        let is_close = me.at.distance_squared(target) <= STRIKE.pow(2) && is_clear(sight, me.at, target);
        let strikes = me.dash_timer <= 1 && !matches!(self.target, Some(DroneTarget::Friend(_)));
        let toward = if is_close && strikes {
            controls.buttons.set(Button::Fire, true);
            target
        } else if is_close {
            circle(me.at, target)
        } else {
            // Cut corners, where the way to a later tile of the route is clear.
            let ahead = self.search.route.iter().rev().take(2).map(|hop| hop.to.centre());
            let waypoint = ahead.take_while(|&point| is_clear(sight, me.at, point)).last();
            waypoint.unwrap_or(if self.search.route.is_empty() { target } else { me.at.tile().centre() })
        };
        controls.stick = stick(me.at, toward, if is_close && !strikes { 70 } else { 127 });
        controls
    }
}

fn locate(sight: &Sight, target: DroneTarget) -> Option<WorldPos> {
    match target {
        DroneTarget::Cell(pos) => (sight.content(pos) == TileContent::Cell).then(|| pos.centre()),
        DroneTarget::Creature(seen) => {
            let near = sight.creatures().filter(|creature| creature.tile().distance(seen) <= 3);
            near.min_by_key(|creature| creature.tile().distance(seen)).map(|creature| creature.at())
        }
        DroneTarget::Marine(wanted) | DroneTarget::Friend(wanted) => {
            let (_, seen) = sight.others().find(|&(seat, _)| seat == wanted)?;
            Some(sight.expect(&seen, 0))
        }
    }
}

#[inline]
fn is_airspace(sight: &Sight, pos: TilePos) -> bool {
    // In a mission a door opens for a drone.
    let opens = sight.scene.mission.is_some() && matches!(sight.tile(pos), Tile::Door(_));
    (opens || !sight.scene.stops_bolts(pos)) && !matches!(sight.tile(pos), Tile::Grille(_))
}

/// Whether a drone's box can fly straight from one point to another.
fn is_clear(sight: &Sight, from: WorldPos, to: WorldPos) -> bool {
    let half = Drone::HALF - 1;
    (1..=4).map(|part| from.toward(to, part, 4)).all(|at| {
        let corners = [(-half, -half), (half, -half), (-half, half), (half, half)];
        corners.into_iter().all(|(dx, dy)| is_airspace(sight, WorldPos::new(at.x + dx, at.y + dy).tile()))
    })
}

/// A point a little farther round the circle about `centre`.
fn circle(at: WorldPos, centre: WorldPos) -> WorldPos {
    let (x, y) = (at.x - centre.x, at.y - centre.y);
    let (x, y) = if (x, y) == (0, 0) { (1, 0) } else { (2 * x - y, 2 * y + x) };
    let length = (x * x + y * y).isqrt();
    WorldPos::new(centre.x + x * ORBIT / length, centre.y + y * ORBIT / length)
}

fn stick(from: WorldPos, to: WorldPos, tilt: i64) -> Stick {
    let length = from.distance_squared(to).isqrt().max(1);
    let axis = |offset: i32| (i64::from(offset) * tilt / length) as i8;
    Stick { x: axis(to.x - from.x), y: axis(to.y - from.y) }
}

struct TargetSearch<'a> {
    sight: &'a Sight<'a>,
    stance: &'a Stance,
}

impl TargetSearch<'_> {
    /// Enemies, and a last marine who will be picked up before they could finish a purge.
    fn is_prey(&self, seat: Seat) -> bool {
        self.stance.enemies[seat] || self.sight.is_rival(seat) && is_too_late_to_purge(self.sight.scene)
    }
}

impl Objective<DroneTarget> for TargetSearch<'_> {
    fn ceiling(&self) -> i32 {
        if self.sight.scene.mission.is_some() {
            REVIVAL
        } else if self.sight.others().any(|(seat, _)| self.is_prey(seat)) {
            PREY
        } else {
            CELL + RESCUE
        }
    }

    fn hop(&self, from: TilePos, direction: Direction) -> Option<Hop> {
        let to = from.next(direction);
        is_airspace(self.sight, to).then_some(Hop {
            from,
            direction,
            leap: false,
            to,
            cost: STEP_TICKS as i32,
        })
    }

    fn appraise(&self, pos: TilePos, _: i32) -> Option<(i32, DroneTarget)> {
        let sight = self.sight;
        if let Some((seat, _)) = sight.scene.marines().find(|(_, marine)| marine.tile == pos) {
            return Some(if self.is_prey(seat) {
                (PREY, DroneTarget::Marine(seat))
            } else {
                (if sight.scene.mission.is_some() { REVIVAL } else { -PREY }, DroneTarget::Friend(seat))
            });
        }
        if sight.creatures().any(|creature| creature.tile() == pos) {
            return Some((CELL + RESCUE, DroneTarget::Creature(pos)));
        }
        // The last cell is proof against a dash.
        if sight.content(pos) != TileContent::Cell || sight.scene.kreep == 1 {
            return None;
        }
        let threatens = sight.scene.marines().any(|(_, marine)| marine.tile.distance(pos) <= 2);
        Some((CELL + if threatens { RESCUE } else { 0 }, DroneTarget::Cell(pos)))
    }
}
