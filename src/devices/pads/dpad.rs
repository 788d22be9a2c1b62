//! A d-pad without the directions that a thumb only rolls through.
//!
//! From rest, and straight back the other way, a press counts at once. A press beside one just
//! held may be on the way round, so it waits `dpad_roll` ticks to be believed.

use std::time::Instant;

use super::Settings;
use crate::devices::ticks;
use crate::intent::{Buttons, Direction};

#[derive(Default)]
pub struct DpadFilter {
    /// What the switches say.
    closed: Buttons,
    /// The directions believed, and since when.
    held: Vec<(Direction, Instant)>,
    doubted: Vec<(Direction, Instant)>,
    last_released: Option<Released>,
}

#[derive(Clone, Copy)]
struct Released {
    direction: Direction,
    held_since: Instant,
    at: Instant,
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
    /// back to the direction that it had been holding, so it rolled through nothing.
    pub fn changed(&mut self, closed: Buttons, now: Instant, settings: &Settings) -> Option<Direction> {
        let (before, window) = (std::mem::replace(&mut self.closed, closed), ticks(settings.dpad_roll));
        if let Some(&(direction, held_since)) = self.held.iter().find(|&&(way, _)| !closed.contains(way)) {
            self.last_released = Some(Released { direction, held_since, at: now });
        }
        self.held.retain(|&(direction, _)| closed.contains(direction));
        let recent = self.last_released.filter(|released| now < released.at + window);
        let is_new = |&direction: &Direction| closed.contains(direction) && !before.contains(direction);
        let mut pressed: Vec<_> = Direction::ALL.into_iter().filter(is_new).collect();
        if let Some(back) = recent.filter(|released| pressed.contains(&released.direction)) {
            pressed.retain(|&direction| direction != back.direction);
            self.held.push((back.direction, back.held_since));
        }
        let anchored = |since: Instant| self.held.iter().any(|&(_, held_since)| held_since + window <= since);
        let tap =
            self.doubted.iter().find(|&&(direction, since)| !closed.contains(direction) && anchored(since));
        let tap = tap.map(|&(direction, _)| direction);
        self.doubted.retain(|&(direction, _)| closed.contains(direction));

        for direction in pressed {
            let beside = |other: Direction| other.is_perpendicular_to(direction);
            let landed_on_two =
                before == Buttons::NONE && direction.sides().iter().any(|&side| closed.contains(side));
            if self.held().any(beside)
                || recent.is_some_and(|released| beside(released.direction))
                || landed_on_two
            {
                self.doubted.push((direction, now));
            } else {
                self.held.push((direction, now));
            }
        }
        self.settle(now, settings);
        tap
    }
}
