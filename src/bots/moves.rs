//! The moves that a marine can make from where it stands.

use super::aim;
use super::danger::{LinesOfFire, meets_bolt, room};
use super::motive::Stance;
use super::safety;
use super::search::Hop;
use super::sight::Sight;
use super::threats::Threats;
use crate::scene::{Direction, Marine, Motion, Terrain, Tile, TileContent, TilePos};

/// How near the KREEP must be for a bot with other things on its mind to shoot it.
pub const AT_BAY: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manoeuvre {
    Wait,
    Step(Direction),
    Leap(Direction),
    /// Turn on the spot, firing.
    Pivot(Direction),
    /// Turn to something that blocks the way.
    Face(Direction),
}

/// One decision's view of the world.
pub struct Decision<'a> {
    pub sight: &'a Sight<'a>,
    pub stance: &'a Stance,
    pub me: &'a Marine,
    /// Where the next move starts.
    pub here: TilePos,
    pub lanes: LinesOfFire,
    pub threats: Threats<'a>,
    /// Whether turning while firing stays on the spot, once the bot has found out.
    pub pivots: Option<bool>,
}

impl<'a> Decision<'a> {
    pub fn new(sight: &'a Sight, stance: &'a Stance, me: &'a Marine, pivots: Option<bool>) -> Self {
        let arriving = me.motion != Motion::Standing;
        let here = sight.scene.deck.exit_from(me.tile).filter(|_| arriving).unwrap_or(me.tile);
        Self { sight, stance, me, here, lanes: LinesOfFire::new(sight), threats: Threats::new(sight), pivots }
    }

    fn is_free(&self, pos: TilePos) -> bool {
        self.sight.can_enter(self.sight.seat, pos) && self.sight.tile(pos) != Tile::Pit
    }

    fn can_leap(&self, way: Direction) -> bool {
        let landing = self.sight.landing(self.sight.seat, self.here, way);
        self.me.leap_timer <= 1 && landing.is_some_and(|pos| self.sight.tile(pos) != Tile::Pit)
    }

    fn is_safe_to_enter(&self, pos: TilePos) -> bool {
        !meets_bolt(self.sight, self.here, pos)
            && !self.threats.cover(pos)
            && self.threats.nearest_pursuer(pos) > 1
            && (!self.lanes.sweep(pos) || self.lanes.sweep(self.here))
    }

    /// Whether the next tile that way is a good one to shoot from.
    pub fn can_advance(&self, way: Direction) -> bool {
        let next = self.here.next(way);
        self.can_run_on(way)
            && matches!(self.sight.tile(next), Tile::Floor | Tile::Door(_))
            && self.is_safe_to_enter(next)
            && room(self.sight, next) > 3
    }

    /// Whether holding `way` would lead into nothing that the bot has long known to be bad.
    pub fn can_run_on(&self, way: Direction) -> bool {
        self.is_free(self.here.next(way)) && !self.sight.is_beside_kreep(self.here.next(way))
    }

    /// The side to tap, if the marine is running along a lane that is about to be struck or shot down.
    pub fn lane_to_change_to(&self) -> Option<Direction> {
        let way = self.me.facing;
        let is_along = |bolt: &crate::scene::Bolt| {
            !bolt.direction.is_perpendicular_to(way) && bolt.at.bearing(bolt.direction, self.me.at).1 == 0
        };
        let is_shot_at = self.sight.bolts().any(is_along) && meets_bolt(self.sight, self.here, self.here);
        if !is_shot_at && !self.threats.run_along(self.here, way) {
            return None;
        }
        let sides = way.sides().into_iter().filter(|&side| self.is_free(self.here.next(side)));
        sides
            .filter(|&side| !self.threats.cover(self.here.next(side)))
            .min_by_key(|&side| self.risk(self.here.next(side)))
    }

    /// Whether a belt would carry a marine standing on `pos` into a pit.
    pub fn drains(&self, pos: TilePos) -> bool {
        matches!(self.sight.tile(pos), Tile::Conveyor(way) if self.sight.tile(pos.next(way)) == Tile::Pit)
    }

