//! How to play, page by page.

mod pages;
mod topic;

use ratatui::layout::{Rect, Size};

use super::labels::MenuKeys;
use super::menu::turned;
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::sound::Cue;
use crate::view::{Frame, starfield};
use pages::PAGES;

#[derive(Default)]
pub struct Help {
    page: usize,
}

impl Screen for Help {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let Some((_, action)) = event.menu() else { return Next::Stay };
        let by = match action {
            MenuAction::Move(Direction::Left | Direction::Up) => -1,
            MenuAction::Move(_) => 1,
            MenuAction::Confirm if self.page + 1 < PAGES.len() => 1,
            _ => {
                cx.viewer.sound.cue(Cue::Back);
                return Next::Close;
            }
        };
        cx.viewer.sound.cue(Cue::Move);
        self.page = turned(self.page, by, PAGES.len());
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (name, draw_page) = PAGES[self.page];
        let title = format!("How to play · {name} · {}/{}", self.page + 1, PAGES.len());
        let (class, look) = (SizeClass::of(area), cx.viewer.look);
        // Only pixel letters need the width of a large window.
        let width = if look.is_ascii() || class <= SizeClass::Medium {
            class.pick([74, 88, 88, 88])
        } else {
            class.page_width()
        };
        let rows = widgets::page_rows(area).min(if look.is_ascii() { 28 } else { u16::MAX });
        starfield(look, area, frame);
        let inside = widgets::headed_panel(name, &title, Size::new(width, rows), area, frame, look);
        draw_page(Rect { y: inside.y + 1, height: inside.height - 1, ..inside }, frame, cx);
        let keys = MenuKeys::of(cx);
        widgets::footer([(keys.left_right, "page"), (keys.back, "back")], area, frame);
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        let next = if self.page + 1 < PAGES.len() { "Next" } else { "Done" };
        Some(PhonePrompt::new("How to play", "The stick turns the pages.").buttons(next, "Back"))
    }
}
