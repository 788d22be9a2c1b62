//! The clock, the loop that joins one party to any number of viewers, and the local terminal.

mod clock;
mod inbox;
mod layers;
mod local;
#[cfg(all(test, unix))]
mod tests;
mod viewer;

use std::collections::BTreeMap;
use std::time::Instant;

use clock::Clock;
use inbox::Inbox;
pub use local::{Launch, open_terminal, play, show};
use viewer::Viewer;

use crate::devices::keyboard::KeySet;
use crate::devices::{Device, DeviceEvent, TerminalId};
use crate::party::{FAST_FORWARD, Party};

/// One party and its viewers. The local one is the host, and the rest are guests.
struct App {
    party: Party,
    viewers: BTreeMap<TerminalId, Viewer>,
}

impl App {
    fn new(party: Party) -> Self {
        Self { party, viewers: BTreeMap::new() }
    }

    /// Shows the party on one more terminal, whatever it is doing.
    fn join(&mut self, viewer: Viewer) {
        self.viewers.insert(viewer.id(), viewer);
        self.settle();
    }

    /// Events as they come, ticks on the clock, and frames when each terminal can take them, until
    /// the host leaves.
    fn run(&mut self, inbox: &Inbox) {
        let mut clock = Clock::starting(Instant::now());
        while self.is_running() {
            self.draw();
            let mut pressed = false;
            for (terminal, stamped) in inbox.wait_until(clock.deadline()) {
                // If this thread ran late, each input still goes to the tick that it was made in.
                self.catch_up(&mut clock, stamped.at);
                pressed |= stamped.event.press().is_some();
                if (terminal, &stamped.event) == (TerminalId::LOCAL, &DeviceEvent::Suspend) {
                    self.suspend(&mut clock);
                } else {
                    self.handle(terminal, stamped.event);
                }
            }
            self.catch_up(&mut clock, Instant::now());
            if pressed {
                let has_moved = self.party.look_ahead();
                self.viewers.values_mut().for_each(|viewer| viewer.after_presses(has_moved, &self.party));
            }
        }
    }

    fn is_running(&self) -> bool {
        self.viewers.get(&TerminalId::LOCAL).is_some_and(|host| !host.is_finished())
    }

    fn catch_up(&mut self, clock: &mut Clock, until: Instant) {
        // Judged by the present, since the stamps of presses made during a stall would hide it.
        if clock.skip_stall(Instant::now()) {
            self.interrupt();
        }
        (0..clock.due(until)).for_each(|_| self.tick());
    }

    /// The party waits only while nobody at all can see it.
    fn tick(&mut self) {
        if !self.is_running() {
            return;
        }
        self.viewers.values_mut().for_each(|viewer| viewer.measure(&self.party.settings));
        if self.is_seen() {
            self.party.tick();
            self.settle();
            self.fast_forward();
        }
        self.viewers.values_mut().for_each(|viewer| viewer.tick(&mut self.party));
        self.settle();
        if let Some(host) = self.viewers.get_mut(&TerminalId::LOCAL) {
            host.update_phones(&mut self.party);
        }
    }

    /// Plays the extra ticks. Every viewer takes in each one, and draws only the last.
    fn fast_forward(&mut self) {
        for _ in 1..FAST_FORWARD {
            if self.party.is_fast_forwarding() {
                self.viewers.values_mut().for_each(|viewer| viewer.tick_screen(&mut self.party));
                self.party.tick();
                self.settle();
            }
        }
    }

    fn is_seen(&self) -> bool {
        self.viewers.values().any(Viewer::is_large_enough)
    }

    /// Takes an event that came from `terminal`, or from a pad or phone beside it.
    fn handle(&mut self, terminal: TerminalId, event: DeviceEvent) {
        if self.is_running()
            && let Some(viewer) = self.viewers.get_mut(&terminal)
        {
            self.party.note(&event);
            viewer.event(event, &mut self.party);
            self.settle();
        }
    }

    /// Lets go of the guests who have left, and tells the viewers what the party has done.
    fn settle(&mut self) {
        let has_left = |viewer: &&Viewer| viewer.id() != TerminalId::LOCAL && viewer.is_finished();
        while let Some(terminal) = self.viewers.values().find(has_left).map(Viewer::id) {
            for set in KeySet::ALL {
                self.party.note(&DeviceEvent::Disconnected(Device::Keys(terminal, set)));
            }
            self.viewers.remove(&terminal).into_iter().for_each(Viewer::close_in_background);
        }
        let events = self.party.take_events();
        self.viewers.values_mut().for_each(|viewer| viewer.follow(&events, &mut self.party));
    }

    fn draw(&mut self) {
        let is_seen = self.is_seen();
        self.viewers.values_mut().for_each(|viewer| viewer.draw(&mut self.party, is_seen));
    }

    fn suspend(&mut self, clock: &mut Clock) {
        if let Some(host) = self.viewers.get(&TerminalId::LOCAL) {
            host.suspend();
        }
        *clock = Clock::starting(Instant::now());
        self.interrupt();
    }

    fn interrupt(&mut self) {
        self.party.interrupt();
        self.viewers.values_mut().for_each(Viewer::interrupt);
        self.settle();
    }
}