    fn risk(&self, to: TilePos) -> i32 {
        let sight = self.sight;
        // Going back the way it came is no way to get anywhere.
        let is_back = matches!(self.me.motion, Motion::Stepping { from, .. } if from == to);
        self.threats.risk(to)
            + 100 * i32::from(meets_bolt(sight, self.here, to))
            + 30 * i32::from(self.lanes.sweep(to))
            + 12 * i32::from(sight.is_beside_kreep(to))
            + 5 * i32::from(self.drains(to))
            + 4 * i32::from(is_back)
            + 2 * i32::from(self.lanes.cover(to))
            - 2 * room(sight, to)
    }

    /// The least bad way off this tile.
    pub fn escape(&self) -> Option<Manoeuvre> {
        let risk = |to: TilePos| self.risk(to);
        let options = Direction::ALL.into_iter().flat_map(|way| {
            let step =
                self.is_free(self.here.next(way)).then(|| (risk(self.here.next(way)), Manoeuvre::Step(way)));
            let leap = self.can_leap(way).then(|| (risk(self.here.moved(way, 2)) + 7, Manoeuvre::Leap(way)));
            step.into_iter().chain(leap)
        });
        options.min_by_key(|&(risk, _)| risk).map(|(_, escape)| escape)
    }

    /// Brings the gun round to `way`.
    pub fn turn(&self, way: Direction) -> Manoeuvre {
        let ahead = self.here.next(way);
        if self.me.facing == way {
            return Manoeuvre::Wait;
        }
        let is_blocked =
            self.sight.content(ahead) != TileContent::Nothing || self.sight.scene.holder_of(ahead).is_some();
        if is_blocked || self.sight.tile(ahead).is_solid() {
            return Manoeuvre::Face(way);
        }
        let pivot = match self.pivots {
            Some(pivots) => pivots.then_some(way),
            // The first try is made where a step would do no harm.
            None => std::iter::once(way)
                .chain(Direction::ALL)
                .find(|&way| way != self.me.facing && self.is_free(self.here.next(way))),
        };
        if let Some(way) = pivot {
            // A pivot fires, so it waits for the gun and for friends to be clear.
            let is_ready = matches!(self.me.motion, Motion::Standing | Motion::Sliding { .. })
                && self.me.gun_timer <= 1
                && safety::is_safe(self.sight, self.stance, self.here.centre(), way);
            return if is_ready { Manoeuvre::Pivot(way) } else { Manoeuvre::Wait };
        }
        // The only other way to turn is to walk, if need be by backing off first.
        let is_walkable = |&way: &Direction| {
            let next = self.here.next(way);
            self.is_free(next) && self.is_safe_to_enter(next) && !self.sight.is_beside_kreep(next)
        };
        let last_resort = (self.is_free(ahead) && !self.threats.cover(ahead)).then_some(way);
        [way, way.opposite()]
            .into_iter()
            .find(is_walkable)
            .or(last_resort)
            .map_or(Manoeuvre::Wait, Manoeuvre::Step)
    }

    pub fn nearest_kreep(&self) -> Option<Direction> {
        let ways = Direction::ALL.into_iter().filter(|_| self.stance.may_burn(self.sight));
        let targets = ways.filter_map(|way| Some((aim::target(self.sight, self.here, way, AT_BAY)?, way)));
        targets.min_by_key(|&(target, way)| (target.distance, way != self.me.facing)).map(|(_, way)| way)
    }

    /// The move that makes `hop`, or `None` if the way has closed.
    pub fn follow(&self, hop: Hop) -> Option<Manoeuvre> {
        let way = hop.direction;
        let landing = self.here.moved(way, if hop.leap { 2 } else { 1 });
        let content = self.sight.content(landing);
        // Only a mission's runner plans a way through the KREEP.
        if content == TileContent::Crate
            || content.is_kreep() && !hop.leap && self.sight.scene.mission.is_some()
        {
            return Some(self.turn(way));
        }
        if !self.is_free(landing) || !self.is_safe_to_enter(landing) {
            return None;
        }
        match hop.leap {
            false => Some(Manoeuvre::Step(way)),
            true if self.me.leap_timer > 1 => Some(Manoeuvre::Wait),
            true => self.can_leap(way).then_some(Manoeuvre::Leap(way)),
        }
    }
}
