//! The pixel look: one pane of a scene, painted from the floor up.

mod actors;
mod backdrop;
mod darkness;
mod fittings;
mod kreep;
mod signs;
mod sparks;

pub use backdrop::{backdrop, stars};
pub use signs::{badge, marker_room};

use super::canvas::Canvas;
use super::effects::Effects;
use super::space::{Pane, Px, Scale};
use crate::scene::{Mutator, Scene, TilePos, WorldPos};

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub scene: &'a Scene,
    pub effects: &'a Effects,
    pub pane: Pane,
    /// A tile's side: 4, 6 or 8.
    pub size: i32,
    pub calm: bool,
}

impl Painter<'_> {
    /// Paints the pane over `backdrop`, which is the deck with nothing on it.
    pub fn paint(&mut self, backdrop: &Canvas) {
        self.canvas.clip_to(self.pane.area);
        self.canvas.copy(backdrop, self.pane.shift);
        for pos in self.pane.tiles(self.scale(), &self.scene.deck) {
            self.stain(pos);
            self.fitting(pos);
            self.content(pos);
        }
        self.marines();
        self.bud_warnings();
        self.spores();
        self.drones();
        self.sparks();
        self.bolts();
        if self.scene.info.mutators.has(Mutator::Blackout) {
            self.darkness();
        }
        self.beacons();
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
