//! The KREEP: cells that join their neighbours, nests, buds and spores.

use std::sync::OnceLock;

use super::Painter;
use crate::scene::{Direction, TileContent, TilePos};
use crate::view::art;
use crate::view::canvas::Canvas;
use crate::view::colour::Rgb;
use crate::view::danger;
use crate::view::layout::LARGEST_PAINTED;
use crate::view::noise::roll;
use crate::view::palette::kreep::{EYE, FLESH, GLOW, LIGHT, PALE, PUPIL, RIM, SHEEN, VEIN};
use crate::view::space::{Area, Px, px};

/// A pustule is lit for this many ticks, and then dark for as many.
const PULSE_BEAT: u32 = 72;

/// All that a cell's picture depends on.
#[derive(Clone, Copy)]
struct CellLook {
    size: i32,
    /// The sides with no KREEP beyond them, a bit each, in the order of [`SIDES`].
    open: u8,
    texture: u8,
    is_lit: bool,
}

const SIDES: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// By tile size, the pixels of all 128 looks. A frame may show hundreds, so they lie close together.
static CELL_PICTURES: [OnceLock<Vec<Rgb>>; LARGEST_PAINTED as usize + 1] = [const { OnceLock::new() }; _];

impl CellLook {
    fn pixels(self) -> &'static [Rgb] {
        let (size, length) = (self.size, (self.size * self.size) as usize);
        let all = CELL_PICTURES[size as usize].get_or_init(|| {
            let look = |n: u8| Self { size, open: n >> 3, texture: n >> 1 & 3, is_lit: n & 1 == 1 };
            (0..128).flat_map(|number| look(number).picture().pixels().to_vec()).collect()
        });
        &all[usize::from(self.open << 3 | self.texture << 1 | u8::from(self.is_lit)) * length..][..length]
    }

    fn picture(self) -> Canvas {
        let (size, last, pustule) = (self.size, self.size - 1, if self.is_lit { SHEEN } else { FLESH });
        let [up, down, left, right] = [1, 2, 4, 8].map(|side| self.open & side != 0);
        let sprite = art::kreep::FLESH.frame(size, self.texture.into());
        let mut canvas = Canvas::new(px(size, size), Rgb::CLEAR);
        let rounding = size / 4;
        let distance = |open: bool, pixels: i32| if open { pixels } else { size };
        let flesh = |ink| match ink {
            b'v' => VEIN,
            b'L' => SHEEN,
            b'p' => pustule,
            _ => FLESH,
        };
        sprite.each(|at, ink| {
            // Where there are pixels for it, an edge dips between two cells, so that each bulges.
            let dip = at.zip(px(size, size), |n, size| i32::from(size > 4 && (n == 0 || n == size - 1)));
            let (top, bottom) = (distance(up, at.y), distance(down, last - at.y));
            let side = distance(left, at.x).min(distance(right, last - at.x));
            let (top, bottom) = if side < size / 2 { (top, bottom) } else { (top - dip.x, bottom - dip.x) };
            let side = if top.min(bottom) < size / 2 { side } else { side - dip.y };
            // How far inside the outline this pixel is, with the corners cut.
            let depth = top.min(bottom).min(side).min(side + top.min(bottom) - rounding);
            let colour = match depth {
                ..0 => Rgb::CLEAR,
                0 if top < bottom && top <= side => SHEEN,
                0 if bottom <= side => RIM,
                0 => VEIN,
                1 if bottom == 1 && size > 4 => VEIN,
                _ => flesh(ink),
            };
            canvas.set(at, colour);
        });
        canvas
    }
}

