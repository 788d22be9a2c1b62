//! The catalogue's missions: the campaign that is built in, and the player's own.

use std::path::Path;

use super::{BUILT_IN, Catalogue, CatalogueEntry, LevelError, file, is_a_path, is_level_file, parse};
use crate::store::{FileError, encoding};
use crate::text::{nearest, quoted, shown};

/// A file's name is its place in the campaign, a dash, and its id.
pub fn built_in() -> Vec<CatalogueEntry> {
    let folder = BUILT_IN.get_dir("missions").expect("the campaign is built in");
    let mut files: Vec<_> = folder.files().filter(|file| is_level_file(file.path())).collect();
    files.sort_by_key(|file| file.path());
    let read = |bundled: &include_dir::File| {
        let name = bundled.path().file_name().unwrap_or_default().to_string_lossy();
        let (_, unnumbered) = name.split_once('-').expect("the campaign's files are numbered");
        let parsed = encoding::decode(Path::new(unnumbered), bundled.contents().to_vec(), parse);
        let (file, _) = parsed.expect("the built-in missions are valid");
        CatalogueEntry { level: file.level, file: None, warnings: Vec::new() }
    };
    files.into_iter().map(read).collect()
}

impl Catalogue {
    /// The mission with this id, in either letter case.
    pub fn mission(&self, id: &str) -> Option<&CatalogueEntry> {
        self.missions.iter().find(|listed| listed.key() == id.to_lowercase())
    }

    /// The mission that `--mission` names: an id, or else a file.
    pub fn resolve_mission(&self, id_or_file: &Path) -> Result<CatalogueEntry, LevelError> {
        let typed = id_or_file.to_string_lossy();
        if let Some(listed) = self.mission(&typed) {
            return Ok(listed.clone());
        }
        let is_meant =
            |error: &&FileError| file::id_of(Path::new(&error.file)).to_lowercase() == typed.to_lowercase();
        if let Some(error) = self.skipped.iter().find(is_meant) {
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
        let guess = nearest(&typed, self.missions.iter().map(|listed| &listed.level.deck.id));
        Err(LevelError::UnknownId(format!(
            "unknown mission {}; {}`termkreep missions` lists them all",
            quoted(&typed),
            guess.map_or(String::new(), |id| format!("did you mean \"{id}\"? "))
        )))
    }

    /// Medals are kept by id, so a player's mission never replaces another.
    pub(super) fn add_mission(&mut self, new: CatalogueEntry, path: &Path) -> Result<(), FileError> {
        if let Some(same) = self.mission(&new.level.deck.id) {
            let other = same.file.as_deref().map_or("a mission of the campaign".to_owned(), shown);
            return Err(FileError::new(path, format!("it has the same id as {other}; rename this file")));
        }
        self.missions.push(new);
        Ok(())
    }
}
