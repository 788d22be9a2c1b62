//! Saving a file so that a kill, a full disk or another running copy loses nothing.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::FileError;

/// How long to wait for another copy's save. It may have been suspended in the middle of one.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

/// The sole right to save one file. Read the file after taking it, and so merge with other copies.
pub struct SaveLock {
    path: PathBuf,
    _lock: File,
}

impl SaveLock {
    /// Makes the file's folder, and waits for any other copy to finish saving.
    pub fn take(path: &Path) -> Result<Self, FileError> {
        let failed = |error: io::Error| FileError::writing(path, &error);
        let path = behind_links(path);
        fs::create_dir_all(folder_of(&path)).map_err(failed)?;
        // The lock is a file apart, because saving replaces the file itself.
        let lock = File::options().append(true).read(true).create(true).open(hidden_beside(&path, "lock"));
        let lock = lock.map_err(failed)?;
        let deadline = Instant::now() + LONGEST_WAIT;
        // On a disk that has no locks, an unlocked save is better than none.
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            if Instant::now() > deadline {
                return Err(FileError::new(
                    &path,
                    "another termkreep is stuck saving it; resume or end that one",
                ));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(Self { path, _lock: lock })
    }

    /// Replaces the file with `bytes`, wholly or not at all.
    pub fn commit(self, bytes: &[u8]) -> Result<(), FileError> {
        // Always the same name, so that what a kill leaves behind is gone after the next save.
        let draft = hidden_beside(&self.path, "new");
        let _ = fs::remove_file(&draft);
        let write = || {
            let mut file = File::create_new(&draft)?;
            take_permissions(&file, &self.path)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            replace(&draft, &self.path)
        };
        write().map_err(|error| {
            let _ = fs::remove_file(&draft);
            FileError::writing(&self.path, &error)
        })
    }
}

/// Windows can refuse this while another copy, or a virus scanner, is reading either file.
fn replace(draft: &Path, original: &Path) -> io::Result<()> {
    let deadline = Instant::now() + LONGEST_WAIT;
    loop {
        match fs::rename(draft, original) {
            Err(_) if cfg!(windows) && Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
            outcome => return outcome,
        }
    }
}

/// Gives a draft the permissions of the file that it will replace, and respects a read-only one.
pub(super) fn take_permissions(draft: &File, original: &Path) -> io::Result<()> {
    match fs::metadata(original).map(|found| found.permissions()) {
        Ok(permissions) if permissions.readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(permissions) => draft.set_permissions(permissions).or(Ok(())),
        Err(_) => Ok(()),
    }
}

/// A link, as into a dotfiles repository, must stay a link.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    if path.is_symlink() {
        fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    } else {
        path.to_owned()
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn hidden_beside(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!(".{}.{suffix}", path.file_name().unwrap_or_default().to_string_lossy()))
}
