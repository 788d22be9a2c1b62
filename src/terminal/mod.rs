//! The terminal's modes, signals, the 60 Hz clock, frame output and the audio device.
//!
//! ```text
//! let terminal = Terminal::open(move |signal| send(signal))?;      // given back when dropped
//! let keyboard = Keyboard::start(&settings, sink, terminal.answers());
//! let mut clock = Clock::starting(Instant::now());
//! loop {
//!     // Take events until clock.deadline(). On Signal::Suspend or Ctrl+Z: terminal.suspend().
//!     if clock.skip_stall(Instant::now()) { pause() }
//!     for _ in 0..clock.due(Instant::now()) { tick() }
//!     if let Some(mut frame) = terminal.frame() { draw(&mut frame); terminal.present(frame) }
//! }
//! ```
//!
//! Draw on every tick: a frame that changes nothing writes nothing.

mod colours;
mod encoder;
mod glyph;
mod local;
mod modes;
mod output;
mod pace;
#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

pub use colours::{ColourSupport, Environment};
pub use local::{Signal, Terminal};
