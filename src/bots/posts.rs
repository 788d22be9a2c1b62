//! Where a marine should stand for each goal, and what the way there costs.

use super::aim::{self, BEST_WITHOUT_NEST, NEST};
use super::danger::{LinesOfFire, PLENTY_OF_ROOM, room};
use super::missions::{self, Duty};
use super::motive::Stance;
use super::moves::Decision;
use super::safety;
use super::search::{Hop, Objective};
use super::sight::Sight;
use super::threats::Threats;
use crate::scene::{
    Activity, CargoKind, Creature, Direction, Motion, PickupKind, STEP_TICKS, Terrain, Tile, TileContent,
    TilePos,
};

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
const TURN_BACK: i32 = 30;
const PASS_THREAT: i32 = 48;
const PICKUP: i32 = 280;
const DAZED: i32 = 230;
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
    Hunt,
    Hide,
    /// Find KREEP in the dark.
    Explore,
    /// Blow up whatever may be blocking the way.
    Demolish,
    Stroll,
    Duty(Duty),
}

pub struct PostSearch<'a> {
    sight: &'a Sight<'a>,
    stance: &'a Stance,
    lanes: &'a LinesOfFire,
    threats: &'a Threats<'a>,
    start: TilePos,
    /// The tile that the marine has just come from, if it is on the move.
    behind: Option<TilePos>,
    purpose: Purpose,
    /// Whether the marine can turn without stepping.
    pivots: bool,
    // These hold for the whole search, and are asked about at every tile.
    others: Vec<TilePos>,
    dazed: Vec<TilePos>,
    is_laden: bool,
    is_armed: bool,
}

/// The task is the way to aim on arrival.
impl Objective<Option<Direction>> for PostSearch<'_> {
    fn ceiling(&self) -> i32 {
        let scene = self.sight.scene;
        let usual = match self.purpose {
            // The status row counts the nests.
            Purpose::Burn { .. } if scene.nests > 0 || scene.queen.is_some() => NEST,
            Purpose::Burn { .. } => BEST_WITHOUT_NEST,
            Purpose::Hunt => CLEAR_SHOT,
            Purpose::Hide | Purpose::Stroll => HIDEOUT,
            Purpose::Explore => UNEXPLORED,
            Purpose::Demolish => 0,
            Purpose::Duty(duty) => duty.ceiling(),
        };
        let is_dazed = |creature: &Creature| creature.activity == Activity::Dazed;
        let has_prize = !scene.pickups.is_empty() || scene.creatures.iter().any(is_dazed);
        if has_prize { usual.max(PICKUP) } else { usual }
    }

    fn hop(&self, from: TilePos, direction: Direction) -> Option<Hop> {
        let sight = self.sight;
        let next = from.next(direction);
        let (tile, content) = (sight.tile(next), sight.content(next));
        if tile.is_solid() || matches!(content, TileContent::Nest { .. }) || sight.explodes(content) {
            return None;
        }
        // A runner has only one way to go, so it burns through what it cannot leap, and waits for what will pass.
        let is_running = self.purpose == Purpose::Duty(Duty::Run);
        let is_laden = self.is_laden;
        let burns = is_running && content.is_kreep() && (is_laden || !sight.is_open(next.next(direction)));
        let is_next = from == self.start && !is_running;
        let leap = tile == Tile::Pit
            || content.is_kreep() && !burns
            || content == TileContent::Nothing && self.lanes.sweep(next);
        let (landing, mut cost) = match content {
            _ if leap => (next.next(direction), LEAP),
            TileContent::Crate | TileContent::Cell | TileContent::Bud { .. } => (next, STEP + BREAK_CRATE),
            _ => (next, STEP),
        };
        if leap && (is_laden || !sight.is_open(landing) || self.lanes.sweep(landing) || self.is_taken(next)) {
            return None;
        }
        let to = match sight.tile(landing) {
            Tile::Teleporter(_) => sight.scene.deck.exit_from(landing).filter(|&exit| sight.is_open(exit))?,
            _ => landing,
        };
        if self.is_taken(to) || self.is_taken(landing) {
            // Someone farther off will probably have moved on by then.
            if is_next {
                return None;
            }
            cost += PASS_MARINE;
        }
        if sight.scene.is_flooded(landing)
            || is_next && !sight.can_enter(sight.seat, landing) && content != TileContent::Crate
            || sight.scene.queen_blocks(sight.seat, landing)
        {
            return None;
        }
        if self.threats.cover(to) || self.threats.nearest_pursuer(to) <= 1 {
            // A threat farther off will probably have passed by then.
            if is_next {
                return None;
            }
            cost += PASS_THREAT;
        }
        if from == self.start && self.behind == Some(to) {
            cost += TURN_BACK;
        }
        if sight.is_beside_kreep(to) {
            cost += PASS_KREEP;
        }
        Some(Hop { from, direction, leap, to, cost })
    }

    /// A runner burns or leaps the KREEP, by what lies beyond it.
    fn steps_are_alike(&self) -> bool {
        self.purpose != Purpose::Duty(Duty::Run)
    }

    fn appraise(&self, pos: TilePos, to_beat: i32) -> Option<(i32, Option<Direction>)> {
        if let Purpose::Duty(duty @ (Duty::Run | Duty::Revive)) = self.purpose {
            let crowded = if self.is_taken(pos) { PASS_MARINE } else { 0 };
            return Some((duty.worth_of(self.sight, pos)? - crowded, None));
        }
        if self.is_taken(pos) || self.threats.cover(pos) {
            return None;
        }
        if let Some(worth) = self.pickup(pos) {
            return Some((worth, None));
        }
        let stay = if pos == self.start { STAY } else { 0 };
        let to_beat = to_beat - stay;
        let (worth, task) = match self.purpose {
            Purpose::Burn { range } => self.best_aim(pos, to_beat, |way| {
                self.kreep_in_line(pos, way, range, to_beat).max(self.faces_dazed(pos, way).then_some(DAZED))
            })?,
            Purpose::Hunt => self.best_aim(pos, to_beat, |way| self.ambush(pos, way))?,
            Purpose::Demolish => self.best_aim(pos, to_beat, |way| {
                let sight = self.sight;
                (aim::faces_prop(sight, pos, way) && safety::is_safe(sight, self.stance, pos.centre(), way))
                    .then_some(0)
            })?,
            Purpose::Duty(Duty::Defend) => {
                self.best_aim(pos, to_beat, |way| missions::defence(self.sight, pos, way))?
            }
            Purpose::Duty(duty) => (duty.worth_of(self.sight, pos)? - self.exposure(pos), None),
            Purpose::Hide => (self.shelter(pos) - self.exposure(pos), None),
            Purpose::Explore => (self.darkness(pos)?, None),
            Purpose::Stroll if pos == self.start => return None,
            Purpose::Stroll => {
                let liking = self.sight.roll(self.sight.scene.tick, pos.x + (pos.y << 8)) as i32;
                (liking.rem_euclid(HIDEOUT) - self.exposure(pos), None)
            }
        };
        Some((worth + stay, task))
    }
}

