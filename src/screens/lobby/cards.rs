//! A card for each of the eight seats.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::picker_card;
use crate::devices::Device;
use crate::party::{Occupant, SeatConfig};
use crate::scene::Seat;
use crate::screens::labels::{PlayKeys, device_label};
use crate::screens::{Context, widgets};
use crate::view::{Frame, Lettering, Portrait, suit_colour, team_tag, ui};

const ACROSS: u16 = 4;
/// For a name in pixel letters.
const NAME_ROWS: u16 = 3;

pub fn draw(area: Rect, frame: &mut Frame, cx: &Context) {
    let (width, height) = (area.width / ACROSS, area.height / 2);
    for seat in 0..cx.party.most_seats().max(cx.party.seats.len()) {
        let (column, row) = (seat as u16 % ACROSS, seat as u16 / ACROSS);
        let card = Rect { x: area.x + column * width, y: area.y + row * height, width, height };
        let picture = Rect { width: 2 * height, ..card };
        // The smallest card needs every column for a name of twelve letters.
        let margin = u16::from(width > 22);
        let words = Rect { x: picture.right() + margin, width: width - picture.width - 2 * margin, ..card };
        let Some(config) = cx.party.seats.get(seat) else {
            draw_open_seat(seat, Rect { width: width - margin, ..card }, frame);
            continue;
        };
        Portrait { seat, outfit: cx.party.outfit(seat), look: cx.viewer.look }.render(picture, frame);
        let is_plated = config.occupant.is_for_a_person() && (height > 3 || config.picker.is_some());
        if is_plated {
            frame.set_style(words, Style::new().bg(ui::PANEL));
        }
        let body = Rect { y: words.y + 1, height: height - 1, ..words };
        let heading = match config.picker.as_ref().zip(config.occupant.device()) {
            Some((picker, device)) => picker_card::draw(picker, seat, device, body, frame, cx),
            None => {
                let rest = draw_large_name(seat, body, frame, cx);
                describe(seat, config, rest, cx).render(rest, frame);
                None
            }
        };
        let (name, colour) = (heading.unwrap_or_else(|| cx.party.name(seat)), cx.party.outfit(seat).colour);
        let delay = round_trip(config, cx).filter(|delay| fits_beside(&name, delay, words));
        let name = delay.map_or(name.clone(), |delay| format!("{name}  {delay}"));
        let tag = widgets::seat_tag(seat, &name, colour, words.width.into());
        let plate = if is_plated { tag.fg(ui::BACKGROUND).bg(suit_colour(colour)) } else { tag };
        plate.render(widgets::row(words, 0), frame);
    }
}

fn draw_open_seat(seat: Seat, area: Rect, frame: &mut Frame) {
    if area.height > 3 {
        Block::bordered().border_type(BorderType::Rounded).fg(ui::FAINT).render(area, frame);
    }
    let label = Line::from(format!("{} open", seat + 1)).fg(ui::FAINT).centered();
    label.render(widgets::row(area, (area.height - 1) / 2), frame);
}

/// To be read from a sofa, where there is room. Returns the rest of `area`.
fn draw_large_name(seat: Seat, area: Rect, frame: &mut Frame, cx: &Context) -> Rect {
    let (name, place) =
        (cx.party.name(seat), Rect { x: area.x + 1, width: area.width - 1, height: NAME_ROWS, ..area });
    let letters = Lettering::new(&name, suit_colour(cx.party.outfit(seat).colour), cx.viewer.look);
    if area.height < NAME_ROWS + 2 || !letters.fits(place) {
        return area;
    }
    letters.render(place, frame);
    Rect { y: place.bottom(), height: area.height - NAME_ROWS, ..place }
}

fn round_trip(config: &SeatConfig, cx: &Context) -> Option<String> {
    cx.party.guests.round_trip(config.occupant.device()?)
}

/// The seat's number and the gaps take four columns.
fn fits_beside(name: &str, delay: &str, area: Rect) -> bool {
    name.width() + delay.len() + 4 <= area.width.into()
}

/// What goes under the name, as much of it as `area` has rows for.
fn describe(seat: Seat, config: &SeatConfig, area: Rect, cx: &Context) -> Text<'static> {
    let hint = |key: &str, action| widgets::hints([(key, action)]).left_aligned();
    let mut lines = match config.occupant {
        Occupant::Away(absence) => {
            let state = if absence.is_unplugged_pad() { "unplugged" } else { "is away" };
            vec![
                state.fg(ui::DANGER).into(),
                format!("free in {} s", absence.seconds_left()).fg(ui::MUTED).into(),
            ]
        }
        Occupant::Person(device) => {
            let keys = PlayKeys::of(device, cx);
            let mut lines = match widgets::hints([(&*keys.fire, "fire"), (&*keys.leap, "leap")]) {
                both if both.width() <= area.width.into() => vec![both.left_aligned()],
                _ => vec![hint(&keys.fire, "fire"), hint(&keys.leap, "leap")],
            };
            if let Some(delay) =
                round_trip(config, cx).filter(|delay| !fits_beside(&cx.party.name(seat), delay, area))
            {
                lines.insert(0, delay.fg(ui::TEXT).into());
            } else if lines.len() < area.height.into() || !matches!(device, Device::Keys(..)) {
                lines.insert(0, device_label(device).fg(ui::TEXT).into());
            }
            if lines.len() < area.height.into() {
                lines.push(hint(&format!("Hold {}", keys.leap), "profile"));
            }
            lines
        }
        Occupant::Bot { character, skill } => {
            let kind = character.map_or_else(|| "bot".to_owned(), |character| format!("{character} bot"));
            vec![kind.fg(ui::MUTED).into(), skill.to_string().fg(ui::FAINT).into()]
        }
        _ => vec![Line::default()],
    };
    if config.shield {
        lines.truncate(usize::from(area.height) - 1);
        lines.push("with a shield".fg(ui::GOOD).into());
    }
    if let Some(&team) = cx.party.setup.teams(&cx.party.seats).get(seat) {
        lines[0].spans.splice(..0, [team_tag(team), Span::raw(" ")]);
    }
    if lines.len() < area.height.into() && area.height > 3 {
        lines.insert(0, Line::default());
    }
    Text::from(lines)
}
