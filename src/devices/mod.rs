//! Keyboards, pads and phones, each turned into the same timestamped inputs.

mod event;
pub mod keyboard;
mod mouse;
pub mod network;
pub mod pads;
pub mod phones;

pub use event::{Device, DeviceEvent, KeyPress, MenuAction, Press, Pressed, Sink, Stamped, TerminalId};
pub use mouse::{Mouse, MouseAction, MouseButton};
