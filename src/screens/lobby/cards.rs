//! A card for each of the eight seats.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::devices::Device;
use crate::party::{Occupant, SeatConfig};
use crate::scene::{MAX_SEATS, Seat};
use crate::screens::labels::{PlayKeys, device_label};
use crate::screens::{Context, widgets};
use crate::view::{Frame, Portrait, ui};

const ACROSS: u16 = 4;

pub fn draw(area: Rect, frame: &mut Frame, cx: &Context) {
    let (width, height) = (area.width / ACROSS, area.height / 2);
    for seat in 0..MAX_SEATS {
        let (column, row) = (seat as u16 % ACROSS, seat as u16 / ACROSS);
        let card = Rect { x: area.x + column * width, y: area.y + row * height, width, height };
        let picture = Rect { width: 2 * height, ..card };
        let words = Rect {
            x: picture.right() + 1,
            y: card.y + (height - 3) / 2,
            width: width - picture.width - 1,
            height: 3,
        };
        match cx.party.seats.get(seat) {
            Some(config) => {
                Portrait { seat, outfit: cx.party.outfit(seat), look: cx.viewer.look }.render(picture, frame);
                describe(seat, config, words.width.into(), cx).render(words, frame);
            }
            None => {
                Line::from(format!("{} open", seat + 1)).fg(ui::FAINT).render(widgets::row(words, 1), frame)
            }
        }
    }
}

fn describe(seat: Seat, config: &SeatConfig, width: usize, cx: &Context) -> Text<'static> {
    let (first, second) = match config.occupant {
        Occupant::Person(device) if cx.party.devices.is_away(device) => {
            (Line::from("phone is away").fg(ui::DANGER), Line::default())
        }
        Occupant::Unplugged => {
            (Line::from("unplugged").fg(ui::DANGER), Line::from("a bot plays").fg(ui::FAINT))
        }
        Occupant::Person(device @ Device::Keys(..)) => {
            let keys = PlayKeys::of(device, cx);
            (widgets::hints([(keys.fire.as_str(), "fire")]), widgets::hints([(keys.leap.as_str(), "leap")]))
        }
        Occupant::Person(device) => (
            Line::from(device_label(device)).fg(ui::TEXT),
            widgets::hints([(PlayKeys::of(device, cx).fire.as_str(), "fire")]),
        ),
        Occupant::Bot { character, skill } => {
            let kind = character.map_or_else(|| "bot".to_owned(), |character| format!("{character} bot"));
            (Line::from(kind).fg(ui::MUTED), Line::from(skill.to_string()).fg(ui::FAINT))
        }
        _ => Default::default(),
    };
    let name = widgets::player_tag(cx.party, seat, width);
    let last = if config.shield { Line::from("with a shield").fg(ui::GOOD) } else { second };
    Text::from(vec![Line::from(name), first.left_aligned(), last.left_aligned()])
}
