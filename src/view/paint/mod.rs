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
use super::danger::{Warnings, shows_flood};
use super::effects::Effects;
use super::palette;
use super::space::{Pane, Px, Scale};
use crate::scene::{Direction, Mutator, Scene, Tile, TilePos, WorldPos};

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
        for pos in self.pane.tiles(self.scale(), &self.scene.deck) {
            self.ground(pos, &warnings);
            self.content(pos);
        }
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

    /// Blackens the KREEP or the stripes beside a pixel, so that a body drawn there stands out from them.
    fn shade_around(&mut self, pixel: Px) {
        for at in Direction::ALL.map(|way| pixel + Px::toward(way)) {
            if palette::is_busy_ground(self.canvas.get(at)) {
                self.canvas.set(at, palette::kreep::PUPIL);
            }
        }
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
