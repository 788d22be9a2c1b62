//! Settings, levels, scripts, logs, replays and records on disk.
//!
//! - [`Settings::load`] takes `--config`, and [`Folders`] says where the player's files are.
//! - [`Catalogue::load`] lists the levels, [`Catalogue::resolve`] takes `--level`, and a
//!   [`LevelWatcher`] follows a level file.
//! - [`Script::load`] takes `--script`, and [`Script::take_due`] gives each tick's inputs.
//! - [`EventLog::new`] logs to any writer, and [`EventLog::live`] to a file off the game's thread.
//!
//! Every fault is a [`FileError`]: one line with the file, place, cause and remedy. It is safe for
//! a terminal, and [`printable`] and [`shown`] make other text and paths so.

mod error;
mod folders;
mod levels;
mod log;
mod script;
mod settings;
mod source;
mod text;
mod words;
mod worker;

pub use error::{FileError, shown};
pub use folders::Folders;
pub use levels::{Catalogue, LevelError, LevelWatcher, Listed, read_level};
pub use log::{EventLog, LiveFile};
pub use script::Script;
pub use settings::Settings;
pub use words::{choose, printable};
