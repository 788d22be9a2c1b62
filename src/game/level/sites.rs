//! A mission's map: whether it has what its goal needs, and the way that its wave goes.

use super::map::MapError;
use super::{Level, survey};
use crate::game::missions::{Mission, rules_of};
use crate::game::queens::can_start_on;
use crate::scene::{
    CargoKind, CreatureKind, Deck, Grid, MissionGoal, QueenKind, Site, SiteKind, TileContent, TilePos,
};

/// The most sites of one kind. It bounds what a tick and a replay have to handle.
const MOST_OF_A_KIND: usize = 128;

/// The steps from the wave's start to every tile that is not a wall, if the deck has a wave.
pub fn chart_wave(deck: &Deck) -> Option<Grid<Option<u32>>> {
    let mut queue: Vec<(TilePos, u32)> = deck.sites_of(SiteKind::Wave).map(|at| (at, 0)).collect();
    queue.first()?;
    let mut rings = Grid::<Option<u32>>::new(deck.tiles.width(), deck.tiles.height());
    let mut done = 0;
    while let Some(&(pos, ring)) = queue.get(done) {
        done += 1;
        if !deck.tiles.get(pos).is_opaque() && rings[pos].is_none() {
            rings[pos] = Some(ring);
            queue
                .extend(pos.neighbours().into_iter().chain(deck.exit_from(pos)).map(|next| (next, ring + 1)));
        }
    }
    Some(rings)
}

/// The first reason that `mission` could not be played or won on `level`.
pub fn check(level: &Level, mission: &Mission) -> Result<(), MapError> {
    let (deck, goal) = (&level.deck, mission.goal);
    if let Some(kind) = rules_of(goal).needs.iter().find(|&&kind| deck.sites_of(kind).next().is_none()) {
        let message = format!("the goal {goal} needs the {kind}; put {} on the map", kind.symbol());
        return Err(MapError::new(None, message));
    }
    if goal == MissionGoal::Purge && !level.contents.iter().any(|(_, content)| content.is_alive()) {
        return Err(MapError::new(None, "there is no KREEP to purge; add a nest, N, or choose another goal"));
    }
    let is_heavy = goal == MissionGoal::Carry && mission.cargo == CargoKind::Survivor;
    let areas = survey::areas(deck, &level.spawns, true);
    let airlocks: Vec<TilePos> = deck.sites_of(SiteKind::Airlock).collect();
    let way_out = survey::reach(deck, &airlocks, !is_heavy);
    for &Site { kind, at } in &deck.sites {
        let symbol = kind.symbol();
        let fault = match kind {
            _ if deck.sites_of(kind).nth(MOST_OF_A_KIND) == Some(at) => {
                format!("the map has more than {MOST_OF_A_KIND} {symbol} tiles; use fewer")
            }
            SiteKind::Airlock | SiteKind::Cargo | SiteKind::Ward | SiteKind::Queen
                if !rules_of(goal).needs.contains(&kind) =>
            {
                format!("the goal {goal} has no use for the {kind}, {symbol}; remove it, or change the goal")
            }
            SiteKind::Queen if deck.sites_of(kind).next() != Some(at) => {
                "a mission has only one queen; remove this Q".to_owned()
            }
            SiteKind::Queen if !can_start_on(deck, &level.contents, &level.spawns, at) => {
                "the queen needs the 3x3 tiles round Q to be floor; clear them, and keep spawns and nests off them".to_owned()
            }
            SiteKind::Wave if mission.sudden_death.is_some() => {
                "a deck cannot have both a wave and sudden death; remove W or the sudden_death line"
                    .to_owned()
            }
            SiteKind::Supply if mission.drops.is_empty() => {
                "nothing lands on this supply site; add a line such as drops = [\"rail\"], or remove P"
                    .to_owned()
            }
            SiteKind::Vent if !at.neighbours().into_iter().any(|pos| !deck.tiles.get(pos).is_opaque()) => {
                "this vent is walled in; put it beside the floor".to_owned()
            }
            SiteKind::Airlock | SiteKind::Cargo | SiteKind::Queen if !areas.iter().all(|area| area[at]) => {
                format!("not every marine could reach the {kind} here; open a way to it from every spawn")
            }
            SiteKind::Airlock if deck.wave.as_ref().is_some_and(|rings| rings[at].is_none()) => {
                "the wave can never reach this airlock; put W in the same space as the crew".to_owned()
            }
            SiteKind::Cargo if !way_out[at] => {
                "nobody can leap with a survivor, and this one has no other way to the airlock; add one"
                    .to_owned()
            }
            _ => continue,
        };
        return Err(MapError::new(at, fault));
    }
    // Nothing hurts the Empress while a nest stands.
    if goal == MissionGoal::Queen
        && mission.queen == QueenKind::Empress
        && let Some(at) = survey::first_out_of_reach(level, TileContent::is_nest)
    {
        return Err(MapError::unreachable(at));
    }
    if goal == MissionGoal::Hold && !can_swarm(level, mission) {
        let message = "no creature could get from a vent to a ward or to spawn 1, so no swarm would come; \
                       open a way from this vent, or add \"pod\" to creatures if there are pits or grilles in it";
        return Err(MapError::new(deck.sites_of(SiteKind::Vent).next(), message));
    }
    Ok(())
}

/// Whether any of the mission's creatures has a way from a vent to a ward, or to the one spawn that every crew uses.
fn can_swarm(level: &Level, mission: &Mission) -> bool {
    let (deck, flies) = (&level.deck, mission.creatures.contains(&CreatureKind::Pod));
    let beside = |kind| deck.sites_of(kind).flat_map(TilePos::neighbours);
    let is_open =
        |pos| if flies { !deck.tiles.get(pos).is_opaque() } else { deck.tiles.get(pos).is_footing() };
    let mut reached = Grid::new(deck.tiles.width(), deck.tiles.height());
    survey::flood(&mut reached, beside(SiteKind::Vent), is_open);
    beside(SiteKind::Ward).chain([level.spawns[0]]).any(|pos| reached.get(pos))
}
