//! A living bot's next move: survive first, then fight, then get on with the job.

use super::aim;
use super::danger::meets_bolt;
use super::moves::{Decision, Manoeuvre};
use super::safety;
use super::sight::Sight;
use super::work::Work;
use crate::scene::{Direction, STEP_TICKS, TILE, TilePos};

/// Two guns facing each other cancel bolt for bolt. After this long a bot tries another angle.
const STANDOFF: u32 = 70;
/// In a mission, a bot that has been chased for this long needs no time to react. No friend may come to
/// its help, and a slow one could otherwise run in a circle for ever.
const LONG_CHASE: u32 = 180;

#[derive(Clone)]
pub struct Tactics {
    work: Work,
    /// When the present exchange of fire began.
    engaged_at: Option<u32>,
    /// The way to the creature that it means to shoot, and since when.
    beset: Option<(Direction, u32)>,
    /// When no creature was last close behind it.
    unchased_at: u32,
}

impl Tactics {
    pub fn new(sight: &Sight) -> Self {
        Self { work: Work::new(sight), engaged_at: None, beset: None, unchased_at: sight.scene.tick }
    }

    pub fn decide(&mut self, now: &Decision) -> Manoeuvre {
        self.work.note_activity(now);
        let urgent = dodge(now).or_else(|| self.fend_off(now)).or_else(|| self.fight(now));
        let chosen = urgent.unwrap_or_else(|| self.work.next_action(now));
        // Waiting is not an option in a gun's lane, or on a belt at a pit's edge.
        let must_move = now.drains(now.here) || self.engaged_at.is_none() && now.lanes.sweep(now.here);
        match chosen {
            Manoeuvre::Wait | Manoeuvre::Face(_) | Manoeuvre::Pivot(_) if must_move => {
                now.escape().unwrap_or(chosen)
            }
            _ => chosen,
        }
    }

    /// How far off the plan wants KREEP shot.
    pub fn range(&self) -> i32 {
        self.work.range()
    }

    pub fn is_breaking_through(&self, sight: &Sight, from: TilePos, way: Direction) -> bool {
        self.work.is_breaking_through(sight, from, way)
    }

    /// Turns on the nearest creature that can be shot, and gives ground to one that cannot.
    fn fend_off(&mut self, now: &Decision) -> Option<Manoeuvre> {
        let (sight, gun) = (now.sight, now.here.centre());
        let shots = Direction::ALL
            .into_iter()
            .filter_map(|way| Some((aim::creature_in_line(sight, gun, way, TILE / 2)?, way)));
        let shot = shots.filter(|&(_, way)| safety::is_safe(sight, now.stance, gun, way)).min();
        let nearest = now.threats.nearest_pursuer(now.here);
        if nearest > 3 || sight.scene.mission.is_none() {
            self.unchased_at = sight.scene.tick;
        }
        // Without the pivot a turn is a step, and takes more room.
        let too_near = if now.pivots == Some(false) && shot.is_none() { 2 } else { 1 };
        let give_ground = || (nearest <= too_near).then(|| now.escape()).flatten();
        let Some((distance, way)) = shot else {
            self.beset = None;
            // One that is a step from the line is best waited for: walking off would only lead it in a circle.
            // Near a ward it may not be coming at all.
            let is_coming =
                nearest == 2 && sight.scene.wards().iter().all(|ward| ward.at.distance(now.here) > 3);
            return give_ground().or(is_coming.then_some(Manoeuvre::Wait));
        };
        let since =
            self.beset.filter(|&(before, _)| before == way).map_or(sight.scene.tick, |(_, since)| since);
        self.beset = Some((way, since));
        let has_reacted = way == now.me.facing
            || sight.scene.tick >= since + sight.reflexes.thought / 2
            || sight.scene.tick > self.unchased_at + LONG_CHASE;
        let is_in_time = distance <= nearest && (nearest > 1 || now.me.gun_timer < STEP_TICKS);
        match (has_reacted, is_in_time) {
            (true, true) => Some(now.turn(way)),
            (true, false) => give_ground().or_else(|| Some(now.turn(way))),
            (false, _) => give_ground(),
        }
    }

    fn fight(&mut self, now: &Decision) -> Option<Manoeuvre> {
        let (sight, gun) = (now.sight, now.here.centre());
        let has_shot = |&way: &Direction| {
            aim::lines_up_enemy(sight, now.stance, gun, way) && safety::is_safe(sight, now.stance, gun, way)
        };
        let is_armed = now.stance.enemies.contains(&true) && now.me.ammo != Some(0);
        let mut ways = std::iter::once(now.me.facing).chain(Direction::ALL).filter(|_| is_armed);
        let Some(way) = ways.find(has_shot) else {
            self.engaged_at = None;
            return None;
        };
        let since = *self.engaged_at.get_or_insert(sight.scene.tick);
        let is_stuck = sight.scene.tick > since + STANDOFF + sight.roll(since, 2) % STANDOFF;
        // Just after a shot, which will cancel the next one coming, is the moment to break off.
        if is_stuck
            && now.me.gun_timer > STEP_TICKS
            && let Some(escape) = now.escape()
        {
            self.engaged_at = None;
            return Some(escape);
        }
        // Swinging the gun round takes a moment's thought, which is what makes an ambush work.
        let is_swinging = way != now.me.facing && sight.scene.tick < since + sight.reflexes.thought / 2;
        Some(if is_swinging { Manoeuvre::Wait } else { now.turn(way) })
    }
}

fn dodge(now: &Decision) -> Option<Manoeuvre> {
    let here = now.here;
    if !now.sight.feels_bud(here) && !now.threats.cover(here) && !meets_bolt(now.sight, here, here) {
        return None;
    }
    // With no way out, burn one.
    now.escape().or_else(|| Some(now.turn(now.nearest_kreep()?)))
}
