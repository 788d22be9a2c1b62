//! The options: pages of settings, each applied and saved as it is changed.

mod binding;
mod capture;
mod profiles;
mod rows;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use self::capture::{Capture, Captured};
use self::profiles::ProfileList;
pub use self::rows::OptionRow;
use self::rows::OptionsPage;
use super::labels::MenuKeys;
use super::menu::{ItemSize, Menu, Pick, cycled};
use super::pad_setup::PadSetup;
use super::text_box::{TextBox, TextOutcome};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::store::{LONGEST_NAME, SettingChange};
use crate::view::{Frame, starfield, ui};

/// The rows above and below the list.
const TAB_ROWS: u16 = 3;
const HELP_ROWS: u16 = 3;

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
    /// For this one of `[players]` in the settings.
    Naming(usize, TextBox),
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
                let (title, name) =
                    (format!("Name of seat {}", seat + 1), &cx.party.settings.players[seat].name);
                self.dialog = Some(Dialog::Naming(seat, TextBox::new(&title, name, LONGEST_NAME)));
            }
            (Some(OptionRow::Profiles), Pick::Choose) => return Next::open(ProfileList::default()),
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
            Some(OptionRow::Profiles | OptionRow::SetUpPad | OptionRow::ForgetSetups) => {
                vec![(keys.confirm, "choose")]
            }
            Some(_) => vec![(keys.left_right, "change")],
        };
        [vec![(keys.up_down, "move")], own, vec![(keys.back, "back")]].concat()
    }

    fn draw_rows(&self, size: ItemSize, list: Rect, frame: &mut Frame, cx: &Context) {
        let items: Vec<_> = self.page.rows().into_iter().map(|row| row.item(cx)).collect();
        let menu = self.menu.cursor.checked_sub(1).map_or(Menu::NO_CURSOR, |cursor| Menu { cursor });
        menu.draw_sized(&items, size, list, frame, cx.viewer.look);
        let help = match &self.remark {
            Some(remark) => remark.clone().fg(ui::GOOD),
            None => self.row().map_or_else(|| self.page.help().to_owned(), |row| row.help(cx)).fg(ui::MUTED),
        };
        widgets::prose(help).render(Rect { y: list.bottom() + 1, height: HELP_ROWS - 1, ..list }, frame);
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
            Some(Dialog::Naming(seat, naming)) => match naming.event(event, cx) {
                TextOutcome::Open => return Next::Stay,
                TextOutcome::Cancelled => {}
                TextOutcome::Done(name) => self.remark = cx.party.rename_preset(*seat, &name).err(),
            },
        }
        self.dialog = None;
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (look, most) = (cx.viewer.look, widgets::page_rows(area) - TAB_ROWS - HELP_ROWS);
        let longest = OptionsPage::ALL.iter().map(|page| page.rows().len()).max().unwrap_or(0);
        let size = ItemSize::on(area, look, longest, most);
        let width = if size.is_lettered() { SizeClass::of(area).page_width() } else { 68 };
        let rows = size.rows(longest, most);
        starfield(look, area, frame);
        let room = Size::new(width, TAB_ROWS + rows + HELP_ROWS);
        let inside = widgets::headed_panel(self.page.title(), "Options", room, area, frame, look);
        let open = OptionsPage::ALL.iter().position(|&page| page == self.page).unwrap_or(0);
        widgets::tabs(OptionsPage::ALL.into_iter().map(OptionsPage::title), open, self.row().is_none())
            .render(widgets::row(inside, 1), frame);
        match &self.dialog {
            Some(Dialog::Capture(capture)) => capture.draw(area, frame, cx),
            // One row down, to clear the page tabs.
            Some(Dialog::Naming(_, naming)) => {
                naming.draw(Rect { y: area.y + 2, height: area.height - 2, ..area }, frame, cx)
            }
            None => {
                self.draw_rows(size, Rect { y: inside.y + TAB_ROWS, height: rows, ..inside }, frame, cx);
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
            (Some(Dialog::Naming(_, naming)), _) => naming.phone_prompt(),
            (None, None) => {
                PhonePrompt::new("Options", format!("{}. Left and right turn the page.", self.page.title()))
            }
            (None, Some(row)) => PhonePrompt::new("Options", row.item(cx).spoken()),
        })
    }
}
