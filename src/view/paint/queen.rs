//! A queen, her bubble, the pointers at her soft sides, and her strikes.

use super::Painter;
use crate::scene::{Direction, Pose, Queen, StrikeKind};
use crate::view::art::queens::{self, Disc, GASHES, MOUND, POINTER, Stroke};
use crate::view::palette::{ARMOUR, kreep};
use crate::view::space::{Area, Px, px};

/// The ticks for which a rock is seen to fall.
const FALL: u32 = 10;

/// How a list of strokes is put on the screen.
#[derive(Clone, Copy)]
struct Placing {
    /// In pixels. It may lie between them.
    middle: (f32, f32),
    facing: Direction,
    /// Pixels to an eighth of a tile.
    unit: f32,
    /// From -1 to 1.
    sway: f32,
    /// The percent by which its colours are darkened.
    gloom: i32,
}

impl Painter<'_> {
    pub(super) fn queen(&mut self) {
        let Some(queen) = self.scene.queen.as_ref().filter(|queen| self.is_near(queen.at(), 8)) else {
            return;
        };
        let (art, middle) = (queens::of(queen.kind), self.place(queen.at()));
        let still = self.placing(middle, queen.facing);
        let sway = [0.0, 1.0, 0.0, -1.0][self.beat(beat_of(queen), 0) % 4];
        if queen.is_underground() {
            return self.strokes(MOUND, Placing { sway, ..still });
        }
        if art.has_bubble && queen.open.is_empty() && queen.pose != Pose::Dying {
            self.bubble(queen, middle);
        }
        let done = queen.age.min(queen.lasts) as f32 / queen.lasts.max(1) as f32;
        let (growth, recoil, gloom) = match queen.pose {
            Pose::Arriving => ((0.3 + 1.4 * done).min(1.0), 0, (70.0 - 100.0 * done).max(0.0) as i32),
            Pose::Roaring => (1.15, 0, 0),
            Pose::Rearing => (1.0, self.size / 4, 0),
            Pose::Dazed => (1.0, 0, 20),
            Pose::Dying => (1.1 - 0.7 * done, 0, (60.0 * done) as i32),
            _ => (1.0, 0, 0),
        };
        let drawn_back = self.placing(middle - Px::toward(queen.facing) * recoil, queen.facing);
        let placing = Placing { unit: still.unit * growth, sway, gloom, ..drawn_back };
        self.strokes(art.strokes, placing);
        self.strokes(&GASHES[..(queen.phase as usize).saturating_sub(1).min(GASHES.len())], placing);
        if queen.pose == Pose::Dazed {
            self.stars(middle + Px::toward(queen.facing) * (self.size / 2) - px(self.size, self.size) / 2);
        }
        for &side in queen.open.iter().filter(|_| queen.pose != Pose::Rushing) {
            self.strokes(POINTER, Placing { facing: side, ..still });
        }
    }

    /// A ring of armour, and a dotted line to it from each root that has its nest.
    fn bubble(&mut self, queen: &Queen, middle: Px) {
        for &root in queen.roots.iter().filter(|&&root| self.scene.contents.get(root).is_nest()) {
            let way = middle - self.place(root.centre());
            for dot in (self.size + self.beat(8, 0) as i32 % 3..way.reach()).step_by(3) {
                self.canvas.set(middle - way + way * dot / way.reach(), ARMOUR[0]);
            }
        }
        let radius = self.size * 7 / 4 + 1;
        self.ring(middle, radius, ARMOUR[0]);
        self.ring(middle, radius - 1, ARMOUR[1]);
    }

    pub(super) fn strikes(&mut self) {
        for strike in &self.scene.strikes {
            let (strokes, _) = queens::of_strike(strike.kind);
            let is_falling = strike.kind == StrikeKind::Rocks;
            for (pos, way, ticks) in strike.tiles() {
                let shows = ticks == 0 || is_falling && ticks <= FALL;
                if shows && self.is_near(pos.centre(), 2) && !self.scene.deck.tiles.get(pos).is_solid() {
                    let middle = self.place(pos.centre()) - px(0, self.size * ticks as i32 / 4);
                    let facing = if strike.kind == StrikeKind::Spikes { Direction::Up } else { way };
                    let gloom = if self.calm { 25 } else { 0 };
                    self.strokes(strokes, Placing { gloom, ..self.placing(middle, facing) });
                }
            }
        }
    }

    fn placing(&self, middle: Px, facing: Direction) -> Placing {
        // The middle of a tile of odd size is the middle of a pixel.
        let half = (self.size % 2) as f32 / 2.0;
        let middle = (middle.x as f32 + half, middle.y as f32 + half);
        Placing { middle, facing, unit: self.size as f32 / 8.0, sway: 0.0, gloom: 0 }
    }

    fn strokes(&mut self, strokes: &[Stroke], placing: Placing) {
        let Placing { middle, unit, sway, .. } = placing;
        let (dx, dy) = placing.facing.delta();
        let (dx, dy) = (dx as f32, dy as f32);
        for (stroke, mirror) in strokes.iter().flat_map(|stroke| [(stroke, 1.0), (stroke, -1.0)]) {
            let on_screen = |(x, y, radius): Disc| {
                let (x, y) = (x * unit, y * unit * mirror);
                (middle.0 + x * dx - y * dy, middle.1 + x * dy + y * dx, (radius * unit).max(0.6))
            };
            let to = (stroke.to.0 + stroke.sway.0 * sway, stroke.to.1 + stroke.sway.1 * sway, stroke.to.2);
            self.stroke(on_screen(stroke.from), on_screen(to), stroke, placing);
        }
    }

    /// Fills the shape between two discs, with a light rim above and a dark one below.
    fn stroke(&mut self, a: Disc, b: Disc, stroke: &Stroke, placing: Placing) {
        let least = px((a.0 - a.2).min(b.0 - b.2).floor() as i32, (a.1 - a.2).min(b.1 - b.2).floor() as i32);
        let most = px((a.0 + a.2).max(b.0 + b.2).ceil() as i32, (a.1 + a.2).max(b.1 + b.2).ceil() as i32);
        let (dx, dy, rim) = (b.0 - a.0, b.1 - a.1, (placing.unit * 1.2).max(1.0));
        let ink = stroke.ink.map(|colour| match placing.gloom {
            0 => colour,
            gloom => colour.mix(kreep::PUPIL, gloom),
        });
        for at in (Area { at: least, size: most - least }).points() {
            let (x, y) = (at.x as f32 + 0.5 - a.0, at.y as f32 + 0.5 - a.1);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(0.001)).clamp(0.0, 1.0);
            let (x, y, radius) = (x - dx * along, y - dy * along, a.2 + (b.2 - a.2) * along);
            let depth = radius - x.hypot(y);
            let shade = match () {
                _ if depth < 0.0 => continue,
                _ if radius < 1.2 || depth > rim => 1,
                _ if y < -0.6 * radius => 0,
                _ => 1 + usize::from(y > 0.0),
            };
            self.canvas.set(at, ink[shade]);
        }
    }
}

/// The ticks between the frames of her breathing, which quickens with each phase.
fn beat_of(queen: &Queen) -> u32 {
    match queen.pose {
        Pose::Rearing | Pose::Rushing | Pose::Roaring | Pose::Tunnelling | Pose::Dying => 5,
        _ => 24 / queen.phase.max(1),
    }
}
