//! The file that holds the ssh door's host key.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use tempfile::NamedTempFile;

use super::atomic::folder_of;
use super::reading::{Limit, is_present, read_bytes};
use super::{FileError, Folders};

const LIMIT: Limit = Limit { kind: "host key", bytes: 1 << 20 };

pub struct HostKeyFile(PathBuf);

impl HostKeyFile {
    pub fn find() -> Result<Self, FileError> {
        Ok(Self(Folders::find()?.host_key()))
    }

    /// The key that is there, which is `fresh` only if there was none. Only its owner can read it.
    pub fn read_or_keep(&self, fresh: &[u8]) -> Result<Vec<u8>, FileError> {
        let failed = |error: io::Error| FileError::writing(&self.0, &error);
        if !is_present(&self.0)? {
            self.create(fresh).map_err(failed)?;
        }
        #[cfg(unix)]
        self.hide_from_others().map_err(failed)?;
        read_bytes(&self.0, LIMIT)
    }

    pub fn damaged(&self) -> FileError {
        let remedy = "delete it to have a new one made, which guests' clients will warn of once";
        FileError::new(&self.0, format!("this is not an Ed25519 key without a passphrase; {remedy}"))
    }

    /// A temporary file is private from the start. If another copy of the game is quicker, its key stands.
    fn create(&self, key: &[u8]) -> io::Result<()> {
        fs::create_dir_all(folder_of(&self.0))?;
        let mut draft = NamedTempFile::new_in(folder_of(&self.0))?;
        draft.write_all(key)?;
        draft.as_file().sync_all()?;
        match draft.persist_noclobber(&self.0) {
            Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => Err(failure.error),
            _ => Ok(()),
        }
    }

    /// Restoring a backup can lose the permissions.
    #[cfg(unix)]
    fn hide_from_others(&self) -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;
        match fs::metadata(&self.0)?.permissions().mode() & 0o077 {
            0 => Ok(()),
            _ => fs::set_permissions(&self.0, fs::Permissions::from_mode(0o600)),
        }
    }
}
