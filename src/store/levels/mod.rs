//! The levels that there are: those built in, and the player's own.

mod arenas;
mod bundled;
mod campaign;
mod file;
mod misnamed;
mod mission;
#[cfg(test)]
mod mission_tests;
#[cfg(test)]
mod tests;
mod watch;

use std::path::{Path, PathBuf};
use std::{fs, io};

use arenas::ArenaList;
pub use bundled::{built_in_file, built_in_ids};
use file::LevelFile;
pub use file::{FORMAT, LIMIT, LONGEST_NAME, MOST_GROWTH, id_of, is_field_for, map_rows, parse, read_level};
pub use watch::LevelWatcher;

use super::{FileError, FileWarning, Folders, Loaded, reading};
use crate::game::Level;
use crate::text::{nearest, quoted};

#[derive(Clone, Debug)]
pub struct CatalogueEntry {
    pub level: Level,
    /// Where it was read from, unless it is built in.
    pub file: Option<PathBuf>,
    /// Show these when it is asked for by name. They leave out those in [`Catalogue::warnings`].
    pub warnings: Vec<FileWarning>,
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub listed: ArenaList,
    own_missions: Vec<CatalogueEntry>,
    /// The player's files that could not be used. Tell the player.
    pub skipped: Vec<FileError>,
    /// About files that are misnamed, or that may have been misread. Tell the player.
    pub warnings: Vec<FileWarning>,
}

#[derive(Debug, thiserror::Error)]
pub enum LevelError {
    /// No level has that id, which makes it a wrong call.
    #[error("{0}")]
    UnknownId(String),
    #[error(transparent)]
    BadFile(#[from] FileError),
}

impl LevelError {
    /// `kind` is "level" or "mission".
    fn unknown<'a>(kind: &str, typed: &str, known: impl Iterator<Item = &'a CatalogueEntry>) -> Self {
        let guess = nearest(typed, known.map(|entry| &entry.level.deck.id));
        let guess = guess.map_or(String::new(), |id| format!("did you mean \"{id}\"? "));
        Self::UnknownId(format!(
            "unknown {kind} {}; {guess}`termkreep {kind}s` lists them all",
            quoted(typed)
        ))
    }
}

impl Catalogue {
    pub fn built_in() -> Self {
        let listed = ArenaList::default();
        Self { listed, own_missions: Vec::new(), skipped: Vec::new(), warnings: Vec::new() }
    }

    /// The built-in levels and the player's.
    pub fn load() -> Self {
        let mut catalogue = Self::built_in();
        if let Ok(folders) = Folders::find() {
            catalogue.add_folder(&folders.levels());
        }
        catalogue
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.listed.iter().map(|listed| &listed.level)
    }

    /// The level with this id, in either letter case.
    pub fn level(&self, id: &str) -> Option<&Level> {
        let key = id.to_lowercase();
        self.listed.iter().find(|listed| listed.key() == key).map(|listed| &listed.level)
    }

    /// The levels, and then the missions.
    pub fn entries(&self) -> impl Iterator<Item = &CatalogueEntry> {
        self.listed.iter().chain(self.missions())
    }

    /// The level or mission with this id, in either letter case. The player's own comes before a built-in one.
    pub(super) fn entry(&self, id: &str) -> Option<&CatalogueEntry> {
        let key = id.to_lowercase();
        self.entries().filter(|entry| entry.key() == key).min_by_key(|entry| entry.file.is_none())
    }

    /// Why the player's file with this id was skipped, if one was.
    pub(super) fn fault_of(&self, id: &str) -> Option<&FileError> {
        let key = id.to_lowercase();
        self.skipped.iter().find(|fault| id_of(Path::new(&fault.file)).to_lowercase() == key)
    }

    /// The level that `--level` names: an id in either letter case, or else a file.
    pub fn resolve(&self, id_or_file: &Path) -> Result<CatalogueEntry, LevelError> {
        let typed = id_or_file.to_string_lossy();
        let key = typed.to_lowercase();
        // Playing the built-in level in place of the player's broken one would hide the fault.
        if let Some(error) = self.fault_of(&typed)
            && !self.listed.iter().any(|listed| listed.file.is_some() && listed.key() == key)
        {
            return Err(error.clone().into());
        }
        if let Some(listed) = self.listed.iter().find(|listed| listed.key() == key) {
            return Ok(listed.clone());
        }
        if is_a_path(id_or_file) {
            return Ok(CatalogueEntry::read(id_or_file)?);
        }
        if self.mission(&typed).is_some() {
            return Err(LevelError::UnknownId(format!(
                "{} is a mission; play it with --mission",
                quoted(&typed)
            )));
        }
        Err(LevelError::unknown("level", &typed, self.listed.iter()))
    }

    fn add_folder(&mut self, folder: &Path) {
        let mut paths: Vec<PathBuf> = match fs::read_dir(folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return;
            }
            Err(error) => return self.skipped.push(FileError::reading(folder, &error)),
        };
        paths.sort();
        for path in paths {
            if !is_level_file(&path) {
                self.warnings.extend(misnamed::warning(&path));
            } else if let Err(error) = self.add_file(path) {
                self.skipped.push(error);
            }
        }
    }

    fn add_file(&mut self, path: PathBuf) -> Result<(), FileError> {
        reading::is_present(&path)?;
        let Loaded { value: file, warnings } = LevelFile::read(&path)?;
        self.warnings.extend(warnings);
        let new = CatalogueEntry {
            warnings: file.map_warnings(&path),
            level: file.level,
            file: Some(path.clone()),
        };
        if new.level.mission.is_some() {
            return self.add_mission(new, &path);
        }
        self.listed.add(new, &path)
    }
}

impl CatalogueEntry {
    fn read(path: &Path) -> Result<Self, FileError> {
        let Loaded { value: level, warnings } = read_level(path)?;
        Ok(Self { level, file: Some(path.to_owned()), warnings })
    }

    fn key(&self) -> String {
        self.level.deck.id.to_lowercase()
    }
}

/// Whether what was typed is meant as a file, and not as an id.
pub fn is_a_path(typed: &Path) -> bool {
    typed.to_string_lossy().contains(std::path::is_separator)
        || typed.extension().is_some()
        || typed.is_file()
}

pub fn is_level_file(path: &Path) -> bool {
    !is_hidden(path) && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// Editors and macOS keep their own notes in hidden files.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
