//! The pixel look: one pane of a scene, painted from the floor up.

mod actors;
mod backdrop;
mod creatures;
mod darkness;
mod fittings;
mod gear;
mod ghost;
mod hazards;
mod kreep;
mod missions;
mod queen;
mod signs;
mod sparks;
mod team_letters;

pub use backdrop::{backdrop, ground_in, stars};
pub use signs::minimap;

use super::canvas::Canvas;
use super::colour::Rgb;
use super::danger::{Warnings, shows_flood};
use super::effects::{Effects, Stain};
use super::palette;
use super::space::{Pane, Px, Scale, px};
use crate::scene::{Mutator, Scene, Tile, TileContent, TilePos, WorldPos};

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub scene: &'a Scene,
    pub effects: &'a Effects,
    pub pane: Pane,
    /// A tile's side: from 4 to 11.
    pub size: i32,
    pub calm: bool,
}

impl Painter<'_> {
    /// Paints the pane over `backdrop`, which is the deck with nothing on it.
    pub fn paint(&mut self, backdrop: &Canvas) {
        self.canvas.clip_to(self.pane.area);
        self.canvas.copy(backdrop, self.pane.shift);
        let warnings = Warnings::of(self.scene);
        self.tiles(&warnings);
        self.sites(&warnings);
        self.lids();
        self.team_letters();
        self.pickups();
        self.mines();
        self.sights();
        self.lashes();
        self.strikes();
        self.queen();
        self.creatures();
        self.marines();
        self.bud_warnings();
        self.spores();
        self.drones();
        self.sparks();
        self.bolts();
        if self.scene.info.mutators.has(Mutator::Blackout) {
            self.darkness(&warnings);
        }
        self.objectives();
        self.streaks();
        self.shells();
        self.beacons();
    }

    /// Most tiles are all backdrop, and are passed over quickly.
    fn tiles(&mut self, warnings: &Warnings) {
        let (scene, stains, warned) = (self.scene, &self.effects.stains, warnings.reach());
        for pos in self.pane.tiles(self.scale(), &scene.deck) {
            let is_bare =
                matches!(scene.deck.tiles.get(pos), Tile::Outside | Tile::Wall | Tile::Floor | Tile::Pit);
            if !is_bare || stains.get(pos) != Stain::Clean || warned.contains(px(pos.x, pos.y)) {
                self.ground(pos, warnings);
            }
            if scene.contents.get(pos) != TileContent::Nothing {
                self.content(pos);
            }
        }
    }

    /// What lies under whatever stands on a tile.
    fn ground(&mut self, pos: TilePos, warnings: &Warnings) {
        if shows_flood(self.scene, pos) {
            self.flood(pos);
            // A door still stops bolts.
            if matches!(self.scene.deck.tiles.get(pos), Tile::Door(_)) {
                self.fitting(pos);
            }
            return;
        }
        self.stain(pos);
        self.fitting(pos);
        if let Some(urgency) = warnings.on(pos) {
            self.warning(pos, urgency);
        }
    }

    /// Draws a body's `pixels`, and blackens the KREEP or the stripes beside them, so that it stands out.
    fn body(&mut self, corner: Px, pixels: &[(Px, u8)], colour_of: &dyn Fn(u8) -> Rgb) {
        for &(pixel, _) in pixels {
            for step in [px(0, -1), px(-1, 0), px(1, 0), px(0, 1)] {
                let at = corner + pixel + step;
                if palette::is_busy_ground(self.canvas.get(at)) {
                    self.canvas.set(at, palette::kreep::PUPIL);
                }
            }
        }
        pixels.iter().for_each(|&(at, ink)| self.canvas.set(corner + at, colour_of(ink)));
    }

    /// Whether `point` is in the pane, or within `tiles` of it.
    fn is_near(&self, point: WorldPos, tiles: i32) -> bool {
        let at = self.place(point);
        (self.pane.area.pin(at, Px::default()) - at).reach() <= tiles * self.size
    }

    fn scale(&self) -> Scale {
        Scale::square(self.size)
    }

    fn corner(&self, pos: TilePos) -> Px {
        self.scale().tile(pos) + self.pane.shift
    }

    fn place(&self, point: WorldPos) -> Px {
        self.scale().point(point) + self.pane.shift
    }

    /// Counts once in every `ticks`, starting `offset` ticks in. Calm mode stands still.
    fn beat(&self, ticks: u32, offset: i32) -> usize {
        let clock = if self.calm { 0 } else { self.effects.clock };
        ((clock + offset.unsigned_abs()) / ticks) as usize
    }
}
