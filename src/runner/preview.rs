//! Beating the tick: a press that arrives between ticks is shown at once, as the next tick will
//! show it. The rules still advance only on the tick.

use super::Runner;
use crate::intent::{Input, Resolver};
use crate::scene::{Body, Event, Marine, Scene, Seat};

/// What a seat's marine has been shown to do on the next tick.
#[derive(Clone, Debug)]
struct Promise {
    seat: Seat,
    marine: Marine,
    deeds: Vec<Event>,
}

/// Stands between devices and a [`Runner`] in live play.
#[derive(Clone, Debug, Default)]
pub struct Preview {
    promises: Vec<Promise>,
    /// Inputs that would undo a promise, with those that follow them. They wait one tick.
    held_over: Vec<(Seat, Input)>,
    /// Seats that have pressed something since the last look ahead.
    pressing: Vec<Seat>,
}

impl Preview {
    pub fn send(&mut self, runner: &mut Runner, seat: Seat, input: Input) {
        if self.held_over.iter().any(|&(waiting, _)| waiting == seat) || self.would_undo(runner, seat, input)
        {
            return self.held_over.push((seat, input));
        }
        runner.send(seat, input);
        // The polled resolvers may yet lose a tap, so nothing can be promised of them.
        let is_certain = runner.drivers[seat].controller.resolver() == Resolver::Intent;
        if is_certain
            && matches!(input, Input::Press(_) | Input::Stroke(..))
            && !self.pressing.contains(&seat)
        {
            self.pressing.push(seat);
        }
    }

    /// Works out what the latest presses will do. Returns whether there is anything new to draw.
    pub fn look_ahead(&mut self, runner: &Runner) -> bool {
        if self.pressing.is_empty() {
            return false;
        }
        let mut future = runner.clone();
        let next = future.tick();
        let fresh: Vec<Promise> = self.pressing.drain(..).filter_map(|seat| promise(next, seat)).collect();
        self.promises.retain(|old| fresh.iter().all(|new| new.seat != old.seat));
        let changed = !fresh.is_empty();
        self.promises.extend(fresh);
        changed
    }

    /// `scene` with the promised marines a tick ahead, if there are any.
    pub fn applied_to(&self, scene: &Scene) -> Option<Scene> {
        self.promises.first()?;
        let mut shown = scene.clone();
        for promise in &self.promises {
            shown.players[promise.seat].body = Body::Marine(promise.marine);
            shown.events.extend(promise.deeds.iter().cloned());
        }
        Some(shown)
    }

    pub fn tick<'a>(&mut self, runner: &'a mut Runner) -> &'a Scene {
        runner.tick();
        self.settle(runner);
        runner.scene()
    }

    /// Forgets the promises, and passes on whatever was held over.
    pub fn settle(&mut self, runner: &mut Runner) {
        for (seat, input) in std::mem::take(self).held_over {
            runner.send(seat, input);
        }
    }

    /// A marine that has been seen to move must never be seen to move back.
    fn would_undo(&self, runner: &Runner, seat: Seat, input: Input) -> bool {
        if self.promises.is_empty() || matches!(input, Input::Stick(_) | Input::Beacon(_)) {
            return false;
        }
        let mut future = runner.clone();
        future.send(seat, input);
        let next = future.tick();
        let present = runner.scene();
        self.promises.iter().any(|promise| {
            let moved =
                present.players[promise.seat].marine().is_some_and(|now| now.tile != promise.marine.tile);
            moved && next.players[promise.seat].marine().is_some_and(|then| then.tile != promise.marine.tile)
        })
    }
}

fn promise(next: &Scene, seat: Seat) -> Option<Promise> {
    let is_deed = |event: &&Event| {
        matches!(event, Event::Step { seat: by, .. } | Event::Face { seat: by, .. }
            | Event::Leap { seat: by, .. } | Event::Shot { seat: by, .. } if *by == seat)
    };
    let deeds: Vec<Event> = next.events.iter().filter(is_deed).cloned().collect();
    let marine = *next.players[seat].marine().filter(|_| !deeds.is_empty())?;
    Some(Promise { seat, marine, deeds })
}