impl Painter<'_> {
    pub(super) fn cell(&mut self, pos: TilePos) {
        let is_open = |side| !self.scene.contents.get(pos.next(side)).is_alive();
        let look = CellLook {
            size: self.size,
            open: SIDES.into_iter().zip(0..).map(|(side, bit)| u8::from(is_open(side)) << bit).sum(),
            texture: roll(pos.x, pos.y, 4) as u8,
            // The pulse crosses the body as a wave.
            is_lit: self.beat(PULSE_BEAT, (pos.x + pos.y) * 12).is_multiple_of(2),
        };
        self.canvas.stamp(look.pixels(), Area { at: self.corner(pos), size: self.scale().0 });
    }

    /// An eye that follows the nearest marine.
    pub(super) fn nest(&mut self, pos: TilePos, health: u8) {
        self.cell(pos);
        let (corner, size) = (self.corner(pos), self.size);
        let wounds = art::kreep::wounds(health);
        let white = [EYE, EYE, Rgb(0xffe0d0), Rgb(0xffb8c0)][wounds];
        art::kreep::NEST.frame(size, wounds).draw(self.canvas, corner, |ink| match ink {
            b'e' => white,
            b'w' => Rgb(0xe02850),
            b'L' => LIGHT,
            _ => PUPIL,
        });
        let marines = self.scene.marines().map(|(_, marine)| marine.tile);
        let prey = marines.min_by_key(|tile| tile.distance(pos)).unwrap_or(pos);
        let glance = (prey.x - pos.x).signum();
        let (at, pupil) = match size {
            4 => (px(1 + glance.max(0), 1), px(1, 2)),
            5 => (px(2 + glance, 1), px(1, 3)),
            _ => (px(size / 2 - 1 + glance, 2), px(2 + size % 2, size - 4)),
        };
        self.canvas.fill(corner + at, pupil, PUPIL);
    }

    /// The armour that closes over the side that a nest is being hit from.
    pub(super) fn lids(&mut self) {
        for eye in &self.scene.eyes {
            let sprite = art::kreep::LID.frame(self.size, art::kreep::lid_frame(eye.hits_left));
            let corner = self.corner(eye.nest) - px(1, 1);
            sprite.facing(eye.side).draw(self.canvas, corner, art::creatures::ink);
        }
    }

    pub(super) fn bud(&mut self, pos: TilePos, age: u8, ripe_at: u8, warning_only: bool) {
        let (corner, size) = (self.corner(pos), self.size);
        let stage = (usize::from(age) * 3 / usize::from(ripe_at.max(1))).min(2);
        let bright = self.calm || age % 12 < 6;
        art::kreep::BUD.frame(size, stage).draw(self.canvas, corner, |ink| match ink {
            b'w' if warning_only => GLOW,
            _ if warning_only => Rgb::CLEAR,
            b'w' => VEIN,
            b'p' if bright && stage == 2 => PALE,
            b'p' if bright || stage == 2 => GLOW,
            b'p' => LIGHT,
            b'L' if stage == 2 => LIGHT,
            b'L' => SHEEN,
            _ => FLESH,
        });
        if !warning_only {
            self.stalk(pos);
        }
    }

    /// Joins a bud to a cell beside it.
    fn stalk(&mut self, pos: TilePos) {
        let parent =
            Direction::ALL.into_iter().find(|&way| self.scene.contents.get(pos.next(way)).is_alive());
        let Some(way) = parent.map(Px::toward) else { return };
        let (half, length) = (self.size / 2, self.size / 4);
        let start = |sign: i32| [0, half - 1, self.size - length][(sign + 1) as usize];
        let extent = |sign: i32| if sign == 0 { 2 } else { length };
        let at = self.corner(pos) + px(start(way.x), start(way.y));
        self.canvas.fill(at, px(extent(way.x), extent(way.y)), FLESH);
    }

    /// The corners of a bud under a marine, and of the buds that are still to land.
    pub(super) fn bud_warnings(&mut self) {
        for pos in danger::coming_buds(self.scene) {
            let ink = |ink| if ink == b'w' { GLOW } else { SHEEN };
            let corner = self.corner(pos);
            art::kreep::BUD.frame(self.size, 0).draw(self.canvas, corner, ink);
        }
        for (_, marine) in self.scene.marines() {
            if let TileContent::Bud { age, ripe_at } = self.scene.contents.get(marine.tile) {
                self.bud(marine.tile, age, ripe_at, true);
            }
        }
    }

    pub(super) fn spores(&mut self) {
        for spore in &self.scene.spores {
            self.lobbed([spore.from, spore.to], spore.age, spore.lands_at, [LIGHT, GLOW]);
        }
    }
}
