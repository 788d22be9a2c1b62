//! The settings: `config.toml`'s defaults, overridden key by key by the player's file.

mod clashes;
mod file;
mod lists;
mod save;
mod schema;
#[cfg(test)]
mod tests;
mod unplayable;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use file::SettingsFile;
pub use save::SettingChange;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::reading::{self, Limit};
use super::{FileError, Folders, Loaded};
use crate::devices::{keyboard, pads, phones};
use crate::intent::Resolver;
use crate::{game, intent, sound, view};

const BUILT_IN: &str = include_str!("../../../config.toml");
const FORMAT: i64 = 1;
const LIMIT: Limit = Limit { kind: "settings file", bytes: 1 << 20 };

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 16;

/// A player's resolver when it is the one in `[controls]`.
pub const DEFAULT_RESOLVER: &str = "default";

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Settings {
    pub controls: intent::Settings,
    pub forgiveness: game::Forgiveness,
    /// By seat, for all eight.
    #[serde(deserialize_with = "in_seat_order")]
    pub players: Vec<SeatSettings>,
    pub keyboard: keyboard::Settings,
    pub pads: pads::Settings,
    pub phones: phones::Settings,
    pub view: view::Settings,
    pub sound: sound::Settings,
    pub replays: ReplaySettings,
    pub rules: game::Rules,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatSettings {
    /// Free of control characters.
    pub name: String,
    /// `None` means the one in `[controls]`.
    #[serde(deserialize_with = "own_resolver")]
    pub resolver: Option<Resolver>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplaySettings {
    pub keep_megabytes: u32,
}

impl ReplaySettings {
    /// The most bytes of automatic saves.
    pub fn cap(self) -> u64 {
        u64::from(self.keep_megabytes) * 1_000_000
    }
}

impl Settings {
    pub fn built_in() -> Self {
        toml::from_str(BUILT_IN).expect("the built-in settings are valid")
    }

    /// The settings in effect, given `--config`. Without it, the player's own file is read if there is one.
    ///
    /// # Errors
    /// The first thing wrong with the file, or that the named one is missing.
    pub fn load(config: Option<&Path>) -> Result<Loaded<Self>, FileError> {
        let Loaded { value, warnings } = read(config)?;
        Ok(Loaded { value: value.map_or_else(Self::built_in, |(_, settings)| settings), warnings })
    }

    #[cfg(test)]
    pub(super) fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        Ok(parse(path, text)?.1)
    }

    /// The settings in effect, as `config.toml` with the player's values in place of the defaults.
    pub fn describe(config: Option<&Path>) -> Result<Loaded<String>, FileError> {
        let Loaded { value, warnings } = read(config)?;
        Ok(Loaded { value: value.map_or_else(|| BUILT_IN.to_owned(), |(file, _)| file.merged()), warnings })
    }

    /// The file that is read and saved to, given `--config`.
    pub fn file(config: Option<&Path>) -> Result<PathBuf, FileError> {
        config.map_or_else(|| Ok(Folders::find()?.settings()), |path| Ok(path.to_owned()))
    }
}

/// The player's file, if there is one, and the settings that it gives.
fn read(config: Option<&Path>) -> Result<Loaded<Option<(SettingsFile, Settings)>>, FileError> {
    // Someone with no home folder has no file to read, and can still play.
    let Ok(path) = Settings::file(config) else { return Ok(Loaded::default()) };
    if config.is_none() && !reading::is_present(&path)? {
        return Ok(Loaded::default());
    }
    let Loaded { value: (file, settings), mut warnings } = reading::read_toml(&path, LIMIT, parse)?;
    warnings.extend(file.warnings());
    Ok(Loaded { value: Some((file, settings)), warnings })
}

fn parse(path: &Path, text: String) -> Result<(SettingsFile, Settings), FileError> {
    let file = SettingsFile::parse(path, text)?;
    file.settings().map(|settings| (file, settings))
}

fn in_seat_order<'de, D: Deserializer<'de>>(table: D) -> Result<Vec<SeatSettings>, D::Error> {
    Ok(BTreeMap::<String, SeatSettings>::deserialize(table)?.into_values().collect())
}

fn own_resolver<'de, D: Deserializer<'de>>(name: D) -> Result<Option<Resolver>, D::Error> {
    match String::deserialize(name)?.as_str() {
        DEFAULT_RESOLVER => Ok(None),
        name => Resolver::deserialize(name.into_deserializer()).map(Some),
    }
}
