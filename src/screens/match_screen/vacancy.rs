//! Says which seat has nobody in it, and how to take it.

use crate::devices::Device;
use crate::party::Occupant;
use crate::screens::Context;
use crate::screens::labels::NEXT_IN_LINE;
use crate::screens::phone_code::PhoneCode;

/// The phones' code hides the deck, so it is shown only while nobody is playing.
pub fn awaits_first_phone(cx: &Context) -> bool {
    let seats = &cx.party.seats;
    seats.devices().next().is_none() && seats.seats_of(Occupant::AwaitingPhone).next().is_some()
}

pub fn note(code: Option<&PhoneCode>, cx: &Context) -> Option<String> {
    let seats = &cx.party.seats;
    if let Some((seat, code)) = seats.seats_of(Occupant::AwaitingPhone).next().zip(code) {
        return Some(format!("Seat {}: open {} or pause for its code", seat + 1, code.url()));
    }
    if let Some(seat) = seats.seats_of(Occupant::AwaitingPad).next() {
        return Some(format!("Seat {} is waiting for a pad: plug one in", seat + 1));
    }
    let sign = cx.party.guests.sign.as_ref().filter(|_| cx.viewer.is_host());
    if let Some((seat, sign)) = seats.seats_of(Occupant::AwaitingGuest).next().zip(sign) {
        return Some(format!("Seat {}: {}", seat + 1, sign.command()));
    }
    if cx.party.is_in_line(cx.viewer.terminal) {
        return Some(NEXT_IN_LINE.to_owned());
    }
    let is_playing = seats.devices().any(|(_, device)| device.terminal() == cx.viewer.terminal);
    if !cx.viewer.is_host() && !is_playing && cx.party.free_seat().is_some() {
        return Some("Press fire to take a seat".to_owned());
    }
    // Once the seat is anyone's, this would only hide the deck.
    let (seat, absence) = seats.absences().find(|(_, absence)| absence.is_seat_kept())?;
    Some(match absence.device {
        _ if absence.is_chosen => {
            format!("A bot plays for {}: fire takes the seat back", cx.party.name(seat))
        }
        Device::Pad(_) => format!("Seat {}'s pad is unplugged: any free pad takes it", seat + 1),
        Device::Phone(_) => format!("Seat {}'s phone is away, and keeps its seat", seat + 1),
        _ => format!("Seat {}'s guest is away, and keeps the seat", seat + 1),
    })
}
