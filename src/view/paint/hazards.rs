//! Tiles that kill: the stripes that warn of it, the flood and the lash.

use super::Painter;
use crate::scene::{Direction, Lane, Tile, TilePos};
use crate::view::art;
use crate::view::colour::Rgb;
use crate::view::danger::{Urgency, shows_flood};
use crate::view::noise::roll;
use crate::view::palette::{danger, kreep};
use crate::view::space::{Area, Px, px};

impl Painter<'_> {
    /// Slanting stripes that run on from tile to tile, and grow thicker and hotter as the time runs out.
    pub(super) fn warning(&mut self, pos: TilePos, urgency: Urgency) {
        let (corner, size) = (self.corner(pos), self.size);
        let (thin, thick) = ((size + 1) / 4, size / 2);
        let (width, stripe, ground) = match urgency {
            Urgency::Early => (thin, danger::RED, Rgb::CLEAR),
            Urgency::Coming => (thin, danger::HOT, danger::GROUND),
            Urgency::Soon => (thick, danger::HOT, danger::GROUND),
            Urgency::Now if self.calm => (thick, danger::HOT, danger::RED),
            Urgency::Now => (thick, danger::WHITE_HOT, danger::RED),
            Urgency::Struck => (0, Rgb::CLEAR, danger::GROUND),
        };
        // A pit, a door or a teleporter must still be seen between the stripes.
        let is_bare = matches!(self.scene.deck.tiles.get(pos), Tile::Floor | Tile::Conveyor(_));
        let ground = if is_bare { ground } else { Rgb::CLEAR };
        for at in Area::sized(px(size, size)).points() {
            self.canvas.set(corner + at, if (at.x + at.y) % size < width { stripe } else { ground });
        }
    }

    /// Waves, with a hot line along the shore.
    pub(super) fn flood(&mut self, pos: TilePos) {
        let (corner, size) = (self.corner(pos), self.size);
        self.canvas.fill(corner, px(size, size), danger::DEPTHS);
        let waves =
            art::kreep::WAVES.frame(size, if size == 4 { roll(pos.x, pos.y, 3) } else { pos.x % 2 } as usize);
        waves.draw(self.canvas, corner, |_| danger::RIPPLE);
        for way in Direction::ALL {
            let next = pos.next(way);
            if !shows_flood(self.scene, next) && !self.scene.deck.tiles.get(next).is_opaque() {
                let step = Px::toward(way);
                let at = step.zip(px(0, 0), i32::max) * (size - 1);
                let edge = if step.x == 0 { px(size, 1) } else { px(1, size) };
                self.canvas.fill(corner + at, edge, danger::HOT);
            }
        }
    }

    pub(super) fn lashes(&mut self) {
        for lash in &self.scene.lashes {
            let (way, root) = (lash.lane.direction, lash.lane.from.next(lash.lane.direction.opposite()));
            let frame = usize::from(lash.age * 2 >= lash.strikes_at);
            let (sprite, corner) = (art::kreep::ROOT.frame(self.size, frame).facing(way), self.corner(root));
            // A nest's own eye matters more than the root.
            if !self.scene.contents.get(root).is_nest() {
                self.body(corner, &sprite.pixels(), &art::creatures::ink);
            }
            if lash.is_striking() {
                let core = if self.calm { kreep::HOT } else { kreep::PALE };
                self.tendril(lash.lane, 100, [core, kreep::HOT]);
            }
        }
    }

    /// The first `percent` of a tendril down `lane`.
    pub(super) fn tendril(&mut self, lane: Lane, percent: i32, [core, skin]: [Rgb; 2]) {
        let tiles = (lane.from.distance(lane.to) + 1) * percent / 100;
        for (pos, count) in lane.tiles().zip(1..=tiles) {
            let sprite =
                art::kreep::TENDRIL.frame(self.size, if count == tiles { 2 } else { count as usize % 2 });
            let corner = self.corner(pos);
            sprite.facing(lane.direction).draw(
                self.canvas,
                corner,
                |ink| if ink == b'p' { core } else { skin },
            );
        }
    }
}
