//! What every device reports, stamped on the thread that read it.

use std::sync::Arc;
use std::time::Instant;

use super::Mouse;
use super::keyboard::{Key, KeySet};
use super::pads::{PadButton, PadEvent, PadId};
use super::phones::PhoneId;
use crate::intent::{Button, Direction, Input};

/// One of the terminals that show a party. Each has a keyboard of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TerminalId(pub usize);

impl TerminalId {
    /// The one that the game was started in.
    pub const LOCAL: Self = Self(0);
}

/// Something that one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    Keys(TerminalId, KeySet),
    Pad(PadId),
    Phone(PhoneId),
}

impl Device {
    /// One half of the local terminal's keyboard.
    pub const fn local_keys(set: KeySet) -> Self {
        Self::Keys(TerminalId::LOCAL, set)
    }

    /// The terminal that its player looks at. Pads and phones are in the same room as the local one.
    pub fn terminal(self) -> TerminalId {
        if let Self::Keys(terminal, _) = self { terminal } else { TerminalId::LOCAL }
    }
}

/// What a press means to a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Move(Direction),
    /// Fire, and always Enter, Space and the button that a pad's maker confirms with.
    Confirm,
    /// Leap, and always the button that a pad's maker goes back with.
    Back,
    /// Esc: it pauses a round, and goes back from anywhere else.
    Escape,
    /// A pad's or a phone's pause button.
    Start,
}

/// A key that went down, bound or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPress {
    pub key: Key,
    /// Its text, with Shift and Caps Lock applied.
    pub typed: Option<char>,
    pub bound: bool,
}

/// The physical thing that was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Key(KeyPress),
    PadButton(PadButton),
}

/// One press, with everything that it can mean. A screen acts on the meaning that it has a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub device: Device,
    /// `None` for a repeat, a pad's direction and anything on a phone.
    pub pressed: Option<Pressed>,
    pub menu: Option<MenuAction>,
    /// What it does in play: an `Input::Press` or an `Input::Stroke`.
    pub input: Option<Input>,
}

impl Press {
    /// A press that only works a menu, such as the repeat of a held direction.
    pub fn in_menu(device: Device, action: MenuAction) -> Self {
        Self { device, pressed: None, menu: Some(action), input: None }
    }

    /// A press of one of the six buttons of play, with its usual meaning in a menu.
    pub fn of_button(device: Device, button: Button) -> Self {
        let action = match button.direction() {
            Some(direction) => MenuAction::Move(direction),
            None if button == Button::Fire => MenuAction::Confirm,
            None => MenuAction::Back,
        };
        Self { input: Some(Input::Press(button)), ..Self::in_menu(device, action) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceEvent {
    Press(Press),
    /// Any input that is not a press: a release, a stick, a touch or a change of what is held.
    Input(Device, Input),
    Pad(PadId, PadEvent),
    /// A pad was found or a phone came, or came back.
    Connected(Device),
    /// Follows the device's `Input::ReleaseAll`.
    Disconnected(Device),
    /// A name typed on a phone, free of control characters. An empty one clears it.
    Named(Device, String),
    /// A phone's player gives up their seat, whatever screen is up.
    Leave(Device),
    /// Pasted text, as one line with no control characters. It is never a press.
    Paste(String),
    /// Moves are reported only while the top screen asks for them. It is never a press.
    Mouse(Mouse),
    /// A held key has repeated, for a screen that edits. What that does in a menu or in play is a `Press`.
    KeyRepeat(KeyPress),
    /// Why the last key did nothing and what to do about it, for a screen that is not taking text.
    KeyAdvice(String),
    /// It only wakes whoever waits for events.
    Resized,
    /// Ctrl+Z.
    Suspend,
    /// Ctrl+C, or the terminal has gone.
    Quit,
}

impl DeviceEvent {
    pub fn press(&self) -> Option<Press> {
        if let Self::Press(press) = *self { Some(press) } else { None }
    }

    /// What it means to a menu.
    pub fn menu(&self) -> Option<(Device, MenuAction)> {
        self.press().and_then(|press| Some((press.device, press.menu?)))
    }

    /// What it means in play, whether or not it is a press.
    pub fn input(&self) -> Option<(Device, Input)> {
        match *self {
            Self::Press(press) => Some((press.device, press.input?)),
            Self::Input(device, input) => Some((device, input)),
            _ => None,
        }
    }

    pub fn fires(&self) -> bool {
        matches!(self.input(), Some((_, Input::Press(Button::Fire) | Input::Stroke(Button::Fire, _))))
    }

    pub fn key(&self) -> Option<KeyPress> {
        if let Pressed::Key(key) = self.press()?.pressed? { Some(key) } else { None }
    }

    pub fn pad_button(&self) -> Option<(PadId, PadButton)> {
        match self.press()? {
            Press { device: Device::Pad(pad), pressed: Some(Pressed::PadButton(button)), .. } => {
                Some((pad, button))
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Stamped {
    pub at: Instant,
    pub event: DeviceEvent,
}

/// Where device threads deliver. It never blocks.
pub type Sink = Arc<dyn Fn(Stamped) + Send + Sync>;
