//! What every device reports, stamped on the thread that read it.

use std::sync::Arc;
use std::time::Instant;

use super::keyboard::{Key, KeySet};
use super::pads::{PadButton, PadId};
use super::phones::PhoneId;
use crate::intent::{Direction, Input};

/// Something that one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Keys(KeySet),
    Pad(PadId),
    Phone(PhoneId),
}

/// What a press means to a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Move(Direction),
    /// Fire, and always Enter, Space and a pad's South.
    Confirm,
    /// Leap, and always a pad's East.
    Back,
    /// Esc: it pauses a round, and goes back from anywhere else.
    Escape,
    /// A pad's or a phone's pause button.
    Start,
}

/// One press can cause a raw event (`Key` or `PadButton`), then `Menu`, then `Input`, all with
/// the same stamp. Each screen reads the kinds that it cares about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceEvent {
    Input(Device, Input),
    Menu(Device, MenuAction),
    /// Any key went down, bound or not. `typed` is its text, with Shift and Caps Lock applied.
    Key {
        key: Key,
        typed: Option<char>,
        bound: bool,
    },
    PadButton(PadId, PadButton),
    /// A pad was found or a phone came, or came back.
    Connected(Device),
    /// Follows the device's `Input::ReleaseAll`.
    Disconnected(Device),
    /// A name typed on a phone, free of control characters.
    Named(Device, String),
    /// It only wakes whoever waits for events.
    Resized,
    /// Ctrl+Z.
    Suspend,
    /// Ctrl+C, or the terminal has gone.
    Quit,
}

#[derive(Clone, Debug)]
pub struct Stamped {
    pub at: Instant,
    pub event: DeviceEvent,
}

/// Where device threads deliver. It never blocks.
pub type Sink = Arc<dyn Fn(Stamped) + Send + Sync>;
