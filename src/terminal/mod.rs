//! A terminal's modes, and its frames encoded and paced, over any byte stream.
//!
//! ```text
//! let terminal = Terminal::open_local(on_signal)?;                // standard output, with its signals
//! let terminal = Terminal::new(stream, environment, on_signal);   // or any `Stream`,
//! terminal.start()?;                                              // which this takes over
//!
//! if let Some(mut frame) = terminal.frame() { draw(&mut frame); terminal.present(frame) }
//! ```
//!
//! Draw on every tick: a frame that changes nothing writes nothing. Pass `terminal.answers()` to
//! whoever reads the keys. Dropping the terminal gives it back.

mod ascii;
mod colours;
#[cfg(windows)]
mod console_events;
mod encoder;
mod glyph;
mod handle;
mod layers;
mod local;
mod locale;
mod modes;
mod output;
mod pace;
mod probe;
#[cfg(unix)]
mod signals;
mod stream;
#[cfg(all(test, unix))]
mod tests;
mod tmux;

#[cfg(test)]
pub use ascii::ascii_for;
pub use colours::{ColourSupport, Environment};
pub use handle::{Signal, Terminal};
pub use layers::Layers;
pub use modes::MouseUse;
pub use stream::Stream;
