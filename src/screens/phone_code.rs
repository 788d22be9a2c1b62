//! The code that a phone scans to become a pad.

use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::labels::MenuKeys;
use super::menu::turned;
use super::{Context, widgets};
use crate::devices::Device;
use crate::devices::network::Address;
use crate::devices::phones::QrCode;
use crate::view::{Frame, Lettering, Look, ui};

const TEXT_COLUMNS: u16 = 36;
const LETTERED_COLUMNS: u16 = 52;

/// A panel that lies over the lobby or a match.
pub struct PhoneCode {
    addresses: Vec<Address>,
    chosen: usize,
    url: String,
    code: QrCode,
}

impl PhoneCode {
    /// `None` while the server is off, and for a guest, who is not in the room.
    pub fn new(cx: &Context) -> Option<Self> {
        Self::showing(cx, 0).filter(|_| cx.viewer.is_host())
    }

    fn showing(cx: &Context, chosen: usize) -> Option<Self> {
        let phones = cx.party.devices.phones.as_ref()?;
        let addresses = phones.addresses();
        let url = phones.url(addresses.get(chosen)?);
        Some(Self { code: QrCode::new(&url), addresses, chosen, url })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// Shows another of this machine's addresses.
    pub fn turn(&mut self, by: isize, cx: &Context) {
        if let Some(other) = Self::showing(cx, turned(self.chosen, by, self.addresses.len())) {
            *self = other;
        }
    }

    /// `closable` says whether to show the keys that work the panel.
    pub fn draw(&self, closable: bool, area: Rect, frame: &mut Frame, cx: &Context) {
        let (side, look) = (self.code.side() as u16, cx.viewer.look);
        // A larger code can be scanned from the sofa.
        let is_large =
            !look.is_ascii() && area.height >= side + 5 && area.width >= 2 * side + LETTERED_COLUMNS + 6;
        let (columns, rows) = match look.is_ascii() {
            false if is_large => (2 * side, side),
            false => (side, side.div_ceil(2)),
            true if area.height >= side + 4 && area.width >= 2 * side + TEXT_COLUMNS + 6 => (2 * side, side),
            true => (0, 16),
        };
        let text_columns = if is_large { LETTERED_COLUMNS } else { TEXT_COLUMNS };
        let width = (columns + 2 + text_columns).max(self.url.len() as u16);
        let inside =
            widgets::panel("Phones", width, rows + 2, Rect { height: area.height - 1, ..area }, frame);
        self.draw_code(Rect { width: columns, height: rows, ..inside }, frame, look);
        let mut beside = Rect { x: inside.x + columns + 2, width: text_columns, height: rows, ..inside }
            .intersection(inside);
        let open =
            if columns > 0 { "2. Scan the code with its camera." } else { "2. Open the address below." };
        let steps = ["1. Put the phone on the same Wi-Fi.", open, "3. Press FIRE to join."];
        for (step, heading) in steps.into_iter().zip(["Same Wi-Fi", "Scan the code", "Press fire"]) {
            let step_rows = if is_large { 6 } else { 1 };
            if is_large {
                Lettering::new(heading, ui::ACCENT, look)
                    .render(Rect { y: beside.y + 3, height: 3, ..beside }, frame);
            }
            Line::from(step).fg(ui::TEXT).render(widgets::row(beside, step_rows), frame);
            beside = Rect { y: beside.y + step_rows, height: beside.height - step_rows, ..beside };
        }
        self.status(cx).render(Rect { y: beside.y + 2, height: beside.height - 2, ..beside }, frame);
        Line::from(self.url.as_str())
            .fg(ui::ACCENT)
            .bold()
            .centered()
            .render(widgets::last_row(inside), frame);
        if closable {
            let keys = MenuKeys::of(cx);
            let others = (self.addresses.len() > 1).then_some((keys.left_right, "address"));
            widgets::footer(others.into_iter().chain([(keys.back, "done")]), area, frame);
        }
    }

    /// Black on white whatever the theme, since that is what cameras expect.
    fn draw_code(&self, area: Rect, frame: &mut Frame, look: Look) {
        let shade = |x: u16, y: u16| match self.code.is_dark(x.into(), y.into()) {
            true => Color::Rgb(0, 0, 0),
            false => Color::Rgb(255, 255, 255),
        };
        for position in area.intersection(frame.area).positions() {
            let (x, y) = (position.x - area.x, position.y - area.y);
            if look.is_ascii() {
                frame[position].set_char(' ').set_bg(shade(x / 2, y));
            } else {
                let zoom = area.width / self.code.side() as u16;
                frame.set_pixels(position, [2 * y, 2 * y + 1].map(|y| shade(x / zoom, y / zoom)));
            }
        }
    }

    /// The address, and the phones that have come.
    fn status(&self, cx: &Context) -> Text<'static> {
        let (address, mut lines) = (&self.addresses[self.chosen], Vec::new());
        if let total @ 2.. = self.addresses.len() {
            let count = format!("Address {} of {total}: {}", self.chosen + 1, address.interface);
            lines.push(Line::from(count).fg(ui::MUTED));
        }
        lines.push(match address.ip.is_loopback() {
            true => Line::from("Only this machine can reach it.").fg(ui::DANGER),
            false => Line::from("No page? Check the firewall.").fg(ui::MUTED),
        });
        lines.push(Line::default());
        for &phone in &cx.party.devices.phones_present {
            lines.push(match cx.party.seats.seat_of(Device::Phone(phone)) {
                Some(seat) => Line::from(widgets::player_tag(cx.party, seat, 20)),
                None => Line::from("A phone is here: press FIRE").fg(ui::GOOD),
            });
        }
        Text::from(lines)
    }
}
