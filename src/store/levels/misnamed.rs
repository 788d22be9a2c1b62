//! Things in the levels folder that were meant as levels, but that the game would not read.

use std::fs;
use std::path::Path;

use super::file::{LIMIT, map_line};
use super::{is_hidden, is_level_file};
use crate::store::{FileError, FileWarning, encoding, reading};
use crate::text::printable;

/// How editors and people end the names of copies that they do not want used.
const BACKUP_ENDINGS: [&str; 9] = ["~", "#", ".bak", ".old", ".orig", ".swp", ".tmp", ".off", ".disabled"];

/// A warning for `path`, which is not named as a level, if it looks meant as one.
pub fn warning(path: &Path) -> Option<FileWarning> {
    let name = printable(&path.file_name()?.to_string_lossy());
    let lower = name.to_lowercase();
    if is_hidden(path) || BACKUP_ENDINGS.iter().any(|ending| lower.ends_with(ending)) {
        return None;
    }
    let message = if path.is_dir() {
        fs::read_dir(path).ok()?.flatten().find(|entry| is_level_file(&entry.path()))?;
        "the levels in this folder are not listed; move them up into the levels folder".to_owned()
    } else if lower.contains(".toml") || has_a_map(path) {
        let id = name.split('.').next().unwrap_or_default();
        format!("{name} is not listed, because a level's name must end in .toml; rename it to {id}.toml")
    } else {
        return None;
    };
    Some(FileError::new(path, message).into_warning())
}

fn has_a_map(path: &Path) -> bool {
    let look = || {
        let bytes = reading::read_bytes(path, LIMIT)?;
        encoding::decode(path, bytes, |_, text| Ok(map_line(&text).is_some()))
    };
    // Opening a pipe could wait for ever.
    path.is_file() && look().is_ok_and(|(found, _)| found)
}
