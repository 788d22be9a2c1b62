//! Supply drops, pickups, and the weapons' sights, mines, shells, flames and beams.

use super::Painter;
use crate::scene::{Direction, Lane, Pickup, Seat, TileContent, TilePos};
use crate::view::art::pickups::{self, AimMark, DROP, MINE};
use crate::view::colour::Rgb;
use crate::view::noise::roll;
use crate::view::palette::{self, ALARM, FIRE, SUPPLY};
use crate::view::space::{Area, Px, px};

impl Painter<'_> {
    pub(super) fn pickups(&mut self) {
        for pickup in &self.scene.pickups {
            match pickup.has_landed() {
                _ if !self.is_near(pickup.at.centre(), 2) => {}
                true => self.pickup(pickup),
                false => self.drop_mark(pickup),
            }
        }
    }

    /// An arrow, between corners that close in until they become the pickup's frame.
    fn drop_mark(&mut self, pickup: &Pickup) {
        let corner = self.corner(pickup.at);
        let left = (pickup.lands_at - pickup.age) * 3 / (pickup.lands_at + 1);
        self.brackets(corner, 1 + left as i32, SUPPLY[0]);
        DROP.frame(self.size, 0).draw(self.canvas, corner, |_| SUPPLY[1]);
    }

    /// Every pickup lies in the same green frame, a pixel outside its tile.
    fn pickup(&mut self, pickup: &Pickup) {
        let (art, corner, size) = (pickups::of(pickup.kind), self.corner(pickup.at), self.size);
        let is_faint = pickups::is_faint(pickup, self.calm);
        if !is_faint {
            self.canvas.fill(corner - px(1, 0), px(size + 2, size), SUPPLY[1]);
            self.canvas.fill(corner - px(0, 1), px(size, size + 2), SUPPLY[1]);
        }
        self.canvas.fill(corner, px(size, size), palette::SPACE);
        let fade = if is_faint { 40 } else { 0 };
        art.sheets.frame(size, 0).draw(self.canvas, corner, |ink| art.ink(ink).mix(palette::SPACE, fade));
    }

    pub(super) fn mines(&mut self) {
        for mine in &self.scene.mines {
            let (corner, is_armed) = (self.corner(mine.at), mine.arming_timer == 0);
            let sprite = MINE.frame(self.size, is_armed.into());
            let owners = palette::kit(self.scene, mine.owner).main;
            self.body(corner, &sprite.pixels(), &|ink| match ink {
                b'c' => owners,
                b'r' if mine.fuse_timer.is_some() => Rgb::WHITE,
                b'r' => ALARM,
                _ if is_armed => palette::METAL,
                _ => palette::DARK_METAL,
            });
        }
    }

    pub(super) fn shells(&mut self) {
        for shell in &self.scene.shells {
            let colours = [palette::kit(self.scene, shell.owner).main, Rgb::WHITE];
            self.lobbed([shell.from, shell.to], shell.age, shell.lands_at, colours);
        }
    }

    /// A ball on its arc between two tiles, above its shadow.
    pub(super) fn lobbed(&mut self, [from, to]: [TilePos; 2], age: u32, lands_at: u32, colours: [Rgb; 2]) {
        let (age, whole) = (age.min(lands_at) as i32, lands_at.max(1) as i32);
        let ball = px(1, 1) * (self.size / 4 + 1);
        let ground = self.place(from.centre().toward(to.centre(), age, whole)) - ball / 2;
        let at = ground - px(0, 8 * self.size * age * (whole - age) / (whole * whole));
        self.canvas.fill(ground, px(ball.x, 1), Rgb::BLACK);
        self.canvas.fill(at, ball, colours[0]);
        self.canvas.fill(at, ball - px(1, 1), colours[1]);
    }

    pub(super) fn sights(&mut self) {
        for (seat, marine) in self.scene.marines() {
            match pickups::sight(self.scene, marine) {
                Some(AimMark::Line(lane)) => self.sight_line(seat, lane),
                Some(AimMark::Spot(pos)) => self.crosshair(seat, pos),
                None => {}
            }
        }
    }

    fn sight_line(&mut self, seat: Seat, lane: Lane) {
        let (half, colour) = (self.size / 2, palette::kit(self.scene, seat).shade);
        let along = Px::toward(lane.direction).zip(px(half, half), |sign, half| sign.abs() * half);
        for pos in lane.tiles().filter(|&pos| self.scene.contents.get(pos) == TileContent::Nothing) {
            let middle = self.corner(pos) + px(half, half);
            self.canvas.set(middle, colour);
            self.canvas.set(middle - along, colour);
        }
    }

    fn crosshair(&mut self, seat: Seat, pos: TilePos) {
        let middle = self.place(pos.centre());
        for (way, out) in Direction::ALL.into_iter().flat_map(|way| [(way, 1), (way, 2)]) {
            self.canvas
                .set(middle + Px::toward(way) * (out + self.size / 8), palette::kit(self.scene, seat).shade);
        }
    }

    /// A ragged tongue of fire, which cools and thins as `done` goes from 0 to 100.
    pub(super) fn flame(&mut self, lane: Lane, done: i32, seed: i32) {
        let (size, length) = (self.size, (lane.from.distance(lane.to) + 1) * self.size);
        let (ahead, corner) = (Px::toward(lane.direction), self.corner(lane.from));
        let start = corner - ahead.zip(px(0, 0), i32::min) * (size - 1);
        for at in Area::sized(px(length, size)).points() {
            // In percent: how far along the tongue, and how far from its middle line.
            let (along, aside) = (at.x * 100 / length, (2 * at.y + 1 - size).abs() * 100 / size);
            let cold = along / 2 + aside * 2 / 3 + done / 25 * 22 + roll(seed ^ (at.x / 2), at.y, 40);
            if cold < 115 {
                let heat = (cold / 30).max(if self.calm { 3 } else { 0 });
                let across = Px::across(lane.direction) * at.y;
                self.canvas.set(start + ahead * at.x + across, FIRE[heat as usize]);
            }
        }
    }

    /// A beam down the whole lane, which narrows and takes its owner's colour.
    pub(super) fn rail(&mut self, seat: Seat, lane: Lane, done: i32) {
        let (kit, size) = (palette::kit(self.scene, seat), self.size);
        let (a, b) = (self.corner(lane.from), self.corner(lane.to));
        let (corner, span) = (a.zip(b, i32::min), a.zip(b, |a, b| (a - b).abs() + size));
        let aside = Px::across(lane.direction);
        let layers: &[(i32, Rgb)] = match done {
            ..35 if !self.calm && size < 6 => &[(2, Rgb::WHITE)],
            ..35 if !self.calm => &[(4, kit.main), (2, Rgb::WHITE)],
            ..70 => &[(2, kit.main)],
            _ => &[(1, kit.shade)],
        };
        for &(width, colour) in layers {
            let width = if width > 1 { width + size % 2 } else { width };
            self.canvas.fill(corner + aside * ((size - width) / 2), span - aside * (size - width), colour);
        }
    }
}
