//! The drafts folder, where unsaved work waits out a quit or a kill.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::store::output::write_whole;
use crate::store::reading::{self, Limit};
use crate::store::{FileError, levels};
use crate::text::printable;

const FORMAT: u32 = 1;
/// Escapes can make a level's text longer.
const LIMIT: Limit = Limit { kind: "draft", bytes: 8 * levels::LIMIT.bytes };

/// Where a draft belongs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Origin {
    /// A full path. With none, saving makes a file in the levels folder.
    pub file: Option<PathBuf>,
    /// Of that file when it was last read or written, if it was there.
    pub checksum: Option<u32>,
    /// The id of the built-in level that it began as.
    pub copy_of: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    #[serde(flatten)]
    origin: Origin,
    text: String,
}

/// Unsaved work that no editor has open.
#[derive(Clone, Debug)]
pub struct KeptDraft {
    pub path: PathBuf,
    pub draft: Draft,
    pub(super) origin: Origin,
}

/// The sole right to one file in the drafts folder.
pub(super) struct DraftSlot {
    path: PathBuf,
    lock: File,
}

impl KeptDraft {
    /// The latest first. A file that cannot be read is left alone.
    pub(super) fn all(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> =
            paths.filter(|path| path.is_file() && path.extension() == Some("toml".as_ref())).collect();
        paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|found| found.modified()).ok()));
        paths.into_iter().filter(|path| DraftSlot::take(path).is_ok()).filter_map(Self::read).collect()
    }

    fn read(path: PathBuf) -> Option<Self> {
        let stored = toml::from_slice::<Stored>(&reading::read_bytes(&path, LIMIT).ok()?).ok();
        let Stored { mut origin, text, .. } = stored.filter(|stored| stored.format <= FORMAT)?;
        origin.copy_of = origin.copy_of.as_deref().map(printable);
        let draft = Draft::parse(origin.file.as_ref().unwrap_or(&path), text).ok()?;
        Some(Self { path, draft, origin })
    }
}

impl DraftSlot {
    /// Each editor has a file of its own, so that two never write over each other.
    pub fn new(folder: &Path) -> Result<Self, FileError> {
        fs::create_dir_all(folder).map_err(|error| FileError::writing(folder, &error))?;
        Self::take(&folder.join(format!("{:016x}.toml", rand::random::<u64>())))
    }

    pub fn take(path: &Path) -> Result<Self, FileError> {
        let lock = File::options().append(true).read(true).create(true).open(path.with_extension("lock"));
        let lock = lock.map_err(|error| FileError::writing(path, &error))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(FileError::new(path, "another editor has it open")),
            // On a disk that has no locks, an unlocked draft is better than none.
            _ => Ok(Self { path: path.to_owned(), lock }),
        }
    }

    pub fn write(&self, draft: &Draft, origin: &Origin) -> Result<(), FileError> {
        // TOML holds only Unicode.
        let file = origin.file.as_ref().map(|file| file.to_string_lossy().into_owned().into());
        let stored = Stored { format: FORMAT, origin: Origin { file, ..origin.clone() }, text: draft.text() };
        let text = toml::to_string(&stored).map_err(|error| FileError::new(&self.path, error.to_string()))?;
        write_whole(&self.path, text.as_bytes())
    }

    pub fn remove(self) {
        let lock_path = self.path.with_extension("lock");
        let _ = fs::remove_file(&self.path);
        drop(self);
        let _ = fs::remove_file(lock_path);
    }
}

impl Drop for DraftSlot {
    /// Closing the file is not enough while a child process that is starting has a copy of it.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}
