//! Says which seat has nobody in it, and how to take it.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::party::Occupant;
use crate::screens::Context;
use crate::screens::phone_code::PhoneCode;
use crate::view::{Frame, Renderer, ui};

pub fn draw(code: Option<&PhoneCode>, renderer: &Renderer, area: Rect, frame: &mut Frame, cx: &Context) {
    let seats = &cx.party.seats;
    // The code hides the deck, so it is shown only while nobody is playing.
    let is_empty =
        seats.devices().next().is_none() && seats.seats_of(Occupant::AwaitingPhone).next().is_some();
    if let Some(code) = code.filter(|_| is_empty) {
        code.draw(false, area, frame, cx);
    } else if let Some(note) = note(code, cx) {
        renderer.draw_note(Line::from(note).fg(ui::ACCENT), frame);
    }
}

pub fn note(code: Option<&PhoneCode>, cx: &Context) -> Option<String> {
    let seats = &cx.party.seats;
    if let Some((seat, code)) = seats.seats_of(Occupant::AwaitingPhone).next().zip(code) {
        return Some(format!("Seat {}: open {} or pause for its code", seat + 1, code.url()));
    }
    if let Some(seat) = seats.seats_of(Occupant::AwaitingPad).next() {
        return Some(format!("Seat {} is waiting for a pad: plug one in", seat + 1));
    }
    let (seat, _) = seats.devices().find(|&(_, device)| cx.party.devices.is_away(device))?;
    Some(format!("Seat {}'s phone is away, and keeps its seat", seat + 1))
}
