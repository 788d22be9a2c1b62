//! An analogue stick into one clean direction at a time.

use std::time::Instant;

use super::Settings;
use crate::devices::ticks;
use crate::intent::{Direction, Stick};

/// A drone ignores a stick nearer the centre than this, and flies at full speed beyond the other.
const DRONE_RANGE: (f32, f32) = (0.2, 0.95);
/// A spring's overshoot never reaches this far, though a thumb that reverses does.
const BEYOND_ANY_SPRING: f32 = 0.9;
/// The cosine of 120 degrees. A swing further round than that is to the other side.
const OTHER_SIDE: f32 = -0.5;

/// From -1 to 1 on each axis, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tilt {
    pub x: f32,
    pub y: f32,
}

impl Tilt {
    pub fn push(&mut self, direction: Direction, distance: f32) {
        let (x, y) = direction.delta();
        self.x += x as f32 * distance;
        self.y += y as f32 * distance;
    }

    pub fn along(self, direction: Direction) -> f32 {
        let (x, y) = direction.delta();
        self.x * x as f32 + self.y * y as f32
    }

    fn radius(self) -> f32 {
        self.x.hypot(self.y)
    }

    fn cosine_to(self, other: Self) -> f32 {
        (self.x * other.x + self.y * other.y) / (self.radius() * other.radius())
    }

    fn cosine_along(self, direction: Direction) -> f32 {
        self.along(direction) / self.radius()
    }

    fn direction(self) -> Direction {
        match (self.x.abs() >= self.y.abs(), self.x > 0.0, self.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    }
}

#[derive(Default)]
pub struct StickFilter {
    tilt: Tilt,
    /// The direction held, and the last tilt that held it.
    held: Option<(Direction, Tilt)>,
    /// Where the stick was let go from, and when.
    let_go: Option<(Tilt, Instant)>,
    /// A swing that may be the spring's: when it began, and when it will be believed.
    swing: Option<(Instant, Instant)>,
}

impl StickFilter {
    pub fn direction(&self) -> Option<Direction> {
        self.held.map(|(direction, _)| direction)
    }

    /// When [`Self::settle`] will change something by itself.
    pub fn deadline(&self) -> Option<Instant> {
        self.swing.map(|(_, believed)| believed)
    }

    /// The position for a drone, in steps coarse enough that a resting thumb sends nothing.
    pub fn position(&self) -> Stick {
        let (radius, (dead, full)) = (self.tilt.radius(), DRONE_RANGE);
        if radius <= dead || self.swing.is_some() {
            return Stick::CENTRE;
        }
        let scale = ((radius - dead) / (full - dead)).min(1.0) / radius;
        let axis = |value: f32| ((value * scale * 32.0).round() * 4.0).clamp(-127.0, 127.0) as i8;
        Stick { x: axis(self.tilt.x), y: axis(self.tilt.y) }
    }

    pub fn moved(&mut self, tilt: Tilt, now: Instant, settings: &Settings) {
        self.tilt = tilt;
        self.settle(now, settings);
    }

    pub fn settle(&mut self, now: Instant, settings: &Settings) {
        let (tilt, radius) = (self.tilt, self.tilt.radius());
        let press = settings.stick_press as f32 / 100.0;
        let release = (settings.stick_release as f32 / 100.0).min(press);
        if let Some((direction, last)) = self.held {
            let widest = (45.0 + settings.stick_hysteresis as f32).to_radians().cos();
            // A quick stick can cross the centre between two reports.
            if radius < release || tilt.cosine_to(last) < OTHER_SIDE {
                (self.held, self.let_go) = (None, Some((last, now)));
            } else if tilt.cosine_along(direction) >= widest {
                self.held = Some((direction, tilt));
            } else if radius >= press {
                self.held = Some((tilt.direction(), tilt));
            }
        }
        if self.held.is_some() {
            return;
        }
        let (window, began) = (ticks(settings.spring_back), self.swing.map_or(now, |(began, _)| began));
        let suspect =
            self.let_go.filter(|&(from, at)| began < at + window && tilt.cosine_to(from) < OTHER_SIDE);
        let believed = suspect.map(|(_, at)| if radius >= BEYOND_ANY_SPRING { at } else { began } + window);
        self.swing =
            believed.filter(|&believed| radius >= press && now < believed).map(|believed| (began, believed));
        if radius >= press && self.swing.is_none() {
            self.held = Some((tilt.direction(), tilt));
        }
    }
}
