//! A living bot's next move: survive first, then fight, then get on with the task.

use super::aim;
use super::danger::meets_bolt;
use super::motive::Goal;
use super::moves::{AT_BAY, Action, Decision};
use super::posts::{PostSearch, Purpose, RANGE};
use super::search::Search;
use super::sight::Sight;
use crate::scene::{Direction, Motion, Mutator, STEP_TICKS, Terrain, TileContent, TilePos};

/// Ticks between second thoughts about a plan that is working.
const RETHINK: u32 = 36;

/// Two guns facing each other cancel bolt for bolt. After this long a bot tries another angle.
const STANDOFF: u32 = 70;

/// After this long without a move or a shot, whatever a bot is waiting for is not coming.
const PATIENCE: u32 = 90;

/// A marine's plan, and how it is going.
#[derive(Clone)]
pub struct Tactics {
    search: Search,
    goal: Goal,
    purpose: Purpose,
    /// The way to aim at the end of the route.
    aim: Option<Direction>,
    rethink_at: u32,
    /// When the present exchange of fire began.
    engaged_at: Option<u32>,
    /// When it last moved or fired.
    busy_at: u32,
}

impl Tactics {
    pub fn new(sight: &Sight) -> Self {
        let tiles = &sight.scene.deck.tiles;
        Self {
            search: Search::new(tiles.width(), tiles.height()),
            goal: Goal::default(),
            purpose: Purpose::Stroll,
            aim: None,
            rethink_at: sight.scene.tick + sight.reflexes.reaction + sight.roll(0, 1) % 12,
            engaged_at: None,
            busy_at: sight.scene.tick,
        }
    }

    pub fn decide(&mut self, now: &Decision) -> Action {
        if now.me.motion != Motion::Standing || now.me.gun_timer > 0 {
            self.busy_at = now.sight.scene.tick;
        }
        let chosen = self.dodge(now).or_else(|| self.fight(now)).unwrap_or_else(|| self.work(now));
        // Waiting is not an option in a gun's lane, or on a belt at a pit's edge.
        let must_move = now.drains(now.here) || self.engaged_at.is_none() && now.lanes.sweep(now.here);
        match chosen {
            Action::Wait | Action::Face(_) | Action::Pivot(_) if must_move => now.escape().unwrap_or(chosen),
            _ => chosen,
        }
    }

