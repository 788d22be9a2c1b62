//! What the editor can be asked to open.

use std::path::{Path, PathBuf};

use super::Draft;
use crate::store::{Catalogue, CatalogueEntry, FileError, FileWarning, LevelError, Loaded, levels, reading};
use crate::text::quoted;

/// What a new level is called until it is named.
const UNTITLED: &str = "Untitled";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DraftSource {
    /// The draft that was last left unsaved, or else a new arena.
    Latest,
    NewArena,
    NewMission,
    /// By id. It opens as a copy.
    BuiltIn(String),
    /// It need not exist.
    File(PathBuf),
    /// A file in the drafts folder.
    Kept(PathBuf),
}

impl CatalogueEntry {
    pub fn source(&self) -> DraftSource {
        self.file.clone().map_or_else(|| DraftSource::BuiltIn(self.level.deck.id.clone()), DraftSource::File)
    }
}

impl Catalogue {
    /// The level or mission with this id, or else the file, however wrong or missing that is.
    pub fn source_of(&self, id_or_file: &Path) -> Result<DraftSource, LevelError> {
        let typed = id_or_file.to_string_lossy();
        let broken = self.fault_of(&typed).map(|fault| Path::new(&fault.file));
        match (self.entry(&typed), broken) {
            (Some(entry), broken) if entry.file.is_some() || broken.is_none() => Ok(entry.source()),
            (_, Some(path)) => Ok(DraftSource::File(path.to_owned())),
            _ if levels::is_a_path(id_or_file) => Ok(DraftSource::File(id_or_file.to_owned())),
            _ => self.resolve(id_or_file).map(|entry| entry.source()),
        }
    }
}

impl Draft {
    /// An empty room, named after its file, or else untitled.
    pub(super) fn new(file: Option<&Path>, is_mission: bool) -> Self {
        let empty = Self::parse(file.unwrap_or(Path::new(UNTITLED)), String::new());
        let goal = is_mission.then(|| "purge".into());
        empty.expect("an empty file is TOML").named().with("theme", Some("steel".into())).with("goal", goal)
    }

    pub fn new_arena() -> Self {
        Self::new(None, false)
    }

    pub fn is_untitled(&self) -> bool {
        self.name() == UNTITLED
    }

    pub fn built_in(id: &str) -> Result<Self, FileError> {
        let path = PathBuf::from(format!("{id}.toml"));
        let missing = || FileError::new(&path, format!("no built-in level is called {}", quoted(id)));
        Ok(reading::decode_toml(&path, levels::built_in_file(id).ok_or_else(missing)?.to_vec(), Self::parse)?
            .value)
    }

    /// Fails if something is at `path` that the editor could not open, and warns if it may be misread.
    pub fn check_opens(path: &Path) -> Result<Vec<FileWarning>, FileError> {
        Ok(if reading::is_present(path)? { Self::read(path)?.warnings } else { Vec::new() })
    }

    /// Its warnings are about its encoding alone.
    pub fn read(path: &Path) -> Result<Loaded<Self>, FileError> {
        reading::read_toml(path, levels::LIMIT, Self::parse)
    }
}
