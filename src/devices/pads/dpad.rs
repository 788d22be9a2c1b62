//! A d-pad without the directions that a thumb only rolls through.
//!
//! From rest, and straight back the other way, a press counts at once. A press beside one just
//! held may be on the way round, so it waits `dpad_roll` ticks to be believed.

use std::time::Instant;

use super::settings::{Settings, ticks};
use crate::intent::{Buttons, Direction};

#[derive(Default)]
pub struct DpadFilter {
    /// What the switches say.
    closed: Buttons,
    /// The directions believed, and since when.
    held: Vec<(Direction, Instant)>,
    doubted: Vec<(Direction, Instant)>,
    last_released: Option<(Direction, Instant)>,
}

impl DpadFilter {
    pub fn held(&self) -> impl Iterator<Item = Direction> {
        self.held.iter().map(|&(direction, _)| direction)
    }

    /// When [`Self::settle`] will change something.
    pub fn deadline(&self, settings: &Settings) -> Option<Instant> {
        self.doubted.first().map(|&(_, since)| since + ticks(settings.dpad_roll))
    }

    pub fn settle(&mut self, now: Instant, settings: &Settings) {
        while self.deadline(settings).is_some_and(|deadline| deadline <= now) {
            self.held.push(self.doubted.remove(0));
        }
    }

    /// Returns a tap that began and ended too quickly to be held: the thumb went there and came
    /// back to a direction that it never left, so it rolled through nothing.
    pub fn changed(&mut self, closed: Buttons, now: Instant, settings: &Settings) -> Option<Direction> {
        let (before, window) = (std::mem::replace(&mut self.closed, closed), ticks(settings.dpad_roll));
        if let Some(&(released, _)) = self.held.iter().find(|&&(direction, _)| !closed.contains(direction)) {
            self.last_released = Some((released, now));
        }
        self.held.retain(|&(direction, _)| closed.contains(direction));
        let anchored = |since: Instant| self.held.iter().any(|&(_, held_since)| held_since + window <= since);
        let tap =
            self.doubted.iter().find(|&&(direction, since)| !closed.contains(direction) && anchored(since));
        let tap = tap.map(|&(direction, _)| direction);
        self.doubted.retain(|&(direction, _)| closed.contains(direction));

        let recent = self.last_released.filter(|&(_, at)| now < at + window).map(|(direction, _)| direction);
        for direction in Direction::ALL.into_iter().filter(|&d| closed.contains(d) && !before.contains(d)) {
            let beside = |other: Direction| other.is_perpendicular_to(direction);
            let landed_on_two =
                before == Buttons::NONE && direction.sides().iter().any(|&side| closed.contains(side));
            if self.held().any(beside) || recent.is_some_and(beside) || landed_on_two {
                self.doubted.push((direction, now));
            } else {
                self.held.push((direction, now));
            }
        }
        self.settle(now, settings);
        tap
    }
}