    /// How far off the plan wants KREEP shot.
    pub fn range(&self) -> i32 {
        match self.purpose {
            Purpose::Burn { range } => range,
            Purpose::MopUp => RANGE,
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

    fn dodge(&mut self, now: &Decision) -> Option<Action> {
        if !now.sight.feels_bud(now.here) && !meets_bolt(now.sight, now.here, now.here) {
            return None;
        }
        // With no way out, burn one.
        now.escape().or_else(|| Some(now.turn(now.nearest_kreep()?)))
    }

    fn fight(&mut self, now: &Decision) -> Option<Action> {
        let (sight, gun) = (now.sight, now.here.centre());
        let has_shot = |&way: &Direction| {
            aim::lines_up_enemy(sight, now.stance, gun, way) && aim::is_safe(sight, now.stance, gun, way)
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
        Some(if is_swinging { Action::Wait } else { now.turn(way) })
    }

    fn work(&mut self, now: &Decision) -> Action {
        let (sight, tick) = (now.sight, now.sight.scene.tick);
        self.search.route.pop_if(|hop| hop.to == now.here);
        let is_off_route = self.search.route.last().is_some_and(|hop| hop.from != now.here);
        if tick >= self.rethink_at
            || is_off_route
            || self.goal != now.stance.goal && tick > sight.reflexes.reaction
        {
            self.plan(now);
        }
        let progress = match (self.search.route.last(), self.aim) {
            (Some(&hop), _) => now.follow(hop),
            (None, Some(way)) => {
                self.is_worth_aiming(now, way).then(|| now.turn(guard_flank(now).unwrap_or(way)))
            }
            (None, None) if self.purpose == Purpose::Explore => None,
            (None, None) => return now.nearest_kreep().map_or(Action::Wait, |way| now.turn(way)),
        };
        progress.unwrap_or_else(|| {
            let pause = sight.reflexes.thought + sight.roll(tick, 3) % 8;
            self.rethink_at = self.rethink_at.min(tick + pause);
            Action::Wait
        })
    }

    fn is_worth_aiming(&self, now: &Decision, way: Direction) -> bool {
        match self.purpose {
            Purpose::Burn { .. } | Purpose::MopUp => {
                aim::target(now.sight, now.here, way, self.range()).is_some()
            }
            Purpose::Demolish => aim::faces_prop(now.sight, now.here, way),
            // An enemy in the line is a fight, so here the prey has moved.
            _ => false,
        }
    }

    /// Takes up the first purpose that can be served, of those that fit the goal.
    fn plan(&mut self, now: &Decision) {
        let sight = now.sight;
        let burn = [Purpose::Burn { range: RANGE }, Purpose::Burn { range: i32::MAX }];
        let otherwise = [Purpose::Explore, Purpose::Demolish];
        let is_stuck = sight.scene.tick > self.busy_at + PATIENCE;
        let first = match now.stance.goal {
            Goal::Burn | Goal::Hunt if is_stuck => Some(Purpose::Stroll),
            // Now and then it presses on regardless, in case the others cannot finish the task.
            Goal::Burn if is_crowded(sight) && !sight.roll(sight.scene.tick / 120, 6).is_multiple_of(6) => {
                Some(Purpose::MopUp)
            }
            Goal::Burn => None,
            Goal::Hunt => Some(Purpose::Hunt),
            Goal::Hide => Some(Purpose::Hide),
            Goal::Stroll => Some(Purpose::Stroll),
        };
        let fits = |purpose: &Purpose| match purpose {
            _ if now.stance.goal == Goal::Stroll => false,
            Purpose::Burn { .. } => now.stance.may_burn(sight) && sight.memory.knows_of_kreep(),
            Purpose::Explore => sight.has(Mutator::Blackout),
            _ => true,
        };
        let purposes = first.into_iter().chain(burn.into_iter().chain(otherwise).filter(fits));
        let mut effort = 0;
        (self.goal, self.aim) = (now.stance.goal, None);
        for purpose in purposes.chain([Purpose::Stroll]) {
            let (stance, lanes, pivots) = (now.stance, &now.lanes, now.pivots != Some(false));
            let task = self
                .search
                .run(now.here, &PostSearch { sight, stance, lanes, start: now.here, purpose, pivots });
            effort += self.search.effort;
            self.purpose = purpose;
            if let Some(aim) = task {
                self.aim = aim;
                break;
            }
        }
        let roll = sight.roll(sight.scene.tick, 4);
        let lasts = match self.purpose {
            Purpose::Hunt => STEP_TICKS,
            Purpose::Stroll if self.goal == Goal::Stroll => 120 + roll % 180,
            Purpose::Explore => STEP_TICKS * self.search.route.len().min(8) as u32,
            _ => RETHINK + roll % STEP_TICKS,
        };
        // A wide search finds a long route, which stays good for longer.
        self.rethink_at = sight.scene.tick + lasts + effort / 8;
    }
}

/// The way to KREEP that has crept up on a marine who means to stay where it is.
fn guard_flank(now: &Decision) -> Option<Direction> {
    let mut ways = std::iter::once(now.me.facing).chain(Direction::ALL);
    ways.find(|&way| {
        now.sight.content(now.here.next(way)).is_kreep()
            && aim::is_safe(now.sight, now.stance, now.here.centre(), way)
    })
}

/// Whether so little KREEP is left that a whole crew going for it would block each other's shots.
fn is_crowded(sight: &Sight) -> bool {
    let is_nest = |(_, content)| matches!(content, TileContent::Nest { .. });
    sight.scene.kreep <= 4 * sight.others().count() as u32
        && sight.memory.knows_of_kreep()
        && !sight.scene.contents.iter().any(is_nest)
}
