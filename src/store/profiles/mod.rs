//! Profiles: who plays on this machine, and what they wear.

mod file;
mod save;
#[cfg(test)]
mod tests;

use std::path::Path;

use strum::VariantArray;

use super::reading::{self, Limit};
use super::{FileError, Folders, LONGEST_NAME, Loaded, Records};
use crate::intent::Resolver;
use crate::scene::{Helmet, SuitColour};
use crate::text::{printable, same_person};

const FORMAT: i64 = 1;
const LIMIT: Limit = Limit { kind: "profiles file", bytes: 1 << 20 };
pub const MOST_PROFILES: usize = 200;

/// It stays the same when its profile is renamed. Other files refer to a profile by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProfileId(pub u32);

impl ProfileId {
    /// The id of the first profile to be called `name`, in any letter case. A record or a seat name
    /// that has no id therefore belongs to that profile.
    pub fn of_name(name: &str) -> Self {
        // FNV-1a. Files hold these numbers, so the hash must never change.
        let folded: String = name.trim().chars().flat_map(char::to_lowercase).collect();
        Self(
            folded.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)),
        )
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerProfile {
    pub id: ProfileId,
    /// As [`tidy_name`] leaves it, and never empty.
    pub name: String,
    /// With none, whichever is free.
    pub colour: Option<SuitColour>,
    pub helmet: Option<Helmet>,
    /// With none, the one in the settings.
    pub resolver: Option<Resolver>,
    /// The keyboard halves and pads that it was the last to play on.
    pub devices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProfileChange {
    /// Adds a profile, or replaces the one with its id.
    Put(PlayerProfile),
    Remove(ProfileId),
}

/// At most [`MOST_PROFILES`], no two with the same id or name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profiles(Vec<PlayerProfile>);

impl Profiles {
    /// Until a profile has been saved, they are the players in the records.
    pub fn load() -> Result<Loaded<Self>, FileError> {
        Self::read(&Folders::find()?)
    }

    fn read(folders: &Folders) -> Result<Loaded<Self>, FileError> {
        match reading::is_present(&folders.profiles())? {
            true => reading::read_toml(&folders.profiles(), LIMIT, Self::parse),
            false => Ok(Loaded { value: Self::carried_over(&folders.records()), warnings: Vec::new() }),
        }
    }

    pub(super) fn parse(path: &Path, text: String) -> Result<Self, FileError> {
        Ok(file::ProfilesFile::parse(path, text)?.profiles)
    }

    /// A record that gets no profile here is still there for whoever takes its name.
    fn carried_over(records: &Path) -> Self {
        let mut profiles = Self::default();
        for record in Records::read(records).unwrap_or_default().value.players {
            let (id, name) = (record.profile, tidy_name(&record.name));
            let is_new = profiles.get(id).or(profiles.named(&name)).is_none();
            if is_new && !name.is_empty() && !is_colour_name(&name) {
                profiles.apply(&ProfileChange::Put(PlayerProfile { id, name, ..PlayerProfile::default() }));
            }
        }
        profiles
    }

    pub fn iter(&self) -> impl Iterator<Item = &PlayerProfile> {
        self.0.iter()
    }

    pub fn get(&self, id: ProfileId) -> Option<&PlayerProfile> {
        self.iter().find(|profile| profile.id == id)
    }

    pub fn named(&self, name: &str) -> Option<&PlayerProfile> {
        self.iter().find(|profile| same_person(&profile.name, name))
    }

    /// The profile called `name`, or else a new one that is not in the list yet.
    pub fn named_or_new(&self, name: &str) -> PlayerProfile {
        self.named(name).cloned().unwrap_or_else(|| {
            // A profile that has been renamed keeps the id of its first name.
            let mut id = ProfileId::of_name(name);
            while self.get(id).is_some() {
                id.0 = id.0.wrapping_add(1);
            }
            PlayerProfile { id, name: tidy_name(name), ..PlayerProfile::default() }
        })
    }

    /// Returns `false`, and changes nothing, if that would be one profile too many.
    pub fn apply(&mut self, change: &ProfileChange) -> bool {
        match change {
            ProfileChange::Remove(id) => self.0.retain(|profile| profile.id != *id),
            ProfileChange::Put(profile) => match self.0.iter().position(|old| old.id == profile.id) {
                Some(index) => self.0[index] = profile.clone(),
                None if self.0.len() < MOST_PROFILES => self.0.push(profile.clone()),
                None => return false,
            },
        }
        true
    }
}

/// `typed`, printable, trimmed and cut to [`LONGEST_NAME`].
pub fn tidy_name(typed: &str) -> String {
    printable(typed).trim().chars().take(LONGEST_NAME).collect::<String>().trim_end().to_owned()
}

/// Whoever picks no profile plays under the name of a colour, which is nobody's own.
pub fn is_colour_name(name: &str) -> bool {
    SuitColour::VARIANTS.iter().any(|colour| same_person(&colour.to_string(), name))
}
