//! Where pickups come from: supply drops, crates and creatures.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::GEAR;
use crate::game::paths::distances;
use crate::game::round::Round;
use crate::scene::{Event, Marine, Pickup, Seat, SiteKind, TICKS_PER_SECOND, Tile, TileContent, TilePos};

/// A supply drop's tile is marked for this long before it lands.
const FALL: u32 = 90;
const LIFE: u32 = 12 * TICKS_PER_SECOND;
/// With this many on the deck, crates and creatures leave no more.
const CLUTTER: usize = 3;

// In steps.
/// How much nearer a drop falls to whoever has the fewest credits, and of those the fewest burns.
const HEAD_START: i32 = 3;
const LEAST_RUN: i32 = 3;
/// A marine farther off than this is not in the race.
const LONGEST_RUN: i32 = 24;
/// Tiles this much less fair than the fairest are drawn too, so that drops do not always fall in one place.
const SCATTER: i32 = 3;

impl Round {
    pub fn drop_supplies(&mut self) {
        for mut pickup in std::mem::take(&mut self.scene.pickups) {
            pickup.age += 1;
            let is_buried = self.scene.is_flooded(pickup.at) || self.scene.contents.get(pickup.at).is_alive();
            if pickup.age == pickup.lands_at && !self.scene.is_flooded(pickup.at) {
                // It flattens whatever has grown on its mark.
                self.clear_growth(pickup.at);
                self.emit(Event::Drop { kind: pickup.kind, at: pickup.at });
            } else if pickup.age == pickup.fades_at || is_buried && pickup.has_landed() {
                continue;
            }
            self.scene.pickups.push(pickup);
        }
        let period = self.rules.fight.drop_period;
        let is_due = (self.scene.tick + FALL + period / 2).is_multiple_of(period)
            && self.scene.deck.sites_of(SiteKind::Supply).next().is_none();
        if let Some(at) = (self.rules.pickups && is_due).then(|| self.fairest_tile()).flatten() {
            self.place_pickup(at, FALL);
            self.emit(Event::DropMarked { at });
        }
    }

    /// One time in `odds`, leaves a pickup on `at`.
    pub fn maybe_leave_pickup(&mut self, at: TilePos, odds: u32) {
        let has_room = self.scene.pickups.len() < CLUTTER && self.can_hold_pickup(at);
        if self.rules.pickups && has_room && self.dice.random_ratio(1, odds) {
            self.place_pickup(at, 1);
        }
    }

    fn place_pickup(&mut self, at: TilePos, lands_at: u32) {
        let is_stocked = |kind| self.mission.as_ref().is_none_or(|mission| mission.drops.contains(&kind));
        if let Ok(gear) =
            GEAR.choose_weighted(&mut self.dice, |gear| gear.weight * u32::from(is_stocked(gear.kind)))
        {
            self.scene.pickups.push(Pickup {
                kind: gear.kind,
                at,
                age: 0,
                lands_at,
                fades_at: lands_at + LIFE,
            });
        }
    }

    fn can_hold_pickup(&self, pos: TilePos) -> bool {
        let scene = &self.scene;
        scene.deck.tiles.get(pos) == Tile::Floor
            && scene.contents.get(pos) == TileContent::Nothing
            && !scene.is_flooded(pos)
            && !scene.has_queen_on(pos)
            && scene.floods_in(pos).is_none()
            && scene.pickups.iter().all(|pickup| pickup.at != pos)
    }

    /// The open tile that is nearest to all the marines, with a head start for whoever trails.
    fn fairest_tile(&mut self) -> Option<TilePos> {
        let scene = &self.scene;
        let standing = |seat: Seat| (scene.players[seat].credits, scene.players[seat].burned);
        let standings = || scene.marines().map(|(seat, _)| standing(seat));
        let (least, most) = (standings().min()?, standings().max()?);
        let is_walkable = |pos: TilePos| {
            scene.deck.tiles.get(pos).is_footing()
                && matches!(scene.contents.get(pos), TileContent::Nothing | TileContent::Crate)
        };
        let racer = |(seat, marine): (Seat, &Marine)| {
            let trails = least < most && standing(seat) == least;
            (distances(&scene.deck, &[marine.tile], LONGEST_RUN as u16, is_walkable), trails)
        };
        let racers: Vec<_> = scene.marines().map(racer).collect();
        let unfairness = |pos: TilePos| {
            let runs = || {
                racers.iter().map(|(steps, trails)| (steps.get(pos).map_or(LONGEST_RUN, i32::from), *trails))
            };
            let (nearest, farthest) = (runs().min()?.0, runs().max()?.0);
            let nearest_of =
                |wanted: bool| runs().filter(|&(_, trails)| trails == wanted).min().map(|(steps, _)| steps);
            let lead = nearest_of(false)
                .zip(nearest_of(true))
                .map_or(HEAD_START, |(rival, trailer)| rival - trailer);
            (LEAST_RUN..LONGEST_RUN).contains(&nearest).then_some(farthest + 4 * (lead - HEAD_START).abs())
        };
        let is_clear = |pos: TilePos| {
            self.can_hold_pickup(pos)
                && pos.neighbours().iter().all(|&next| !scene.contents.get(next).is_kreep())
        };
        let tiles = scene.contents.iter().filter_map(|(pos, _)| Some((unfairness(pos)?, pos)));
        let tiles: Vec<(i32, TilePos)> = tiles.filter(|&(_, pos)| is_clear(pos)).collect();
        let fairest = tiles.iter().map(|&(unfairness, _)| unfairness).min()?;
        let fair: Vec<_> =
            tiles.into_iter().filter(|&(unfairness, _)| unfairness <= fairest + SCATTER).collect();
        fair.choose(&mut self.dice).map(|&(_, pos)| pos)
    }
}
