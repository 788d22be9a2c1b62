//! The boxes that open over the deck. Each works from keys, a pad, a phone and the mouse.

mod choices;
mod details;
mod fields;
mod list;
mod palette;
mod share_code;
mod text_entry;

pub use choices::{changed_on_disk, levels, menu, unsaved};
pub use details::Details;
#[cfg(test)]
pub use fields::{FIELDS, FieldKind};
pub use palette::Palette;
use ratatui::layout::Rect;
pub use share_code::ShareCode;
pub use text_entry::TextEntry;

use super::actions::Action;
use super::easel::Easel;
use crate::devices::DeviceEvent;
use crate::devices::phones::PhonePrompt;
use crate::screens::Context;
use crate::terminal::MouseUse;
use crate::view::Frame;

pub enum Answer {
    Stay,
    Close,
    /// Over this one.
    Open(Box<dyn Dialog>),
    /// Close, and then do this.
    Do(Action),
    DoAndStay(Action),
}

pub trait Dialog {
    fn event(&mut self, event: &DeviceEvent, easel: &Easel, cx: &mut Context) -> Answer;

    fn tick(&mut self, _cx: &mut Context) {}

    /// `area` is the whole screen, and the last row is for its hints.
    fn draw(&mut self, easel: &Easel, area: Rect, frame: &mut Frame, cx: &Context);

    /// Whether the deck stays bright behind it, since its changes show there.
    fn changes_the_deck(&self) -> bool {
        false
    }

    fn mouse(&self) -> MouseUse {
        MouseUse::Tracked
    }

    /// `None` is a plain menu.
    fn phone_prompt(&self) -> Option<PhonePrompt> {
        None
    }
}
