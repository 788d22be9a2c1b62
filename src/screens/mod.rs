//! One viewer's screens, one file or folder a screen.
//!
//! A [`ScreenStack`] holds them. The top one gets the viewer's device events, sixty ticks a second
//! and the whole frame, each with a [`Context`]. The match and the room (the lobby, the lesson or
//! the map) belong to the party, and their screens open and close as it says.

mod arenas;
mod campaign;
mod editor;
mod guest_options;
mod guests;
mod help;
mod lab;
mod labels;
mod lesson;
mod lobby;
mod match_screen;
mod menu;
mod music;
mod options;
mod pad_setup;
mod phone_code;
mod phone_status;
pub mod playback;
mod records;
mod replays;
mod size_class;
mod stack;
mod table;
mod tally;
mod text_box;
mod title;
mod viewer;
mod widgets;

use ratatui::layout::Rect;

pub use editor::Editor;
pub use lab::Lab;
pub use phone_status::update_phones;
use size_class::SizeClass;
pub use stack::ScreenStack;
pub use title::Title;
pub use viewer::ViewerState;
pub use widgets::too_small;

use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::party::Party;
use crate::sound::Music;
use crate::terminal::MouseUse;
use crate::view::Frame;

/// What a screen works with: what all viewers share, and what is this viewer's own.
pub struct Context<'a> {
    pub party: &'a mut Party,
    pub viewer: &'a mut ViewerState,
}

/// What a screen wants after an event or a tick.
pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    /// Close this screen. When the host closes the last one, the program ends.
    Close,
    /// This viewer leaves. When it is the host, the program ends.
    Quit,
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next;

    /// Called after the party's own tick.
    fn tick(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// `area` is at least 80x24, and `frame` is blank.
    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context);

    /// Asked between ticks, after a press: whether it is worth drawing now.
    fn needs_redraw(&mut self, _party: &Party) -> bool {
        true
    }

    /// The process stood still for a while, suspended or stalled.
    fn interrupt(&mut self) {}

    /// The screen over this one has closed, and may have changed the settings.
    fn uncover(&mut self, _cx: &mut Context) {}

    /// What the mouse is for while this screen is on top.
    fn mouse(&self) -> MouseUse {
        MouseUse::Ignored
    }

    /// While this is true, no key is a shortcut.
    fn wants_every_key(&self) -> bool {
        false
    }

    /// Whether `device` still deals with this screen while one that it opened lies over it.
    fn keeps(&self, _device: Device, _cx: &Context) -> bool {
        false
    }

    /// Over the lobby, whether every seated player works it, and not only whoever opened it.
    fn is_for_all_players(&self) -> bool {
        false
    }

    /// What `phone` says while this screen is on top. `None` is a plain menu, or else the state of play.
    fn phone_prompt(&self, _phone: Device, _cx: &Context) -> Option<PhonePrompt> {
        None
    }

    /// What plays while this screen is open, given what would play without it.
    fn music(&self, underneath: Option<Music>) -> Option<Music> {
        underneath
    }

    /// Whether presses choose from a menu here, and do not play the party's scene.
    fn is_menu(&self) -> bool {
        true
    }
}
