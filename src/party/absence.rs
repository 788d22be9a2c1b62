//! A seat whose player has gone for now: a pad pulled out, a page closed, a link dropped.

use super::{FAST_FORWARD, Occupant, Party, PartyEvent};
use crate::devices::Device;
use crate::scene::{Seat, TICKS_PER_SECOND};

/// An absence is timed in ticks of fast play, so that running a round at speed does not shorten it.
const SECOND: u32 = TICKS_PER_SECOND * FAST_FORWARD;
/// A link that only stumbled is back before a bot takes over.
const STAND_IN_AFTER: u32 = 3 * SECOND;
const KEPT_FOR: u32 = 10 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub device: Device,
    /// The player asked for it.
    pub is_chosen: bool,
    pub has_stand_in: bool,
    age: u32,
}

impl Absence {
    pub(super) fn dropped(device: Device) -> Self {
        Self { device, is_chosen: false, has_stand_in: false, age: 0 }
    }

    pub(super) fn chosen(device: Device) -> Self {
        Self { device, is_chosen: true, has_stand_in: true, age: 0 }
    }

    /// Someone in the room can plug it in again or pick up another, so a match waits for it.
    pub fn is_unplugged_pad(self) -> bool {
        matches!(self.device, Device::Pad(_)) && !self.is_chosen
    }

    /// Whether only its own device may take the seat, or a spare pad in place of an unplugged one.
    pub fn is_seat_kept(self) -> bool {
        self.age < KEPT_FOR
    }

    /// Until the seat is anyone's, and outside a match until it is freed.
    pub fn seconds_left(self) -> u32 {
        KEPT_FOR.saturating_sub(self.age).div_ceil(SECOND)
    }
}

impl Party {
    /// The first seat that has lost its pad and has no bot standing in. The match waits for it.
    pub fn awaited_seat(&self) -> Option<Seat> {
        self.live_match().filter(|live| !live.is_over())?;
        let mut absences = self.seats.absences();
        absences
            .find(|(_, absence)| absence.is_unplugged_pad() && !absence.has_stand_in)
            .map(|(seat, _)| seat)
    }

    /// A bot plays the seat of `device` until its player presses fire.
    pub fn step_away(&mut self, device: Device) {
        if let Some(seat) = self.seats.seat_of(device) {
            self.seats[seat].occupant = Occupant::Away(Absence::chosen(device));
            self.follow_seats();
        }
    }

    pub(super) fn call_stand_in(&mut self, seat: Seat) {
        if let Occupant::Away(absence) = &mut self.seats[seat].occupant {
            absence.has_stand_in = true;
        }
    }

    pub(super) fn tick_absences(&mut self) {
        let passed = if self.is_fast_forwarding() { 1 } else { FAST_FORWARD };
        // From the last, since freeing a seat moves those after it.
        for seat in (0..self.seats.len()).rev() {
            let Occupant::Away(absence) = &mut self.seats[seat].occupant else { continue };
            absence.age = KEPT_FOR.min(absence.age + passed);
            let Absence { age, has_stand_in, .. } = *absence;
            let needs_bot = age >= STAND_IN_AFTER && !has_stand_in && !absence.is_unplugged_pad();
            match self.live_match {
                None if age == KEPT_FOR => self.clear_seat(seat),
                Some(_) if needs_bot => {
                    self.call_stand_in(seat);
                    self.events.push(PartyEvent::Notice(format!("A bot stands in for {}", self.name(seat))));
                }
                _ => {}
            }
        }
    }
}
