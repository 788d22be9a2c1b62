//! The organism: how fast it grows, where it buds, and whom it consumes.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::mutators::{CELLS_PER_CRAWL, SPORE_FLIGHT, SPORE_PERIOD, SPORE_SCATTER};
use super::round::Round;
use crate::scene::{
    Cause, Event, Grid, Motion, Mutator, Scene, Spore, TICKS_PER_SECOND, TileContent, TilePos,
};

/// Growth is saved up in millionths of a bud.
const WHOLE_BUD: u64 = 1_000_000;
/// Each bud takes the nearest to a marine of this many random sites, which is the KREEP's lean.
const SITES_COMPARED: usize = 2;
/// A bud takes this many times as long to force a shut door.
const DOOR_SLOWNESS: u8 = 4;

#[derive(Clone, Copy, Debug)]
struct Nest {
    at: TilePos,
    hits_left: u32,
}

/// Lists of what the grid holds, so that no tick has to search the whole deck.
#[derive(Clone, Debug)]
pub struct Organism {
    /// The level's, the difficulty's and the survival run's scales together, in percent.
    growth: u64,
    nest_hits: u32,
    saved_growth: u64,
    saved_crawl: u32,
    nests: Vec<Nest>,
    buds: Vec<TilePos>,
    /// Every tile that could bud, among some that no longer can. Those are dropped when drawn.
    sites: Vec<TilePos>,
    listed: Grid<bool>,
}

impl Organism {
    pub fn new(scene: &Scene, growth: u64, nest_hits: u32) -> Self {
        let contents = &scene.contents;
        // More guns would otherwise end a round before the offer has had time to tempt anyone.
        let nest_hits = nest_hits * scene.players.len().clamp(2, 4) as u32 / 2;
        let nests = contents.iter().filter(|(_, content)| matches!(content, TileContent::Nest { .. }));
        let mut organism = Self {
            growth,
            nest_hits,
            saved_growth: 0,
            saved_crawl: 0,
            nests: nests.map(|(at, _)| Nest { at, hits_left: nest_hits }).collect(),
            buds: Vec::new(),
            sites: Vec::new(),
            listed: Grid::new(contents.width(), contents.height()),
        };
        for (pos, _) in contents.iter() {
            organism.consider(scene, pos);
        }
        organism
    }

    fn consider(&mut self, scene: &Scene, pos: TilePos) {
        if can_bud(scene, pos) && !std::mem::replace(&mut self.listed[pos], true) {
            self.sites.push(pos);
        }
    }
}

fn is_free_floor(scene: &Scene, pos: TilePos) -> bool {
    scene.deck.tiles.get(pos).is_footing() && scene.contents.get(pos) == TileContent::Nothing
}

fn can_bud(scene: &Scene, pos: TilePos) -> bool {
    is_free_floor(scene, pos) && pos.neighbours().iter().any(|&beside| scene.contents.get(beside).is_alive())
}

impl Round {
    /// The one way to change what stands on a tile, so that the counts and lists stay true.
    pub fn set_content(&mut self, pos: TilePos, content: TileContent) {
        let old = std::mem::replace(&mut self.scene.contents[pos], content);
        self.scene.kreep = self.scene.kreep + u32::from(content.is_alive()) - u32::from(old.is_alive());
        if let TileContent::Bud { .. } = old {
            self.organism.buds.retain(|&bud| bud != pos);
        }
        if let TileContent::Bud { .. } = content {
            self.organism.buds.push(pos);
        }
        for tile in std::iter::once(pos).chain(pos.neighbours()) {
            self.organism.consider(&self.scene, tile);
        }
    }

    /// Returns whether that was the end of it.
    pub fn wound_nest(&mut self, at: TilePos, hits: u32) -> bool {
        let nests = &mut self.organism.nests;
        let Some(index) = nests.iter().position(|nest| nest.at == at) else { return true };
        let left = nests[index].hits_left.saturating_sub(hits);
        if left == 0 {
            nests.remove(index);
        } else {
            nests[index].hits_left = left;
            let health = (left * 100).div_ceil(self.organism.nest_hits) as u8;
            self.scene.contents[at] = TileContent::Nest { health };
        }
        left == 0
    }

    pub fn grow_kreep(&mut self) {
        if self.scene.kreep == 0 {
            return self.wither();
        }
        self.ripen_buds();
        self.bud_under_marines();
        self.organism.saved_growth += self.growth_this_tick();
        while self.organism.saved_growth >= WHOLE_BUD {
            self.organism.saved_growth -= WHOLE_BUD;
            let Some(site) = self.choose_site() else {
                self.organism.saved_growth = 0;
                break;
            };
            self.bud(site);
        }
        if self.has(Mutator::Chaos) {
            self.crawl();
        }
        if self.has(Mutator::Spores) {
            self.lob_spores();
        }
    }

    /// With nothing left to feed them, buds and spores die too.
    fn wither(&mut self) {
        self.scene.spores.clear();
        while let Some(&bud) = self.organism.buds.last() {
            self.set_content(bud, TileContent::Nothing);
        }
    }

