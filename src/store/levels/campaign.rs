//! The catalogue's missions: the campaign that is built in, and the player's own.

use std::path::Path;
use std::sync::LazyLock;

use super::bundled::{self, BundledFile};
use super::{Catalogue, CatalogueEntry, LevelError, is_a_path};
use crate::store::FileError;
use crate::text::shown;

/// Read when it is first needed, which is never before the title's first frame.
static CAMPAIGN: LazyLock<Vec<CatalogueEntry>> =
    LazyLock::new(|| bundled::campaign().map(BundledFile::read).collect());

impl Catalogue {
    /// The campaign in its order, and then the player's own missions, which have a `file`.
    pub fn missions(&self) -> impl Iterator<Item = &CatalogueEntry> {
        CAMPAIGN.iter().chain(&self.own_missions)
    }

    /// The mission with this id, in either letter case.
    pub fn mission(&self, id: &str) -> Option<&CatalogueEntry> {
        self.missions().find(|listed| listed.key() == id.to_lowercase())
    }

    /// The mission that `--mission` names: an id, or else a file.
    pub fn resolve_mission(&self, id_or_file: &Path) -> Result<CatalogueEntry, LevelError> {
        let typed = id_or_file.to_string_lossy();
        if let Some(listed) = self.mission(&typed) {
            return Ok(listed.clone());
        }
        if let Some(error) = self.fault_of(&typed) {
            return Err(error.clone().into());
        }
        if is_a_path(id_or_file) {
            let listed = CatalogueEntry::read(id_or_file)?;
            let plain =
                "this level is not a mission; add a line such as goal = \"purge\", or play it with --level";
            return if listed.level.mission.is_some() {
                Ok(listed)
            } else {
                Err(FileError::new(id_or_file, plain).into())
            };
        }
        Err(LevelError::unknown("mission", &typed, self.missions()))
    }

    /// Medals are kept by id, so a player's mission never replaces another.
    pub(super) fn add_mission(&mut self, new: CatalogueEntry, path: &Path) -> Result<(), FileError> {
        // By the files' names, so that the campaign stays unread.
        let is_in_campaign = bundled::campaign().any(|other| other.id() == new.key());
        let built_in = is_in_campaign.then(|| "a mission of the campaign".to_owned());
        let own = self.own_missions.iter().find(|listed| listed.key() == new.key());
        if let Some(other) = built_in.or(own.and_then(|same| same.file.as_deref()).map(shown)) {
            return Err(FileError::new(path, format!("it has the same id as {other}; rename this file")));
        }
        self.own_missions.push(new);
        Ok(())
    }
}
