//! Marines, drones and bolts, and the signs of their state.

use super::Painter;
use crate::scene::{Body, Direction, Marine, Motion, Mutator, STEP_TICKS, Seat, TILE};
use crate::view::art::crew::{self, MarinePose};
use crate::view::art::{pickups, props};
use crate::view::colour::Rgb;
use crate::view::palette::{self, ALARM, FIRE, GOLD, SHIELD};
use crate::view::space::{Px, px};
use crate::view::{cues, teams};

impl Painter<'_> {
    pub(super) fn marines(&mut self) {
        let mut marines: Vec<_> = self.scene.marines().collect();
        marines.sort_by_key(|(_, marine)| (matches!(marine.motion, Motion::Leaping { .. }), marine.at.y));
        for (seat, marine) in marines {
            let ground = self.scale().marine(marine)
                + self.pane.shift
                + px(0, (self.pane.carried == Some(seat)).into());
            let corner = ground - px(0, self.lift(marine));
            if corner != ground {
                self.canvas.fill(ground + px(1, self.size - 1), px(self.size - 2, 1), Rgb::BLACK);
            }
            self.auras(seat, marine, corner);
            self.gauges(marine, corner);
            self.figure(seat, marine, corner);
            self.muzzle_flash(seat, corner);
        }
    }

    /// How far a leap has raised a marine.
    fn lift(&self, marine: &Marine) -> i32 {
        let Motion::Leaping { ticks, .. } = marine.motion else { return 0 };
        let (ticks, whole) = (ticks as i32 - 1, STEP_TICKS as i32 - 1);
        3 * self.size * ticks * (whole - ticks) / (whole * whole)
    }

    fn figure(&mut self, seat: Seat, marine: &Marine, corner: Px) {
        let (kit, helmet) = (palette::kit(self.scene, seat), self.scene.info.outfit(seat).helmet);
        let pose = MarinePose::of(marine);
        let is_rapid = marine.boosted || marine.rapid_timer > 0;
        let weapon = marine.weapon.map(|weapon| pickups::of(weapon.kind).colour);
        let mut pixels = Vec::with_capacity((self.size * self.size * 2) as usize);
        crew::trace(helmet, self.size, pose, |at, ink| pixels.push((at, ink)));
        self.body(corner, &pixels, &|ink| match ink {
            b'g' | b'G' if weapon.is_some() => weapon.unwrap_or(palette::METAL),
            b'g' if is_rapid => FIRE[2],
            b'G' if is_rapid => FIRE[1],
            b'G' if marine.ammo == Some(0) => palette::DARK_METAL,
            b'b' if marine.leap_timer > 0 => palette::DARK_METAL,
            _ if marine.stun_timer > 0 => crew::ink(&kit, ink).mix(palette::DARK_METAL, 50),
            _ => crew::ink(&kit, ink),
        });
    }

    /// What surrounds a marine: a shield, the mark, and the Company's landing lights.
    fn auras(&mut self, seat: Seat, marine: &Marine, corner: Px) {
        let size = self.size;
        if marine.shield {
            // At the smallest size a bright ring would swallow the marine.
            self.ring(
                corner + px(size, size) / 2,
                size * 3 / 4,
                SHIELD.mix(palette::SPACE, if size < 6 { 58 } else { 35 }),
            );
        }
        if self.scene.players[seat].marked {
            self.brackets(corner, 1, ALARM);
        }
        if let Some(extraction) =
            self.scene.extraction.filter(|extraction| self.scene.info.same_side(extraction.seat, seat))
        {
            let closing = if self.calm { 0 } else { extraction.ticks_left as i32 % 60 / 20 };
            self.brackets(corner, 2 + closing, GOLD);
        }
    }

    /// Four corners, `gap` pixels outside a tile.
    pub(super) fn brackets(&mut self, corner: Px, gap: i32, colour: Rgb) {
        let (near, far) = (-gap, self.size - 1 + gap);
        for (x, dx) in [(near, 1), (far, -1)] {
            for (y, dy) in [(near, 1), (far, -1)] {
                for arm in [px(0, 0), px(dx, 0), px(0, dy)] {
                    self.canvas.set(corner + px(x, y) + arm, colour);
                }
            }
        }
    }

    /// Stars over a stunned marine, sweat over a teetering one, and its ammunition below it.
    fn gauges(&mut self, marine: &Marine, corner: Px) {
        let size = self.size;
        if marine.stun_timer > 0 {
            self.stars(corner);
        }
        if matches!(marine.motion, Motion::Teetering { .. }) {
            self.canvas.fill(corner + px(size / 2, -2 - size / 2), px(1, size / 2 - 1), Rgb::WHITE);
            self.canvas.set(corner + px(size / 2, -2), Rgb::WHITE);
        }
        if let Some(ammo) = marine.ammo {
            for round in 0..i32::from(Marine::MAGAZINE) {
                let colour = if round < i32::from(ammo) { GOLD } else { Rgb(0x4c3428) };
                self.canvas.set(corner + px(size / 2 - 3 + round, size + i32::from(size > 4)), colour);
            }
        }
    }

    /// They circle over a stunned marine or a dazed creature.
    pub(super) fn stars(&mut self, corner: Px) {
        let turn = (self.beat(4, 0) % self.size as usize) as i32;
        self.canvas.set(corner + px(turn, -2), GOLD);
        self.canvas.set(corner + px((turn + self.size / 2) % self.size, -1), Rgb::WHITE);
    }

    fn muzzle_flash(&mut self, seat: Seat, corner: Px) {
        let Some((way, age)) = cues::muzzle(self.scene, self.effects, seat) else { return };
        let flash = props::FLASH.frame(self.size, usize::from(self.calm || age >= 2));
        let (length, breadth) = (flash.size().x, flash.size().y);
        let ends = [way, way.opposite()];
        for way in &ends[..1 + usize::from(self.scene.info.mutators.has(Mutator::TailGun))] {
            // It starts beyond the muzzle, which is a pixel outside the tile.
            let place = |sign: i32| match sign {
                1 => self.size + 1,
                -1 => -1 - length,
                _ => self.size / 2 - breadth / 2,
            };
            let (dx, dy) = way.delta();
            flash
                .facing(*way)
                .draw(self.canvas, corner + px(place(dx), place(dy)), |ink| FIRE[usize::from(ink != b'L')]);
        }
    }

    pub(super) fn drones(&mut self) {
        for (seat, player) in self.scene.players.iter().enumerate() {
            let (kit, at) = (palette::kit(self.scene, seat), self.place(player.at()));
            let Body::Drone(drone) = player.body else { continue };
            if drone.dashing {
                for back in 1..=self.size * 3 / 2 {
                    let behind = px(drone.heading.x, drone.heading.y) * back / TILE;
                    self.canvas.set(at - behind, if back < self.size { Rgb::WHITE } else { kit.main });
                }
            }
            let sprite = crew::DRONE.frame(self.size, self.beat(8, 0) % 2);
            // A dark edge keeps it in sight over the KREEP.
            for way in Direction::ALL {
                sprite.draw_centred(self.canvas, at + Px::toward(way), |_| palette::PANEL);
            }
            sprite.draw_centred(self.canvas, at, |ink| match ink {
                // The eye is lit while a dash is ready.
                b'V' if drone.dash_timer == 0 => Rgb::WHITE,
                b'V' => kit.shade.mix(Rgb::BLACK, 50),
                b'r' if player.marked => ALARM,
                _ => crew::ink(&kit, ink),
            });
        }
    }

    pub(super) fn beacons(&mut self) {
        for (seat, player) in self.scene.players.iter().enumerate() {
            let Body::Drone(drone) = player.body else { continue };
            if let Some(beacon) = drone.beacon {
                let at = self.place(beacon);
                for way in Direction::ALL {
                    self.canvas
                        .set(at + Px::toward(way) * (self.size / 2), palette::kit(self.scene, seat).main);
                }
            }
        }
    }

    pub(super) fn bolts(&mut self) {
        for bolt in self.scene.bolts.iter().filter(|_| self.scene.outcome.is_none()) {
            let (kit, at) = (palette::kit(self.scene, bolt.owner), self.place(bolt.at));
            let sprite = props::BOLT.frame(self.size, 0);
            // The head is where the bolt hits, and the tail trails behind it.
            let centre = at - Px::toward(bolt.direction) * (sprite.size().x / 2 - 1);
            sprite.facing(bolt.direction).draw_centred(self.canvas, centre, |ink| match ink {
                b'L' => Rgb::WHITE,
                b'm' => teams::side_rgb(self.scene, bolt.owner),
                _ => self.scene.info.team_of(bolt.owner).map_or(kit.shade, teams::rgb),
            });
        }
    }
}
