//! Seats changing hands during a match: pads unplugged and taken back, and latecomers.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::session::LiveMatch;
use crate::bots::{Character, Profile, Skill};
use crate::devices::{Device, DeviceEvent, Press};
use crate::intent::{Button, Input};
use crate::scene::Seat;
use crate::screens::{MOST_VIEWS, Occupant, Shell};
use crate::sound::Cue;
use crate::view::{Frame, ui};

const STAND_IN: Profile = Profile { character: Character::Loyal, skill: Skill::Normal };

impl LiveMatch {
    /// The first seat that has lost its pad and has no bot standing in.
    pub fn unplugged(&self, shell: &Shell) -> Option<Seat> {
        shell.party.seats_of(Occupant::Unplugged).find(|&seat| !self.stand_ins[seat])
    }

    /// The seat that the next pad would take back, even from a bot.
    pub fn vacated(&self, shell: &Shell) -> Option<Seat> {
        self.unplugged(shell).or(shell.party.seats_of(Occupant::Unplugged).next())
    }

    pub fn stand_in(&mut self, seat: Seat) {
        self.stand_ins[seat] = true;
        self.runner.stand_in(seat, Some(STAND_IN));
    }

    /// Seats the pad or phone behind `event` if it is asking for a place. Returns whether it got one.
    pub fn reseat(&mut self, event: &DeviceEvent, shell: &mut Shell) -> bool {
        let vacated = self.vacated(shell);
        let (device, seat) = match *event {
            DeviceEvent::Press(Press {
                device: device @ (Device::Pad(_) | Device::Phone(_)), input, ..
            }) => {
                let fired = input == Some(Input::Press(Button::Fire));
                let may_take_back = fired || matches!(device, Device::Pad(_));
                (device, vacated.filter(|_| may_take_back).or(self.bot_seat(shell).filter(|_| fired)))
            }
            DeviceEvent::Named(device, _) | DeviceEvent::Connected(device) => {
                if let Some(seat) = shell.party.seat_of(device) {
                    self.runner.seat_person(seat, shell.party.name(seat, &shell.settings));
                }
                return false;
            }
            _ => return false,
        };
        let Some(seat) = seat.filter(|_| shell.party.seat_of(device).is_none()) else { return false };
        shell.party.places[seat].occupant = Occupant::Person(device);
        self.hand_to_person(seat, shell);
        let name = shell.party.name(seat, &shell.settings);
        shell.announce(format!("{name} takes seat {}", seat + 1));
        shell.sound.cue(Cue::Join(seat));
        true
    }

    /// The seat that a latecomer would take, if the camera could show one more person.
    pub fn bot_seat(&self, shell: &Shell) -> Option<Seat> {
        let can_be_shown = shell.party.people() < MOST_VIEWS || !self.has_large_decks;
        shell.party.places.iter().position(|place| place.occupant.is_bot()).filter(|_| can_be_shown)
    }

    /// Says which seat has nobody yet, and how to take it.
    pub fn draw_vacancy(&self, area: Rect, frame: &mut Frame, shell: &Shell) {
        let party = &shell.party;
        // The code hides the deck, so it is shown only while nobody is playing.
        let is_empty =
            party.devices().next().is_none() && party.seats_of(Occupant::AwaitingPhone).next().is_some();
        if let Some(code) = self.phone_code.as_ref().filter(|_| is_empty) {
            code.draw(false, area, frame, shell);
        } else if let Some(note) = self.vacancy(shell) {
            self.renderer.draw_note(Line::from(note).fg(ui::ACCENT), frame);
        }
    }

    pub fn vacancy(&self, shell: &Shell) -> Option<String> {
        let party = &shell.party;
        if let Some((seat, code)) =
            party.seats_of(Occupant::AwaitingPhone).next().zip(self.phone_code.as_ref())
        {
            return Some(format!("Seat {}: open {} or pause for its code", seat + 1, code.url()));
        }
        if let Some(seat) = party.seats_of(Occupant::AwaitingPad).next() {
            return Some(format!("Seat {} is waiting for a pad: plug one in", seat + 1));
        }
        let away = |device| matches!(device, Device::Phone(phone) if !shell.phones_present.contains(&phone));
        let (seat, _) = party.devices().find(|&(_, device)| away(device))?;
        Some(format!("Seat {}'s phone is away, and keeps its seat", seat + 1))
    }
}
