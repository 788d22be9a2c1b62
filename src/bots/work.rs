//! What a living bot does when nothing is urgent: choose a post, go there, and shoot from it.

use std::task::Poll;

use super::aim;
use super::missions::{self, Duty};
use super::motive::Goal;
use super::moves::{AT_BAY, Decision, Manoeuvre};
use super::posts::{PostSearch, Purpose, RANGE};
use super::safety;
use super::search::Search;
use super::sight::Sight;
use crate::scene::{Direction, Motion, Mutator, STEP_TICKS, Terrain, TileContent, TilePos};

/// Ticks between second thoughts about a plan that is working.
const RETHINK: u32 = 36;

/// After this long without a move or a shot, whatever a bot is waiting for is not coming.
const PATIENCE: u32 = 90;

/// A bot closes to this many tiles as it fires: bolts land sooner, and leave friends less line to stray into.
const CLOSE_RANGE: i32 = 2;

/// A running bot clears the way this many tiles ahead.
const CLEARING: i32 = 5;

/// A marine's plan, and how it is going.
#[derive(Clone)]
pub struct Work {
    /// It finds the way to aim on arrival.
    search: Search<Option<Direction>>,
    goal: Goal,
    purpose: Purpose,
    /// While a search is under way: where from, and the purposes to fall back on, the next one last.
    planning: Option<(TilePos, Vec<Purpose>)>,
    aim: Option<Direction>,
    rethink_at: u32,
    /// When it last moved or fired.
    busy_at: u32,
}

impl Work {
    pub fn new(sight: &Sight) -> Self {
        Self {
            search: Search::new(sight),
            goal: Goal::default(),
            purpose: Purpose::Stroll,
            planning: None,
            aim: None,
            rethink_at: sight.scene.tick + sight.reflexes.reaction + sight.roll(0, 1) % 12,
            busy_at: sight.scene.tick,
        }
    }

    pub fn note_activity(&mut self, now: &Decision) {
        if now.me.motion != Motion::Standing || now.me.gun_timer > 0 {
            self.busy_at = now.sight.scene.tick;
        }
    }

    /// How far off the plan wants KREEP shot.
    pub fn range(&self) -> i32 {
        match self.purpose {
            Purpose::Burn { range } => range,
            Purpose::Duty(Duty::Run) => CLEARING,
            _ => AT_BAY,
        }
    }

    /// Whether the plan calls for shooting the prop that lies `way` from `from`.
    pub fn is_breaking_through(&self, sight: &Sight, from: TilePos, way: Direction) -> bool {
        let crate_ahead = self.search.route.iter().rev().take(4).any(|hop| {
            hop.direction == way
                && sight.content(hop.to) == TileContent::Crate
                && from.moved(way, from.distance(hop.to)) == hop.to
        });
        let demolishing =
            self.purpose == Purpose::Demolish && self.search.route.is_empty() && self.aim == Some(way);
        (crate_ahead || demolishing) && aim::faces_prop(sight, from, way)
    }

    pub fn next_action(&mut self, now: &Decision) -> Manoeuvre {
        let (sight, tick) = (now.sight, now.sight.scene.tick);
        self.search.route.pop_if(|hop| hop.to == now.here);
        let has_strayed = match &self.planning {
            Some((start, _)) => *start != now.here,
            None => self.search.route.last().is_some_and(|hop| hop.from != now.here),
        };
        let is_due =
            tick >= self.rethink_at || self.goal != now.stance.goal && tick > sight.reflexes.reaction;
        if has_strayed || is_due && self.planning.is_none() {
            self.begin_plan(now);
        }
        if self.carry_on_planning(now).is_pending() {
            return Manoeuvre::Wait;
        }
        self.progress(now).unwrap_or_else(|| {
            // Thinking starts as the last shot leaves the gun, and not when it is seen to land.
            let pause = sight.reflexes.thought / 2 + sight.roll(tick, 3) % 4;
            self.rethink_at = self.rethink_at.min(tick + pause);
            Manoeuvre::Wait
        })
    }

    /// The plan's next move, or `None` if it is done or cannot go on.
    fn progress(&self, now: &Decision) -> Option<Manoeuvre> {
        match (self.search.route.last(), self.aim, self.purpose) {
            (Some(&hop), ..) => now.follow(hop),
            (None, Some(way), Purpose::Burn { range }) => attack(now, way, range),
            (None, Some(way), Purpose::Demolish) => {
                aim::faces_prop(now.sight, now.here, way).then(|| now.turn(way))
            }
            (None, Some(way), Purpose::Duty(Duty::Defend)) => {
                missions::defence(now.sight, now.here, way).map(|_| now.turn(way))
            }
            (None, None, Purpose::Hide | Purpose::Stroll | Purpose::Duty(Duty::Guard | Duty::Revive)) => {
                Some(now.nearest_kreep().map_or(Manoeuvre::Wait, |way| now.turn(way)))
            }
            // An enemy in the line is a fight, so a hunter's prey has moved.
            _ => None,
        }
    }

