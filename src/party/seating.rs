//! Devices coming and going, and seats changing hands, in the lobby and during a match alike.

use super::{Occupant, Party, PartyEvent};
use crate::devices::{Device, DeviceEvent, MenuAction, Press, TerminalId};
use crate::intent::{self, Button, Input};
use crate::scene::Seat;

impl Party {
    /// Keeps track of devices. Call it with every event, whatever screen is up.
    pub fn note(&mut self, event: &DeviceEvent) {
        self.devices.note(event);
        match *event {
            DeviceEvent::Named(device, ref name) => {
                self.seats.typed_names.insert(device, name.clone());
                self.show_name_in_match(device);
            }
            DeviceEvent::Press(Press { device: pad @ Device::Pad(_), .. }) => self.note_pad_press(pad),
            DeviceEvent::Connected(Device::Pad(pad))
                if self.devices.pads.layout(pad).is_some_and(|layout| layout.is_doubtful()) => {}
            DeviceEvent::Connected(device) => {
                self.seats.seat_if_awaited(device);
                self.show_name_in_match(device);
            }
            // A phone keeps its id, and so its seat.
            DeviceEvent::Disconnected(Device::Phone(_)) => {}
            DeviceEvent::Disconnected(device) => self.vacate(device),
            _ => {}
        }
    }

    /// The seat that the next to ask for one would get.
    pub fn free_seat(&self) -> Option<Seat> {
        match &self.live_match {
            Some(live) => self.vacated_seat().or(live.bot_seat(&self.seats)),
            None => self.seats.next_seat(),
        }
    }

    /// The first seat that has lost its device and has no bot standing in. The match waits for it.
    pub fn awaited_seat(&self) -> Option<Seat> {
        let live = self.live_match()?;
        self.seats.seats_of(Occupant::Unplugged).find(|&seat| !live.has_stand_in(seat))
    }

    /// The seat that the next pad would take back, even from a bot.
    pub fn vacated_seat(&self) -> Option<Seat> {
        self.awaited_seat().or(self.seats.seats_of(Occupant::Unplugged).next())
    }

    /// Seats the device behind `press` if it is asking for a seat. Returns whether it got one.
    pub fn offer_seat(&mut self, Press { device, input, menu, .. }: Press) -> bool {
        let fired = matches!(input, Some(Input::Press(Button::Fire) | Input::Stroke(Button::Fire, _)));
        let asks = match (&self.live_match, device) {
            // On a Nintendo pad, the button that confirms is not fire.
            (None, Device::Pad(_)) => fired || menu == Some(MenuAction::Confirm),
            (None, _) => fired,
            // The unseated half of the keyboard is too easily touched by the seated one.
            (Some(_), Device::Keys(terminal, _)) => {
                fired && terminal != TerminalId::LOCAL && !self.has_player_at(terminal)
            }
            (Some(_), Device::Pad(_)) => fired || self.vacated_seat().is_some(),
            (Some(_), Device::Phone(_)) => fired,
        };
        if !asks || self.seats.seat_of(device).is_some() {
            return false;
        }
        let seat = if self.live_match.is_some() { self.join_match(device) } else { self.join_lobby(device) };
        self.events.extend(seat.map(PartyEvent::SeatTaken));
        seat.is_some()
    }

    /// Gives `seat` in the match its player's name and resolver, with nothing held.
    pub(super) fn hand_to_person(&mut self, seat: Seat) {
        let resolver = self.setup.resolver_of(seat, &self.seats, &self.settings);
        let (name, controls) = (self.name(seat), intent::Settings { resolver, ..self.settings.controls });
        if let Some(live) = &mut self.live_match {
            live.hand_to_person(seat, name, controls);
        }
    }

    fn has_player_at(&self, terminal: TerminalId) -> bool {
        self.seats.devices().any(|(_, device)| device.terminal() == terminal)
    }

    fn join_lobby(&mut self, device: Device) -> Option<Seat> {
        let seat = self.seats.join(device);
        if seat.is_none() {
            self.events.push(PartyEvent::Notice("The table is full".to_owned()));
        }
        self.reseat_warm_up();
        seat
    }

    fn join_match(&mut self, device: Device) -> Option<Seat> {
        let seat = self.seats.kept_for(device).or(self.free_seat())?;
        let was_waiting = self.awaited_seat().is_some();
        self.seats[seat].occupant = Occupant::Person(device);
        self.hand_to_person(seat);
        self.events.push(PartyEvent::Notice(format!("{} takes seat {}", self.name(seat), seat + 1)));
        if was_waiting && self.awaited_seat().is_none() {
            self.resume();
        }
        Some(seat)
    }

    /// A device that has never pressed anything may be no pad at all, or lie in a drawer, so its seat
    /// goes to a pad that does press. The press is then played as any other.
    fn note_pad_press(&mut self, pad: Device) {
        if let Some(seat) = self.seats.seat_of(pad) {
            self.seats[seat].unproven = false;
            return;
        }
        let is_known = |seat: &Seat| match self.seats[*seat].occupant.device() {
            Some(Device::Pad(id)) => self.devices.pads.layout(id).is_some_and(|pad| !pad.origin.is_guess()),
            _ => false,
        };
        let unproven = (0..self.seats.len()).filter(|&seat| self.seats[seat].unproven).min_by_key(is_known);
        let seat = self.seats.seats_of(Occupant::AwaitingPad).next().or(unproven);
        if let Some(seat) = seat.filter(|_| self.awaited_seat().or(self.seats.kept_for(pad)).is_none()) {
            (self.seats[seat].occupant, self.seats[seat].unproven) = (Occupant::Person(pad), false);
            self.hand_to_person(seat);
        }
    }

    /// The seat waits for a press, so that play does not go on before its player is ready.
    fn vacate(&mut self, device: Device) {
        let Some(seat) = self.seats.seat_of(device) else { return };
        let kept = &mut self.seats[seat];
        (kept.occupant, kept.left_by, kept.unproven) = (Occupant::Unplugged, Some(device), false);
        // Nobody in the room can plug a guest back in, so the match does not wait for one.
        if let (Some(live), Device::Keys(..)) = (&mut self.live_match, device) {
            live.stand_in(seat);
        }
    }

    fn show_name_in_match(&mut self, device: Device) {
        if let (Some(live), Some(seat)) = (&mut self.live_match, self.seats.seat_of(device)) {
            live.show_person(seat, self.seats.name(seat, &self.settings));
        }
    }
}
