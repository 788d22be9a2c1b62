//! The replays folder. Automatic saves are in `auto/` inside it, and the cap reaches nothing else.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::civil::DateTime;

use crate::store::{FileError, Folders};
use crate::text::shown;

const EXTENSION: &str = "replay";
const NAME_FORMAT: &str = "%Y-%m-%d_%H-%M-%S";

pub struct Shelf {
    kept: PathBuf,
    automatic: PathBuf,
}

#[derive(Clone, Debug)]
pub struct Shelved {
    pub path: PathBuf,
    /// Out of the cap's reach.
    pub kept: bool,
    pub bytes: u64,
    pub written: SystemTime,
}

impl Shelf {
    pub fn new(folders: &Folders) -> Self {
        Self { kept: folders.replays(), automatic: folders.replays().join("auto") }
    }

    /// Newest first.
    pub fn list(&self) -> Vec<Shelved> {
        let mut all = Vec::new();
        for folder in [&self.kept, &self.automatic] {
            for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
                let is_replay = path.extension().is_some_and(|found| found.eq_ignore_ascii_case(EXTENSION));
                let Some(found) = fs::metadata(&path).ok().filter(|found| is_replay && found.is_file())
                else {
                    continue;
                };
                let kept = folder == &self.kept || began(&path).is_none();
                let written = found.modified().unwrap_or(SystemTime::UNIX_EPOCH);
                all.push(Shelved { path, kept, bytes: found.len(), written });
            }
        }
        all.sort_by_cached_key(|replay| Reverse((replay.written, replay.path.clone())));
        all
    }

    /// Moves a replay out of the cap's reach, or back into it.
    ///
    /// # Errors
    /// It cannot be moved, or was named by a person and so is never removed. It then stays where it was.
    pub fn set_kept(&self, replay: &mut Shelved, kept: bool) -> Result<(), FileError> {
        let Some(began) = began(&replay.path) else {
            return Err(FileError::new(&replay.path, "a replay with a name of its own is always kept"));
        };
        let folder = if kept { &self.kept } else { &self.automatic };
        // The name is claimed first, so that the move replaces only that empty file.
        let (path, _) = claim_name(folder, began)?;
        if let Err(error) = fs::rename(&replay.path, &path) {
            let _ = fs::remove_file(&path);
            return Err(FileError::writing(&replay.path, &error));
        }
        (replay.path, replay.kept) = (path, kept);
        Ok(())
    }

    /// A new automatic save, which no copy of the game will remove while the file is open.
    pub(super) fn create(&self, began: DateTime) -> Result<(PathBuf, File), FileError> {
        let (path, file) = claim_name(&self.automatic, began)?;
        // On Windows a lock would keep readers out too. There, being the newest is what protects it.
        if cfg!(unix) {
            let _ = file.lock();
        }
        Ok((path, file))
    }

    /// Removes the oldest automatic saves until the rest fit in `cap` bytes. The newest always stays.
    pub(super) fn trim(&self, cap: u64) {
        let mut total = 0;
        for (index, replay) in self.list().iter().filter(|replay| !replay.kept).enumerate() {
            total += replay.bytes;
            if index > 0 && total > cap && !is_being_written(replay) {
                let _ = fs::remove_file(&replay.path);
            }
        }
    }
}

fn is_being_written(replay: &Shelved) -> bool {
    // An empty one may have been made this instant, and not be locked yet.
    let locked = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    replay.bytes == 0 || File::open(&replay.path).is_ok_and(locked)
}

/// When the match began, if the file has the name that the game gave it.
fn began(path: &Path) -> Option<DateTime> {
    let stem = path.file_stem()?.to_str()?;
    let time = match stem.rsplit_once('.') {
        Some((time, copy)) if copy.parse::<u32>().is_ok() => time,
        _ => stem,
    };
    DateTime::strptime(NAME_FORMAT, time).ok()
}

fn claim_name(folder: &Path, began: DateTime) -> Result<(PathBuf, File), FileError> {
    fs::create_dir_all(folder).map_err(|error| FileError::writing(folder, &error))?;
    let time = began.strftime(NAME_FORMAT);
    let mut path = folder.join(format!("{time}.{EXTENSION}"));
    let mut copy = 1;
    loop {
        match File::create_new(&path) {
            Ok(file) => return Ok((path, file)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            Err(error) => return Err(FileError::writing(&path, &error)),
        }
        path = folder.join(format!("{time}.{copy}.{EXTENSION}"));
    }
}

impl Shelved {
    /// When the match began, or else the name that a person gave the file.
    pub fn title(&self) -> String {
        match began(&self.path) {
            Some(began) => began.strftime("%Y-%m-%d %H:%M").to_string(),
            None => shown(Path::new(self.path.file_stem().unwrap_or_default())),
        }
    }
}
