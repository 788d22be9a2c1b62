//! Notices when a level file is saved, so that a text editor is a level editor.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::LevelFile;
use crate::game::Level;
use crate::store::{FileError, reading};

/// When a file was written and how long it is, or `None` while no ordinary file is there.
type Stamp = Option<(Option<SystemTime>, u64)>;

pub struct LevelWatcher {
    path: PathBuf,
    reported: Stamp,
    last_seen: Stamp,
}

impl LevelWatcher {
    pub fn new(path: &Path) -> Self {
        let now = stamp(path);
        Self { path: path.to_owned(), reported: now, last_seen: now }
    }

    /// The level as saved anew, or what is wrong with it. It costs one look at the file's date, so
    /// call it about ten times a second. A change counts once two calls in a row agree on it,
    /// because editors empty or remove a file on their way to saving it.
    pub fn changed(&mut self) -> Option<Result<Level, FileError>> {
        let now = stamp(&self.path);
        let settled = std::mem::replace(&mut self.last_seen, now) == now;
        if !settled || now == self.reported {
            return None;
        }
        self.reported = now;
        Some(reading::is_present(&self.path).and_then(|_| Ok(LevelFile::read(&self.path)?.value.level)))
    }
}

fn stamp(path: &Path) -> Stamp {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    Some((found.modified().ok(), found.len()))
}
