//! The three resolvers that Operation KREEP's author published: `fixed`, `recent` and `buffered`.
//! They see only each button's state, once a tick.

use std::cmp::Reverse;

use super::{Buttons, Direction, Move, Phase, Situation};

/// The two timers of one button.
#[derive(Clone, Copy, Debug, Default)]
struct Timers {
    down: bool,
    /// Ticks in the present state, this one included.
    current: u32,
    /// Ticks in the state before.
    previous: u32,
    /// Whether `previous` is a press at all.
    ever_pressed: bool,
}

impl Timers {
    fn sample(&mut self, down: bool) {
        if down != self.down {
            *self = Self { down, current: 0, previous: self.current, ever_pressed: true };
        }
        self.current = self.current.saturating_add(1);
    }

    /// How long ago it was pressed, if it is down.
    fn held_for(self) -> Option<u32> {
        self.down.then_some(self.current)
    }

    /// How long ago it was pressed, if that was a tap that fell between two decisions.
    fn missed_tap(self, window: u32) -> Option<u32> {
        let (held, released) = (self.previous, self.current);
        let age = held.saturating_add(released);
        (self.ever_pressed && !self.down && age <= window && released <= held).then_some(age)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Polled([Timers; 4]);

impl Polled {
    pub fn sample(&mut self, buttons: Buttons) {
        for direction in Direction::ALL {
            self.0[direction as usize].sample(buttons.contains(direction));
        }
    }

    pub fn fixed(&self, situation: &Situation) -> Move {
        let current = (situation.phase == Phase::Arriving).then_some(situation.facing);
        let mut preferences = current.into_iter().chain(Direction::ALL);
        preferences.find(|&direction| self.0[direction as usize].down).map_or(Move::Stay, Move::Go)
    }

    pub fn recent(&self, situation: &Situation) -> Move {
        self.best(situation, Timers::held_for)
    }

    pub fn buffered(&self, situation: &Situation, window: u32) -> Move {
        let step_ended = situation.phase == Phase::Arriving;
        self.best(situation, |timers| timers.held_for().or(timers.missed_tap(window).filter(|_| step_ended)))
    }

    /// Not solid before solid, then the latest pressed.
    fn best(&self, situation: &Situation, age: impl Fn(Timers) -> Option<u32>) -> Move {
        let ranked = Direction::ALL.into_iter().filter_map(|direction| {
            let age = age(self.0[direction as usize])?;
            Some((!situation.ahead.is_solid(direction), Reverse(age), Reverse(direction)))
        });
        ranked.max().map_or(Move::Stay, |(_, _, Reverse(direction))| Move::Go(direction))
    }
}
