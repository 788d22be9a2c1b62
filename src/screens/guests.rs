//! The ssh door, for the host: the command to give to friends, and who has come.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::labels::MenuKeys;
use super::menu::{ItemSize, Menu, MenuItem, Pick};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::keyboard::KeySet;
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, TerminalId};
use crate::party::{DoorRequest, DoorSign, Party};
use crate::terminal::MouseUse;
use crate::view::{Frame, Lettering, ui};

#[derive(Clone, Copy, PartialEq)]
enum DoorRow {
    Copy,
    Address,
    Guest(TerminalId),
    Close,
}

#[derive(Default)]
pub struct GuestsScreen {
    menu: Menu,
    /// The row that was chosen once, and needs choosing again.
    asked: Option<DoorRow>,
}

impl GuestsScreen {
    /// Also asks for the door to be opened.
    pub fn opening_the_door(cx: &mut Context) -> Self {
        cx.party.guests.requests.push(DoorRequest::Open);
        Self::default()
    }

    fn item(&self, row: DoorRow, sign: &DoorSign, party: &Party) -> MenuItem {
        match row {
            DoorRow::Copy => MenuItem::new("Copy the command"),
            DoorRow::Address => MenuItem::new("Address").set_to(&sign.addresses[0].interface),
            DoorRow::Guest(terminal) if self.asked == Some(row) => {
                MenuItem::new(format!("Remove {}?", who(terminal, party))).showing("again for yes")
            }
            DoorRow::Guest(terminal) => {
                let round_trip = party.guests.round_trip(Device::Keys(terminal, KeySet::Arrows));
                let address = party.guests.present[&terminal].address;
                MenuItem::new(who(terminal, party))
                    .showing(format!("{address}  {}", round_trip.unwrap_or_default()))
            }
            DoorRow::Close if self.asked == Some(row) => {
                MenuItem::new("Send every guest away?").showing("again for yes")
            }
            DoorRow::Close => MenuItem::new("Close the door"),
        }
    }
}

fn rows(party: &Party) -> Vec<DoorRow> {
    let Some(sign) = &party.guests.sign else { return Vec::new() };
    let address = (sign.addresses.len() > 1).then_some(DoorRow::Address);
    let guests = party.guests.present.keys().map(|&terminal| DoorRow::Guest(terminal));
    [DoorRow::Copy].into_iter().chain(address).chain(guests).chain([DoorRow::Close]).collect()
}

/// The names of those who play at `terminal`.
fn who(terminal: TerminalId, party: &Party) -> String {
    let seats = party.seats.devices().filter(|(_, device)| device.terminal() == terminal);
    let names: Vec<String> = seats.map(|(seat, _)| party.name(seat)).collect();
    if names.is_empty() { format!("Guest {} (watching)", terminal.0) } else { names.join(" and ") }
}

fn help(row: DoorRow, sign: &DoorSign) -> Line<'static> {
    Line::from(match row {
        DoorRow::Guest(_) => "Removing a guest also changes the code. The others stay.".fg(ui::MUTED),
        DoorRow::Close => "Nothing listens while the door is closed.".fg(ui::MUTED),
        _ if sign.addresses[0].ip.is_loopback() => {
            "Only this machine, or a tunnel to it, can connect.".fg(ui::DANGER)
        }
        _ => "Anyone who can reach this machine and has the code can play.".fg(ui::MUTED),
    })
}

/// How to bring a guest in, for the host to read out while the door is open.
pub fn invitation(cx: &Context) -> Vec<Line<'static>> {
    let sign = cx.party.guests.sign.iter().filter(|_| cx.viewer.is_host());
    sign.flat_map(|sign| {
        [sign.command().fg(ui::ACCENT).into(), sign.fingerprint.clone().fg(ui::MUTED).into()]
    })
    .collect()
}

impl Screen for GuestsScreen {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let rows = rows(cx.party);
        let pick = self.menu.event(event, rows.len(), cx);
        let asked = self.asked.take_if(|_| event.menu().is_some());
        let guests = &mut cx.party.guests;
        let (Some(pick), Some(&row), Some(sign)) = (pick, rows.get(self.menu.cursor), &mut guests.sign)
        else {
            return if pick == Some(Pick::Back) { Next::Close } else { Next::Stay };
        };
        match (pick, row) {
            (Pick::Back, _) => return Next::Close,
            (Pick::Adjust(-1), DoorRow::Address) => sign.addresses.rotate_right(1),
            (_, DoorRow::Address) => sign.addresses.rotate_left(1),
            (Pick::Adjust(_), _) => {}
            (_, DoorRow::Copy) => {
                cx.viewer.to_copy = Some(sign.command());
                cx.viewer.announce("Copied, if this terminal allows that");
            }
            _ if asked != Some(row) && !guests.present.is_empty() => self.asked = Some(row),
            (_, DoorRow::Guest(terminal)) => guests.requests.push(DoorRequest::Remove(terminal)),
            (_, DoorRow::Close) => {
                guests.requests.push(DoorRequest::Close);
                return Next::Close;
            }
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (class, rows) = (SizeClass::of(area), rows(cx.party));
        // From a sofa the code is read aloud from large letters.
        let (code_rows, list_rows) = (class.pick([0, 0, 4, 5]), class.pick([10, 12, 19, 21]));
        let size = match ItemSize::Spaced.rows(rows.len(), u16::MAX) <= list_rows {
            true => ItemSize::Spaced,
            false => ItemSize::Line,
        };
        let list_rows = size.rows(rows.len(), list_rows);
        let inside = widgets::page(
            "Guests",
            class.pick([76, 90, 152, 200]),
            10 + code_rows + list_rows,
            area,
            frame,
            cx,
        );
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.up_down, "move"), (keys.confirm, "choose"), (keys.back, "done")], area, frame);
        let Some(sign) = &cx.party.guests.sign else {
            return Line::from("The door is closed.")
                .fg(ui::MUTED)
                .centered()
                .render(widgets::middle(inside, 1), frame);
        };
        let [_, command, code, key, list, _] =
            Layout::vertical([1, 4, code_rows, 3, list_rows, 2].map(Constraint::Length)).areas(inside);
        let write =
            |lines: Vec<Line>, area, frame: &mut Frame| Text::from(lines).centered().render(area, frame);
        let how = "A friend types this in a terminal of their own:".fg(ui::TEXT);
        write(vec![how.into(), Line::default(), sign.command().fg(ui::ACCENT).bold().into()], command, frame);
        if code_rows > 0 {
            let letters = Rect { height: code_rows - 1, ..code };
            Lettering::new(&sign.code, ui::ACCENT, cx.viewer.look).centred().render(letters, frame);
        }
        let check = "The first time, ssh asks them to check this key:".fg(ui::MUTED);
        write(vec![check.into(), sign.fingerprint.as_str().fg(ui::TEXT).into()], key, frame);
        self.menu.cursor = self.menu.cursor.min(rows.len() - 1);
        let items: Vec<MenuItem> = rows.iter().map(|&row| self.item(row, sign, cx.party)).collect();
        self.menu.draw_sized(&items, size, widgets::centred(list, 64, list.height), frame, cx.viewer.look);
        help(rows[self.menu.cursor], sign).centered().render(widgets::last_row(inside), frame);
    }

    fn mouse(&self) -> MouseUse {
        MouseUse::Selecting
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Guests", "Choose with the stick.").buttons("OK", "Done"))
    }
}
