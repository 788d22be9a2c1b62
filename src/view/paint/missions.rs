//! A mission's airlocks, vents, wards and cargo, and the tether that revives a friend.

use super::Painter;
use crate::scene::{Site, SiteKind, Ward};
use crate::view::art::missions::{self as art, ink};
use crate::view::colour::Rgb;
use crate::view::danger::{Warnings, shows_flood};
use crate::view::palette::{self, ALARM, GOLD, SUPPLY};
use crate::view::space::{Px, px};

impl Painter<'_> {
    /// What is set into the floor and the walls. A warning or the KREEP hides it.
    pub(super) fn sites(&mut self, warnings: &Warnings) {
        let (scene, size) = (self.scene, self.size);
        for (pos, way) in self.effects.route.marks(scene).filter(|&(pos, _)| warnings.on(pos).is_none()) {
            let corner = self.corner(pos);
            art::CHEVRON
                .frame(size, 0)
                .facing(way)
                .each(|at, _| self.canvas.tint(corner + at, SUPPLY[0], 70));
        }
        for &Site { kind, at } in &scene.deck.sites {
            if warnings.on(at).is_some() || shows_flood(scene, at) || scene.contents.get(at).is_kreep() {
                continue;
            }
            let corner = self.corner(at);
            match kind {
                SiteKind::Airlock => {
                    art::AIRLOCK.frame(size, self.beat(40, 0) % 2).draw(self.canvas, corner, ink)
                }
                SiteKind::Vent => art::VENT.frame(size, 0).draw(self.canvas, corner, ink),
                SiteKind::Supply => self.brackets(corner, 0, SUPPLY[1].mix(Rgb::BLACK, 40)),
                SiteKind::Cargo | SiteKind::Ward | SiteKind::Wave | SiteKind::Queen => {}
            }
        }
        scene.wards().iter().for_each(|&ward| self.ward(ward));
    }

    /// It turns red, inside brackets, while something is at it.
    fn ward(&mut self, ward: Ward) {
        let (corner, is_attacked) = (self.corner(ward.at), ward.wound_timer.is_some());
        art::WARD.frame(self.size, 0).draw(self.canvas, corner, |letter| match letter {
            b'c' | b'b' | b'w' if ward.health == 0 => palette::SPACE,
            b'c' | b'b' if is_attacked => ALARM,
            _ => ink(letter),
        });
        if is_attacked {
            self.brackets(corner, 1 + self.beat(12, 0) as i32 % 2, ALARM);
        }
    }

    /// What shows over the marines, and in the dark.
    pub(super) fn objectives(&mut self) {
        let (scene, size) = (self.scene, self.size);
        for ward in scene.wards().iter().filter(|ward| ward.health < ward.full_health) {
            let colour = if ward.health <= ward.full_health / 3 { ALARM } else { art::WARD_LIGHT };
            self.meter(self.corner(ward.at) - px(0, 2), ward.health.into(), ward.full_health.into(), colour);
        }
        for cargo in scene.cargo() {
            let sheets = art::cargo(cargo.kind).sheets;
            if let Some(seat) = cargo.carrier {
                let over_the_head = self.place(scene.players[seat].at()) - px(size / 2, size);
                sheets.frame(size, 1).draw(self.canvas, over_the_head, ink);
            } else {
                let corner = self.corner(cargo.at);
                self.canvas.fill(corner, px(size, size), palette::SPACE);
                self.brackets(corner, 1, GOLD.mix(Rgb::BLACK, 45 * (self.beat(30, 0) as i32 % 2)));
                sheets.frame(size, 0).draw(self.canvas, corner, ink);
            }
        }
        for revival in scene.revivals() {
            let drone = scene.players[revival.seat].at();
            if let Some(helper) = revival.helper {
                for part in 2..5 {
                    self.canvas.set(self.place(drone.toward(scene.players[helper].at(), part, 7)), SUPPLY[0]);
                }
            }
            self.meter(
                self.place(drone) - px(size / 2, size / 2 + 2),
                revival.charge,
                revival.full_at,
                SUPPLY[0],
            );
        }
    }

    /// A bar a pixel wider than a tile on each side.
    fn meter(&mut self, corner: Px, part: u32, whole: u32, colour: Rgb) {
        let (at, width, height) = (corner - px(1, 0), self.size + 2, (self.size / 6).max(1));
        self.canvas.fill(at, px(width, height), palette::DARK_METAL);
        self.canvas.fill(at, px((width as u32 * part.min(whole)).div_ceil(whole) as i32, height), colour);
    }
}
