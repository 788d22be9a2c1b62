//! The clock, the loop that joins one party to any number of viewers, the local terminal and the ssh door.

mod allowance;
mod clock;
mod door;
mod guests;
mod inbox;
mod layers;
mod local;
#[cfg(all(test, unix))]
mod tests;
mod viewer;

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use allowance::Allowance;
use clock::Clock;
use guests::Doorway;
use inbox::Inbox;
pub use local::{Launch, open_terminal, play, show};
use viewer::Viewer;

use crate::devices::{DeviceEvent, TerminalId};
use crate::party::{FAST_FORWARD, Party};

/// Sixteen guests whose frames are this quick to draw still leave most of a tick free.
const QUICK_FRAME: Duration = Duration::from_micros(500);
/// What the slower frames of guests may take, all together: in a second, and in one burst.
const SLOW_MICROS_A_SECOND: u32 = 400_000;
const SLOW_MICROS_A_BURST: u32 = 6_000;

/// One party and its viewers. The local one is the host, and the rest are guests.
struct App {
    party: Party,
    viewers: BTreeMap<TerminalId, Viewer>,
    doorway: Doorway,
    slow_frames: Allowance,
}

impl App {
    fn new(party: Party) -> Self {
        let slow_frames = Allowance::new(SLOW_MICROS_A_SECOND, SLOW_MICROS_A_BURST);
        Self { party, viewers: BTreeMap::new(), doorway: Doorway::default(), slow_frames }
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
            let mut pressed_at = BTreeSet::new();
            for (terminal, stamped) in inbox.wait_until(clock.deadline()) {
                // If this thread ran late, each input still goes to the tick that it was made in.
                self.catch_up(&mut clock, stamped.at);
                pressed_at.extend(stamped.event.press().map(|_| terminal));
                if (terminal, &stamped.event) == (TerminalId::LOCAL, &DeviceEvent::Suspend) {
                    self.suspend(&mut clock);
                } else {
                    self.handle(terminal, stamped.event);
                }
            }
            self.catch_up(&mut clock, Instant::now());
            let has_moved = !pressed_at.is_empty() && self.party.look_ahead();
            // The other viewers see a press with the next tick.
            for viewer in self.viewers.values_mut().filter(|viewer| pressed_at.contains(&viewer.id())) {
                viewer.after_presses(has_moved, &self.party);
            }
            self.tend_door(inbox);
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
        self.viewers.values_mut().for_each(|viewer| viewer.measure(&mut self.party));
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
            self.see_off(terminal);
        }
        let events = self.party.take_events();
        self.viewers.values_mut().for_each(|viewer| viewer.follow(&events, &mut self.party));
    }

    /// The host first. Guests with huge windows take turns, so that they cost nobody else a frame.
    fn draw(&mut self) {
        let is_seen = self.is_seen();
        let is_slow =
            |viewer: &Viewer| viewer.id() != TerminalId::LOCAL && viewer.last_frame_took > QUICK_FRAME;
        let mut viewers: Vec<&mut Viewer> =
            self.viewers.values_mut().filter(|viewer| viewer.is_stale()).collect();
        viewers.sort_by_key(|viewer| is_slow(viewer).then_some(viewer.last_frame_began));
        for viewer in viewers {
            let began = Instant::now();
            if !is_slow(viewer) {
                viewer.draw(&mut self.party, is_seen);
            } else if !self.slow_frames.is_spent(began) {
                viewer.draw(&mut self.party, is_seen);
                self.slow_frames.spend(began.elapsed().as_micros() as usize);
            }
        }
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
