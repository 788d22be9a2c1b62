//! What a mission's goal asks of a living bot, and where that is done.

use super::aim;
use super::sight::Sight;
use crate::scene::{Body, Creature, Direction, MissionGoal, SiteKind, TilePos};

// Worth is in ticks of walking.
/// More than any way there can cost, so that nothing tempts a bot off it.
const DESTINATION: i32 = 1 << 20;
const CREATURE: i32 = 400;
/// For each tile between a creature and what it threatens.
const LESS_URGENT: i32 = 14;
const STATION: i32 = 200;
/// A bot goes no farther than this many tiles to revive a friend, and leaves the rest to the drone.
const LONGEST_RESCUE: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Get to the airlock, or to the cargo.
    Run,
    /// Stand beside a fallen friend's drone.
    Revive,
    /// Shoot the creatures that are nearest to a ward or a carrier.
    Defend,
    /// Wait near a ward or a carrier.
    Guard,
}

/// The duties that come before burning KREEP, and the one that is left when there is none to burn.
pub fn duties(sight: &Sight) -> (Vec<Duty>, Option<Duty>) {
    let Some(mission) = &sight.scene.mission else { return (Vec::new(), None) };
    let is_chased = sight.scene.wave().is_some();
    let rescue = (!is_chased && fallen_friends(sight).next().is_some()).then_some(Duty::Revive);
    let defence = sight.creatures().next().map(|_| Duty::Defend);
    let (duties, last) = match mission.goal {
        MissionGoal::Purge | MissionGoal::Queen => (vec![rescue], None),
        MissionGoal::Hold => (vec![defence, rescue], Some(Duty::Guard)),
        MissionGoal::Escape => (vec![Some(Duty::Run)], None),
        MissionGoal::Carry if is_chased || destinations(sight).next().is_some() => {
            (vec![rescue, Some(Duty::Run)], None)
        }
        MissionGoal::Carry => (vec![rescue, defence, Some(Duty::Guard)], None),
    };
    (duties.into_iter().flatten().collect(), last)
}

/// Whether a bot that is running from a wave has passed `creature`, which is slower.
#[inline]
pub fn has_outrun(sight: &Sight, creature: &Creature) -> bool {
    let (scene, deck) = (sight.scene, &sight.scene.deck);
    scene.wave().is_some()
        && deck.ring_of(creature.tile()) + 1 < deck.ring_of(scene.players[sight.seat].at().tile())
}

impl Duty {
    pub fn ceiling(self) -> i32 {
        match self {
            Self::Run | Self::Revive => DESTINATION,
            Self::Defend => CREATURE,
            Self::Guard => STATION,
        }
    }

    /// What standing on `pos` is worth, for every duty but `Defend`.
    pub fn worth_of(self, sight: &Sight, pos: TilePos) -> Option<i32> {
        let is_the_place = match self {
            Self::Run => destinations(sight).any(|at| at == pos) || is_out_of_the_way(sight, pos),
            Self::Revive => fallen_friends(sight).any(|drone| drone.distance(pos) <= 1),
            // Off its row and column, so as not to stand in a carrier's way.
            Self::Guard => protected(sight).any(|at| at.x != pos.x && at.y != pos.y && at.distance(pos) <= 3),
            Self::Defend => false,
        };
        is_the_place.then_some(self.ceiling())
    }
}

/// What firing `way` from `pos` is worth to a defender.
pub fn defence(sight: &Sight, pos: TilePos, way: Direction) -> Option<i32> {
    let creature = pos.moved(way, aim::creature_in_line(sight, pos.centre(), way, 0)?);
    let from_its_prey = protected(sight).map(|at| at.distance(creature)).min()?;
    Some(CREATURE - LESS_URGENT * from_its_prey)
}

/// The airlock, or for an empty-handed bot the cargo that nobody else is about to lift.
fn destinations(sight: &Sight) -> impl Iterator<Item = TilePos> {
    let scene = sight.scene;
    let is_leaving = scene.cargo().is_empty() || scene.carried_by(sight.seat).is_some();
    let me = scene.players[sight.seat].at().tile();
    let is_lost = move |at: TilePos| {
        let mut rivals = sight
            .others()
            .filter(|&(seat, other)| other.course.is_some() && scene.carried_by(seat).is_none());
        rivals.any(|(_, other)| other.tile.distance(at) <= 4 && other.tile.distance(at) + 2 < me.distance(at))
    };
    let loose = scene
        .cargo()
        .iter()
        .filter(move |cargo| !is_leaving && cargo.carrier.is_none() && !is_lost(cargo.at));
    scene.deck.sites_of(SiteKind::Airlock).filter(move |_| is_leaving).chain(loose.map(|cargo| cargo.at))
}

/// With nothing to carry and a wave behind, a bot waits beside the airlock, clear of the ways onto it.
fn is_out_of_the_way(sight: &Sight, pos: TilePos) -> bool {
    let airlocks = || sight.scene.deck.sites_of(SiteKind::Airlock);
    airlocks().any(|at| at.touches(pos))
        && airlocks().all(|at| at.distance(pos) > 1)
        && destinations(sight).next().is_none()
}

/// The wards, and the friends who are carrying something.
fn protected(sight: &Sight) -> impl Iterator<Item = TilePos> {
    let scene = sight.scene;
    let carriers = scene.cargo().iter().filter(|cargo| cargo.carrier.is_some_and(|seat| seat != sight.seat));
    scene.wards().iter().map(|ward| ward.at).chain(carriers.map(|cargo| cargo.at))
}

/// The drones to which this bot is the nearest marine that could be expected to help.
fn fallen_friends(sight: &Sight) -> impl Iterator<Item = TilePos> {
    let scene = sight.scene;
    let drones =
        scene.revivals().iter().filter(|revival| revival.helper.is_none_or(|seat| seat == sight.seat));
    let tiles = drones.filter_map(|revival| match scene.players[revival.seat].body {
        Body::Drone(drone) => Some(drone.at.tile()),
        _ => None,
    });
    tiles.filter(move |&drone| {
        let bots = scene.marines().filter(|&(seat, _)| seat == sight.seat || !scene.info.members[seat].human);
        let nearest = bots.map(|(seat, marine)| (marine.tile.distance(drone), seat)).min();
        nearest.is_some_and(|(tiles, seat)| seat == sight.seat && tiles <= LONGEST_RESCUE)
    })
}