impl<'a> PostSearch<'a> {
    pub fn new(now: &'a Decision<'a>, purpose: Purpose) -> Self {
        let Decision { sight, stance, lanes, threats, .. } = now;
        let behind = if let Motion::Stepping { from, .. } = now.me.motion { Some(from) } else { None };
        let others = sight.scene.marines().filter(|&(seat, _)| seat != sight.seat);
        let dazed = sight.creatures().filter(|creature| creature.activity == Activity::Dazed);
        Self {
            others: others.map(|(_, marine)| marine.tile).collect(),
            dazed: dazed.map(|creature| creature.to).collect(),
            is_laden: sight.scene.carried_by(sight.seat) == Some(CargoKind::Survivor),
            is_armed: sight.weapon().is_some(),
            sight,
            stance,
            lanes,
            threats,
            start: now.here,
            behind,
            purpose,
            pivots: now.pivots != Some(false),
        }
    }

    fn is_taken(&self, pos: TilePos) -> bool {
        self.others.contains(&pos)
    }

    /// What the pickup on `pos` is worth to this marine, if it could win the race.
    fn pickup(&self, pos: TilePos) -> Option<i32> {
        let sight = self.sight;
        let pickup =
            sight.scene.pickups.iter().find(|pickup| pickup.at == pos && sight.notices(pickup.age, pos))?;
        let me = sight.scene.players[sight.seat].marine()?;
        let is_wanted = match pickup.kind {
            PickupKind::Shield => !me.shield,
            PickupKind::RapidFire => true,
            _ => me.weapon.is_none(),
        };
        let run = self.start.distance(pos);
        let is_lost =
            sight.others().any(|(_, other)| other.course.is_some() && other.tile.distance(pos) + 2 < run);
        let early = (pickup.lands_at.saturating_sub(pickup.age) as i32 - run * STEP).max(0);
        (is_wanted && !is_lost && !sight.is_beside_kreep(pos)).then_some(PICKUP - early)
    }

    /// The worth of firing `way` from `pos`, if it could be more than `to_beat`.
    fn kreep_in_line(&self, pos: TilePos, way: Direction, range: i32, to_beat: i32) -> Option<i32> {
        let sight = self.sight;
        if to_beat >= BEST_WITHOUT_NEST
            && sight.scene.queen.is_none()
            && !sight.memory.may_face_a_nest(pos, way)
            && !self.is_armed
        {
            return None;
        }
        let target = aim::target(sight, pos, way, range)?;
        // Without the pivot, aiming takes a step forward, or one back first where there is no room.
        let is_cramped = !self.pivots && target.distance <= 2 && pos != self.start;
        Some(target.worth - if is_cramped { 3 * STEP } else { 0 })
    }

    /// Whether a shot from `pos` would catch a dazed charger off its armour.
    fn faces_dazed(&self, pos: TilePos, way: Direction) -> bool {
        let lies_ahead = |&at: &TilePos| at != pos && pos.moved(way, pos.distance(at)) == at;
        self.dazed.iter().any(lies_ahead) && aim::creature_in_line(self.sight, pos.centre(), way, 0).is_some()
    }

    fn best_aim(
        &self,
        pos: TilePos,
        to_beat: i32,
        worth: impl Fn(Direction) -> Option<i32>,
    ) -> Option<(i32, Option<Direction>)> {
        let (mut best, mut exposure) = (None, None);
        let mut to_beat = to_beat;
        for way in Direction::ALL {
            let Some(mut worth) = worth(way).filter(|&worth| worth > to_beat) else { continue };
            if !self.can_aim(pos, way) {
                continue;
            }
            worth -= *exposure.get_or_insert_with(|| self.exposure(pos));
            if worth > to_beat && !safety::is_safe(self.sight, self.stance, pos.centre(), way) {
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
        let by_barrel = pos.square().into_iter().any(|near| sight.explodes(sight.content(near)));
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
        let rivals = sight.others().filter(|&(seat, _)| sight.is_rival(seat));
        let nearest = rivals.map(|(_, other)| other.tile.distance(pos)).min().unwrap_or(i32::MAX);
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
            TilePos::new(0, 0).square().map(|d| TilePos::new(pos.x + d.x * radius, pos.y + d.y * radius))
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
