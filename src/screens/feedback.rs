//! What a scene says to the hands: rumble, and what each phone displays.

use std::time::Duration;

use ratatui::style::Color;

use super::{Screen, Shell};
use crate::devices::Device;
use crate::devices::phones::{PhoneSeat, PhoneState, PhoneStatus};
use crate::scene::{Body, Event, GameKind, Scene, Seat};
use crate::view::seat_colour;

/// A blast is felt this many tiles away.
const BLAST_FELT_WITHIN: i32 = 6;

pub fn rumble(shell: &Shell, scene: &Scene) {
    for (seat, device) in shell.party.devices() {
        for (strength, milliseconds) in scene.events.iter().filter_map(|event| jolt(scene, event, seat)) {
            match (device, &shell.phones) {
                (Device::Pad(pad), _) => {
                    shell.pads.rumble(pad, strength, Duration::from_millis(milliseconds.into()))
                }
                (Device::Phone(phone), Some(phones)) => phones.buzz(phone, milliseconds / 2),
                _ => {}
            }
        }
    }
}

/// How hard, from 0 to 1, and for how many milliseconds `feeler` feels an event.
fn jolt(scene: &Scene, event: &Event, feeler: Seat) -> Option<(f32, u32)> {
    match *event {
        Event::Death { seat, .. } if seat == feeler => Some((1.0, 400)),
        Event::Death { by, .. } if by == Some(feeler) => Some((0.5, 150)),
        Event::ShieldBroken { seat } | Event::Stunned { seat, .. } if seat == feeler => Some((0.7, 200)),
        Event::Blast { at, .. } => {
            let distance = scene.players.get(feeler)?.at().tile().distance(at);
            (distance <= BLAST_FELT_WITHIN).then_some((0.9 - 0.1 * distance as f32, 200))
        }
        _ => None,
    }
}

pub fn update_phones(shell: &Shell, screen: &dyn Screen) {
    let Some(phones) = &shell.phones else { return };
    for &phone in &shell.phones_present {
        let status = match shell.party.seat_of(Device::Phone(phone)) {
            Some(seat) => PhoneStatus::Seated(phone_seat(shell, seat, screen.playing())),
            None if screen.has_room(shell) => PhoneStatus::Unseated,
            None => PhoneStatus::TableFull,
        };
        phones.show(phone, status);
    }
}

fn phone_seat(shell: &Shell, seat: Seat, playing: Option<&Scene>) -> PhoneSeat {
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
    let colour =
        if let Color::Rgb(red, green, blue) = seat_colour(seat) { [red, green, blue] } else { [u8::MAX; 3] };
    PhoneSeat { number: seat + 1, colour, name: shell.party.name(seat, &shell.settings), credits, state }
}
