//! What each phone displays.

use super::{LiveMatch, Party};
use crate::devices::Device;
use crate::devices::phones::{PhoneSeat, PhoneState, PhoneStatus};
use crate::scene::{Body, GameKind, Scene, Seat, SuitColour};

impl Party {
    /// Tells each phone what to display. `in_menu` says that the local terminal shows a menu, and
    /// `colour` gives a suit's red, green and blue.
    pub fn update_phones(&self, in_menu: bool, colour: fn(SuitColour) -> [u8; 3]) {
        let Some(phones) = &self.devices.phones else { return };
        let has_stopped = self.live_match().is_some_and(|live| live.pause.is_some() || live.is_decided());
        let playing = self.scene().filter(|_| !in_menu && !has_stopped);
        let fast_forward = self.live_match().is_some_and(LiveMatch::can_fast_forward);
        for &phone in &self.devices.phones_present {
            let status = match self.seats.seat_of(Device::Phone(phone)) {
                Some(seat) => PhoneStatus::Seated(phone_seat(
                    seat,
                    self.name(seat),
                    colour(self.outfit(seat).colour),
                    playing,
                    fast_forward,
                )),
                None if self.free_seat().is_some() => PhoneStatus::Unseated,
                None => PhoneStatus::TableFull,
            };
            phones.show(phone, status);
        }
    }
}

fn phone_seat(
    seat: Seat,
    name: String,
    colour: [u8; 3],
    playing: Option<&Scene>,
    fast_forward: bool,
) -> PhoneSeat {
    let (state, credits) = match playing.and_then(|scene| Some((scene, scene.players.get(seat)?))) {
        None => (PhoneState::Menu, None),
        Some((scene, player)) => {
            let (width, height) = (scene.deck.tiles.width() as u32, scene.deck.tiles.height() as u32);
            let state = match player.body {
                Body::Drone(_) => PhoneState::Drone { width, height, fast_forward },
                _ if player.marked => PhoneState::Marked,
                _ => PhoneState::Marine,
            };
            (state, (scene.info.kind == GameKind::Party).then_some(player.credits))
        }
    };
    PhoneSeat { number: seat + 1, colour, name, credits, state }
}
