//! One file a screen, and the loop that runs them.
//!
//! [`run`] keeps a stack of [`Screen`]s. The top one gets every device event, sixty ticks a
//! second and the whole frame. What outlasts a screen is in the [`Shell`].

mod app;
mod feedback;
mod help;
mod lab;
mod labels;
mod lobby;
mod match_screen;
mod menu;
mod options;
mod party;
mod phone_code;
pub mod playback;
mod records;
mod replays;
mod shell;
mod title;
mod widgets;

use ratatui::layout::Rect;

pub use app::{Launch, open_terminal, run};
pub use lab::Lab;
pub use match_screen::{Entry, MatchScreen};
pub use party::{MOST_VIEWS, Occupant, Party, SeatConfig};
pub use shell::Shell;
pub use title::Title;

use crate::devices::DeviceEvent;
use crate::scene::Scene;
use crate::view::Frame;

/// What a screen wants after an event or a tick. Anything but `Stay` uses up the press that caused it.
pub enum Next {
    Stay,
    /// Stay, and give this press no other meaning.
    Consumed,
    Open(Box<dyn Screen>),
    /// Close this screen. Closing the last one ends the program.
    Close,
    Quit,
}

impl Next {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

pub trait Screen {
    fn event(&mut self, event: &DeviceEvent, shell: &mut Shell) -> Next;

    fn tick(&mut self, _shell: &mut Shell) -> Next {
        Next::Stay
    }

    /// `area` is at least 80x24, and `frame` is blank.
    fn draw(&mut self, area: Rect, frame: &mut Frame, shell: &Shell);

    /// Asked between ticks, after a press: whether it is worth drawing now.
    fn has_news(&mut self) -> bool {
        true
    }

    /// The process stood still for a while, suspended or stalled.
    fn interrupt(&mut self, _shell: &mut Shell) {}

    /// The screen over this one has closed, and may have changed the settings.
    fn uncover(&mut self, _shell: &mut Shell) {}

    /// While this is true, no key is a shortcut.
    fn wants_every_key(&self) -> bool {
        false
    }

    /// Whether one more pad or phone could have a seat by pressing fire.
    fn has_room(&self, shell: &Shell) -> bool {
        shell.party.next_seat().is_some()
    }

    /// The scene that seated players are moving in, if they are not in a menu.
    fn playing(&self) -> Option<&Scene> {
        None
    }
}
