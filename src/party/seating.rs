//! Devices coming, going and returning, and seats changing hands. It is the same for every kind of
//! device and on every screen.

use super::{Absence, LARGEST_CREW, LiveMatch, Occupant, Party, PartyEvent, Picker, SeatConfig};
use crate::devices::keyboard::KeySet;
use crate::devices::{Device, DeviceEvent, MenuAction, Press, TerminalId};
use crate::intent::{Button, Input};
use crate::scene::{MAX_SEATS, Seat};

impl Party {
    /// Keeps track of devices. Call it with every event, whatever screen is up.
    pub fn note(&mut self, event: &DeviceEvent) {
        self.devices.note(event);
        match *event {
            DeviceEvent::Named(device, ref name) => self.hear_name(device, name),
            DeviceEvent::Leave(device) => self.leave(device),
            DeviceEvent::Press(Press { device: pad @ Device::Pad(_), .. }) => self.note_pad_press(pad),
            DeviceEvent::Connected(Device::Pad(pad))
                if self.devices.pads.layout(pad).is_some_and(|layout| layout.is_doubtful()) => {}
            DeviceEvent::Connected(device) => self.note_arrival(device),
            DeviceEvent::Disconnected(device) => self.note_departure(device),
            _ => return,
        }
        self.follow_seats();
    }

    /// A seat that anyone could have. A match has no room for new seats.
    pub fn free_seat(&self) -> Option<Seat> {
        self.seats.next_seat(if self.live_match.is_some() { self.seats.len() } else { self.most_seats() })
    }

    /// The seat that `device` would get if it asked.
    pub fn seat_for(&self, device: Device) -> Option<Seat> {
        let unplugged = self.seats.absences().find(|(_, gone)| gone.is_unplugged_pad()).map(|(seat, _)| seat);
        let for_a_spare_pad = self.awaited_seat().or(unplugged).filter(|_| matches!(device, Device::Pad(_)));
        let own = self.seats.kept_for(device).or(self.awaiting(device));
        own.or(for_a_spare_pad).or(self.seat_left_by(device)).or(self.free_seat())
    }

    /// Seats the device behind `press` if it is asking for a seat. Returns whether it got one.
    pub fn offer_seat(&mut self, Press { device, input, menu, .. }: Press) -> bool {
        let fired = matches!(input, Some(Input::Press(Button::Fire) | Input::Stroke(Button::Fire, _)));
        let is_returning = self.seats.kept_for(device).is_some();
        let asks = match (&self.live_match, device) {
            // On a Nintendo pad, the button that confirms is not fire.
            (None, Device::Pad(_)) => fired || menu == Some(MenuAction::Confirm),
            (Some(_), Device::Pad(_)) => {
                fired || self.seats.absences().any(|(_, gone)| gone.is_unplugged_pad())
            }
            // A free half of a keyboard is too easily touched in a match, so it joins from the pause menu.
            (Some(_), Device::Keys(terminal, _)) => {
                fired && (is_returning || terminal != TerminalId::LOCAL && !self.has_player_at(terminal))
            }
            _ => fired,
        };
        asks && self.seats.seat_of(device).is_none() && self.admit(device)
    }

    /// Gives `device` a seat if there is one, and opens its picker if the lobby is on show.
    pub fn admit(&mut self, device: Device) -> bool {
        let is_returning = self.seats.kept_for(device).is_some();
        let Some(seat) = self.seat_device(device) else {
            let is_guest = device.terminal() != TerminalId::LOCAL;
            if is_guest && !self.guests_in_line.contains(&device) {
                self.guests_in_line.push(device);
            }
            if self.live_match.is_none() {
                self.events.push(PartyEvent::Notice(match self.most_seats() {
                    MAX_SEATS => "The table is full".to_owned(),
                    most => format!("A crew is at most {most}"),
                }));
            }
            return false;
        };
        self.events.push(PartyEvent::SeatTaken(seat));
        if self.live_match.is_some() {
            self.events.push(PartyEvent::Notice(format!("{} takes seat {}", self.name(seat), seat + 1)));
        } else if self.is_lobby_open() && !is_returning {
            self.seats[seat].picker = Some(Picker::default());
        }
        true
    }

    /// The seat that `device` has, or else one that it is given without a word.
    pub fn seat_device(&mut self, device: Device) -> Option<Seat> {
        if let Some(seat) = self.seats.seat_of(device) {
            return Some(seat);
        }
        let (seat, was_waiting) = (self.seat_for(device)?, self.awaited_seat().is_some());
        self.put_in(seat, device);
        if was_waiting && self.awaited_seat().is_none() {
            self.resume();
        }
        self.follow_seats();
        Some(seat)
    }

    /// Gives up the seat of `device` for good. In a match a bot takes it.
    pub fn leave(&mut self, device: Device) {
        self.guests_in_line.retain(|&guest| guest != device);
        if let Some(seat) = self.seats.seat_of(device).or(self.seats.kept_for(device)) {
            self.events.push(PartyEvent::Notice(format!("{} has left", self.name(seat))));
            self.clear_seat(seat);
        }
    }

