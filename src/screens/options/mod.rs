//! The options: pages of settings, each applied and saved as it is changed.

mod binding;
mod capture;
mod naming;
mod rows;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Paragraph, Tabs, Widget, Wrap};

use self::capture::{Capture, Captured};
use self::naming::{Named, Naming};
pub use self::rows::OptionRow;
use self::rows::OptionsPage;
use super::labels::MenuKeys;
use super::menu::{Menu, Pick, cycled, draw_item};
use super::pad_setup::PadSetup;
use super::{Context, Next, Screen, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::scene::Outfit;
use crate::store::SettingChange;
use crate::view::{Frame, Portrait, ui};

const WIDTH: u16 = 68;
/// The most on any page.
const ROWS: u16 = 10;
const HELP_ROWS: u16 = 2;

pub struct Options {
    page: OptionsPage,
    /// The cursor is on the page tabs at 0, and on the page's rows from 1.
    menu: Menu,
    dialog: Option<Dialog>,
    /// What the last change did beyond the obvious. It stands in for the row's help.
    remark: Option<String>,
}

enum Dialog {
    Capture(Capture),
    Naming(Naming),
}

impl Options {
    pub fn new() -> Self {
        Self { page: OptionsPage::Game, menu: Menu::default(), dialog: None, remark: None }
    }

    fn row(&self) -> Option<OptionRow> {
        self.page.rows().get(self.menu.cursor.checked_sub(1)?).copied()
    }

    fn work_menu(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        self.remark = None;
        let Some(pick) = self.menu.event(event, self.page.rows().len() + 1, cx) else { return Next::Stay };
        match (self.row(), pick) {
            (_, Pick::Back) => return Next::Close,
            (None, Pick::Adjust(by)) => self.page = cycled(&OptionsPage::ALL, &self.page, by),
            (None, Pick::Choose) => self.menu.cursor = 1,
            (Some(OptionRow::Player(seat)), Pick::Choose) => {
                self.dialog = Some(Dialog::Naming(Naming::new(seat, cx)))
            }
            (Some(OptionRow::Binding(action)), Pick::Adjust(..0)) => {
                self.remark = binding::drop_last(action, cx)
            }
            (Some(OptionRow::Binding(action)), _) => {
                self.dialog = Some(Dialog::Capture(Capture::new(action, pick != Pick::Choose)));
            }
            (Some(OptionRow::DefaultKeys), Pick::Choose) => self.remark = Some(binding::restore_keys(cx)),
            (Some(OptionRow::DefaultButtons), Pick::Choose) => {
                self.remark = Some(binding::restore_buttons(cx))
            }
            (Some(OptionRow::SetUpPad), Pick::Choose) => return Next::open(PadSetup::default()),
            (Some(OptionRow::ForgetSetups), Pick::Choose) if !cx.party.settings.pads.setups.is_empty() => {
                cx.party.settings.pads.setups.clear();
                cx.party.save_settings(&[SettingChange::list("pads.setups", [])]);
            }
            (Some(row), Pick::Adjust(by)) => row.adjust(by, cx),
            (Some(row), Pick::Choose) => row.adjust(1, cx),
        }
        Next::Stay
    }

    fn hints(&self, keys: &MenuKeys) -> Vec<(&'static str, &'static str)> {
        let own = match self.row() {
            None => vec![(keys.left_right, "page")],
            Some(OptionRow::Player(_)) => vec![(keys.left_right, "resolver"), (keys.confirm, "rename")],
            Some(OptionRow::Binding(_)) => {
                vec![(keys.confirm, "replace"), ("→", "add one"), ("←", "remove one")]
            }
            Some(OptionRow::DefaultKeys | OptionRow::DefaultButtons) => vec![(keys.confirm, "restore")],
            Some(OptionRow::SetUpPad | OptionRow::ForgetSetups) => vec![(keys.confirm, "choose")],
            Some(_) => vec![(keys.left_right, "change")],
        };
        [vec![(keys.up_down, "move")], own, vec![(keys.back, "back")]].concat()
    }

    fn draw_rows(&self, spacing: u16, inside: Rect, frame: &mut Frame, cx: &Context) {
        for (row, index) in self.page.rows().into_iter().zip(0..) {
            let line = widgets::row(inside, 3 + index * spacing);
            draw_item(&row.item(cx), Some(row) == self.row(), line, frame);
        }
        let help = match &self.remark {
            Some(remark) => remark.clone().fg(ui::GOOD),
            None => self.row().map_or_else(|| self.page.help().to_owned(), |row| row.help(cx)).fg(ui::MUTED),
        };
        let help_area = Rect { y: inside.bottom() - HELP_ROWS - 1, height: HELP_ROWS, ..inside };
        Paragraph::new(help).centered().wrap(Wrap { trim: true }).render(help_area, frame);
    }

    fn draw_tabs(&self, area: Rect, frame: &mut Frame) {
        let chosen = match self.row() {
            None => Style::new().fg(ui::BACKGROUND).bg(ui::ACCENT).bold(),
            Some(_) => Style::new().fg(ui::ACCENT).bold().underlined(),
        };
        Tabs::new(OptionsPage::ALL.map(|page| format!("  {}  ", page.title())))
            .select(OptionsPage::ALL.iter().position(|&page| page == self.page))
            .padding("", "")
            .divider("  ")
            .fg(ui::MUTED)
            .highlight_style(chosen)
            .render(area, frame);
    }
}

impl Screen for Options {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match &mut self.dialog {
            None if event.menu().is_some() => return self.work_menu(event, cx),
            None => return Next::Stay,
            Some(Dialog::Capture(capture)) => match capture.event(event, cx) {
                Captured::NotYet => return Next::Stay,
                Captured::Cancelled => {}
                Captured::Bound { remark } => self.remark = remark,
            },
            Some(Dialog::Naming(naming)) => match naming.event(event, cx) {
                Named::NotYet => return Next::Stay,
                Named::Done => {}
            },
        }
        self.dialog = None;
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let spacing = if widgets::is_spacious(area) { 2 } else { 1 };
        let inside = widgets::panel("Options", WIDTH, 5 + ROWS * spacing + HELP_ROWS, area, frame);
        self.draw_tabs(widgets::row(inside, 1), frame);
        if let Some(OptionRow::Player(seat)) = self.row().filter(|_| widgets::is_spacious(area)) {
            let beside = Rect { x: inside.x - 30, width: 24, ..inside };
            Portrait { seat, outfit: Outfit::of_seat(seat), look: cx.viewer.look }.render(beside, frame);
        }
        match &self.dialog {
            Some(Dialog::Capture(capture)) => capture.draw(area, frame, cx),
            Some(Dialog::Naming(naming)) => naming.draw(area, frame, cx),
            None => {
                self.draw_rows(spacing, inside, frame, cx);
                widgets::footer(self.hints(&MenuKeys::of(cx)), area, frame);
            }
        }
    }

    fn wants_every_key(&self) -> bool {
        self.dialog.is_some()
    }

    fn phone_prompt(&self, _: Device, cx: &Context) -> Option<PhonePrompt> {
        Some(match (&self.dialog, self.row()) {
            (Some(Dialog::Capture(_)), _) => {
                PhonePrompt::new("Options", "Left and right go through the list.").buttons("Choose", "Cancel")
            }
            (Some(_), _) => PhonePrompt::new("Name", "Up and down turn a letter, and right adds one.")
                .buttons("Save", "Back"),
            (None, None) => {
                PhonePrompt::new("Options", format!("{}. Left and right turn the page.", self.page.title()))
            }
            (None, Some(row)) => PhonePrompt::new("Options", row.item(cx).spoken()),
        })
    }
}
