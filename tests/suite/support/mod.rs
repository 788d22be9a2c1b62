//! What the tests share.
//!
//! ```text
//! let home = Home::new();
//! let mut game = Pty::kitty(&home, &["play", "--level", "practice", "--log", "log"]).start();
//! game.hold("right");
//! home.wait_for_event("log", "step");
//! game.wait_for("Amber");
//! game.quit();                       // Ctrl+C, status 0, and the terminal as it was
//! ```
//!
//! [`Launch`] also sets the size, variables and virtual pads. [`Desktop`] is a real terminal.

#[cfg(unix)]
mod emulator;
mod hall;
mod home;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod rigs;
mod waiting;

pub use hall::route;
pub use home::{BINARY, Home, Run, named};
#[cfg(unix)]
pub use pty::{Launch, Pty};
#[cfg(unix)]
pub use rigs::{Desktop, VirtualPads, rig};
pub use waiting::{repeat_until, wait_out, wait_until};
