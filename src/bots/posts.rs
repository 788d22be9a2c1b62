//! Where a marine should stand for each goal, and what the way there costs.

use super::aim::{self, BEST_WITHOUT_NEST, NEST};
use super::danger::{Lanes, PLENTY_OF_ROOM, around, room};
use super::motive::Stance;
use super::search::{Hop, Objective};
use super::sight::Sight;
use crate::scene::{Direction, STEP_TICKS, Terrain, Tile, TileContent, TilePos};

// Costs and worths are all in ticks of walking.
const STEP: i32 = STEP_TICKS as i32;
const LEAP: i32 = 36;
const BREAK_CRATE: i32 = 24;
const PASS_KREEP: i32 = 60;
const PASS_MARINE: i32 = 48;
/// More than any target is worth: it buys one shot, and leaves a new cell behind.
const STAND_BY_KREEP: i32 = 240;
const STAND_ON_BELT: i32 = 260;
const STAND_BY_BARREL: i32 = 30;
const STAND_IN_LANE: i32 = 36;
const SPOIL_A_SHOT: i32 = 100;
/// For each tile of room short of plenty.
const HEMMED_IN: i32 = 12;
const FRIEND_IN_THE_WAY: i32 = 320;
/// Staying put is worth a little, so that two equal places do not have a bot pacing between them.
const STAY: i32 = 14;
/// Doing nothing, which beats any shot that is blocked or dangerous to take.
const STAND_BY: i32 = -120;
const CLEAR_SHOT: i32 = 120;
const HIDEOUT: i32 = 150;
const UNEXPLORED: i32 = 600;

/// How far a bot likes to shoot, in tiles.
pub const RANGE: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Burn {
        range: i32,
    },
    /// Burn the last cells, or stand clear of whoever is better placed to.
    MopUp,
    Hunt,
    Hide,
    /// Find KREEP in the dark.
    Explore,
    /// Blow up whatever may be blocking the way.
    Demolish,
    Stroll,
}

pub struct PostSearch<'a> {
    pub sight: &'a Sight<'a>,
    pub stance: &'a Stance,
    pub lanes: &'a Lanes,
    pub start: TilePos,
    pub purpose: Purpose,
    /// Whether the marine can turn without stepping.
    pub pivots: bool,
}

impl Objective for PostSearch<'_> {
    /// The way to aim on arrival.
    type Task = Option<Direction>;

    fn ceiling(&self) -> i32 {
        let is_nest = |(_, content)| matches!(content, TileContent::Nest { .. });
        match self.purpose {
            Purpose::Burn { .. } if self.sight.scene.contents.iter().any(is_nest) => NEST,
            Purpose::Burn { .. } | Purpose::MopUp => BEST_WITHOUT_NEST,
            Purpose::Hunt => CLEAR_SHOT,
            Purpose::Hide | Purpose::Stroll => HIDEOUT,
            Purpose::Explore => UNEXPLORED,
            Purpose::Demolish => 0,
        }
    }

    fn hop(&self, from: TilePos, direction: Direction) -> Option<Hop> {
        let sight = self.sight;
        let next = from.next(direction);
        let (tile, content) = (sight.tile(next), sight.content(next));
        if tile.is_solid() || matches!(content, TileContent::Nest { .. }) || sight.explodes(content) {
            return None;
        }
        let leap = tile == Tile::Pit
            || content.is_kreep()
            || content == TileContent::Nothing && self.lanes.sweep(next);
        let (landing, mut cost) = match content {
            _ if leap => (next.next(direction), LEAP),
            TileContent::Crate => (next, STEP + BREAK_CRATE),
            _ => (next, STEP),
        };
        if leap && (!sight.is_open(landing) || self.lanes.sweep(landing) || self.is_taken(next)) {
            return None;
        }
        let to = match sight.tile(landing) {
            Tile::Teleporter(_) => sight.scene.deck.exit_from(landing).filter(|&exit| sight.is_open(exit))?,
            _ => landing,
        };
        if self.is_taken(to) || self.is_taken(landing) {
            // Someone farther off will probably have moved on by then.
            if from == self.start {
                return None;
            }
            cost += PASS_MARINE;
        }
        if sight.is_beside_kreep(to) {
            cost += PASS_KREEP;
        }
        Some(Hop { from, direction, leap, to, cost })
    }

    fn appraise(&self, pos: TilePos, to_beat: i32) -> Option<(i32, Self::Task)> {
        let stay = if pos == self.start { STAY } else { 0 };
        let to_beat = to_beat - stay;
        let (worth, task) = match self.purpose {
            Purpose::Burn { range } => {
                self.best_aim(pos, to_beat, |way| Some(aim::target(self.sight, pos, way, range)?.worth))?
            }
            Purpose::MopUp => {
                let unclaimed = |way: Direction| {
                    let target = aim::target(self.sight, pos, way, RANGE)?;
                    (!self.is_claimed(pos.moved(way, target.distance))).then_some(target.worth)
                };
                let stand_by =
                    (STAND_BY > to_beat).then(|| (STAND_BY - self.exposure(pos) - self.crowding(pos), None));
                stand_by
                    .into_iter()
                    .chain(self.best_aim(pos, to_beat, unclaimed))
                    .max_by_key(|&(worth, _)| worth)?
            }
            Purpose::Hunt => self.best_aim(pos, to_beat, |way| self.ambush(pos, way))?,
            Purpose::Demolish => self.best_aim(pos, to_beat, |way| {
                let sight = self.sight;
                (aim::faces_prop(sight, pos, way) && aim::is_safe(sight, self.stance, pos.centre(), way))
                    .then_some(0)
            })?,
            Purpose::Hide => (self.shelter(pos) - self.exposure(pos), None),
            Purpose::Explore => (self.darkness(pos)?, None),
            Purpose::Stroll if pos == self.start => return None,
            Purpose::Stroll => {
                let liking = self.sight.roll(self.sight.scene.tick, pos.x + (pos.y << 8)) as i32;
                (liking.rem_euclid(HIDEOUT) - self.exposure(pos), None)
            }
        };
        (!self.is_taken(pos)).then_some((worth + stay, task))
    }
}

