//! The organism: how fast it grows, where it buds, and whom it consumes.

use rand::RngExt;

use super::harm::Blow;
use super::mutators::CELLS_PER_CRAWL;
use super::paths::Travel;
use super::round::Round;
use crate::scene::{
    Attacker, Cause, CreatureKind, Event, Grid, MAX_SEATS, Mutator, Scene, TICKS_PER_SECOND, TileContent,
    TilePos,
};

/// Growth is saved up in millionths of a bud.
const WHOLE_BUD: u64 = 1_000_000;
/// Each bud takes the nearest to a marine of this many random sites, which is the KREEP's lean.
const SITES_COMPARED: usize = 2;
/// How fast the KREEP grows and hatches, in percent, by the number of marines who are fighting it.
const PACE: [u32; MAX_SEATS + 1] = [22, 22, 36, 52, 100, 112, 122, 130, 136];
/// A marine counts as fighting for this long after a burn, and after the round's start.
const FIGHTING: u32 = 6 * TICKS_PER_SECOND;
/// A bud takes this many times as long to force a shut door.
const DOOR_SLOWNESS: u8 = 4;

#[derive(Clone, Copy, Debug)]
struct Bud {
    at: TilePos,
    sown_by: Option<CreatureKind>,
}

/// Lists of what the grid holds, so that no tick has to search the whole deck.
#[derive(Clone, Debug)]
pub struct Organism {
    /// The level's, the difficulty's and the survival run's scales together, in percent.
    growth: u64,
    saved_growth: u64,
    saved_crawl: u32,
    buds: Vec<Bud>,
    /// Every tile that could bud, among some that no longer can. Those are dropped when drawn.
    sites: Vec<TilePos>,
    listed: Grid<bool>,
}

