//! What each phone displays: its seat, what is going on, and what its buttons do now.

mod in_match;
mod result;

use ratatui::style::Color;

use super::{Context, Screen, ScreenStack};
use crate::devices::Device;
use crate::devices::phones::{PhonePlace, PhonePrompt, PhoneSeat, PhoneState, PhoneStatus};
use crate::party::{LiveMatch, Party};
use crate::scene::{Body, GameKind, Outfit, Seat};
use crate::view::suit_colour;

/// A phone is offered this many, which keeps its status short. Any other can be typed.
const MOST_PROFILES: usize = 40;

/// Tells each phone what to display while the host shows `screens`, or has a window too small to.
pub fn update_phones(screens: &ScreenStack, is_shown: bool, cx: &Context) {
    let present = &cx.party.devices.phones_present;
    let Some(phones) = cx.party.devices.phones.as_ref().filter(|_| !present.is_empty()) else { return };
    let mut profiles = cx.party.free_profile_names();
    profiles.truncate(MOST_PROFILES);
    for &phone in present {
        let Some(screen) = screens.screen_for(Device::Phone(phone), cx) else { continue };
        let mut status = status(Device::Phone(phone), screen, &profiles, cx);
        if !is_shown {
            let waiting = PhonePrompt::new("Waiting", "The game's window is too small.");
            status.prompt = Some(waiting.buttons("", ""));
        }
        phones.show(phone, status);
    }
}

fn status(phone: Device, top: &dyn Screen, profiles: &[String], cx: &Context) -> PhoneStatus {
    let party = &*cx.party;
    let seat = party.seats.seat_of(phone);
    let prompt = match seat {
        None if party.has_table() => invitation(phone, party),
        _ => top.phone_prompt(phone, cx).unwrap_or_else(|| usual_prompt(seat, top.is_menu(), party)),
    };
    let place = match seat {
        Some(seat) => PhonePlace::Seated(PhoneSeat {
            number: seat + 1,
            colour: colour(party.outfit(seat)),
            name: party.name(seat),
            credits: credits(seat, party),
            state: if prompt.plays { play_state(seat, party) } else { PhoneState::Menu },
        }),
        None if party.seat_for(phone).is_some() => PhonePlace::Unseated,
        None => PhonePlace::TableFull,
    };
    PhoneStatus {
        place,
        prompt: Some(prompt),
        result: party.live_match().and_then(result::of),
        profiles: profiles.to_vec(),
    }
}

fn invitation(phone: Device, party: &Party) -> PhonePrompt {
    let advice = match party.seat_for(phone) {
        None => return PhonePrompt::new("The table is full", next_chance(party)).buttons("", ""),
        Some(_) if party.seats.kept_for(phone).is_some() => "A bot is playing for you.",
        Some(_) if party.live_match().is_some() => "A match is on. You take over from a bot.",
        Some(_) => "There is a seat for you.",
    };
    PhonePrompt::new("Press fire to join", advice).buttons("Fire", "")
}

fn next_chance(party: &Party) -> String {
    match party.seats.absences().map(|(_, absence)| absence.seconds_left()).min() {
        Some(seconds) => format!("Someone is away. Their seat is kept for {seconds} s."),
        None => "You can join when someone leaves.".to_owned(),
    }
}

/// For a screen that has no words of its own.
fn usual_prompt(seat: Option<Seat>, is_menu: bool, party: &Party) -> PhonePrompt {
    match (seat, party.live_match()) {
        _ if is_menu => PhonePrompt::new("Menu", "Choose with the stick."),
        (Some(seat), Some(live)) => in_match::prompt(seat, live, party),
        _ => PhonePrompt::new("Marine", "Eyes on the big screen.").playing().pause("Menu"),
    }
}

fn play_state(seat: Seat, party: &Party) -> PhoneState {
    let Some((scene, player)) = party.scene().and_then(|scene| Some((scene, scene.players.get(seat)?)))
    else {
        return PhoneState::Marine;
    };
    match player.body {
        Body::Drone(_) => PhoneState::Drone {
            width: scene.deck.tiles.width() as u32,
            height: scene.deck.tiles.height() as u32,
            fast_forward: party.live_match().is_some_and(LiveMatch::can_fast_forward),
        },
        _ if player.marked => PhoneState::Marked,
        _ => PhoneState::Marine,
    }
}

fn credits(seat: Seat, party: &Party) -> Option<u32> {
    let scene =
        party.live_match().map(LiveMatch::scene).filter(|scene| scene.info.kind == GameKind::Party)?;
    Some(scene.players.get(seat).filter(|_| has_played(seat, party))?.credits)
}

/// Whoever takes a seat once the match is over has no part in its result.
fn has_played(seat: Seat, party: &Party) -> bool {
    let member = party.live_match().and_then(|live| live.scene().info.members.get(seat));
    member.is_some_and(|member| member.human)
}

fn colour(outfit: Outfit) -> [u8; 3] {
    if let Color::Rgb(red, green, blue) = suit_colour(outfit.colour) {
        [red, green, blue]
    } else {
        [u8::MAX; 3]
    }
}
