//! Keyboards, pads and phones, each turned into the same timestamped inputs.

mod event;
pub mod keyboard;
mod mouse;
pub mod network;
pub mod pads;
pub mod phones;

use std::time::Duration;

pub use event::{Device, DeviceEvent, KeyPress, MenuAction, Press, Pressed, Sink, Stamped, TerminalId};
pub use mouse::{Mouse, MouseAction, MouseButton};

/// A direction held in a menu repeats after the first, and then at the second.
const MENU_REPEAT: (Duration, Duration) = (Duration::from_millis(400), Duration::from_millis(110));
