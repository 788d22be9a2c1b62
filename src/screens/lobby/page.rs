//! Where everything in the lobby goes, at each size of window.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use super::headline::{headline, invitation};
use super::{Lobby, cards, tonight};
use crate::devices::Device;
use crate::devices::keyboard::Mode;
use crate::screens::{Context, SizeClass, guests, tally, widgets};
use crate::view::{Banner, Frame, Lettering, dim, starfield, ui};

const JOIN: &str = "Press fire to join";

/// For this terminal's keyboard, unless only pads and phones are in use.
fn how_to_walk(cx: &Context) -> Line<'static> {
    let is_keys = |device| matches!(device, Device::Keys(terminal, _) if terminal == cx.viewer.terminal);
    if !is_keys(cx.viewer.last_device) && !cx.party.seats.devices().any(|(_, device)| is_keys(device)) {
        return Mode::Hold.how_to_play().fg(ui::MUTED).into();
    }
    let mode = cx.viewer.keyboard.mode();
    Line::from(vec![format!("Keyboard {mode}: ").fg(ui::TEXT), mode.how_to_play().fg(ui::MUTED)])
}

impl Lobby {
    pub(super) fn draw_page(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (class, notes) = (SizeClass::of(area), guests::invitation(cx));
        starfield(cx.viewer.look, area, frame);
        let page = widgets::centred(area, class.pick([100, 150, 200, 240]), class.pick([28, 40, 52, 64]));
        // The smallest window has no rows to spare, so there the notes lie over the deck's wall, and
        // give way to the menu while it is in use.
        let note_rows = if class == SizeClass::Small && page.height < 26 { 0 } else { notes.len() as u16 };
        let [title, top, middle, note_area, seats, prompt, keyboard, _] = Layout::vertical([
            Constraint::Length(class.pick([0, 0, 5, 5])),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(note_rows),
            Constraint::Length(class.pick([6, 8, 12, 14])),
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(page);
        let [deck, menu, side] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(class.pick([32, 32, 32, 40])),
            Constraint::Length(class.pick([0, 24, 44, 56])),
        ])
        .areas(middle);

        let line = headline(cx);
        if let Some(name) = line.spans.first().filter(|_| !title.is_empty()) {
            Banner { text: &name.content, colour: ui::KREEP, look: cx.viewer.look }.render(title, frame);
        }
        write(line, top, frame);
        self.draw_warm_up(deck, frame, cx);
        let rows = if note_rows > 0 || self.menu_user.is_none() { notes.len() as u16 } else { 0 };
        let note_area = Rect { y: note_area.bottom() - rows, height: rows, ..note_area };
        let menu = Rect { height: note_area.y - menu.y, ..menu };
        self.setup.draw(self.menu_user.is_some(), menu, frame, cx);
        if !side.is_empty() {
            tonight::draw(&mut self.arena_picture, side, frame, cx);
        } else if let Some(wins) = tally::line(deck.width, cx) {
            write(wins, widgets::row(deck, 0), frame);
        }
        Clear.render(note_area, frame);
        Text::from(notes).centered().render(note_area, frame);
        Clear.render(seats, frame);
        cards::draw(seats, frame, cx);
        match self.menu_user {
            Some(_) => write(Line::from(self.setup.help(cx).fg(ui::TEXT)), prompt, frame),
            None => write(invitation(cx), prompt, frame),
        }
        write(how_to_walk(cx), keyboard, frame);
        self.draw_hints(page, frame, cx);
        if let Some(code) = &self.phone_code {
            dim(area, frame);
            code.draw(true, page, frame, cx);
        }
    }

    fn draw_warm_up(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        self.renderer.look = cx.viewer.look;
        if let Some(scene) = cx.party.scene() {
            self.renderer.draw_deck(scene, area, frame);
        }
        if cx.party.seats.people() == 0 {
            dim(area, frame);
            let large = Lettering::new("Press fire", ui::GOOD, cx.viewer.look).centred();
            let room = Rect { width: area.width.saturating_sub(16), height: 4, ..area };
            let (width, rows) =
                if large.fits(room) && area.height > 14 { (large.width(room), 5) } else { (0, 0) };
            let sign = widgets::panel("", width.max(JOIN.len() as u16), rows + 1, area, frame);
            if rows > 0 {
                large.render(Rect { height: room.height, ..sign }, frame);
            }
            Line::from(JOIN).fg(ui::GOOD).bold().centered().render(widgets::last_row(sign), frame);
        }
    }
}

/// In the middle of a row, with no stars among its words.
fn write(line: Line, row: Rect, frame: &mut Frame) {
    Clear.render(row, frame);
    line.centered().render(row, frame);
}