impl PostSearch<'_> {
    fn is_taken(&self, pos: TilePos) -> bool {
        self.sight.scene.marines().any(|(seat, marine)| marine.tile == pos && seat != self.sight.seat)
    }

    /// Whether someone who is moving or firing is nearer to `target`.
    fn is_claimed(&self, target: TilePos) -> bool {
        let mut busy = self.sight.others().filter(|(_, other)| other.firing || other.course.is_some());
        busy.any(|(_, other)| other.tile.distance(target) < self.start.distance(target))
    }

    fn best_aim(
        &self,
        pos: TilePos,
        to_beat: i32,
        worth: impl Fn(Direction) -> Option<i32>,
    ) -> Option<(i32, Option<Direction>)> {
        let mut best = None;
        let mut to_beat = to_beat;
        for way in Direction::ALL {
            let Some(mut worth) = worth(way).filter(|&worth| worth > to_beat) else { continue };
            if !self.can_aim(pos, way) {
                continue;
            }
            worth -= self.exposure(pos);
            if worth > to_beat && !aim::is_safe(self.sight, self.stance, pos.centre(), way) {
                worth -= FRIEND_IN_THE_WAY;
            }
            if worth > to_beat {
                (best, to_beat) = (Some((worth, Some(way))), worth);
            }
        }
        best
    }

    /// Without the pivot, turning toward a pit is stepping into it, unless the turn is already made.
    fn can_aim(&self, pos: TilePos, way: Direction) -> bool {
        let behind = pos.next(way.opposite());
        self.pivots || self.sight.tile(pos.next(way)) != Tile::Pit || self.sight.is_open(behind)
    }

    /// The risk of standing on `pos`.
    fn exposure(&self, pos: TilePos) -> i32 {
        let sight = self.sight;
        let by_barrel = around(pos).into_iter().any(|near| sight.explodes(sight.content(near)));
        [
            (sight.is_beside_kreep(pos), STAND_BY_KREEP),
            (matches!(sight.tile(pos), Tile::Conveyor(_)), STAND_ON_BELT),
            (matches!(sight.tile(pos), Tile::Teleporter(_)), STAND_IN_LANE),
            (by_barrel, STAND_BY_BARREL),
            (self.lanes.cover(pos), STAND_IN_LANE),
            (self.purpose != Purpose::Hunt && self.lanes.flank(pos), SPOIL_A_SHOT),
            (true, HEMMED_IN * (PLENTY_OF_ROOM - room(sight, pos))),
        ]
        .into_iter()
        .map(|(applies, cost)| if applies { cost } else { 0 })
        .sum()
    }

    /// The worth of aiming `way` from `pos` at where an enemy is about to be.
    fn ambush(&self, pos: TilePos, way: Direction) -> Option<i32> {
        let sight = self.sight;
        let enemies = sight.others().filter(|&(seat, _)| self.stance.enemies[seat]);
        let shots = enemies.filter_map(|(_, enemy)| {
            let prey = sight.expect(&enemy, STEP).tile();
            let distance = pos.distance(prey);
            let in_sight =
                distance > 0 && pos.moved(way, distance) == prey && distance <= sight.clear_run(pos, way);
            // From farther off, there is time to dodge.
            in_sight.then_some(CLEAR_SHOT - STEP * (distance - 5).max(0))
        });
        shots.max()
    }

    /// Far from the KREEP and the crew, with a wall at its back.
    fn shelter(&self, pos: TilePos) -> i32 {
        let sight = self.sight;
        let nearest = sight.others().map(|(_, other)| other.tile.distance(pos)).min().unwrap_or(i32::MAX);
        let in_the_open = !pos.neighbours().into_iter().any(|next| sight.tile(next).is_opaque());
        // No corner feels safe for long.
        let unease = sight.roll(sight.scene.tick / 200, pos.x + (pos.y << 8)) as i32 & 63;
        HIDEOUT
            - unease
            - self.crowding(pos)
            - 2 * STEP * (4 - nearest).max(0)
            - if in_the_open { 2 * STEP } else { 0 }
    }

    /// The KREEP within four tiles, with the nearest counting most.
    fn crowding(&self, pos: TilePos) -> i32 {
        let sight = self.sight;
        let ring = |radius: i32| {
            around(TilePos::new(0, 0)).map(|d| TilePos::new(pos.x + d.x * radius, pos.y + d.y * radius))
        };
        let kreep_at = |radius: i32| {
            ring(radius).into_iter().filter(|&near| sight.content(near).is_kreep()).count() as i32
        };
        (1..=4).map(|radius| kreep_at(radius) * 48 / radius).sum()
    }

    /// How long `pos` has gone unseen.
    fn darkness(&self, pos: TilePos) -> Option<i32> {
        let seen = self.sight.memory.glimpses.as_ref()?.get(pos).tick;
        let unseen_for = seen.map_or(UNEXPLORED, |tick| (self.sight.scene.tick - tick) as i32 / 2);
        (pos != self.start).then_some(unseen_for.min(UNEXPLORED))
    }
}
