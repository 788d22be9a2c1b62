//! Settings, levels, scripts, logs, replays and records on disk.
//!
//! - [`Settings::load`] takes `--config`, and [`Folders`] says where the player's files are.
//! - [`Catalogue::load`] lists the levels, [`Catalogue::resolve`] takes `--level`, and a
//!   [`LevelWatcher`] follows a level file.
//! - A [`Draft`] is a level being edited, a [`DraftFile`] saves it, and [`Draft::code`] shares it.
//! - [`Script::load`] takes `--script`, and [`Script::take_due`] gives each tick's inputs.
//! - [`EventLog::new`] logs to any writer, and [`EventLog::live`] to a file off the game's thread.
//! - [`Recorder::automatic`] or [`Recorder::to_file`] records one match, and [`Replay`] plays it.
//! - [`Records::add`] takes a finished match, and [`Settings::save`] a changed setting.
//! - [`Profiles::load`] lists who plays here, and [`Profiles::save`] changes that.
//!
//! Every fault is a [`FileError`]: one line with the file, place, cause and remedy. It is safe for
//! a terminal. What is accepted but doubtful is a [`FileWarning`] of the same form.

mod atomic;
mod day;
mod drafts;
mod editing;
mod encoding;
mod entries;
mod error;
mod folders;
mod host_key;
mod levels;
mod log;
mod output;
mod profiles;
mod progress;
mod reading;
mod records;
mod replay;
mod script;
mod settings;
mod setups;
mod share;
#[cfg(test)]
mod tests;
mod toml_file;
mod worker;

pub use day::Day;
pub use drafts::{
    Checked, Draft, DraftFile, DraftMap, DraftSource, FLOOR, KeptDraft, OpenedDraft, Problem, SaveMode,
};
pub use error::{FileError, FileWarning, Loaded};
pub use folders::Folders;
pub use host_key::HostKeyFile;
pub use levels::{Catalogue, CatalogueEntry, LevelError, LevelWatcher, MOST_GROWTH, read_level};
pub use log::{EventLog, LiveFile};
pub use output::OutputFile;
pub use profiles::{
    MOST_PROFILES, PlayerProfile, ProfileChange, ProfileId, Profiles, is_colour_name, tidy_name,
};
pub use progress::{BestRun, MissionKey, Progress, Trail, Win};
pub use records::{MatchReport, PlayerRecord, PlayerResult, Records, Standing, SurvivalResult, SurvivalRun};
pub use replay::{Ending, Landmark, Recorder, Replay, Shelf, Shelved};
pub use script::Script;
pub use settings::{DEFAULT_RESOLVER, LONGEST_NAME, SettingChange, Settings};
pub use setups::{SavedSetup, SavedSetups};
pub use share::{Added, CodeError, add, has_code};
pub use worker::Task;
