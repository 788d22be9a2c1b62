//! Keyboards, pads and phones, each turned into the same timestamped inputs.

mod bound_twice;
mod event;
pub mod keyboard;
mod mouse;
pub mod network;
pub mod pads;
pub mod phones;

use std::time::Duration;

pub use bound_twice::BoundTwice;
pub use event::{Device, DeviceEvent, KeyPress, MenuAction, Press, Pressed, Sink, Stamped, TerminalId};
pub use mouse::{Mouse, MouseAction, MouseButton};

/// A direction held in a menu first repeats after this long, and then once a period.
const MENU_REPEAT_DELAY: Duration = Duration::from_millis(400);
const MENU_REPEAT_PERIOD: Duration = Duration::from_millis(110);

/// Settings give their times in ticks.
fn ticks(count: u32) -> Duration {
    Duration::from_secs(count.into()) / 60
}
