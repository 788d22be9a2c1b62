//! The KREEP: cells that join their neighbours, nests, buds and spores.

use super::Painter;
use crate::scene::{Direction, TileContent, TilePos};
use crate::view::art;
use crate::view::colour::Rgb;
use crate::view::noise::roll;
use crate::view::palette::kreep::{EYE, FLESH, GLOW, LIGHT, PUPIL, RIM, VEIN};
use crate::view::space::{Px, px};

/// A pustule's colours through one slow pulse, and the ticks that each lasts.
const PULSE: [Rgb; 6] = [LIGHT, GLOW, LIGHT, FLESH, FLESH, FLESH];
const PULSE_BEAT: u32 = 22;

impl Painter<'_> {
    pub(super) fn cell(&mut self, pos: TilePos) {
        let (corner, size, last) = (self.corner(pos), self.size, self.size - 1);
        let open = |dx, dy| !self.scene.contents.get(TilePos::new(pos.x + dx, pos.y + dy)).is_alive();
        let (up, down, left, right) = (open(0, -1), open(0, 1), open(-1, 0), open(1, 0));
        // The pulse crosses the body as a wave.
        let pustule = PULSE[self.beat(PULSE_BEAT, (pos.x + pos.y) * 9) % PULSE.len()];
        let rounding = size / 4;
        let distance = |open: bool, pixels: i32| if open { pixels } else { size };
        art::kreep::FLESH.frame(size, roll(pos.x, pos.y, 4) as usize).each(|at, ink| {
            // Where there are pixels for it, an edge dips between two cells, so that each bulges.
            let dip = at.zip(px(size, size), |n, size| i32::from(size > 4 && (n == 0 || n == size - 1)));
            let (top, bottom) = (distance(up, at.y), distance(down, last - at.y));
            let side = distance(left, at.x).min(distance(right, last - at.x));
            let (top, bottom) = if side < size / 2 { (top, bottom) } else { (top - dip.x, bottom - dip.x) };
            let side = if top.min(bottom) < size / 2 { side } else { side - dip.y };
            // How far inside the outline this pixel is, with the corners cut.
            let depth = top.min(bottom).min(side).min(side + top.min(bottom) - rounding);
            let colour = match (depth, ink) {
                (..0, _) => Rgb::CLEAR,
                (0, _) if top < bottom && top <= side => LIGHT,
                (0, _) if bottom <= side => RIM,
                (0, _) => VEIN,
                (1, _) if bottom == 1 && size > 4 => VEIN,
                (_, b'v') => VEIN,
                (_, b'L') => LIGHT,
                (_, b'p') => pustule,
                _ => FLESH,
            };
            self.canvas.set(corner + at, colour);
        });
    }

    /// An eye that follows the nearest marine.
    pub(super) fn nest(&mut self, pos: TilePos, health: u8) {
        self.cell(pos);
        let (corner, size) = (self.corner(pos), self.size);
        let hurt = usize::from(health <= 66) + usize::from(health <= 33);
        let white = [EYE, Rgb(0xffe0d0), Rgb(0xffb8c0)][hurt];
        art::kreep::NEST.frame(size, hurt).draw(self.canvas, corner, |ink| match ink {
            b'e' => white,
            b'f' => FLESH,
            b'L' => LIGHT,
            _ => RIM,
        });
        let marines = self.scene.marines().map(|(_, marine)| marine.tile);
        let prey = marines.min_by_key(|tile| tile.distance(pos)).unwrap_or(pos);
        let glance = (prey.x - pos.x).signum();
        let (at, pupil) = match size {
            4 => (px(1 + glance.max(0), 1), px(1, 2)),
            _ => (px(size / 2 - 1 + glance, 2), px(2, size - 4)),
        };
        self.canvas.fill(corner + at, pupil, PUPIL);
    }

    pub(super) fn bud(&mut self, pos: TilePos, age: u8, ripe_at: u8, warning_only: bool) {
        let (corner, size) = (self.corner(pos), self.size);
        let renderer = (usize::from(age) * 3 / usize::from(ripe_at.max(1))).min(2);
        let bright = self.calm || age % 12 < 6;
        art::kreep::BUD.frame(size, renderer).draw(self.canvas, corner, |ink| match ink {
            b'w' if warning_only => GLOW,
            _ if warning_only => Rgb::CLEAR,
            b'w' => VEIN,
            b'p' if bright => Rgb(0xffe0f4),
            b'p' => GLOW,
            b'L' => LIGHT,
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

    /// A bud under a marine must still be seen.
    pub(super) fn bud_warnings(&mut self) {
        for (_, marine) in self.scene.marines() {
            if let TileContent::Bud { age, ripe_at } = self.scene.contents.get(marine.tile) {
                self.bud(marine.tile, age, ripe_at, true);
            }
        }
    }

    pub(super) fn spores(&mut self) {
        for spore in &self.scene.spores {
            let (age, whole) = (spore.age as i32, spore.lands_at.max(1) as i32);
            let ground = self.place(spore.from.centre().toward(spore.to.centre(), age, whole));
            let height = 8 * self.size * age * (whole - age) / (whole * whole);
            let ball = px(1, 1) * (self.size / 4 + 1);
            self.bud(spore.to, 0, 1, true);
            self.canvas.fill(ground - ball / 2, px(ball.x, 1), Rgb::BLACK);
            self.canvas.fill(ground - ball / 2 - px(0, height), ball, LIGHT);
            self.canvas.fill(ground - ball / 2 - px(0, height), ball - px(1, 1), GLOW);
        }
    }
}
