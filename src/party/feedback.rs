//! What a scene says to the hands: rumble, and what each phone displays.

use std::time::Duration;

use super::{Devices, Party, Seats};
use crate::devices::Device;
use crate::devices::phones::{PhoneSeat, PhoneState, PhoneStatus};
use crate::scene::{Body, Event, GameKind, Scene, Seat};

/// A blast is felt this many tiles away.
const BLAST_FELT_WITHIN: i32 = 6;

pub fn rumble(scene: &Scene, seats: &Seats, devices: &Devices) {
    for (seat, device) in seats.devices() {
        for (strength, milliseconds) in scene.events.iter().filter_map(|event| jolt(scene, event, seat)) {
            match (device, &devices.phones) {
                (Device::Pad(pad), _) => {
                    devices.pads.rumble(pad, strength, Duration::from_millis(milliseconds.into()))
                }
                (Device::Phone(phone), Some(phones)) => phones.buzz(phone, milliseconds / 2),
                _ => {}
            }
        }
    }
}

/// How hard, from 0 to 1, and for how many milliseconds `player` feels an event.
fn jolt(scene: &Scene, event: &Event, player: Seat) -> Option<(f32, u32)> {
    match *event {
        Event::Death { seat, .. } if seat == player => Some((1.0, 400)),
        Event::Death { by, .. } if by == Some(player) => Some((0.5, 150)),
        Event::ShieldBroken { seat } | Event::Stunned { seat, .. } if seat == player => Some((0.7, 200)),
        Event::Blast { at, .. } => {
            let distance = scene.players.get(player)?.at().tile().distance(at);
            (distance <= BLAST_FELT_WITHIN).then_some((0.9 - 0.1 * distance as f32, 200))
        }
        _ => None,
    }
}

impl Party {
    /// Tells each phone what to display. `in_menu` says that the local terminal shows a menu, and
    /// `colour` gives a seat's red, green and blue.
    pub fn update_phones(&self, in_menu: bool, colour: fn(Seat) -> [u8; 3]) {
        let Some(phones) = &self.devices.phones else { return };
        let has_stopped = self.live_match().is_some_and(|live| live.pause.is_some() || live.is_decided());
        let playing = self.scene().filter(|_| !in_menu && !has_stopped);
        for &phone in &self.devices.phones_present {
            let status = match self.seats.seat_of(Device::Phone(phone)) {
                Some(seat) => PhoneStatus::Seated(phone_seat(seat, self.name(seat), colour(seat), playing)),
                None if self.free_seat().is_some() => PhoneStatus::Unseated,
                None => PhoneStatus::TableFull,
            };
            phones.show(phone, status);
        }
    }
}

fn phone_seat(seat: Seat, name: String, colour: [u8; 3], playing: Option<&Scene>) -> PhoneSeat {
    let (state, credits) = match playing.and_then(|scene| Some((scene, scene.players.get(seat)?))) {
        None => (PhoneState::Menu, None),
        Some((scene, player)) => {
            let (width, height) = (scene.deck.tiles.width() as u32, scene.deck.tiles.height() as u32);
            let state = match player.body {
                Body::Drone(_) => PhoneState::Drone { width, height },
                _ if player.marked => PhoneState::Marked,
                _ => PhoneState::Marine,
            };
            (state, (scene.info.kind == GameKind::Party).then_some(player.credits))
        }
    };
    PhoneSeat { number: seat + 1, colour, name, credits, state }
}