    /// Frees the seats of a terminal that will not be back.
    pub fn remove_guest(&mut self, terminal: TerminalId) {
        for device in KeySet::ALL.map(|set| Device::Keys(terminal, set)) {
            self.leave(device);
            self.forget_device(device);
        }
    }

    /// Takes whoever has `seat` off the table.
    pub fn clear_seat(&mut self, seat: Seat) {
        self.remember(seat);
        match self.live_match {
            Some(_) => self.seats.hand_to_bot(seat),
            None => self.seats.remove(seat),
        }
        self.follow_seats();
    }

    /// Whether someone at `terminal` is watching until a seat is free.
    pub fn is_in_line(&self, terminal: TerminalId) -> bool {
        self.guests_in_line.iter().any(|guest| guest.terminal() == terminal)
    }

    pub(super) fn tick_seating(&mut self) {
        self.tick_absences();
        while let Some(&guest) = self.guests_in_line.first().filter(|_| self.free_seat().is_some()) {
            self.guests_in_line.remove(0);
            self.admit(guest);
        }
        // No screen lies over a match in play, so there only an absence changes a seat unasked.
        if !self.live_match().is_some_and(LiveMatch::is_playing) || self.seats.absences().next().is_some() {
            self.follow_seats();
        }
    }

    /// Teams go by seat. Those who have moved up keep theirs, and the next to join gets the one that was left.
    pub(super) fn follow_shifts(&mut self) {
        for shift in self.seats.take_shifts() {
            self.setup.teams.get_mut(shift).into_iter().for_each(|teams| teams.rotate_left(1));
        }
    }

    pub fn most_seats(&self) -> usize {
        if self.is_map_open() || self.lesson().is_some() { LARGEST_CREW } else { MAX_SEATS }
    }

    fn has_player_at(&self, terminal: TerminalId) -> bool {
        self.seats.devices().any(|(_, device)| device.terminal() == terminal)
    }

    /// The first seat that the command line named for a device of this kind.
    fn awaiting(&self, device: Device) -> Option<Seat> {
        let awaiting = Occupant::awaiting(device)?;
        let is_free_again = |config: &SeatConfig| {
            let is_free = config.occupant.is_bot()
                || config.occupant.absence().is_some_and(|gone| !gone.is_seat_kept());
            awaiting == Occupant::AwaitingGuest && config.is_for_guests && is_free
        };
        self.seats.seats_of(awaiting).next().or(self.seats.iter().position(is_free_again))
    }

    fn put_in(&mut self, seat: Seat, device: Device) {
        self.guests_in_line.retain(|&guest| guest != device);
        match self.seats.get(seat).map(|config| config.occupant) {
            // Whoever's pad has gone flat picks up another, and is still themselves.
            Some(Occupant::Away(gone))
                if gone.device == device || gone.is_unplugged_pad() && matches!(device, Device::Pad(_)) =>
            {
                self.seats[seat].occupant = Occupant::Person(device);
            }
            Some(Occupant::Away(_) | Occupant::Bot { .. }) | None => {
                self.seats.give(seat, device);
                self.greet(seat, device, false);
                self.adapt_rotation();
            }
            Some(_) => {
                (self.seats[seat].occupant, self.seats[seat].unproven) = (Occupant::Person(device), false);
                self.greet(seat, device, true);
            }
        }
    }

    fn note_arrival(&mut self, device: Device) {
        // A pad's seat waits for a press, so that play does not go on before its player is ready.
        let returning = match device {
            Device::Pad(_) => Vec::new(),
            Device::Phone(_) => vec![device],
            Device::Keys(terminal, _) => KeySet::ALL.map(|set| Device::Keys(terminal, set)).to_vec(),
        };
        let is_back = |&(_, gone): &(Seat, Absence)| !gone.is_chosen && returning.contains(&gone.device);
        for (seat, gone) in self.seats.absences().filter(is_back).collect::<Vec<_>>() {
            self.put_in(seat, gone.device);
        }
        if self.seats.seat_of(device).or(self.seats.kept_for(device)).is_some() {
            return;
        }
        if let Some(seat) = self.awaiting(device) {
            self.put_in(seat, device);
            self.seats[seat].unproven = matches!(device, Device::Pad(_));
        } else if device.terminal() != TerminalId::LOCAL
            && self.free_seat().is_none()
            && !self.has_player_at(device.terminal())
        {
            self.guests_in_line.retain(|&guest| guest != device);
            self.guests_in_line.push(device);
        }
    }

    fn note_departure(&mut self, device: Device) {
        self.guests_in_line.retain(|&guest| guest != device);
        if let Some(seat) = self.seats.seat_of(device) {
            self.close_picker(seat);
            self.remember(seat);
            (self.seats[seat].occupant, self.seats[seat].unproven) =
                (Occupant::Away(Absence::dropped(device)), false);
        }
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
        let seat = self.awaiting(pad).or(unproven);
        if let Some(seat) = seat.filter(|_| self.awaited_seat().or(self.seats.kept_for(pad)).is_none()) {
            self.put_in(seat, pad);
        }
    }
}