    fn growth_this_tick(&self) -> u64 {
        let rules = &self.rules.kreep;
        let nests = self.organism.nests.len() as u64;
        let cells = u64::from(self.scene.kreep) - nests;
        let seats = self.players.len() as u64;
        let crew_sixteenths = 4 * seats.min(4) + seats.saturating_sub(4);

        let a_second = WHOLE_BUD * nests * u64::from(rules.nest_rate) / 100
            + WHOLE_BUD * cells / u64::from(rules.cells_per_bud);
        let quickened = a_second * u64::from(rules.doubling + self.scene.tick) / u64::from(rules.doubling);
        quickened / u64::from(TICKS_PER_SECOND) * crew_sixteenths / 16 * self.organism.growth / 100
    }

    fn ripen_buds(&mut self) {
        let mut ripe = Vec::new();
        for &pos in &self.organism.buds {
            if let TileContent::Bud { age, ripe_at } = &mut self.scene.contents[pos] {
                *age += 1;
                if age == ripe_at {
                    ripe.push(pos);
                }
            }
        }
        for pos in ripe {
            let victim = self.scene.marines().find(|(_, marine)| marine.tile == pos).map(|(seat, _)| seat);
            if victim.is_none_or(|seat| self.strike(seat, Cause::Kreep, None)) {
                self.set_content(pos, TileContent::Cell);
                self.emit(Event::Ripened { at: pos });
            } else {
                self.set_content(pos, TileContent::Nothing);
            }
        }
    }

    fn bud_under_marines(&mut self) {
        for seat in self.seats() {
            if let Some(marine) = self.marine(seat)
                && marine.at.tile() == marine.tile
                && !matches!(marine.motion, Motion::Leaping { .. })
                && can_bud(&self.scene, marine.tile)
            {
                self.bud(marine.tile);
            }
        }
    }

    fn bud(&mut self, at: TilePos) {
        let slowness = if self.scene.is_shut_door(at) { DOOR_SLOWNESS } else { 1 };
        self.set_content(
            at,
            TileContent::Bud { age: 0, ripe_at: self.rules.kreep.bud.saturating_mul(slowness) },
        );
        self.emit(Event::Budded { at });
    }

    fn choose_site(&mut self) -> Option<TilePos> {
        let sites = [(); SITES_COMPARED].map(|()| self.draw_site());
        let to_nearest_marine =
            |site: &TilePos| self.scene.marines().map(|(_, m)| m.tile.distance(*site)).min();
        sites.into_iter().flatten().min_by_key(to_nearest_marine)
    }

    fn draw_site(&mut self) -> Option<TilePos> {
        let Organism { sites, listed, .. } = &mut self.organism;
        while !sites.is_empty() {
            let index = self.dice.random_range(0..sites.len() as u32) as usize;
            if can_bud(&self.scene, sites[index]) {
                return Some(sites[index]);
            }
            listed[sites.swap_remove(index)] = false;
        }
        None
    }

    fn crawl(&mut self) {
        const WHOLE_CRAWL: u32 = CELLS_PER_CRAWL * TICKS_PER_SECOND;
        self.organism.saved_crawl += self.scene.kreep;
        while self.organism.saved_crawl >= WHOLE_CRAWL {
            self.organism.saved_crawl -= WHOLE_CRAWL;
            // Only a bud, which gives warning, may take a marine's tile.
            if let Some(to) = self.choose_site()
                && self.scene.holder_of(to).is_none()
                && !self.scene.is_shut_door(to)
                && let Some(from) =
                    to.neighbours().into_iter().find(|&pos| self.scene.contents.get(pos) == TileContent::Cell)
            {
                self.set_content(to, TileContent::Cell);
                self.set_content(from, TileContent::Nothing);
                self.emit(Event::Ripened { at: to });
            }
        }
    }

    fn lob_spores(&mut self) {
        for mut spore in std::mem::take(&mut self.scene.spores) {
            spore.age += 1;
            if spore.age < spore.lands_at {
                self.scene.spores.push(spore);
            } else if is_free_floor(&self.scene, spore.to) {
                self.bud(spore.to);
            }
        }
        // The nests take turns, so that each lobs once a period.
        let nests = self.organism.nests.len() as u32;
        if nests == 0 || !(self.scene.tick + 1).is_multiple_of((SPORE_PERIOD / nests).max(1)) {
            return;
        }
        let marines: Vec<TilePos> = self.scene.marines().map(|(_, marine)| marine.tile).collect();
        let from = self.organism.nests.choose(&mut self.dice).map(|nest| nest.at);
        if let (Some(from), Some(target)) = (from, marines.choose(&mut self.dice)) {
            let scatter = -SPORE_SCATTER..=SPORE_SCATTER;
            let near = scatter
                .clone()
                .flat_map(|dy| scatter.clone().map(move |dx| TilePos::new(target.x + dx, target.y + dy)));
            let landings: Vec<TilePos> = near.filter(|&pos| is_free_floor(&self.scene, pos)).collect();
            if let Some(&to) = landings.choose(&mut self.dice) {
                self.scene.spores.push(Spore { from, to, age: 0, lands_at: SPORE_FLIGHT });
            }
        }
    }
}
