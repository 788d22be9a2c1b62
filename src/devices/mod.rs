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

/// For a direction held in a menu: the delay before its first repeat, and the time between later ones.
const MENU_REPEAT: (Duration, Duration) = (Duration::from_millis(400), Duration::from_millis(110));
