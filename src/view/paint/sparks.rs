//! Short effects. Each is drawn from its age alone, so nothing is simulated between frames.

use super::Painter;
use crate::scene::{Direction, Lash};
use crate::view::art::crew::{self, MarinePose};
use crate::view::colour::Rgb;
use crate::view::effects::{EffectKind, Streak, VisualEffect};
use crate::view::noise::roll;
use crate::view::palette::{self, FIRE, GOLD, kreep};
use crate::view::space::{Area, Px, px};

/// From 0 to 100 as `percent` is, but quickly at first.
fn eased(percent: i32) -> i32 {
    100 - (100 - percent).pow(2) / 100
}

/// Full for most of an effect, then in two steps to dark. Few steps change few cells.
fn faded(colour: Rgb, percent: i32) -> Rgb {
    colour.mix(palette::SPACE, [0, 0, 25, 55][percent as usize / 25 % 4])
}

impl Painter<'_> {
    pub(super) fn sparks(&mut self) {
        for effect in &self.effects.live {
            let (at, size) = (self.place(effect.at), self.size);
            let done = effect.percent_done();
            match effect.kind {
                EffectKind::Trail { colour, to } => self.trail(at, self.place(to), done, colour),
                _ if !self.is_near(effect.at, 3) => {}
                EffectKind::Muzzle(..) | EffectKind::Streak(..) => {}
                EffectKind::Burst { colour, bits, reach } => {
                    self.burst(effect, faded(colour, done), bits, reach * eased(done))
                }
                EffectKind::Ring { colour, reach } => {
                    self.ring(at, 1 + size * reach * eased(done) / 1000, faded(colour, done));
                }
                EffectKind::Arrival(colour) => {
                    self.ring(at, size * (200 - eased(done) * 3 / 2) / 100, colour)
                }
                EffectKind::Blast => self.blast(effect, done),
                EffectKind::Flinch if self.calm => {}
                EffectKind::Flinch => {
                    for pixel in (Area { at: at - px(size, size) / 2, size: px(size, size) }).points() {
                        // The floor at its rounded corners stays dark.
                        if self.canvas.get(pixel).luma() >= kreep::FLESH.luma() {
                            self.canvas.tint(pixel, kreep::GLOW, 55);
                        }
                    }
                }
                EffectKind::Fall(seat) => {
                    let (kit, middle) = (palette::kit(self.scene, seat), px(size, size) / 2);
                    let facing = [Direction::Down, Direction::Left, Direction::Up, Direction::Right]
                        [done as usize / 25];
                    let helmet = self.scene.info.outfit(seat).helmet;
                    crew::trace(helmet, size, MarinePose { facing, stride: 0 }, |offset, ink| {
                        let shrunk = (offset - middle) * (100 - done) / 100;
                        self.canvas.set(at + shrunk, faded(crew::ink(&kit, ink), done));
                    });
                }
                EffectKind::Beam => {
                    let half = (size * done.min(100 - done) / 15).min(size * 3 / 4);
                    let top = self.pane.area.at.y;
                    let beam = Area { at: px(at.x - half, top), size: px(2 * half, at.y + size / 2 - top) };
                    beam.points().for_each(|pixel| self.canvas.tint(pixel, GOLD, 45));
                }
            }
        }
    }

    /// Effects along a lane. They give their own light.
    pub(super) fn streaks(&mut self) {
        for effect in &self.effects.live {
            let EffectKind::Streak(streak, lane) = effect.kind else { continue };
            let done = effect.percent_done();
            match streak {
                Streak::Flame => self.flame(lane, done, effect.seed),
                Streak::Rail(seat) => self.rail(seat, lane, done),
                Streak::Recoil if effect.age < Lash::STRIKE => {}
                Streak::Recoil => self.tendril(lane, 100 - done, [kreep::SHEEN, Rgb::CLEAR]),
            }
        }
    }

    /// `reach` is in thousandths of a tile.
    fn burst(&mut self, effect: &VisualEffect, colour: Rgb, bits: i32, reach: i32) {
        let at = self.place(effect.at);
        for bit in 0..bits * self.size / 4 {
            let aim = px(roll(effect.seed, bit, 201) - 100, roll(bit, effect.seed, 201) - 100);
            let length = (aim.x.pow(2) + aim.y.pow(2)).isqrt().max(100);
            let side = 1 + i32::from(self.size >= 8 && bit % 4 == 0 && effect.age < 8);
            self.canvas.fill(at + aim * (self.size * reach) / (length * 1000), px(side, side), colour);
        }
    }

    /// A circle around a tile's middle, which at an even size is the corner between four pixels.
    pub(super) fn ring(&mut self, centre: Px, radius: i32, colour: Rgb) {
        let even = 1 - self.size % 2;
        for a in 0..radius {
            let b = (((2 * radius + 1 - even).pow(2) - (2 * a + even).pow(2) - 1 + even).isqrt() - even) / 2;
            if a > b {
                break;
            }
            for (x, y) in [(a, b), (b, a)] {
                for offset in [px(x, y), px(-even - x, y), px(x, -even - y), px(-even - x, -even - y)] {
                    self.canvas.set(centre + offset, colour);
                }
            }
        }
    }

    /// Dots from `from` to `to`, which are drawn in toward the end.
    fn trail(&mut self, from: Px, to: Px, done: i32, colour: Rgb) {
        let dots = ((to - from).reach() / 3).max(1);
        for dot in dots * done / 100..dots {
            self.canvas.set(from + (to - from) * dot / dots, colour);
        }
    }

    /// A ragged ball of fire over the nine tiles, which cools and hollows into smoke.
    fn blast(&mut self, effect: &VisualEffect, done: i32) {
        let (at, reach) = (self.place(effect.at), self.size * 3 / 2);
        let done = done / 10 * 10;
        for offset in (Area { at: px(-reach, -reach), size: px(reach, reach) * 2 }).points() {
            let distance = ((2 * offset.x + 1).pow(2) + (2 * offset.y + 1).pow(2)).isqrt() * 50 / reach;
            let lump = (offset + px(reach, reach)) / (self.size / 3);
            let out = distance + roll(effect.seed ^ lump.x, lump.y, 30) - 15;
            if out > (85 + done * 2).min(118) || out < (done - 40) * 2 {
                continue;
            }
            let heat = ((out / 2 + done) / 28).max(if self.calm { 3 } else { 0 });
            self.canvas.set(at + offset, FIRE[heat.clamp(0, 4) as usize]);
        }
    }
}
