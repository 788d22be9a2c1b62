//! Putting a level in a folder, under a name that is safe and that nothing else has.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::game::Level;
use crate::store::{Draft, FileError, FileWarning, Loaded, levels};

const LONGEST_ID: usize = 40;

#[derive(Clone, Debug)]
pub struct Added {
    pub level: Level,
    pub file: PathBuf,
    /// False if the folder already had this very level, which is then `file`.
    pub is_new: bool,
    pub warnings: Vec<FileWarning>,
}

/// Adds a level to `folder`, with an id as near to `wanted` as is free.
///
/// # Errors
/// It is not a good level, or cannot be written. Nothing is added then.
pub fn add(draft: &Draft, wanted: &str, folder: &Path) -> Result<Added, FileError> {
    let draft = draft.named();
    draft.level(Path::new(wanted))?;
    let bare = draft.bare_text();
    let is_same = |path: &PathBuf| {
        levels::is_level_file(path)
            && path.is_file()
            && Draft::read(path).is_ok_and(|old| old.value.named().bare_text() == bare)
    };
    let same = paths_in(folder).find(is_same);
    let is_new = same.is_none();
    let file = same.map_or_else(|| place(folder, wanted, &draft.text()), Ok)?;
    let Loaded { value: level, warnings } = levels::read_level(&file)?;
    Ok(Added { level, file, is_new, warnings })
}

/// Writes a new level file in `folder`. It replaces no file, and has the id of no other level.
pub fn place(folder: &Path, wanted: &str, text: &str) -> Result<PathBuf, FileError> {
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        let others = paths_in(folder).map(|path| levels::id_of(&path)).chain(levels::built_in_ids());
        let taken: BTreeSet<String> = others.map(|id| id.to_lowercase()).collect();
        let (first, mut number) = (id_for(wanted), 0);
        loop {
            number += 1;
            let id = if number == 1 { first.clone() } else { format!("{first}-{number}") };
            if taken.contains(&id) {
                continue;
            }
            let path = folder.join(id + ".toml");
            match file.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => file = refused.file,
                Err(refused) => return Err(refused.error),
            }
        }
    };
    write().map_err(|error: io::Error| FileError::writing(folder, &error))
}

/// A name as lower-case words with dashes between, which every system takes as a file's stem.
pub(super) fn id_for(name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> =
        lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let id: String = words.join("-").chars().take(LONGEST_ID).collect();
    let is_port = |kind| {
        id.strip_prefix(kind)
            .is_some_and(|rest| rest.chars().count() == 1 && rest.starts_with(char::is_numeric))
    };
    match id.trim_end_matches('-') {
        "" => "level".to_owned(),
        // Windows has devices of these names in every folder.
        id if ["con", "prn", "aux", "nul"].contains(&id) || is_port("com") || is_port("lpt") => {
            format!("{id}-level")
        }
        id => id.to_owned(),
    }
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