    fn begin_plan(&mut self, now: &Decision) {
        let sight = now.sight;
        let is_on_station = matches!(self.purpose, Purpose::Duty(_)) && self.search.route.is_empty();
        let is_stuck = sight.scene.tick > self.busy_at + PATIENCE && !is_on_station;
        let (duties, last_duty) = missions::duties(sight);
        let first = match now.stance.goal {
            Goal::Burn | Goal::Hunt if is_stuck => Some(Purpose::Stroll),
            Goal::Burn => None,
            Goal::Hunt => Some(Purpose::Hunt),
            Goal::Hide => Some(Purpose::Hide),
            Goal::Stroll => Some(Purpose::Stroll),
        };
        let fits = |purpose: &Purpose| match purpose {
            _ if now.stance.goal == Goal::Stroll => false,
            Purpose::Burn { .. } => {
                now.stance.may_burn(sight) && (sight.memory.knows_of_kreep() || sight.scene.queen.is_some())
            }
            Purpose::Explore => sight.has(Mutator::Blackout),
            Purpose::Demolish => last_duty.is_none(),
            _ => true,
        };
        let usual = [
            Purpose::Burn { range: RANGE },
            Purpose::Burn { range: i32::MAX },
            Purpose::Explore,
            Purpose::Demolish,
        ];
        let purposes = first.into_iter().chain(duties.into_iter().map(Purpose::Duty));
        let purposes = purposes.chain(usual.into_iter().filter(fits)).chain(last_duty.map(Purpose::Duty));
        let purposes = purposes.chain([Purpose::Stroll]);
        let mut purposes: Vec<Purpose> = purposes.rev().collect();
        (self.goal, self.aim, self.purpose) =
            (now.stance.goal, None, purposes.pop().unwrap_or(Purpose::Stroll));
        self.search.start(now.here);
        self.planning = Some((now.here, purposes));
    }

    /// Takes up the first purpose that can be served.
    fn carry_on_planning(&mut self, now: &Decision) -> Poll<()> {
        while let Some((start, fallbacks)) = &mut self.planning {
            let found = std::task::ready!(self.search.resume(now.sight, &PostSearch::new(now, self.purpose)));
            match fallbacks.pop().filter(|_| found.is_none()) {
                Some(purpose) => {
                    self.purpose = purpose;
                    self.search.start(*start);
                }
                None => {
                    (self.aim, self.planning) = (found.flatten(), None);
                    self.rethink_at = now.sight.scene.tick + self.plan_life(now.sight);
                }
            }
        }
        Poll::Ready(())
    }

    fn plan_life(&self, sight: &Sight) -> u32 {
        let roll = sight.roll(sight.scene.tick, 4);
        let lasts = match self.purpose {
            Purpose::Hunt | Purpose::Duty(Duty::Defend | Duty::Guard | Duty::Revive) => STEP_TICKS,
            Purpose::Stroll if self.goal == Goal::Stroll => 120 + roll % 180,
            // The airlock does not move, and there is no time to stop and think.
            Purpose::Duty(Duty::Run) if sight.scene.wave().is_some() => {
                STEP_TICKS * self.search.route.len() as u32
            }
            Purpose::Explore => STEP_TICKS * self.search.route.len().min(8) as u32,
            _ => RETHINK + roll % STEP_TICKS,
        };
        // A wide search finds a long route, which stays good for longer.
        lasts + self.search.effort / 5
    }
}

/// Shoots `way` from the post, closing in while there is room.
fn attack(now: &Decision, way: Direction, range: i32) -> Option<Manoeuvre> {
    let target = aim::target(now.sight, now.here, way, range)?;
    if let Some(way) = guard_flank(now) {
        return Some(now.turn(way));
    }
    if !safety::is_safe(now.sight, now.stance, now.here.centre(), way) {
        return None;
    }
    let closes_in = target.distance > CLOSE_RANGE && now.me.weapon.is_none() && now.can_advance(way);
    Some(if closes_in { Manoeuvre::Step(way) } else { now.turn(way) })
}

/// The way to KREEP that has crept up on a marine who means to stay where it is.
fn guard_flank(now: &Decision) -> Option<Direction> {
    let mut ways = std::iter::once(now.me.facing).chain(Direction::ALL);
    ways.find(|&way| {
        matches!(now.sight.content(now.here.next(way)), TileContent::Cell | TileContent::Bud { .. })
            && safety::is_safe(now.sight, now.stance, now.here.centre(), way)
    })
}