impl Organism {
    pub fn new(scene: &Scene, growth: u64) -> Self {
        let contents = &scene.contents;
        let mut organism = Self {
            growth,
            saved_growth: 0,
            saved_crawl: 0,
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

pub fn is_free_floor(scene: &Scene, pos: TilePos) -> bool {
    scene.deck.tiles.get(pos).is_footing()
        && scene.contents.get(pos) == TileContent::Nothing
        && !scene.is_flooded(pos)
        && !scene.has_queen_on(pos)
}

fn can_bud(scene: &Scene, pos: TilePos) -> bool {
    is_free_floor(scene, pos) && pos.neighbours().iter().any(|&beside| scene.contents.get(beside).is_alive())
}

impl Round {
    /// The one way to change what stands on a tile, so that the counts and lists stay true.
    pub fn set_content(&mut self, pos: TilePos, content: TileContent) {
        let old = std::mem::replace(&mut self.scene.contents[pos], content);
        self.scene.kreep = self.scene.kreep + u32::from(content.is_alive()) - u32::from(old.is_alive());
        self.scene.nests -= u32::from(old.is_nest());
        // A ripe bud has left the list already.
        if matches!(old, TileContent::Bud { age, ripe_at } if age < ripe_at) {
            self.organism.buds.retain(|bud| bud.at != pos);
        }
        for tile in std::iter::once(pos).chain(pos.neighbours()) {
            self.organism.consider(&self.scene, tile);
        }
    }

    /// Plants a bud away from the rest, if `at` is free and a marine could walk there to burn it.
    pub fn sow(&mut self, at: TilePos, sown_by: Option<CreatureKind>) {
        if is_free_floor(&self.scene, at)
            && !self.is_beside_a_safe_marine(at)
            && self.steps_to_prey(at, Travel::Ground).is_some()
        {
            self.bud(at, sown_by);
        }
    }

    /// Removes a bud or a cell for nobody's credit. The last cell is left for a marine.
    pub fn clear_growth(&mut self, at: TilePos) {
        let content = self.scene.contents.get(at);
        if content.is_low() && (content != TileContent::Cell || self.scene.kreep > 1) {
            self.set_content(at, TileContent::Nothing);
        }
    }

    fn is_beside_a_safe_marine(&self, pos: TilePos) -> bool {
        self.scene.marines().any(|(_, marine)| marine.safe_timer > 0 && marine.tile.distance(pos) <= 1)
    }

    /// A bud there, under a passing friend, would carry the KREEP to a marine who has yet to move.
    fn is_beside_a_safe_spawn(&self, pos: TilePos) -> bool {
        self.scene.marines().any(|(seat, marine)| {
            marine.safe_timer > 0 && marine.tile == self.players[seat].spawn && marine.tile.distance(pos) == 1
        })
    }

    pub fn grow_kreep(&mut self) {
        if self.scene.is_purged() && self.ends_with_the_kreep() {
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
            if !self.is_beside_a_safe_marine(site) {
                self.bud(site, None);
            }
        }
        if self.has(Mutator::Chaos) {
            self.crawl();
        }
        if self.has(Mutator::Spores) {
            self.lob_spores();
        }
    }

    /// With nothing left to feed them, buds, spores, creatures and lashes die too.
    pub fn wither(&mut self) {
        self.scene.spores.clear();
        self.scene.lashes.clear();
        for creature in std::mem::take(&mut self.scene.creatures) {
            self.emit(creature.slain(None));
        }
        for bud in std::mem::take(&mut self.organism.buds) {
            self.set_content(bud.at, TileContent::Nothing);
        }
    }

    /// It follows the marines who have burned something lately, so that a death or a lost newcomer
    /// does not sink the rest.
    pub fn pace(&self) -> u32 {
        let is_fighting = |&seat: &usize| self.scene.tick - self.players[seat].last_burn < FIGHTING;
        self.mission_pace().unwrap_or_else(|| PACE[self.contenders().filter(is_fighting).count()])
    }

    fn growth_this_tick(&self) -> u64 {
        let rules = &self.rules.kreep;
        let nests = u64::from(self.scene.nests);
        let cells = u64::from(self.scene.kreep) - nests;

        let a_second = WHOLE_BUD * nests * u64::from(rules.nest_rate) / 100
            + WHOLE_BUD * cells / u64::from(rules.cells_per_bud);
        let quickened = a_second * u64::from(rules.doubling + self.scene.tick) / u64::from(rules.doubling);
        quickened / u64::from(TICKS_PER_SECOND) * u64::from(self.pace()) / 100 * self.organism.growth / 100
    }

    fn ripen_buds(&mut self) {
        let contents = &mut self.scene.contents;
        let is_ripe = |bud: &mut Bud| {
            let TileContent::Bud { age, ripe_at } = &mut contents[bud.at] else { return true };
            *age += 1;
            age == ripe_at
        };
        let ripe: Vec<Bud> = self.organism.buds.extract_if(.., is_ripe).collect();
        for Bud { at, sown_by } in ripe {
            let blow = Blow { kind: sown_by.map(Attacker::Creature), ..Blow::of(Cause::Kreep) };
            let victim = self.scene.marines().find(|(_, marine)| marine.tile == at).map(|(seat, _)| seat);
            if victim.is_none_or(|seat| self.strike(seat, blow)) {
                self.set_content(at, TileContent::Cell);
                self.emit(Event::Ripened { at });
            } else {
                self.set_content(at, TileContent::Nothing);
            }
        }
    }

    fn bud_under_marines(&mut self) {
        for seat in self.seats() {
            if let Some(marine) = self.marine(seat)
                && marine.at.tile() == marine.tile
                && !marine.is_leaping()
                && can_bud(&self.scene, marine.tile)
                && !self.is_beside_a_safe_spawn(marine.tile)
            {
                self.bud(marine.tile, None);
            }
        }
    }

    fn bud(&mut self, at: TilePos, sown_by: Option<CreatureKind>) {
        let slowness = if self.scene.is_shut_door(at) { DOOR_SLOWNESS } else { 1 };
        self.set_content(
            at,
            TileContent::Bud { age: 0, ripe_at: self.rules.kreep.bud.saturating_mul(slowness) },
        );
        self.organism.buds.push(Bud { at, sown_by });
        self.emit(Event::Budded { at });
    }

    fn choose_site(&mut self) -> Option<TilePos> {
        let sites = [(); SITES_COMPARED].map(|()| self.draw_site());
        sites.into_iter().flatten().min_by_key(|&site| self.distance_to_a_marine(site))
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
                && !self.is_beside_a_safe_marine(to)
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
}
