//! What lies on or is set into a tile: stains, machinery, crates and barrels.

use super::Painter;
use crate::scene::{Axis, Direction, Door, Mutator, Tile, TileContent, TilePos};
use crate::view::art::props;
use crate::view::colour::Rgb;
use crate::view::effects::Stain;
use crate::view::noise::roll;
use crate::view::palette::{self, kreep};
use crate::view::space::px;

const BELT: Rgb = Rgb(0x1a1e26);
const DOOR: [Rgb; 2] = [Rgb(0xc8982c), Rgb(0x8a6420)];

/// The inks of a prop.
fn shades([light, middle, dark]: [Rgb; 3]) -> impl Fn(u8) -> Rgb {
    move |ink| match ink {
        b'L' => light,
        b'm' => middle,
        b'g' => Rgb(0x80788a),
        b'y' => Rgb(0xf0c830),
        b'k' => Rgb(0x281410),
        _ => dark,
    }
}

impl Painter<'_> {
    pub(super) fn stain(&mut self, pos: TilePos) {
        let (colour, strength, drops) = match self.effects.stains.get(pos) {
            Stain::Clean => return,
            Stain::Slime => (kreep::FLESH, 16, 3),
            Stain::Splinters => (palette::WOOD[1], 35, 3),
            Stain::Scorch => (Rgb::BLACK, 40, 14),
            Stain::Remains(seat) => (palette::kit(self.scene, seat.into()).main, 28, 8),
        };
        if !self.scene.deck.tiles.get(pos).is_footing() {
            return;
        }
        let (corner, size) = (self.corner(pos), self.size);
        // Two rolls added together crowd the drops toward the middle.
        let scatter = |a, b| (roll(a, b, size) + roll(b, a, size + 1)) / 2;
        let mut stained = 0u128;
        for drop in 0..drops * size * size / 16 {
            let at = px(scatter(pos.x * 131 + drop, pos.y), scatter(pos.y * 137 + drop, pos.x + 200));
            let bit = 1 << (at.y * size + at.x);
            if stained & bit == 0 {
                self.canvas.tint(corner + at, colour, strength);
            }
            stained |= bit;
        }
    }

    pub(super) fn fitting(&mut self, pos: TilePos) {
        let (corner, size) = (self.corner(pos), self.size);
        match self.scene.deck.tiles.get(pos) {
            Tile::Grille(axis) => {
                let way = if axis == Axis::Horizontal { Direction::Right } else { Direction::Down };
                let inks = shades([palette::METAL, Rgb(0x788498), BELT]);
                props::GRILLE.frame(size, 0).facing(way).draw(self.canvas, corner, inks);
            }
            Tile::Door(axis) => self.door(pos, axis),
            Tile::Teleporter(pair) => {
                let colour = palette::TELEPORTERS[usize::from(pair) % 3];
                let heart = [colour.mix(Rgb::WHITE, 45), colour][self.beat(30, 0) % 2];
                let inks = shades([heart, colour.mix(Rgb::BLACK, 40), colour.mix(Rgb::BLACK, 78)]);
                props::TELEPORTER.frame(size, usize::from(pair) % 3).draw(self.canvas, corner, inks);
            }
            Tile::Conveyor(way) => {
                // A light that runs along the belt changes far fewer cells than a moving belt would.
                let (dx, dy) = way.delta();
                let lit =
                    (self.beat(12, 0) as i32 - pos.x * dx - pos.y * dy).rem_euclid(4) == 0 && !self.calm;
                let arrow = if lit {
                    Rgb(0xa8b8c8)
                } else if size < 6 {
                    Rgb(0x8494ac)
                } else {
                    Rgb(0x56647a)
                };
                let inks = shades([arrow, Rgb(0x323a48), BELT]);
                let carries_on = self.scene.deck.tiles.get(pos.next(way.opposite())) == Tile::Conveyor(way);
                let is_bare = size == 4 && (pos.x * dx + pos.y * dy) % 2 != 0 && carries_on;
                self.canvas.fill(corner, px(size, size), BELT);
                props::CONVEYOR.frame(size, is_bare.into()).facing(way).draw(self.canvas, corner, inks);
            }
            Tile::Outside | Tile::Wall | Tile::Floor | Tile::Pit => {}
        }
    }

    /// Two leaves that slide apart along a track.
    fn door(&mut self, pos: TilePos, axis: Axis) {
        let (corner, half) = (self.corner(pos), (self.size + 1) / 2);
        let gap = self.scene.doors.iter().find(|door| door.pos == pos).map_or(0, |door| i32::from(door.gap));
        let leaf = half - gap * half / i32::from(Door::OPEN);
        for along in 0..self.size {
            let from_post = along.min(self.size - 1 - along);
            // It is two pixels thick, or three where the tile has a middle one.
            for across in self.size / 2 - 1..=half {
                let layer = usize::from(across == half);
                let colour = match from_post {
                    n if n >= leaf && n == 0 => Rgb(0x48a868),
                    n if n >= leaf => BELT,
                    n if n == leaf - 1 => [Rgb(0xd8dce4), Rgb(0x8c94a4)][layer],
                    _ => DOOR[layer],
                };
                let at = if axis == Axis::Horizontal { px(along, across) } else { px(across, along) };
                self.canvas.set(corner + at, colour);
            }
        }
    }

    pub(super) fn content(&mut self, pos: TilePos) {
        let (corner, size) = (self.corner(pos), self.size);
        match self.scene.contents.get(pos) {
            TileContent::Nothing => {}
            TileContent::Crate => {
                let volatile = self.scene.info.mutators.has(Mutator::Volatile);
                props::CRATE.frame(size, volatile.into()).draw(self.canvas, corner, shades(palette::WOOD));
            }
            TileContent::Barrel => {
                props::BARREL.frame(size, 0).draw(self.canvas, corner, shades(palette::DRUM))
            }
            TileContent::Cell => self.cell(pos),
            TileContent::Nest { health } => self.nest(pos, health),
            TileContent::Bud { age, ripe_at } => self.bud(pos, age, ripe_at, false),
        }
    }
}
